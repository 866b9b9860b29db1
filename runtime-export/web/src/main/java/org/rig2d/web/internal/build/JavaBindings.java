package org.rig2d.web.internal.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.rig2d.web.internal.build.BoundMethod.Argument;

/** Writes the class whose static methods the Wasm module exports, one for each {@link BoundMethod}, numbered in order. */
final class JavaBindings {
    static final String CLASS = "Bindings";

    private final StringBuilder out = new StringBuilder();

    private JavaBindings() {}

    static String of(Surface surface) {
        JavaBindings writer = new JavaBindings();
        writer.line("""
                import org.rig2d.web.internal.Js;
                import org.teavm.jso.*;
                import org.teavm.jso.typedarrays.*;
                public final class %s {
                @JSExport public static void start(Js.Handles handles) { Js.start(handles); }""", CLASS);
        int number = 0;
        for (TypeElement type : surface.classes.keySet()) {
            for (BoundMethod member : surface.classes.getOrDefault(type, List.of())) {
                writer.export(number++, type, member);
            }
        }
        surface.crossings.records.forEach(writer::record);
        surface.crossings.callbacks.forEach(writer::adapter);
        return writer.out + "}\n";
    }

    private void export(int number, TypeElement type, BoundMethod member) {
        List<Argument> arguments = member.arguments();
        List<String> declared = new ArrayList<>(member.hasObject() ? List.of("Object self") : List.of());
        declared.addAll(each(arguments, i -> arguments.get(i).type().wire() + " p" + i));
        String passed = Stream.concat(
                        each(arguments, i -> arguments.get(i).type().fromWire("p" + i)).stream(),
                        Stream.of(member.scratch()).filter(scratch -> !scratch.isEmpty()))
                .collect(Collectors.joining(", "));
        if (member.isConstructor()) {
            line(
                    "@JSExport public static Object f%d(%s) { return new %s(%s); }",
                    number, String.join(", ", declared), type, passed);
            return;
        }
        String call = "%s.%s(%s)".formatted(member.isStatic() ? type : "((" + type + ") self)", member.name(), passed);
        line(
                "@JSExport public static %s f%d(%s) { %s }",
                member.result().wire(),
                number,
                String.join(", ", declared),
                member.result() == Crossing.VOID
                        ? call + ";"
                        : "var r = " + call + "; return " + member.result().toWire("r") + ";");
    }

    private void record(TypeElement type, List<Argument> components) {
        String name = Crossings.nameOf(type);
        line("static JSObject out%s(%s v) { JSObject o = Js.object();", name, type);
        components.forEach(each ->
                line("Js.with(o, \"%s\", %s);", each.name(), each.type().toObject("v." + each.name() + "()")));
        line("return o; }");
        if (components.stream().allMatch(each -> each.type().inward() != null)) {
            line(
                    "static %1$s in%2$s(JSObject o) { return new %1$s(%3$s); }",
                    type,
                    name,
                    components.stream()
                            .map(each -> each.type().fromObject("Js.get(o, \"" + each.name() + "\")"))
                            .collect(Collectors.joining(", ")));
        }
    }

    /** A class that implements a Java interface by calling a JavaScript object or function. */
    private void adapter(TypeElement type, List<BoundMethod> methods) {
        String name = Crossings.nameOf(type);
        line("interface Js%s extends JSObject {", name);
        for (BoundMethod method : methods) {
            line(
                    "@JSMethod(\"%2$s\") %1$s %2$s(%3$s);",
                    method.result().wire(),
                    method.name(),
                    String.join(
                            ", ",
                            each(
                                    method.arguments(),
                                    i -> method.arguments().get(i).type().wire() + " p" + i)));
        }
        line("} static final class As%1$s implements %2$s { final Js%1$s js;", name, type);
        line(
                "As%1$s(JSObject given) { js = (Js%1$s) Js.callable(given, \"%2$s\"); }",
                name, methods.get(0).name());
        for (BoundMethod method : methods) {
            List<Argument> arguments = method.arguments();
            String call = "js.%s(%s)".formatted(method.name(), String.join(", ", each(arguments, i -> "a" + i)));
            // An array of ints is handed over to be filled.
            String filled = String.join(
                    "",
                    each(
                            arguments,
                            i -> arguments.get(i).type().declared().equals("Int32Array")
                                    ? " System.arraycopy(a%d.copyToJavaArray(), 0, p%1$d, 0, p%1$d.length);"
                                            .formatted(i)
                                    : ""));
            String converted = String.join(
                    "",
                    each(
                            arguments,
                            i -> "var a%d = %s; "
                                    .formatted(i, arguments.get(i).type().toWire("p" + i))));
            line(
                    "public %s %s(%s) { %s }",
                    Crossings.erased(method.java().getReturnType()),
                    method.name(),
                    String.join(
                            ", ",
                            each(
                                    arguments,
                                    i -> method.java()
                                                    .getParameters()
                                                    .get(i)
                                                    .asType()
                                                    .toString()
                                                    .replaceAll("@\\S+ ", "")
                                            + " p" + i)),
                    converted
                            + (method.result() == Crossing.VOID
                                    ? call + ";" + filled
                                    : "var r = " + call + "; return "
                                            + method.result().fromWire("r") + ";"));
        }
        line("}");
    }

    private static List<String> each(List<Argument> arguments, IntFunction<String> text) {
        return IntStream.range(0, arguments.size()).mapToObj(text).toList();
    }

    private void line(String pattern, Object... values) {
        out.append(pattern.formatted(values)).append('\n');
    }
}

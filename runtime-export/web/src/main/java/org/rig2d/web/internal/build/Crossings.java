package org.rig2d.web.internal.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import org.rig2d.web.internal.build.BoundMethod.Argument;

/** Finds how each Java type crosses. Objects go by handle, records as plain objects, and enums as their names. */
final class Crossings {
    private static final String NUMBER = "typeof @ === 'number'";
    private static final String TEXT = "typeof @ === 'string'";
    private static final String LIST = "isList(@)";
    private static final Crossing DIGEST = new Crossing("string", TEXT, null, "Js.of(Js.hex(@))");

    /** Types that a game hands in to have them filled. JavaScript gets a new plain object instead. */
    private static final Map<String, Crossing> FILLED = Map.of(
            "org.joml.Vector2f",
            new Crossing(
                    "{ x: number; y: number }",
                    "",
                    null,
                    "Js.with(Js.with(Js.object(), \"x\", Js.of(@.x)), \"y\", Js.of(@.y))"),
            "org.joml.Matrix3x2f",
            new Crossing(
                    "Affine",
                    "",
                    null,
                    "outAffine(new org.rig2d.core.Affine(@.m00, @.m01, @.m10, @.m11, @.m20, @.m21))"));

    private static final Map<String, Crossing> KNOWN = Map.ofEntries(
            Map.entry(
                    "boolean", new Crossing("boolean", "typeof @ === 'boolean'", "Js.flag(@)", "Js.of(@)", "boolean")),
            Map.entry("int", new Crossing("number", "Number.isInteger(@)", "(int) Js.number(@)", "Js.of(@)", "int")),
            Map.entry("float", new Crossing("number", NUMBER, "(float) Js.number(@)", "Js.of(@)", "float")),
            Map.entry("double", new Crossing("number", NUMBER, "Js.number(@)", "Js.of(@)", "double")),
            Map.entry("long", new Crossing("number", NUMBER, "(long) Js.number(@)", "Js.of((double) @)")),
            Map.entry("java.lang.String", new Crossing("string", TEXT, "Js.text(@)", "Js.of(@)")),
            Map.entry("java.lang.Object", new Crossing("unknown", "", null, "Js.plain(@)")),
            Map.entry("byte[]", new Crossing("Uint8Array", "@ instanceof Uint8Array", "Js.bytes(@)", "Js.of(@)")),
            Map.entry(
                    "float[]",
                    new Crossing("ArrayLike<number>", LIST, "Js.floats(@)", "Float32Array.copyFromJavaArray(@)")),
            Map.entry(
                    "int[]",
                    new Crossing(
                            "Int32Array",
                            "@ instanceof Int32Array",
                            "((Int32Array) @).copyToJavaArray()",
                            "Int32Array.copyFromJavaArray(@)")),
            Map.entry("java.nio.ByteBuffer", new Crossing("Uint8Array", "", null, "Js.view(@)")),
            Map.entry("org.rig2d.core.NodeId", new Crossing("string", "", null, "Js.of(@.text())")),
            Map.entry(
                    "org.rig2d.core.anim.Property",
                    new Crossing("string", TEXT, "new org.rig2d.core.anim.Property(Js.text(@))", "Js.of(@.name())")),
            Map.entry(
                    "org.rig2d.core.anim.Value",
                    new Crossing(
                            "string | boolean | number | ArrayLike<number>", "@ != null", "Js.value(@)", "Js.of(@)")));

    /** The records, with their components, that some member uses. */
    final Map<TypeElement, List<Argument>> records = new LinkedHashMap<>();

    final Map<TypeElement, List<String>> enums = new LinkedHashMap<>();

    /** The interfaces that JavaScript implements, with their methods. */
    final Map<TypeElement, List<BoundMethod>> callbacks = new LinkedHashMap<>();

    private final Elements elements;
    private final List<TypeElement> handles;
    private final Map<TypeElement, Boolean> tried = new HashMap<>();

    Crossings(Elements elements, List<TypeElement> handles) {
        this.elements = elements;
        this.handles = handles;
    }

    static boolean isImplementedByGames(TypeElement type) {
        return type.getKind() == ElementKind.INTERFACE
                && (type.getAnnotation(FunctionalInterface.class) != null || Surface.isPrivate(type));
    }

    /** With the names of the classes that it is nested in. */
    static String nameOf(Element type) {
        return (type.getEnclosingElement() instanceof TypeElement outer ? nameOf(outer) : "") + type.getSimpleName();
    }

    /** Null if something of it can't cross. */
    @Nullable
    BoundMethod calledByScript(ExecutableElement method) {
        List<? extends VariableElement> parameters = method.getParameters();
        String returned = erased(method.getReturnType());
        boolean fills = FILLED.containsKey(returned)
                && !parameters.isEmpty()
                && erased(parameters.get(parameters.size() - 1).asType()).equals(returned);
        Crossing result = fills ? FILLED.get(returned) : resultOf(method);
        List<Argument> arguments = argumentsOf(parameters.subList(0, parameters.size() - (fills ? 1 : 0)), true);
        return result == null || result.outward() == null || arguments == null
                ? null
                : new BoundMethod(method, arguments, fills ? "new " + returned + "()" : "", result);
    }

    private @Nullable BoundMethod calledByJava(ExecutableElement method) {
        Crossing result = resultOf(method);
        List<Argument> arguments = argumentsOf(method.getParameters(), false);
        return result == null || (result != Crossing.VOID && result.inward() == null) || arguments == null
                ? null
                : new BoundMethod(method, arguments, "", result);
    }

    private @Nullable Crossing resultOf(ExecutableElement method) {
        if (method.getReturnType().getKind() == TypeKind.VOID) {
            return Crossing.VOID;
        }
        return method.getSimpleName().contentEquals("digest") ? DIGEST : of(method.getReturnType());
    }

    private @Nullable List<Argument> argumentsOf(List<? extends Element> variables, boolean inward) {
        List<Argument> arguments = new ArrayList<>();
        for (Element variable : variables) {
            Crossing type = of(variable.asType());
            if (type == null || (inward ? type.inward() : type.outward()) == null) {
                return null;
            }
            arguments.add(new Argument(variable.getSimpleName().toString(), type));
        }
        return arguments;
    }

    static String erased(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return erased(array.getComponentType()) + "[]";
        }
        return type instanceof DeclaredType declared
                ? declared.asElement().toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }

    private @Nullable Crossing of(TypeMirror type) {
        Crossing crossing = ofPresent(type);
        boolean nullable = type.getAnnotationMirrors().stream()
                .anyMatch(mark -> mark.toString().endsWith("Nullable"));
        return crossing != null && nullable ? crossing.orNull() : crossing;
    }

    private @Nullable Crossing ofPresent(TypeMirror type) {
        if (KNOWN.containsKey(erased(type))) {
            return KNOWN.get(erased(type));
        }
        if (type instanceof WildcardType bounded) {
            TypeMirror bound = bounded.getExtendsBound() != null ? bounded.getExtendsBound() : bounded.getSuperBound();
            return bound == null ? null : of(bound);
        }
        if (type instanceof ArrayType array) {
            return listOf(
                    array.getComponentType(),
                    ".toArray(new " + erased(array.getComponentType()) + "[0])",
                    "java.util.List.of(@)");
        }
        if (type.getKind() != TypeKind.DECLARED) {
            return null;
        }
        TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
        List<? extends TypeMirror> parameters = ((DeclaredType) type).getTypeArguments();
        if (element.toString().equals("java.util.List")) {
            return listOf(parameters.get(0), "", "@");
        }
        if (element.toString().equals("java.util.Comparator")) {
            return comparatorOf(parameters.get(0));
        }
        return parameters.isEmpty() ? ofNamed(element) : null;
    }

    private @Nullable Crossing listOf(TypeMirror itemType, String fromList, String asList) {
        Crossing item = of(itemType);
        if (item == null) {
            return null;
        }
        // Lambdas nest, so each needs a name of its own.
        String each = "e" + item.declared().length();
        return new Crossing(
                (item.declared().contains("|") ? "(" + item.declared() + ")" : item.declared()) + "[]",
                "Array.isArray(@)",
                item.inward() == null ? null : "Js.list(@, " + each + " -> " + item.fromObject(each) + ")" + fromList,
                item.outward() == null
                        ? null
                        : "Js.array(" + asList + ", " + each + " -> " + item.toObject(each) + ")");
    }

    private @Nullable Crossing comparatorOf(TypeMirror itemType) {
        Crossing item = of(itemType);
        return item == null
                ? null
                : new Crossing(
                        "(a: %s, b: %1$s) => number".formatted(item.declared()),
                        "typeof @ === 'function'",
                        "(x, y) -> Js.compare(@, " + item.toObject("x") + ", " + item.toObject("y") + ")",
                        null);
    }

    private @Nullable Crossing ofNamed(TypeElement type) {
        String name = nameOf(type);
        if (handles.contains(type)) {
            return new Crossing(
                    name,
                    "@ instanceof " + name,
                    "Js.unwrap(@, %s.class, \"a %s\")".formatted(type, name),
                    "Js.wrap(" + handles.indexOf(type) + ", @)");
        }
        if (type.getKind() == ElementKind.ENUM) {
            enums.put(
                    type,
                    type.getEnclosedElements().stream()
                            .filter(each -> each.getKind() == ElementKind.ENUM_CONSTANT)
                            .map(each -> each.toString().toLowerCase(Locale.ROOT))
                            .toList());
            return new Crossing(name, TEXT, "Js.constant(@, " + type + ".values())", "Js.of(Js.nameOf(@))");
        }
        if (type.getKind() == ElementKind.RECORD) {
            return recordOf(type, name);
        }
        return isImplementedByGames(type) ? callbackOf(type, name) : null;
    }

    private @Nullable Crossing recordOf(TypeElement type, String name) {
        if (tried.putIfAbsent(type, true) == null) {
            List<Argument> components = argumentsOf(
                    type.getRecordComponents().stream()
                            .map(RecordComponentElement::getSimpleName)
                            .map(component -> field(type, component.toString()))
                            .toList(),
                    false);
            if (components != null) {
                records.put(type, components);
            }
        }
        List<Argument> components = records.get(type);
        return components == null
                ? null
                : new Crossing(
                        name,
                        "(typeof @ === 'object' && @ !== null && "
                                + components.stream()
                                        .map(each -> "'" + each.name() + "' in @")
                                        .collect(Collectors.joining(" && "))
                                + ")",
                        components.stream().allMatch(each -> each.type().inward() != null) ? "in" + name + "(@)" : null,
                        "out" + name + "(@)");
    }

    /** A component's field has its type annotations, which the component itself may lack. */
    private static Element field(TypeElement record, String name) {
        return ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().contentEquals(name))
                .findFirst()
                .orElseThrow();
    }

    private @Nullable Crossing callbackOf(TypeElement type, String name) {
        if (tried.putIfAbsent(type, true) == null) {
            List<@Nullable BoundMethod> methods = new ArrayList<>();
            for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
                if (method.getModifiers().contains(Modifier.ABSTRACT)) {
                    methods.add(calledByJava(method));
                }
            }
            if (!methods.contains(null)) {
                callbacks.put(type, List.copyOf(methods));
            }
        }
        return !callbacks.containsKey(type)
                ? null
                : new Crossing(
                        name,
                        Surface.isPrivate(type) ? "@ != null" : "typeof @ === 'function'",
                        "Js.adapter(@, %s.class, As%s::new)".formatted(type, name),
                        null);
    }
}

package org.rig2d.web.internal.build;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** Writes the JavaScript classes. Each method picks an overload by its arguments' types, and calls the Wasm module. */
final class ScriptClasses {
    private final StringBuilder out = new StringBuilder();
    private int number;

    private ScriptClasses() {}

    static String of(Surface surface) {
        ScriptClasses writer = new ScriptClasses();
        surface.classes.forEach(writer::write);
        return writer.out
                + surface.classes.keySet().stream()
                        .map(Crossings::nameOf)
                        .collect(Collectors.joining(", ", "const CLASSES = [", "];\n"));
    }

    private void write(TypeElement type, List<BoundMethod> members) {
        String name = Crossings.nameOf(type);
        Map<String, Map<Integer, BoundMethod>> overloads = new LinkedHashMap<>();
        overloads.put("constructor", new LinkedHashMap<>());
        for (BoundMethod member : members) {
            overloads
                    .computeIfAbsent(
                            (member.isStatic() ? "static " : "") + member.name(), first -> new LinkedHashMap<>())
                    .put(number++, member);
        }
        out.append(Surface.isPrivate(type) ? "" : "export ")
                .append("class ")
                .append(name)
                .append(" {\n");
        overloads.forEach((method, choices) -> method(name, method, choices));
        out.append("}\n");
    }

    private void method(String owner, String method, Map<Integer, BoundMethod> choices) {
        int most = choices.values().stream()
                .mapToInt(member -> member.arguments().size())
                .max()
                .orElse(0);
        out.append("  %s(%s) {\n    try {\n".formatted(method, String.join(", ", names(most))));
        choices.forEach((export, member) ->
                out.append("      ").append(choice(export, member)).append('\n'));
        out.append("    } catch (failure) {\n      throw translated(failure);\n    }\n    misused('%s', '%s');\n  }\n"
                .formatted(
                        method.equals("constructor") ? "new " + owner : owner + "." + method.replace("static ", ""),
                        choices.values().stream().map(BoundMethod::declared).collect(Collectors.joining(" or "))));
    }

    private static String choice(int export, BoundMethod member) {
        int count = member.arguments().size();
        List<String> passed = new ArrayList<>(names(count));
        List<String> tests = new ArrayList<>();
        if (member.java().isVarArgs()) {
            passed.set(count - 1, "[...arguments].slice(" + (count - 1) + ")");
            tests.add("!Array.isArray(" + names(count).get(count - 1) + ")");
        } else {
            tests.add("arguments.length === " + count);
        }
        for (int i = 0; i < count - (member.java().isVarArgs() ? 1 : 0); i++) {
            tests.add(member.arguments().get(i).type().tests(passed.get(i)));
        }
        if (member.hasObject()) {
            passed.add(0, "this[JAVA]");
        }
        String call = "wasm.f" + export + "(" + String.join(", ", passed) + ")";
        return "if (%s) return %s;"
                .formatted(String.join(" && ", tests), member.isConstructor() ? "adopt(this, " + call + ")" : call);
    }

    private static List<String> names(int count) {
        return "abcdefghijklmnop"
                .substring(0, count)
                .chars()
                .mapToObj(Character::toString)
                .toList();
    }
}

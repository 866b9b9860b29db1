package org.rig2d.web.internal.build;

import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Writes the TypeScript types, with the Java API's own comments. */
final class Declarations {
    private final StringBuilder out = new StringBuilder();
    private final Elements elements;

    private Declarations(Elements elements) {
        this.elements = elements;
    }

    static String of(Surface surface) {
        Declarations writer = new Declarations(surface.elements);
        surface.classes.forEach(writer::declareClass);
        surface.crossings.records.forEach((type, components) -> writer.declare(
                type,
                "interface %s "
                        + components.stream()
                                .map(each -> each.name() + ": " + each.type().declared())
                                .collect(Collectors.joining("; ", "{ ", " }"))));
        surface.crossings.enums.forEach((type, names) -> writer.declare(
                type, "type %s = " + names.stream().collect(Collectors.joining("\" | \"", "\"", "\";"))));
        surface.crossings.callbacks.forEach((type, methods) -> writer.declare(
                type,
                "type %s = " + methods.get(0).declared() + " => "
                        + methods.get(0).result().declared() + ";"));
        return writer.out.toString();
    }

    private void declareClass(TypeElement type, List<BoundMethod> members) {
        if (Surface.isPrivate(type)) {
            return;
        }
        declare(type, "class %s {");
        if (members.stream().noneMatch(BoundMethod::isConstructor)) {
            out.append("  private constructor();\n");
        }
        for (BoundMethod member : members) {
            out.append(comment(member.java(), "  "))
                    .append(member.isStatic() ? "  static " : "  ")
                    .append(member.name())
                    .append(member.declared())
                    .append(member.isConstructor() ? "" : ": " + member.result().declared())
                    .append(";\n");
        }
        out.append("}\n");
    }

    private void declare(TypeElement type, String pattern) {
        if (!Surface.isPrivate(type)) {
            out.append('\n')
                    .append(comment(type, ""))
                    .append("export ")
                    .append(pattern.formatted(Crossings.nameOf(type)))
                    .append('\n');
        }
    }

    private String comment(Element element, String indent) {
        String javadoc = elements.getDocComment(element);
        return javadoc == null
                ? ""
                : indent + "/** "
                        + javadoc.strip()
                                .replaceAll("\\s+", " ")
                                .replaceAll("\\{@(?:code|link) #?([^}]*)}", "`$1`")
                                .replace("<p>", "")
                        + " */\n";
    }
}

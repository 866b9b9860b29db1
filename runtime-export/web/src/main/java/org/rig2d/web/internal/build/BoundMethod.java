package org.rig2d.web.internal.build;

import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/**
 * A method or a constructor whose arguments and result can all cross.
 *
 * @param scratch Java for the last argument, which only receives the result and is left out in JavaScript; or empty
 */
record BoundMethod(ExecutableElement java, List<Argument> arguments, String scratch, Crossing result) {
    record Argument(String name, Crossing type) {}

    String name() {
        return isConstructor() ? "constructor" : java.getSimpleName().toString();
    }

    boolean isConstructor() {
        return java.getKind() == ElementKind.CONSTRUCTOR;
    }

    boolean isStatic() {
        return java.getModifiers().contains(Modifier.STATIC);
    }

    boolean hasObject() {
        return !isConstructor() && !isStatic();
    }

    /** Its arguments in TypeScript, in their brackets. */
    String declared() {
        return arguments.stream()
                .map(argument -> (java.isVarArgs() && argument == arguments.get(arguments.size() - 1) ? "..." : "")
                        + argument.name() + ": " + argument.type().declared())
                .collect(Collectors.joining(", ", "(", ")"));
    }
}

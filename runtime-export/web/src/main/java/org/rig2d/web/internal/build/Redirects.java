package org.rig2d.web.internal.build;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.web.internal.Replaces;
import org.rig2d.web.internal.Substitutes;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** While TeaVM reads the classes, sends calls to the {@link Substitutes}. */
public final class Redirects implements ClassHolderTransformer {
    private record Call(String owner, String name, List<ValueType> arguments) {}

    private final Map<Call, MethodReference> substitutes = new HashMap<>();

    public Redirects() {
        for (Method method : Substitutes.class.getMethods()) {
            Replaces replaces = method.getAnnotation(Replaces.class);
            if (replaces != null) {
                List<ValueType> arguments = Arrays.stream(method.getParameterTypes())
                        .map(ValueType::parse)
                        .toList();
                List<ValueType> signature = new ArrayList<>(arguments);
                signature.add(ValueType.parse(method.getReturnType()));
                substitutes.put(
                        new Call(replaces.value(), method.getName(), arguments),
                        new MethodReference(
                                Substitutes.class.getName(), method.getName(), signature.toArray(ValueType[]::new)));
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().startsWith(Substitutes.class.getName())) {
            return;
        }
        // Messages never print these, and their generated toString is a twentieth of the download.
        MethodHolder text = type.getMethod(new MethodDescriptor("toString", String.class));
        if (text != null && (type.getName().startsWith("org.dyn4j.") || isGenerated(text))) {
            type.removeMethod(text);
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        if (instruction instanceof InvokeInstruction call) {
                            redirect(call);
                        }
                    }
                }
            }
        }
    }

    /** A record's own methods are final, unless they were written by hand. */
    private static boolean isGenerated(MethodHolder method) {
        return method.getModifiers().contains(ElementModifier.FINAL)
                && method.getOwnerName().startsWith("org.rig2d.");
    }

    private void redirect(InvokeInstruction call) {
        MethodReference called = call.getMethod();
        List<ValueType> types = new ArrayList<>(List.of(called.getParameterTypes()));
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            types.add(0, ValueType.object(called.getClassName()));
            arguments.add(0, call.getInstance());
        }
        MethodReference substitute = substitutes.get(new Call(called.getClassName(), called.getName(), types));
        if (substitute != null) {
            call.setMethod(substitute);
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setArguments(arguments.toArray(Variable[]::new));
        }
    }
}

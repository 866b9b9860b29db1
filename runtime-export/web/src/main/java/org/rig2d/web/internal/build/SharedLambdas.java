package org.rig2d.web.internal.build;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.commons.TableSwitchGenerator;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One class for several lambdas of one interface. An instance holds which it is, and what that one captured. */
final class SharedLambdas {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Method CONSTRUCTOR = new Method("<init>", "(I)V");

    private final Type self;
    private final List<InvokeDynamicInsnNode> lambdas = new ArrayList<>();

    SharedLambdas(String name) {
        self = Type.getObjectType(name);
    }

    int size() {
        return lambdas.size();
    }

    /** Gives the call that now makes that lambda. */
    MethodInsnNode add(InvokeDynamicInsnNode lambda) {
        lambdas.add(lambda);
        return new MethodInsnNode(Opcodes.INVOKESTATIC, self.getInternalName(), "make" + (size() - 1), lambda.desc);
    }

    byte[] bytes() {
        ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String[] implemented = {Type.getReturnType(lambdas.get(0).desc).getInternalName()};
        // Version 6 needs no stack map frames.
        out.visit(
                Opcodes.V1_6,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL,
                self.getInternalName(),
                null,
                OBJECT.getInternalName(),
                implemented);
        out.visitField(0, "which", "I", null, null);
        int captures = lambdas.stream()
                .mapToInt(lambda -> Type.getArgumentCount(lambda.desc))
                .max()
                .orElseThrow();
        IntStream.range(0, captures)
                .forEach(i -> out.visitField(0, "captured" + i, OBJECT.getDescriptor(), null, null));
        writeConstructor(new GeneratorAdapter(Opcodes.ACC_PUBLIC, CONSTRUCTOR, null, null, out));
        for (int which = 0; which < size(); which++) {
            Method maker = new Method("make" + which, lambdas.get(which).desc);
            writeMaker(new GeneratorAdapter(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, maker, null, null, out), which);
        }
        Method called = new Method(lambdas.get(0).name, ((Type) lambdas.get(0).bsmArgs[0]).getDescriptor());
        writeSwitch(new GeneratorAdapter(Opcodes.ACC_PUBLIC, called, null, null, out));
        return out.toByteArray();
    }

    private void writeConstructor(GeneratorAdapter code) {
        code.loadThis();
        code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
        code.loadThis();
        code.loadArg(0);
        code.putField(self, "which", Type.INT_TYPE);
        code.returnValue();
        code.endMethod();
    }

    private void writeMaker(GeneratorAdapter code, int which) {
        code.newInstance(self);
        code.dup();
        code.push(which);
        code.invokeConstructor(self, CONSTRUCTOR);
        Type[] captured = code.getArgumentTypes();
        for (int i = 0; i < captured.length; i++) {
            code.dup();
            code.loadArg(i);
            code.valueOf(captured[i]);
            code.putField(self, "captured" + i, OBJECT);
        }
        code.returnValue();
        code.endMethod();
    }

    private void writeSwitch(GeneratorAdapter code) {
        code.loadThis();
        code.getField(self, "which", Type.INT_TYPE);
        code.tableSwitch(IntStream.range(0, size()).toArray(), new TableSwitchGenerator() {
            @Override
            public void generateCase(int which, Label end) {
                writeCall(code, lambdas.get(which));
            }

            @Override
            public void generateDefault() {
                code.visitInsn(Opcodes.ACONST_NULL);
                code.throwException();
            }
        });
        code.endMethod();
    }

    private void writeCall(GeneratorAdapter code, InvokeDynamicInsnNode lambda) {
        Handle body = (Handle) lambda.bsmArgs[1];
        Type declared = (Type) lambda.bsmArgs[2];
        Type owner = Type.getObjectType(body.getOwner());
        boolean constructs = body.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted.add(0, owner);
        }
        Type[] captured = Type.getArgumentTypes(lambda.desc);
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "captured" + i, OBJECT);
            convert(code, OBJECT, captured[i]);
        }
        for (int i = 0; i < code.getArgumentTypes().length; i++) {
            code.loadArg(i);
            convert(code, code.getArgumentTypes()[i], declared.getArgumentTypes()[i]);
            convert(code, declared.getArgumentTypes()[i], wanted.get(captured.length + i));
        }
        int opcode =
                switch (body.getTag()) {
                    case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
                    case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
                    case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
                    default -> Opcodes.INVOKESPECIAL;
                };
        code.visitMethodInsn(opcode, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (code.getReturnType().getSort() != Type.VOID) {
            convert(code, constructs ? owner : Type.getReturnType(body.getDesc()), code.getReturnType());
        }
        code.returnValue();
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (from.getSort() >= Type.ARRAY) {
            // For a reference this is a cast.
            code.unbox(to);
        } else if (to.getSort() >= Type.ARRAY) {
            code.valueOf(from);
        } else {
            code.cast(from, to);
        }
    }
}

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites a folder of classes so that calls to the JDK go to their namesakes in {@code Backports}, where it has them. So
 * the game's modules are written in Java 17, and their jars run on Android's API 26.
 */
public final class Backport extends MethodVisitor {
    private static final String BACKPORTS = "org/rig2d/core/internal/backport/Backports";
    private static final List<Method> METHODS = Stream.of(load(BACKPORTS).getDeclaredMethods())
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .toList();

    private Backport(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    public static void main(String[] args) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                rewrite(file);
            }
        }
    }

    private static void rewrite(Path file) throws IOException {
        byte[] before = Files.readAllBytes(file);
        ClassReader reader = new ClassReader(before);
        if (reader.getClassName().equals(BACKPORTS)) {
            return;
        }
        ClassWriter writer = new ClassWriter(0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String signature, String[] thrown) {
                        return new Backport(super.visitMethod(access, name, type, signature, thrown));
                    }
                },
                0);
        if (!Arrays.equals(before, writer.toByteArray())) {
            Files.write(file, writer.toByteArray());
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
        String backport =
                opcode == Opcodes.INVOKESPECIAL ? null : find(opcode == Opcodes.INVOKESTATIC, owner, name, type);
        if (backport == null) {
            super.visitMethodInsn(opcode, owner, name, type, onInterface);
            return;
        }
        super.visitMethodInsn(Opcodes.INVOKESTATIC, BACKPORTS, name, backport, false);
        if (!Type.getReturnType(backport).equals(Type.getReturnType(type))) {
            super.visitTypeInsn(Opcodes.CHECKCAST, Type.getReturnType(type).getInternalName());
        }
    }

    /** A method reference, such as {@code String::strip}. */
    @Override
    public void visitInvokeDynamicInsn(String name, String type, Handle factory, Object... arguments) {
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Handle called && called.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                String backport = find(
                        called.getTag() == Opcodes.H_INVOKESTATIC,
                        called.getOwner(),
                        called.getName(),
                        called.getDesc());
                if (backport != null) {
                    arguments[i] = new Handle(Opcodes.H_INVOKESTATIC, BACKPORTS, called.getName(), backport, false);
                }
            }
        }
        super.visitInvokeDynamicInsn(name, type, factory, arguments);
    }

    /** The descriptor of the method that stands in for this one, or null. */
    private static String find(boolean isStatic, String owner, String name, String type) {
        int skipped = isStatic ? 0 : 1;
        return METHODS.stream()
                .filter(method -> owner.startsWith("java/")
                        && method.getName().equals(name)
                        && method.getParameterCount() >= skipped)
                .filter(method -> isStatic
                        ? Type.getReturnType(method).equals(Type.getReturnType(type))
                        : method.getParameterTypes()[0].isAssignableFrom(load(owner)))
                .filter(method -> Stream.of(Type.getArgumentTypes(method))
                        .skip(skipped)
                        .toList()
                        .equals(List.of(Type.getArgumentTypes(type))))
                .map(Type::getMethodDescriptor)
                .findFirst()
                .orElse(null);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name.replace('/', '.'));
        } catch (ClassNotFoundException missing) {
            throw new IllegalStateException(missing);
        }
    }
}

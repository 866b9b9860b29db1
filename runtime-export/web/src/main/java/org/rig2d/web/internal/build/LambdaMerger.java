package org.rig2d.web.internal.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.MethodReference;

/**
 * Rewrites Rig2D's classes so that their lambdas share a few classes. TeaVM gives each its own, and those make up a sixth
 * of the download. Only lambdas that are known to be used are merged, or they would keep dead code alive.
 */
final class LambdaMerger {
    private static final int MOST_IN_A_CLASS = 48;

    private final Set<String> reached = new TreeSet<>();
    private final Map<String, List<SharedLambdas>> byInterface = new LinkedHashMap<>();
    private int classCount;

    private LambdaMerger(Collection<MethodReference> methods) {
        methods.forEach(method -> reached.add(method.getClassName().replace('.', '/') + "." + method.getDescriptor()));
    }

    /** Writes the changed classes and the new ones into a folder, which must then come first on the class path. */
    static void merge(DependencyInfo used, Path folder) throws IOException {
        LambdaMerger merger = new LambdaMerger(used.getReachableMethods());
        for (String name : new TreeSet<>(used.getReachableClasses())) {
            try (InputStream in = name.startsWith("org.rig2d.")
                    ? ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")
                    : null) {
                if (in != null) {
                    write(folder, merger.rewritten(new ClassReader(in)));
                }
            }
        }
        for (SharedLambdas shared :
                merger.byInterface.values().stream().flatMap(List::stream).toList()) {
            write(folder, shared.bytes());
        }
    }

    private static void write(Path folder, byte[] type) throws IOException {
        Path file = folder.resolve(new ClassReader(type).getClassName() + ".class");
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.write(file, type);
    }

    private byte[] rewritten(ClassReader reader) {
        ClassNode type = new ClassNode();
        reader.accept(type, 0);
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.bsm.getName().equals("metafactory")
                        && reached.contains(type.name + "." + method.name + method.desc)
                        && isCalled((Handle) lambda.bsmArgs[1])) {
                    method.instructions.set(lambda, roomFor(lambda).add(lambda));
                }
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private boolean isCalled(Handle body) {
        return body.getTag() == Opcodes.H_INVOKEINTERFACE
                || reached.contains(body.getOwner() + "." + body.getName() + body.getDesc());
    }

    private SharedLambdas roomFor(InvokeDynamicInsnNode lambda) {
        Type implemented = Type.getReturnType(lambda.desc);
        List<SharedLambdas> classes =
                byInterface.computeIfAbsent(implemented + lambda.name + lambda.bsmArgs[0], first -> new ArrayList<>());
        if (classes.isEmpty() || classes.get(classes.size() - 1).size() == MOST_IN_A_CLASS) {
            classes.add(new SharedLambdas("Lambdas" + classCount++));
        }
        return classes.get(classes.size() - 1);
    }
}

package org.rig2d.app;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.WindowsLibrary;

/** Windows' command line and console in Unicode. Java passes both through a code page, which loses other scripts' letters. */
final class WindowsConsole {
    static final int OUTPUT = -11;
    static final int ERROR = -12;

    private static final int CHARS_AT_ONCE = 4096;

    private final WindowsLibrary kernel = new WindowsLibrary("kernel32.dll");

    /** Null on any other system, and where the calls can't be loaded. */
    static @Nullable WindowsConsole open() {
        try {
            return System.getProperty("os.name", "").startsWith("Windows") ? new WindowsConsole() : null;
        } catch (LinkageError missing) {
            return null;
        }
    }

    /** The program's arguments as they were typed. */
    String[] arguments(String[] fromJava) {
        long line = JNI.invokeP(kernel.getFunctionAddress("GetCommandLineW"));
        try (MemoryStack stack = MemoryStack.stackPush();
                WindowsLibrary shell = new WindowsLibrary("shell32.dll")) {
            IntBuffer count = stack.callocInt(1);
            long array =
                    JNI.invokePPP(line, MemoryUtil.memAddress(count), shell.getFunctionAddress("CommandLineToArgvW"));
            if (array == 0) {
                return fromJava;
            }
            PointerBuffer words = MemoryUtil.memPointerBuffer(array, count.get(0));
            return ownArguments(
                    IntStream.range(0, count.get(0))
                            .mapToObj(words::getStringUTF16)
                            .toList(),
                    System.getProperty("jpackage.app-path") != null,
                    fromJava);
        }
    }

    /** Those after the main class, or after the name of an app image's program. Plain ones stay as Java has expanded them. */
    static String[] ownArguments(List<String> line, boolean isImage, String[] fromJava) {
        int before = isImage ? 0 : line.indexOf(Main.class.getName());
        List<String> own = line.subList(before + 1, line.size());
        return before < 0 || own.stream().flatMapToInt(String::chars).allMatch(letter -> letter < 128)
                ? fromJava
                : own.toArray(String[]::new);
    }

    /** For {@link #OUTPUT} or {@link #ERROR}; null if it goes to a file or a pipe. */
    @Nullable
    Writer writer(int stream) {
        long handle = JNI.invokeP(stream, kernel.getFunctionAddress("GetStdHandle"));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            if (JNI.invokePPI(handle, stack.ncalloc(4, 1, 4), kernel.getFunctionAddress("GetConsoleMode")) == 0) {
                return null;
            }
        }
        return new Writer() {
            @Override
            public void write(char[] text, int start, int length) throws IOException {
                for (int done = 0; done < length; ) {
                    done += show(handle, new String(text, start + done, Math.min(CHARS_AT_ONCE, length - done)));
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }

    /** Gives the number of characters shown. */
    private int show(long handle, String text) throws IOException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer wide = stack.UTF16(text, false);
            IntBuffer shown = stack.callocInt(1);
            JNI.invokePPPPI(
                    handle,
                    MemoryUtil.memAddress(wide),
                    text.length(),
                    MemoryUtil.memAddress(shown),
                    0L,
                    kernel.getFunctionAddress("WriteConsoleW"));
            if (shown.get(0) == 0) {
                throw new IOException("the console is closed");
            }
            return shown.get(0);
        }
    }
}

package org.rig2d.gl.internal;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.rig2d.core.RigException;

/**
 * A thread with an off-screen context of its own. Any thread may hand it work, and no toolkit's context is disturbed.
 * Whatever goes wrong there, from a missing library to a lost context, comes back as a {@link RigException}.
 */
public final class GlThread implements AutoCloseable {
    private static final int CLOSING_SECONDS = 2;
    private static final int TENDING_MILLIS = 250;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread made = new Thread(work, "rig2d-gl");
        made.setDaemon(true);
        return made;
    });
    private @Nullable Context context;

    public GlThread() {
        this(Context::open);
    }

    /** On OpenGL ES 3.0 or later, which only EGL gives. */
    public static GlThread embedded() {
        return new GlThread(() -> new EglContext(true));
    }

    private GlThread(Supplier<Context> opening) {
        try {
            call(() -> open(opening));
        } catch (RigException failure) {
            close();
            throw new RigException("OpenGL is not available: " + failure.getMessage(), failure);
        }
    }

    private Context open(Supplier<Context> opening) {
        context = opening.get();
        thread.scheduleWithFixedDelay(context::tend, TENDING_MILLIS, TENDING_MILLIS, TimeUnit.MILLISECONDS);
        GL.createCapabilities();
        // On ES, LWJGL has asked for a setting that only the desktop has.
        GL33C.glGetError();
        if (!LwjglGl.isEnough()) {
            throw new RigException(
                    "the driver has version " + GL33C.glGetString(GL33C.GL_VERSION) + ", and 3.3 is needed");
        }
        return context;
    }

    /** Waits for the work, even if interrupted, since it reads what the caller may change afterwards. */
    public <T> T call(Supplier<T> work) {
        return await(start(work));
    }

    public void run(Runnable work) {
        await(start(work));
    }

    /** Gives up on work that takes too long. The thread is then of no more use: close it. */
    public void run(Duration patience, Runnable work) {
        await(start(work).orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS));
    }

    private CompletableFuture<Runnable> start(Runnable work) {
        return start(() -> {
            work.run();
            return work;
        });
    }

    private <T> CompletableFuture<T> start(Supplier<T> work) {
        if (thread.isShutdown()) {
            throw new RigException("the OpenGL context is closed");
        }
        return CompletableFuture.supplyAsync(() -> checked(work.get()), thread);
    }

    private static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException failed) {
            Throwable cause = failed.getCause() == null ? failed : failed.getCause();
            while (cause.getMessage() == null && cause.getCause() != null) {
                cause = cause.getCause();
            }
            boolean readable = cause instanceof RigException || cause instanceof LinkageError;
            throw new RigException(
                    cause instanceof TimeoutException
                            ? "the graphics driver does not answer"
                            : readable ? String.valueOf(cause.getMessage()) : cause.toString(),
                    cause);
        }
    }

    private static <T> T checked(T result) {
        int error = GL33C.glGetError();
        if (error != GL33C.GL_NO_ERROR) {
            throw new RigException(
                    error == GL33C.GL_OUT_OF_MEMORY
                            ? "graphics memory is full"
                            : "OpenGL reports error 0x%X".formatted(error));
        }
        return result;
    }

    /** Destroys the context, and with it everything that was made in it. It never fails. */
    @Override
    public synchronized void close() {
        if (!thread.isShutdown()) {
            CompletableFuture<Void> closing = CompletableFuture.runAsync(
                    () -> Optional.ofNullable(context).ifPresent(Context::close), thread);
            thread.shutdown();
            closing.orTimeout(CLOSING_SECONDS, TimeUnit.SECONDS)
                    .handle((done, failure) -> true)
                    .join();
        }
    }
}

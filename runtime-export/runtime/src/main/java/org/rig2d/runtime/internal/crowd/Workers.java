package org.rig2d.runtime.internal.crowd;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs the numbered parts of one job on the calling thread and on a few of its own, and allocates nothing to do so. */
public final class Workers implements AutoCloseable {
    private final IntConsumer job;
    private final Thread[] threads;
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile int parts;
    private volatile boolean closed;

    /** {@code count} includes the caller. */
    public Workers(int count, IntConsumer job) {
        this.job = job;
        threads = new Thread[count - 1];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(this::serve, "rig2d-crowd-" + (i + 1));
            threads[i].setDaemon(true);
            threads[i].start();
        }
    }

    /** Returns when every part is done. Parts are begun in order. If any throws, the first failure is thrown here. */
    public void run(int count) {
        parts = count;
        unfinished.set(count);
        unclaimed.set(count);
        for (int i = 0; i < threads.length && i < count - 1; i++) {
            LockSupport.unpark(threads[i]);
        }
        work();
        // What is left is at most one short part on each thread.
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins < 10_000) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(20_000);
            }
        }
        Throwable thrown = failure.getAndSet(null);
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void serve() {
        while (!closed) {
            work();
            LockSupport.park(this);
        }
    }

    private void work() {
        for (int left = unclaimed.getAndDecrement(); left > 0; left = unclaimed.getAndDecrement()) {
            try {
                job.accept(parts - left);
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
            } finally {
                unfinished.decrementAndGet();
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        Arrays.stream(threads).forEach(LockSupport::unpark);
    }
}

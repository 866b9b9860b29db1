package org.rig2d.app.editor.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;
import org.rig2d.studio.internal.sound.SoundMix;

/** The system's sound device, fed by a thread of its own. Both are let go after a few seconds of quiet. */
public final class SystemSpeaker implements Speaker {
    private static final AudioFormat FORMAT = new AudioFormat(SoundMix.RATE, 16, 2, true, false);
    /** In frames, as is the next. A block is also how long a start or an end is faded, so that it does not click. */
    private static final int BLOCK = SoundMix.RATE / 200;

    private static final int BUFFER = SoundMix.RATE / 12;
    private static final int QUIET_SECONDS = 3;

    /** {@code asked} is by the clock, in nanoseconds. */
    private record Request(SoundMix mix, double from, double speed, double seconds, long asked) {
        double age() {
            return (System.nanoTime() - asked) / 1e9;
        }
    }

    private @Nullable Request wanted;
    private boolean running;
    private volatile boolean lacksDevice;

    @Override
    public synchronized void play(SoundMix mix, double from, double speed, double seconds) {
        wanted = new Request(mix, from, speed, seconds, System.nanoTime());
        notifyAll();
        if (!running) {
            running = true;
            Thread thread = new Thread(this::serve, "Rig2D sound");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public synchronized void stop() {
        wanted = null;
        notifyAll();
    }

    @Override
    public synchronized double position() {
        return wanted == null ? 0 : wanted.from + wanted.speed * wanted.age();
    }

    @Override
    public boolean lacksDevice() {
        return lacksDevice;
    }

    private void serve() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, BUFFER * FORMAT.getFrameSize());
            line.start();
            lacksDevice = false;
            for (Request request = after(null); request != null; request = after(request)) {
                line.flush();
                feed(line, request);
            }
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException | InterruptedException none) {
            lacksDevice = true;
            synchronized (this) {
                running = false;
            }
        }
    }

    /** Waits for another request. With none, the thread is to end. */
    private synchronized @Nullable Request after(@Nullable Request done) throws InterruptedException {
        long until = System.nanoTime() + TimeUnit.SECONDS.toNanos(QUIET_SECONDS);
        while ((wanted == null || wanted.equals(done)) && System.nanoTime() < until) {
            TimeUnit.NANOSECONDS.timedWait(this, until - System.nanoTime());
        }
        running = wanted != null && !wanted.equals(done);
        return running ? wanted : null;
    }

    private synchronized boolean isWanted(Request request) {
        return request.equals(wanted);
    }

    private void feed(SourceDataLine line, Request request) {
        // A long play starts where the picture has got to while the device woke up.
        double from = request.from + (request.seconds > 1 ? request.speed * request.age() : 0);
        double step = request.speed * BLOCK / SoundMix.RATE;
        long blocks = (long) (request.seconds * SoundMix.RATE / BLOCK);
        short[] samples = new short[2 * BLOCK];
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        boolean last = false;
        for (long block = 0; !last; block++) {
            last = block >= blocks - 1 || !isWanted(request);
            request.mix.read(from + block * step, request.speed, samples);
            for (int i = 0; i < samples.length; i++) {
                float rise = i / (float) samples.length;
                bytes.putShort(2 * i, (short) (samples[i] * (block == 0 ? rise : 1) * (last ? 1 - rise : 1)));
            }
            // A device that has been pulled out takes nothing.
            last |= line.write(bytes.array(), 0, bytes.capacity()) <= 0;
        }
    }
}

package org.rig2d.export.internal.video;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.export.internal.EarlierExport;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.Png;
import org.rig2d.export.internal.ffmpeg.Spool;
import org.rig2d.export.internal.frames.FrameRenderer;
import org.rig2d.export.internal.raster.TexelBox;

/** Writes clips one after another as a PNG that repeats. Each frame holds only the rectangle that has changed. */
public final class Apng {
    /** The magic number and the IHDR chunk. */
    private static final int HEADER = 33;

    /** A delay is a fraction of two 16-bit numbers, and the usual frame rates divide this. */
    private static final int TICKS = 60_000;

    private final DataOutputStream out;
    private final int frameCount;
    private @Nullable Bitmap last;
    private int sequence;

    private Apng(DataOutputStream out, int frameCount) {
        this.out = out;
        this.frameCount = frameCount;
    }

    public static void write(ExportJob job) {
        FrameRenderer film = Video.filmOf(job);
        try (Spool spool = new Spool()) {
            try (DataOutputStream out = new DataOutputStream(spool.append())) {
                Apng apng = new Apng(out, film.frameCount());
                film.draw(job.progress(), frame -> {
                    try {
                        apng.append(frame);
                    } catch (IOException failure) {
                        throw Spool.failure(failure);
                    }
                    spool.checkSize();
                });
                apng.chunk("IEND", ByteBuffer.allocate(0));
            }
            job.output().add(job.name() + ".apng", spool.contents());
        } catch (IOException failure) {
            throw Spool.failure(failure);
        }
    }

    private void append(FrameRenderer.Frame frame) throws IOException {
        Bitmap image = frame.image();
        TexelBox box = last == null ? new TexelBox(0, 0, image.width(), image.height()) : changed(last, image);
        byte[] png = Png.of(new Bitmap(
                box.width(),
                box.height(),
                PixelSource.of(image).window(box.left(), box.top(), box.width(), box.height())));
        if (last == null) {
            out.write(png, 0, HEADER);
            chunk("acTL", ByteBuffer.allocate(8).putInt(frameCount));
            chunk("tEXt", ByteBuffer.wrap(("Software\0" + EarlierExport.MARK).getBytes(StandardCharsets.US_ASCII)));
        }
        int ticks = TICKS / (int) Math.max(1, Math.ceil(frame.seconds()));
        // The two bytes that stay 0 say that the rectangle is kept, and replaces what it covers.
        chunk(
                "fcTL",
                ByteBuffer.allocate(26)
                        .putInt(sequence++)
                        .putInt(box.width())
                        .putInt(box.height())
                        .putInt(box.left())
                        .putInt(box.top())
                        .putShort((short) Math.round(frame.seconds() * ticks))
                        .putShort((short) ticks));
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (int at = HEADER; at < png.length; at += 12 + chunks.getInt(at)) {
            if (new String(png, at + 4, 4, StandardCharsets.US_ASCII).equals("IDAT")) {
                int size = chunks.getInt(at);
                ByteBuffer data = last == null
                        ? ByteBuffer.allocate(size)
                        : ByteBuffer.allocate(4 + size).putInt(sequence++);
                chunk(last == null ? "IDAT" : "fdAT", data.put(png, at + 8, size));
            }
        }
        last = image;
    }

    /** At least one pixel, as a frame can't be empty. */
    private static TexelBox changed(Bitmap before, Bitmap now) {
        int[] differences = new int[now.argb().length];
        Arrays.setAll(differences, i -> before.argb()[i] == now.argb()[i] ? 0 : -1);
        TexelBox box = TexelBox.painted(new Bitmap(now.width(), now.height(), differences));
        return box == null ? new TexelBox(0, 0, 1, 1) : box;
    }

    private void chunk(String type, ByteBuffer data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 sum = new CRC32();
        sum.update(name);
        sum.update(data.array());
        out.writeInt(data.capacity());
        out.write(name);
        out.write(data.array());
        out.writeInt((int) sum.getValue());
    }
}

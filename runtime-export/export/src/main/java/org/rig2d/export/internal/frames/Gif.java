package org.rig2d.export.internal.frames;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.rig2d.core.Warning;
import org.rig2d.export.internal.ExportJob;

/** Writes clips one after another as a GIF that repeats. */
public final class Gif {
    /** Browsers slow down any frame shorter than two hundredths of a second. */
    private static final int FASTEST = 50;

    private static final String METADATA = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final GifPalette palette;
    private final IndexColorModel colours;
    private double clock;

    private Gif(GifPalette palette) {
        this.palette = palette;
        colours = new IndexColorModel(8, 256, palette.colours(), 0, false, 0, DataBuffer.TYPE_BYTE);
    }

    public static void write(ExportJob job) {
        if (job.options().fps() > FASTEST) {
            job.output().warn(new Warning(null, "a GIF plays at most %d frames a second".formatted(FASTEST)));
        }
        FrameRenderer film = filmOf(job);
        GifPalette.Census census = new GifPalette.Census();
        film.draw(job.progress().between(0, 0.4), frame -> census.count(frame.image()));
        Gif gif = new Gif(census.palette());
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
            gif.writer.setOutput(stream);
            gif.writer.prepareWriteSequence(null);
            film.draw(job.progress().between(0.4, 1), gif::append);
            gif.writer.endWriteSequence();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            gif.writer.dispose();
        }
        job.output().add(job.name() + ".gif", file.toByteArray());
    }

    public static FrameRenderer filmOf(ExportJob job) {
        return FrameRenderer.inTurn(
                job, Math.min(FASTEST, job.options().fps()), job.options().background());
    }

    private void append(FrameRenderer.Frame frame) {
        int[] pixels = frame.image().argb();
        BufferedImage image = new BufferedImage(
                frame.image().width(), frame.image().height(), BufferedImage.TYPE_BYTE_INDEXED, colours);
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = palette.indexOf(pixels[i]);
        }
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        try {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), plain);
            metadata.mergeTree(METADATA, controls(frame.seconds()));
            writer.writeToSequence(new IIOImage(image, null, metadata), plain);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Delays are whole hundredths, rounded on a running clock so that the film keeps its length. */
    private IIOMetadataNode controls(double seconds) {
        long delay = Math.round(100 * (clock + seconds)) - Math.round(100 * clock);
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "restoreToBackgroundColor");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", String.valueOf(Math.max(2, delay)));
        if (clock == 0) {
            IIOMetadataNode repeat = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            repeat.setAttribute("applicationID", "NETSCAPE");
            repeat.setAttribute("authenticationCode", "2.0");
            repeat.setUserObject(new byte[] {1, 0, 0});
        }
        clock += seconds;
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}

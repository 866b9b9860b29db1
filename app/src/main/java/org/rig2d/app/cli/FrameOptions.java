package org.rig2d.app.cli;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.export.Camera;
import org.rig2d.export.Framing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what an image shows, and how large it is. */
@Command
final class FrameOptions {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Mixin
    private final Console console = new Console();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The image's size in pixels (default: that of the art).")
    private @Nullable String size;

    @Option(
            names = "--view",
            paramLabel = "X0,Y0,X1,Y1",
            description = "The rectangle of the world to show (default: all that can be seen).")
    private @Nullable String view;

    Camera camera() {
        Camera camera = view == null ? Camera.AUTOMATIC : Camera.AUTOMATIC.withView(parsedView(view));
        if (size == null) {
            return camera;
        }
        Matcher sides = SIZE.matcher(size.strip());
        int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
        int height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
        if (Math.min(width, height) < 1 || Math.max(width, height) > Framing.MAX_SIDE) {
            throw console.badUsage(
                    "--size takes WxH, such as 640x480, with sides from 1 to %d".formatted(Framing.MAX_SIDE));
        }
        return camera.withSize(width, height);
    }

    private Bounds parsedView(String text) {
        double[] corners;
        try {
            corners = Arrays.stream(text.split(",", -1))
                    .mapToDouble(Float::parseFloat)
                    .toArray();
        } catch (NumberFormatException notNumbers) {
            corners = new double[0];
        }
        if (corners.length != 4
                || !(corners[0] < corners[2] && corners[1] < corners[3])
                || !Float.isFinite((float) (corners[2] - corners[0] + corners[3] - corners[1]))) {
            throw console.badUsage("--view takes X0,Y0,X1,Y1: the bottom left corner, then the top right");
        }
        return new Bounds((float) corners[0], (float) corners[1], (float) corners[2], (float) corners[3]);
    }
}

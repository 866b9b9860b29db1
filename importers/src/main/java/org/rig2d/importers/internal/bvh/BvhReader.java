package org.rig2d.importers.internal.bvh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;

/** Reads motion capture in the Biovision Hierarchy format. */
public final class BvhReader {
    private static final int MOST_FRAMES = 1_000_000;
    private static final List<String> CHANNELS = List.of(
            "xposition", "yposition", "zposition", "xrotation", "yrotation", "zrotation", "xscale", "yscale", "zscale");

    /** {@code channels} are indices into {@link #CHANNELS}, and {@code first} is the place of the first in a frame. */
    private record Link(String name, int parent, Vector3d offset, List<Integer> channels, int first) {}

    private final BvhWords words;
    private final List<Link> links = new ArrayList<>();
    private final List<float[]> frames = new ArrayList<>();
    private int width;

    private BvhReader(BvhWords words) {
        this.words = words;
    }

    public static boolean matches(Path file, byte[] head) {
        return ImportNames.hasExtension(file, List.of("bvh"))
                || Input.text(head).stripLeading().regionMatches(true, 0, "HIERARCHY", 0, 9);
    }

    public static MotionTake read(Path file) {
        String text = Input.text(Input.bytes(file, ImportLimits.TEXT_BYTES));
        return new BvhReader(new BvhWords(file.toString(), text)).take(ImportNames.stem(ImportNames.of(file)));
    }

    private MotionTake take(String name) {
        words.expect("HIERARCHY", "at the start of a BVH file");
        words.expect("ROOT", "for the first joint");
        do {
            joint(-1);
        } while (words.take("ROOT"));
        words.expect("MOTION", "after the brace that closes the skeleton");
        if (width == 0) {
            throw words.fault("no joint has any CHANNELS, so there is no motion");
        }
        words.expect("Frames", "after MOTION");
        words.take(":");
        int count = words.count("the count of frames", 1, MOST_FRAMES);
        words.expect("Frame", "for the 'Frame Time:' line");
        words.expect("Time", "after 'Frame'");
        words.take(":");
        double step = words.number("the frame time");
        if (count > 1 && (step < 1e-4 || step > 60)) {
            throw words.fault("the frame time is %s; it must be from 0.0001 to 60 seconds".formatted(step));
        }
        readFrames(count);
        dropCalibration();
        List<MotionTake.Point> joints = new ArrayList<>();
        for (Link link : links) {
            Vector3dc above =
                    link.parent < 0 ? new Vector3d() : joints.get(link.parent).rest();
            joints.add(new MotionTake.Point(link.name, link.parent, new Vector3d(above).add(link.offset)));
        }
        double span = count > 1 ? step : 1;
        return new MotionTake(name, joints, span * (frames.size() - 1), false, time -> between(time / span));
    }

    private void joint(int parent) {
        String written = words.name();
        String name = written.isEmpty() ? "joint" + links.size() : written;
        words.expect("{", "to open the joint '" + name + "'");
        Vector3d offset = offset("'" + name + "'");
        List<Integer> channels = new ArrayList<>();
        int count = words.take("CHANNELS") ? words.count("the count of channels", 0, CHANNELS.size()) : 0;
        for (int i = 0; i < count; i++) {
            String word = words.next();
            int channel = CHANNELS.indexOf(word.toLowerCase(Locale.ROOT));
            if (channel < 0) {
                throw words.unexpected(
                        "channel %d of %d, such as Xposition or Zrotation".formatted(i + 1, count), word);
            }
            channels.add(channel);
        }
        int index = add(new Link(name, parent, offset, channels, width));
        width += count;
        while (!words.take("}")) {
            if (words.take("JOINT")) {
                joint(index);
            } else if (words.take("End")) {
                words.name();
                words.expect("{", "to open the end of '" + name + "'");
                add(new Link("", index, offset("the end of '" + name + "'"), List.of(), width));
                words.expect("}", "to close the end of '" + name + "'");
            } else {
                throw words.unexpected("JOINT, End Site or the '}' that closes '" + name + "'", words.next());
            }
        }
    }

    private int add(Link link) {
        if (links.size() == ImportLimits.MOTION_JOINTS) {
            throw words.fault(
                    "the skeleton has more than %d joints and ends, which is the limit".formatted(links.size()));
        }
        links.add(link);
        return links.size() - 1;
    }

    private Vector3d offset(String owner) {
        words.expect("OFFSET", "for " + owner);
        String what = "the offset of " + owner;
        return new Vector3d(words.number(what), words.number(what), words.number(what));
    }

    /** Frames past the stated count are taken too, since people add them by hand. */
    private void readFrames(int count) {
        while (!words.isAtEnd()) {
            if (frames.size() == MOST_FRAMES || (frames.size() + 1L) * width > ImportLimits.MOTION_NUMBERS) {
                throw words.fault("the motion has more than %d frames or %d numbers, which is the limit"
                        .formatted(MOST_FRAMES, ImportLimits.MOTION_NUMBERS));
            }
            float[] frame = new float[width];
            String what = "a channel of frame " + (frames.size() + 1);
            for (int i = 0; i < width; i++) {
                if (words.isAtLineEnd()) {
                    throw words.fault("frame %d has %d numbers, but the skeleton has %d channels"
                            .formatted(frames.size() + 1, i, width));
                }
                frame[i] = (float) words.number(what);
            }
            if (!words.isAtLineEnd()) {
                words.next();
                throw words.fault("frame %d has more numbers than the skeleton's %d channels"
                        .formatted(frames.size() + 1, width));
            }
            frames.add(frame);
        }
        // Several exporters count one frame more than they write.
        if (frames.size() < Math.max(1, count - 1)) {
            throw words.fault("the file ends after %d of its %d frames; it was cut short, so copy or export it again"
                    .formatted(frames.size(), count));
        }
    }

    /** Many files start with one frame of T-pose, from which the figure jumps into its motion. */
    private void dropCalibration() {
        if (frames.size() > 8) {
            double size = links.stream()
                    .skip(1)
                    .mapToDouble(link -> link.offset.length())
                    .max()
                    .orElse(0);
            double usual = Math.max(leap(1), Math.max(leap(2), leap(3)));
            if (leap(0) > 6 * usual && leap(0) > size / 2 && usual > 0) {
                frames.remove(0);
            }
        }
    }

    private double leap(int frame) {
        List<Vector3dc> from = places(frame);
        List<Vector3dc> to = places(frame + 1);
        double most = 0;
        for (int i = 0; i < from.size(); i++) {
            most = Math.max(most, from.get(i).distance(to.get(i)));
        }
        return most;
    }

    private List<Vector3dc> between(double frame) {
        int before = (int) Math.max(0, Math.min(frames.size() - 1, frame + 1e-3));
        List<Vector3dc> places = places(before);
        if (frame - before > 1e-3 && before + 1 < frames.size()) {
            List<Vector3dc> next = places(before + 1);
            for (int i = 0; i < places.size(); i++) {
                places.set(i, places.get(i).lerp(next.get(i), frame - before, new Vector3d()));
            }
        }
        return places;
    }

    private List<Vector3dc> places(int frame) {
        float[] numbers = frames.get(frame);
        List<Matrix4d> worlds = new ArrayList<>();
        List<Vector3dc> places = new ArrayList<>();
        for (Link link : links) {
            Matrix4d world = link.parent < 0 ? new Matrix4d() : new Matrix4d(worlds.get(link.parent));
            // A position stands in for the offset, but in files that start it from nothing it adds to it.
            boolean adds = position(link, frames.get(0), new Vector3d()).length() < link.offset.length() / 5;
            world.translate(
                    adds
                            ? position(link, numbers, new Vector3d()).add(link.offset)
                            : position(link, numbers, new Vector3d(link.offset)));
            for (int i = 0; i < link.channels.size(); i++) {
                double angle = Math.toRadians(numbers[link.first + i]);
                switch (link.channels.get(i)) {
                    case 3 -> world.rotateX(angle);
                    case 4 -> world.rotateY(angle);
                    case 5 -> world.rotateZ(angle);
                    default -> {}
                }
            }
            worlds.add(world);
            places.add(world.getTranslation(new Vector3d()));
        }
        return places;
    }

    private static Vector3d position(Link link, float[] numbers, Vector3d into) {
        for (int i = 0; i < link.channels.size(); i++) {
            if (link.channels.get(i) < 3) {
                into.setComponent(link.channels.get(i), numbers[link.first + i]);
            }
        }
        return into;
    }
}

package org.rig2d.importers.internal.krita;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.rig2d.core.Bitmap;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.Patch;

/** The pixels of a layer or a mask as Krita stores them: tiles, each packed by LZF, over a default pixel. */
final class KraTiles {
    private static final int SIDE = 64;
    private static final int AREA = SIDE * SIDE;
    private static final Pattern TILE = Pattern.compile("(-?\\d{1,9}),(-?\\d{1,9}),LZF,(\\d{1,9})");

    private final int pixelSize;
    private final List<Tile> tiles = new ArrayList<>();

    private record Tile(Box box, ByteBuffer stored) {}

    /** Makes 0xAARRGGBB of the first {@code count} stored pixels. */
    @FunctionalInterface
    interface Colours {
        int[] of(byte[] stored, int count);
    }

    /** Throws an {@link IllegalArgumentException} or an {@link IndexOutOfBoundsException} if the bytes are damaged. */
    KraTiles(byte[] bytes, int pixelSize, int x, int y) {
        this.pixelSize = pixelSize;
        ByteBuffer in = ByteBuffer.wrap(bytes);
        for (String expected :
                List.of("VERSION 2", "TILEWIDTH " + SIDE, "TILEHEIGHT " + SIDE, "PIXELSIZE " + pixelSize)) {
            check(line(in).equals(expected));
        }
        for (int left = Integer.parseInt(line(in).replace("DATA ", "")); left > 0; left--) {
            Matcher head = TILE.matcher(line(in));
            check(head.matches());
            int size = Integer.parseInt(head.group(3));
            Box box = Box.checked(Long.parseLong(head.group(1)) + x, Long.parseLong(head.group(2)) + y, SIDE, SIDE);
            tiles.add(new Tile(box, in.slice(in.position(), size)));
            in.position(in.position() + size);
        }
    }

    private static void check(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("these are not Krita's tiles");
        }
    }

    private static String line(ByteBuffer in) {
        StringBuilder line = new StringBuilder();
        for (byte next = in.get(); next != '\n'; next = in.get()) {
            check(line.append((char) next).length() < 64);
        }
        return line.toString();
    }

    Box box() {
        return tiles.stream().map(Tile::box).reduce(Box.EMPTY, Box::union);
    }

    /** The part in a box, which must not be empty. */
    Patch patch(Box box, int fill, Colours colours) {
        int[] argb = new int[(int) box.area()];
        Arrays.fill(argb, fill);
        for (Tile tile : tiles) {
            Box shared = tile.box.intersection(box);
            if (!shared.isEmpty()) {
                int[] own = colours.of(unpacked(tile.stored.duplicate()), AREA);
                for (int y = shared.top(); y < shared.bottom(); y++) {
                    System.arraycopy(
                            own,
                            tile.box.indexOf(shared.left(), y),
                            argb,
                            box.indexOf(shared.left(), y),
                            shared.width());
                }
            }
        }
        return new Patch(box.left(), box.top(), new Bitmap(box.width(), box.height(), argb));
    }

    private byte[] unpacked(ByteBuffer in) {
        byte[] pixels = new byte[AREA * pixelSize];
        if (in.get() == 0) {
            in.get(pixels);
            return pixels;
        }
        // A packed tile has the first byte of every pixel, then the second, and so on.
        byte[] planes = new byte[pixels.length];
        for (int at = 0; at < planes.length; ) {
            int control = in.get() & 0xff;
            if (control < 32) {
                in.get(planes, at, control + 1);
                at += control + 1;
            } else {
                int end = at + 2 + (control >> 5) + (control >> 5 == 7 ? in.get() & 0xff : 0);
                for (int back = ((control & 31) << 8 | (in.get() & 0xff)) + 1; at < end; at++) {
                    planes[at] = planes[at - back];
                }
            }
        }
        for (int i = 0; i < planes.length; i++) {
            pixels[i % AREA * pixelSize + i / AREA] = planes[i];
        }
        return pixels;
    }
}

package org.rig2d.importers.internal.aseprite;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.art.ArtLayer;
import org.rig2d.importers.internal.art.Artwork;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.Flipbook;
import org.rig2d.importers.internal.art.Patch;

/** Reads an Aseprite document. A layer that changes from frame to frame becomes a group of its different cels. */
public final class AsepriteReader {
    private static final int HEADER_BYTES = 128;
    private static final int MOST_CELS = 1 << 22;
    private static final List<String> BLEND_NAMES = List.of(
            "normal",
            "multiply",
            "screen",
            "overlay",
            "darken",
            "lighten",
            "color dodge",
            "color burn",
            "hard light",
            "soft light",
            "difference",
            "exclusion",
            "hue",
            "saturation",
            "color",
            "luminosity",
            "addition",
            "subtract",
            "divide");
    private static final Map<Integer, BlendMode> BLEND_MODES =
            Map.of(0, BlendMode.NORMAL, 1, BlendMode.MULTIPLY, 2, BlendMode.SCREEN, 16, BlendMode.ADDITIVE);

    private final ByteBuffer file;
    private final RigBuilder rig;
    private final int frames;
    private final int flags;
    private final AsePixels pixels;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Integer> millis = new ArrayList<>();
    private final List<Flipbook.Take> takes = new ArrayList<>();
    private final Map<ArtLayer, List<String>> slots = new IdentityHashMap<>();
    private int nextLayer;

    private record Layer(
            String name, int flags, int type, int level, ArtLayer.Look look, int tileset, Map<Integer, Cel> cels) {}

    /** Equal to another that looks the same. */
    private record Cel(Box box, IntBuffer argb, int opacity) {}

    private AsepriteReader(ByteBuffer file, RigBuilder rig) {
        this.file = file;
        this.rig = rig;
        frames = file.getChar(6);
        flags = file.getInt(14);
        pixels = new AsePixels(file.getChar(12), file.get(28) & 0xff);
    }

    public static boolean matches(byte[] head) {
        return Input.spells(head, 4, "\340\245");
    }

    public static Artwork read(byte[] bytes, RigBuilder rig) {
        if (!matches(bytes) || bytes.length < HEADER_BYTES) {
            throw new RigException(
                    Input.spells(bytes, 0, "ASEF")
                            ? "this is an Adobe swatch file, not an Aseprite document"
                            : "this Aseprite document is damaged or cut short in its header");
        }
        return new AsepriteReader(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), rig).artwork();
    }

    private Artwork artwork() {
        ImportLimits.checkSides(file.getChar(8), file.getChar(10));
        if (file.get(34) != file.get(35) && file.get(34) != 0 && file.get(35) != 0) {
            rig.warn("its pixels are " + (file.get(34) & 0xff) + ":" + (file.get(35) & 0xff)
                    + " and come in square; scale the rig to stretch them");
        }
        file.position(HEADER_BYTES);
        int frame = 0;
        try {
            do {
                frame(frame);
            } while (++frame < frames);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new RigException("this Aseprite document is damaged or cut short in frame " + (frame + 1), e);
        }
        if (takes.isEmpty()) {
            takes.add(new Flipbook.Take(
                    "animation", IntStream.range(0, frames).boxed().toList(), true));
        }
        return new Artwork(
                file.getChar(8), file.getChar(10), level(0), false, true, new Flipbook(slots, millis, takes));
    }

    /** The next piece, which starts with its own size. */
    private static ByteBuffer piece(ByteBuffer whole) {
        int size = whole.getInt(whole.position());
        ByteBuffer piece = whole.slice(whole.position(), size).order(ByteOrder.LITTLE_ENDIAN);
        whole.position(whole.position() + size);
        return piece;
    }

    static String text(ByteBuffer chunk) {
        byte[] bytes = new byte[chunk.getChar()];
        chunk.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private void frame(int frame) {
        ByteBuffer chunks = piece(file);
        if (chunks.getChar(4) != 0xf1fa || frame >= frames) {
            throw new IllegalArgumentException("no frame starts here");
        }
        millis.add(Math.max(1, chunks.getChar(8) > 0 ? chunks.getChar(8) : file.getChar(18)));
        chunks.position(16);
        for (int left = chunks.getInt(12) != 0 ? chunks.getInt(12) : chunks.getChar(6); left != 0; left--) {
            ByteBuffer whole = piece(chunks);
            int type = whole.getChar(4);
            ByteBuffer chunk = whole.position(6).slice().order(ByteOrder.LITTLE_ENDIAN);
            switch (type) {
                case 0x2004 -> layer(chunk);
                case 0x2005 -> cel(chunk, frame);
                case 0x2018 -> tags(chunk);
                case 0x2022 -> rig.warn("slices are left out", text(chunk.position(12)));
                default -> pixels.take(type, chunk, rig);
            }
        }
    }

    private void layer(ByteBuffer chunk) {
        if ((layers.size() + 1L) * frames > MOST_CELS) {
            throw new RigException(
                    "its layers times its frames come to more than " + MOST_CELS + ", which is the limit");
        }
        int own = chunk.getChar(0);
        int type = chunk.getChar(2);
        String name = text(chunk.position(16));
        // Older files hold nothing of meaning in these fields, and only the newest do for a group.
        boolean hasLook = (flags & (type == 1 ? 2 : 1)) != 0;
        int mode = type == 1 && !hasLook ? 0 : chunk.getChar(10);
        BlendMode blend = BLEND_MODES.get(mode);
        ArtLayer.Look look = new ArtLayer.Look(
                (own & 1) != 0,
                hasLook ? (chunk.get(12) & 0xff) / 255f : 1,
                blend != null
                        ? blend
                        : Artwork.unsupportedBlend(
                                rig, mode < BLEND_NAMES.size() ? BLEND_NAMES.get(mode) : "number " + mode, name));
        layers.add(
                new Layer(name, own, type, chunk.getChar(4), look, type == 2 ? chunk.getInt() : -1, new HashMap<>()));
    }

    private void cel(ByteBuffer chunk, int frame) {
        Layer layer = layers.get(chunk.getChar(0));
        int type = chunk.getChar(7);
        if (chunk.getShort(9) != 0) {
            rig.warn("the z-index of cels is left out, so they keep their layer's place, in", layer.name);
        }
        chunk.position(16);
        if (type == 1) {
            Cel linked = layer.cels.get((int) chunk.getChar());
            if (linked != null) {
                layer.cels.put(frame, linked);
            }
        } else if ((layer.flags & 64) == 0) {
            Bitmap bitmap = type == 3
                    ? pixels.tiles(chunk, layer.tileset)
                    : type < 3 ? pixels.image(chunk, type == 2, (layer.flags & 8) != 0) : null;
            if (bitmap == null) {
                rig.warn(
                        "cels whose tiles are in another file, or that are of an unknown kind, are left out of",
                        layer.name);
                return;
            }
            Patch patch = new Patch(chunk.getShort(2), chunk.getShort(4), bitmap).padded();
            if (patch != null) {
                layer.cels.put(
                        frame,
                        new Cel(patch.box(), IntBuffer.wrap(patch.bitmap().argb()), chunk.get(6) & 0xff));
            }
        }
    }

    private void tags(ByteBuffer chunk) {
        chunk.position(10);
        for (int left = chunk.getChar(0); left > 0; left--) {
            int from = Math.min(chunk.getChar(), frames - 1);
            int to = Math.max(from, Math.min(chunk.getChar(), frames - 1));
            int direction = chunk.get();
            int repeats = chunk.getChar();
            String name = text(chunk.position(chunk.position() + 10));
            boolean bounces = (direction & 2) != 0 && to > from;
            int passes = repeats > 0 ? repeats : bounces ? 2 : 1;
            rig.spend(16L * passes * (to - from + 1));
            List<Integer> shown = new ArrayList<>();
            for (int pass = 0; pass < passes; pass++) {
                boolean backward = ((direction + (bounces ? pass : 0)) & 1) != 0;
                // A frame at which the direction turns shows once.
                for (int i = bounces && pass > 0 ? 1 : 0; i <= to - from; i++) {
                    shown.add(backward ? to - i : from + i);
                }
            }
            takes.add(new Flipbook.Take(
                    name, bounces && repeats == 0 ? shown.subList(0, shown.size() - 1) : shown, repeats == 0));
        }
    }

    /** Takes the next layers, as long as they are at least this deep. */
    private List<ArtLayer> level(int depth) {
        Artwork.checkDepth(depth);
        List<ArtLayer> found = new ArrayList<>();
        while (nextLayer < layers.size() && layers.get(nextLayer).level >= depth) {
            Layer layer = layers.get(nextLayer++);
            if (layer.type == 1) {
                found.add(new ArtLayer(
                        layer.name, "", layer.look, false, (flags & 2) != 0, null, level(depth + 1), null));
            } else if ((layer.flags & 64) != 0) {
                rig.warn("reference layers are left out", layer.name);
            } else {
                found.add(painted(layer));
            }
        }
        return found;
    }

    private ArtLayer painted(Layer layer) {
        Map<Cel, ArtLayer> different = new LinkedHashMap<>();
        Map<Cel, ArtLayer> seen = new IdentityHashMap<>();
        List<String> shown = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            Cel cel = layer.cels.get(frame);
            String name = layer.name + " " + (frame + 1);
            shown.add(
                    cel == null
                            ? ""
                            : seen.computeIfAbsent(
                                            cel,
                                            unseen -> different.computeIfAbsent(unseen, first -> picture(name, first)))
                                    .name());
        }
        if (different.isEmpty()) {
            return new ArtLayer(layer.name, "", layer.look, false, false, null, null, null);
        }
        if (different.size() == 1 && layer.cels.size() == frames) {
            ArtLayer only = different.values().iterator().next();
            ArtLayer.Look look = new ArtLayer.Look(
                    layer.look.visible(), layer.look.opacity() * only.look().opacity(), layer.look.blend());
            return new ArtLayer(layer.name, "", look, false, false, only.pixels(), null, null);
        }
        // Its number lets a re-import find it under a new name.
        ArtLayer slot = new ArtLayer(
                layer.name, "slot-" + nextLayer, layer.look, false, false, null, List.copyOf(different.values()), null);
        slots.put(slot, shown);
        return slot;
    }

    private static ArtLayer picture(String name, Cel cel) {
        return Flipbook.cel(
                name,
                cel.opacity / 255f,
                new Patch(
                        cel.box.left(),
                        cel.box.top(),
                        new Bitmap(cel.box.width(), cel.box.height(), cel.argb.array())));
    }
}

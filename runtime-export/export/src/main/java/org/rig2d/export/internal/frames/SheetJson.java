package org.rig2d.export.internal.frames;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.Bounds;
import org.rig2d.export.Framing;
import org.rig2d.export.internal.JsonText;
import org.rig2d.export.internal.raster.TexelBox;

/**
 * Describes sprite sheets in TexturePacker's hash layout, which PixiJS reads. The first file also holds what Phaser reads:
 * {@code textures} for all the sheets, and {@code anims}.
 */
final class SheetJson {
    /** A frame of a clip, and the painted part of it. */
    record Sprite(String name, String clip, double seconds, boolean loops, TexelBox paint) {}

    /** A sprite whose paint starts at that pixel of a sheet. */
    record Placed(Sprite sprite, int x, int y) {}

    private record Sheet(String stem, int width, int height, List<Placed> sprites) {}

    private final String name;
    private final Framing framing;
    private final Map<String, List<Sprite>> clips = new LinkedHashMap<>();
    private final List<Sheet> sheets = new ArrayList<>();

    SheetJson(String name, Framing framing) {
        this.name = name;
        this.framing = framing;
    }

    /** Loaders put the names that they find in the JSON into URLs as they are, where these characters mean something else. */
    static String inUrls(String name) {
        return name.replaceAll("[#%]", "_");
    }

    Sprite add(FrameRenderer.Frame frame, TexelBox paint) {
        Sprite sprite = new Sprite(frame.fileName(), frame.clip(), frame.seconds(), frame.loops(), paint);
        clips.computeIfAbsent(frame.clip(), first -> new ArrayList<>()).add(sprite);
        return sprite;
    }

    /** Returns the name of its image. */
    String addSheet(int width, int height, List<Placed> sprites) {
        String stem = inUrls(name) + (sheets.isEmpty() ? "" : ".sheet-" + (sheets.size() + 1));
        sheets.add(new Sheet(stem, width, height, sprites));
        return stem + ".png";
    }

    /** One for each sheet, with the first sheet's last, as it names the others. */
    Map<String, byte[]> files() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        ObjectNode first = describe(sheets.get(0));
        for (Sheet sheet : sheets.subList(1, sheets.size())) {
            files.put(sheet.stem() + ".json", JsonText.indented(describe(sheet)));
            first.withObjectProperty("meta")
                    .withArrayProperty("related_multi_packs")
                    .add(sheet.stem() + ".json");
        }
        addForPhaser(first);
        files.put(sheets.get(0).stem() + ".json", JsonText.indented(first));
        return files;
    }

    private ObjectNode describe(Sheet sheet) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        ObjectNode frames = json.putObject("frames");
        sheet.sprites()
                .forEach(placed ->
                        describe(placed, frames.putObject(placed.sprite().name())));
        ObjectNode animations = json.putObject("animations");
        clips.forEach((clip, sprites) -> {
            if (homeOf(clip) == sheet) {
                ArrayNode names = animations.putArray(clip);
                sprites.forEach(sprite -> names.add(sprite.name()));
            }
        });
        describeImage(sheet, json.putObject("meta").put("app", "Rig2D").put("version", "1.0"));
        return json;
    }

    /** The sheet that lists a clip: the one with all its frames, or else the first. */
    private Sheet homeOf(String clip) {
        List<Sheet> holders = sheets.stream()
                .filter(sheet -> sheet.sprites().stream()
                        .anyMatch(placed -> placed.sprite().clip().equals(clip)))
                .toList();
        return (holders.size() == 1 ? holders : sheets).get(0);
    }

    private void addForPhaser(ObjectNode json) {
        ArrayNode textures = json.putArray("textures");
        for (Sheet sheet : sheets) {
            ArrayNode frames = describeImage(sheet, textures.addObject()).putArray("frames");
            sheet.sprites()
                    .forEach(placed -> describe(
                            placed,
                            frames.addObject().put("filename", placed.sprite().name())));
        }
        ArrayNode anims = json.putArray("anims");
        clips.forEach((clip, sprites) -> {
            // All of a game's animations share one list of keys.
            ArrayNode frames = anims.addObject()
                    .put("key", name + "/" + clip)
                    .put("frameRate", Math.round(1e3 / sprites.get(0).seconds()) / 1e3)
                    .put("repeat", sprites.get(0).loops() ? -1 : 0)
                    .putArray("frames");
            sprites.forEach(sprite -> frames.addObject().put("key", name).put("frame", sprite.name()));
        });
    }

    private static ObjectNode describeImage(Sheet sheet, ObjectNode json) {
        json.put("image", sheet.stem() + ".png").put("format", "RGBA8888");
        json.putObject("size").put("w", sheet.width()).put("h", sheet.height());
        // A loader divides sizes by this, and the frames are meant to be shown as they are.
        return json.put("scale", "1");
    }

    private void describe(Placed placed, ObjectNode entry) {
        Bounds view = framing.view();
        TexelBox paint = placed.sprite().paint();
        rectangle(entry.putObject("frame"), placed.x(), placed.y(), paint);
        entry.put("rotated", false).put("trimmed", paint.area() < (long) framing.width() * framing.height());
        rectangle(entry.putObject("spriteSourceSize"), paint.left(), paint.top(), paint);
        entry.putObject("sourceSize").put("w", framing.width()).put("h", framing.height());
        for (String origin : List.of("pivot", "anchor")) {
            entry.putObject(origin).put("x", (0 - view.minX()) / view.width()).put("y", view.maxY() / view.height());
        }
        entry.put("duration", Math.round(1e6 * placed.sprite().seconds()) / 1e3);
    }

    private static void rectangle(ObjectNode out, int x, int y, TexelBox size) {
        out.put("x", x).put("y", y).put("w", size.width()).put("h", size.height());
    }
}

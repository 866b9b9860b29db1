package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.rig2d.importers.internal.json.Json;

/** One entry of a skin: what a slot shows while it is set to {@link #key}. */
record Attachment(String skin, String slot, Json json) {
    private static final int MOST_FRAMES = 10_000;

    /** What other parts of the file find it by. */
    record Address(String skin, String slot, String key) {}

    static List<Attachment> all(Json file) {
        List<Attachment> all = new ArrayList<>();
        for (Json skin : file.get("skins").items()) {
            for (Json slot : skin.get("attachments").fields()) {
                for (Json entry : slot.fields()) {
                    all.add(new Attachment(skin.get("name").text(), slot.key(), entry));
                }
            }
        }
        return all;
    }

    String key() {
        return json.key();
    }

    Address address() {
        return new Address(skin, slot, key());
    }

    String type() {
        return json.get("type").text("region").toLowerCase(Locale.ROOT);
    }

    boolean isDefault() {
        return skin.equals("default");
    }

    boolean isLinked() {
        return type().equals("linkedmesh") || (type().equals("mesh") && json.has("parent"));
    }

    /** The mesh that a linked mesh takes its shape from. */
    Address source() {
        return new Address(
                json.get("skin").text("default"), slot, json.get("parent").text());
    }

    /** Whether a linked mesh plays the keys of its source. */
    boolean followsKeys() {
        return json.get("timelines").or(json.get("deform")).flag(true);
    }

    boolean isSequence() {
        return json.has("sequence");
    }

    /** The names of its pictures: one, one for each frame of a sequence, or none if it draws nothing. */
    List<String> pictures() {
        if (!List.of("region", "mesh", "linkedmesh").contains(type())) {
            return List.of();
        }
        String path = json.get("path").or(json.get("name")).text(key());
        if (!isSequence()) {
            return List.of(path);
        }
        Json sequence = json.get("sequence");
        long start = sequence.get("start").integer(1);
        int digits = sequence.get("digits").count(0, 20);
        return IntStream.range(0, Math.max(1, sequence.get("count").count(0, MOST_FRAMES)))
                .mapToObj(frame -> Long.toString(start + frame))
                .map(number -> path + "0".repeat(Math.max(0, digits - number.length())) + number)
                .toList();
    }
}

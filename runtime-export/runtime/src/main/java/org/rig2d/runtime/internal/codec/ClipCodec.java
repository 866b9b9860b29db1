package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A clip, in a library or in a file of its own. */
final class ClipCodec {
    private ClipCodec() {}

    static Clip read(Table table, String name, ReferenceReader links) {
        LoadContext.expect(table, LibraryCodec.TYPE, "animation_clip");
        table.find("name");

        if (table.has("clips")) {
            throw table.cell().error("this is a library, but one clip is needed here; name it as FILE#CLIP");
        }
        List<Track> tracks = new ArrayList<>();
        for (Cell cell : table.get("tracks", Cell::oneOrMore, List.<Cell>of())) {
            if (cell.isText()) {
                tracks.addAll(cell.guard(() -> PackedTracks.unpack(cell, links)));
            } else {
                tracks.add(cell.table()
                        .build(track -> track.has("keyframes")
                                ? FlintCodec.read(track, links)
                                : TrackCodec.read(track, links)));
            }
        }
        List<ClipEvent> events = table.each("events", cell -> cell.table().build(ClipCodec::readEvent));
        Cell length = table.find(table.has("duration") && !table.has("length") ? "duration" : "length");
        float latest = (float) Stream.concat(
                        tracks.stream()
                                .map(track -> track.keys()
                                        .get(track.keys().size() - 1)
                                        .time()),
                        events.stream().map(ClipEvent::time))
                .mapToDouble(Float::doubleValue)
                .max()
                .orElse(0);
        BlendSpace space = ParameterCodec.readSpace(table, links);
        if (length == null ? latest <= 0 && space == null : length.number() <= 0) {
            throw (length == null ? table.cell() : length).error("clip '%s' needs a length above 0".formatted(name));
        }
        return new Clip(
                name,
                length != null ? length.number() : latest > 0 ? latest : 1,
                table.choice("loop_mode", usualLoop(space)),
                tracks,
                events,
                table.number("frame_rate", Clip.DEFAULT_FRAME_RATE),
                "",
                table.rest(),
                space);
    }

    private static LoopMode usualLoop(@Nullable BlendSpace space) {
        return space == null ? LoopMode.NONE : LoopMode.LINEAR;
    }

    /** {@code file} is the one that it will stand in, whose name decides the spelling; empty is the rig's. */
    static TableOut write(Clip clip, String file, ReferenceWriter paths) {
        boolean flint = FlintCodec.isFlintFile(file);
        TableOut out = new TableOut(clip.extras());

        if (flint) {
            out.put("name", clip.name());
        } else if (!clip.origin().isEmpty() && paths.writing().keepsEditorData()) {
            out.put("type", LibraryCodec.TYPE);
        }
        out.put(flint ? "duration" : "length", clip.length())
                .put("loop_mode", clip.loopMode(), usualLoop(clip.blendSpace()));
        if (clip.blendSpace() != null) {
            out.put(ParameterCodec.BLEND_SPACE, ParameterCodec.write(clip.blendSpace()));
        }
        if (paths.writing().keepsEditorData()) {
            out.put("frame_rate", clip.frameRate(), Clip.DEFAULT_FRAME_RATE);
        }
        return out.list(
                        "tracks",
                        paths.writing().isPacked()
                                ? PackedTracks.pack(clip.tracks(), paths)
                                : clip.tracks().stream()
                                        .map(track -> flint && FlintCodec.canSpell(track)
                                                ? FlintCodec.write(track, paths)
                                                : TrackCodec.write(track, paths))
                                        .toList())
                .list(
                        "events",
                        clip.events().stream()
                                .map(event -> writeEvent(event, file))
                                .toList());
    }

    private static ClipEvent readEvent(Table table) {
        return new ClipEvent(
                        table.need("time").number(),
                        table.need(table.has("event_name") ? "event_name" : "name")
                                .text(),
                        table.each("args", Cell::plain),
                        Extras.EMPTY,
                        readSound(table))
                .withExtras(table.rest());
    }

    /** A {@code sound} that is no text is a note of the author's, as every one was in version 1. */
    private static @Nullable EventSound readSound(Table table) {
        Cell file = table.entries().get("sound");
        if (file == null || !file.isText() || file.text().isBlank()) {
            return null;
        }
        String path = FilePaths.beside(file.filePath(), table.text("sound"));
        return new EventSound(path, table.number("volume", 1), table.number("balance", 0));
    }

    private static TableOut writeEvent(ClipEvent event, String file) {
        boolean flint = FlintCodec.isFlintFile(file);
        TableOut out = new TableOut(event.extras())
                .put("time", event.time())
                .put(flint ? "event_name" : "name", event.name())
                .list("args", event.args());
        EventSound sound = event.sound();
        if (sound != null) {
            out.put("sound", Objects.requireNonNullElse(FilePaths.seenFrom(file, sound.file()), sound.file()))
                    .put("volume", sound.volume(), 1f)
                    .put("balance", sound.balance(), 0f);
        }
        return flint ? out : out.inline();
    }
}

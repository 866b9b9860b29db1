package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.runtime.internal.toml.Base64Packer;
import org.rig2d.runtime.internal.toml.Base64Unpacker;
import org.rig2d.runtime.internal.toml.Cell;

/** A run of tracks as one base64 string, since parsing costs by the token. The codes below are part of the format. */
final class PackedTracks {
    private enum Kind {
        NUMBERS,
        TEXT,
        OFF,
        ON,
        DEFORM
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final List<Ease> EASES = List.of(Ease.values());
    private static final List<Interpolation> INTERPOLATIONS = List.of(
            Interpolation.STEP, Interpolation.LINEAR, Interpolation.CUBIC, Interpolation.BEZIER, Interpolation.HERMITE);

    private PackedTracks() {}

    /** Packed runs and, in their place among them, the tables of tracks with calls or unknown keys. */
    static List<Object> pack(List<Track> tracks, ReferenceWriter paths) {
        List<Object> items = new ArrayList<>();
        for (int start = 0, end = 0; start < tracks.size(); start = end) {
            while (end < tracks.size() && fits(tracks.get(end))) {
                end++;
            }
            if (end == start) {
                items.add(TrackCodec.write(tracks.get(end++), paths));
            } else {
                Base64Packer out = new Base64Packer().putCount(end - start);
                tracks.subList(start, end).forEach(track -> packTrack(track, out, paths));
                items.add(out.packed());
            }
        }
        return items;
    }

    static List<Track> unpack(Cell cell, ReferenceReader links) {
        Base64Unpacker in = cell.unpack();
        List<Track> tracks = new ArrayList<>();
        for (int left = in.nextRecordCount(); left > 0; left--) {
            String target = in.nextText();
            Property property = new Property(in.nextText());
            Interpolation interpolation = in.nextOf(INTERPOLATIONS);
            List<Key> keys = new ArrayList<>();
            for (int keysLeft = in.nextRecordCount(); keysLeft > 0; keysLeft--) {
                keys.add(unpackKey(in, cell, links));
            }
            tracks.add(new Track(
                    TrackCodec.target(target, cell, property, links), property, interpolation, keys, Extras.EMPTY));
        }
        in.end();
        return tracks;
    }

    private static boolean fits(Track track) {
        return !track.property().equals(Property.METHOD)
                && track.extras().isEmpty()
                && track.keys().stream().allMatch(key -> key.extras().isEmpty());
    }

    private static void packTrack(Track track, Base64Packer out, ReferenceWriter paths) {
        out.put(TrackCodec.target(track, paths))
                .put(track.property().name())
                .putByte(INTERPOLATIONS.indexOf(track.interpolation()))
                .putCount(track.keys().size());
        for (Key key : track.keys()) {
            out.put(key.time());
            Value value = key.value();
            if (value instanceof Value.Deform deform) {
                DeformCodec.pack(deform, out.putByte(KINDS.indexOf(Kind.DEFORM)), paths);
            } else if (value instanceof Value.Text text) {
                out.putByte(KINDS.indexOf(Kind.TEXT)).put(text.text());
            } else if (value instanceof Value.Flag flag) {
                out.putByte(KINDS.indexOf(flag.on() ? Kind.ON : Kind.OFF));
            } else {
                out.putByte(KINDS.indexOf(Kind.NUMBERS)).put(value.numbers());
            }
            Interpolation own = key.interpolation();
            out.putByte(EASES.indexOf(key.ease())).putByte(own == null ? 0 : 1);
            if (own != null) {
                out.putByte(INTERPOLATIONS.indexOf(own));
            }
            out.put(key.handleIn()).put(key.handleOut()).put(key.tangentIn()).put(key.tangentOut());
        }
    }

    private static Key unpackKey(Base64Unpacker in, Cell cell, ReferenceReader links) {
        float time = in.nextFloat();
        Value value =
                switch (in.nextOf(KINDS)) {
                    case NUMBERS -> new Value.Numbers(in.nextFloats());
                    case TEXT -> Value.of(in.nextText());
                    case OFF -> Value.of(false);
                    case ON -> Value.of(true);
                    case DEFORM -> DeformCodec.unpack(in, cell, links);
                };
        return new Key(
                time,
                value,
                in.nextOf(EASES),
                in.nextByte() == 0 ? null : in.nextOf(INTERPOLATIONS),
                in.nextFloats(),
                in.nextFloats(),
                in.nextFloats(),
                in.nextFloats(),
                Extras.EMPTY);
    }
}

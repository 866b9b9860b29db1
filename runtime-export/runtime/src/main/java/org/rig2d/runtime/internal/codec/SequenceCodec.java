package org.rig2d.runtime.internal.codec;

import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A sequence, in an animator or in a {@code *.sequence.toml}. */
public final class SequenceCodec {
    private enum Kind {
        BLEND,
        LAYER,
        SPEED,
        CUE
    }

    private SequenceCodec() {}

    public static Sequence read(Table table, ReferenceReader links) {
        LoadContext.expect(table, "sequence");
        if (table.has("nodes") || table.has("tracks")) {
            throw table.cell().error("this is a rig or a clip, but a sequence is needed here");
        }
        return new Sequence(
                AssetNames.of(table),
                table.optional("duration", Cell::number),
                table.flag("loop", false),
                table.each("events", cell -> cell.table().build(event -> readEvent(event, links))),
                "",
                table.rest());
    }

    public static TableOut write(Sequence sequence) {
        return new TableOut(sequence.extras())
                .put("name", sequence.name())
                .put("duration", sequence.duration(), null)
                .put("loop", sequence.loop())
                .list(
                        "events",
                        sequence.events().stream()
                                .map(SequenceCodec::writeEvent)
                                .toList());
    }

    private static SequenceEvent readEvent(Table table, ReferenceReader links) {
        float time = table.need("time").number();
        Checks.atLeast("time", time, 0);
        return switch (table.need("kind").choice(Kind.class)) {
            case BLEND ->
                new SequenceEvent.Blend(
                        time, links.name(table.need("clip")), table.number("duration", 0), table.rest());
            case LAYER ->
                new SequenceEvent.SetLayer(
                        time,
                        table.need("index").integer(),
                        table.optional("clip", links::name),
                        table.optional("weight", Cell::number),
                        table.number("fade", 0),
                        table.optional("mode", cell -> cell.choice(LayerMode.class)),
                        table.optional("mask", links::name),
                        table.rest());
            case SPEED -> new SequenceEvent.Speed(time, table.need("value").number(), table.rest());
            case CUE -> new SequenceEvent.Cue(time, table.need("name").text(), table.rest());
        };
    }

    private static TableOut writeEvent(SequenceEvent event) {
        TableOut out = new TableOut(event.extras()).put("time", event.time());
        if (event instanceof SequenceEvent.Blend blend) {
            return out.put("kind", Kind.BLEND).put("clip", blend.clip()).put("duration", blend.duration());
        } else if (event instanceof SequenceEvent.SetLayer layer) {
            return out.put("kind", Kind.LAYER)
                    .put("index", layer.index())
                    .put("clip", layer.clip(), null)
                    .put("mode", layer.mode(), null)
                    .put("mask", layer.mask(), null)
                    .put("weight", layer.weight(), null)
                    .put("fade", layer.fade(), 0f);
        } else if (event instanceof SequenceEvent.Speed speed) {
            return out.put("kind", Kind.SPEED).put("value", speed.value());
        }
        return out.put("kind", Kind.CUE).put("name", ((SequenceEvent.Cue) event).name());
    }
}

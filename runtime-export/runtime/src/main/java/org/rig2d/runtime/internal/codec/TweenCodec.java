package org.rig2d.runtime.internal.codec;

import java.util.stream.Stream;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A tween and its steps. */
public final class TweenCodec {
    public static final String TYPE = "tween";

    private TweenCodec() {}

    public static Tween read(Table table, ReferenceReader links) {
        LoadContext.expect(table, TYPE);
        return new Tween(
                AssetNames.of(table),
                table.each("steps", cell -> cell.table().build(step -> readStep(step, links))),
                table.integer("loops", 1),
                table.number("speed_scale", 1),
                table.number("delay", 0),
                table.text("then"),
                table.rest());
    }

    public static TableOut write(Tween tween, ReferenceWriter paths) {
        return new TableOut(tween.extras())
                .put("name", tween.name())
                .put("loops", tween.loops(), 1)
                .put("speed_scale", tween.speed(), 1f)
                .put("delay", tween.delay(), 0f)
                .text("then", tween.then())
                .put(
                        "steps",
                        tween.steps().stream()
                                .map(step -> writeStep(step, paths).put("parallel", step.parallel(), false))
                                .toList());
    }

    private static TweenStep readStep(Table table, ReferenceReader links) {
        if (Stream.of("interval", "call", "property").filter(table::has).count() != 1) {
            throw table.cell().error("a step needs exactly one of interval, call and property");
        }
        boolean parallel = table.flag("parallel", false);
        if (table.has("interval")) {
            return new TweenStep.Interval(table.need("interval").number(), parallel, table.rest());
        }
        Ref target = links.ref(table, "target");
        if (table.has("call")) {
            return new TweenStep.Invoke(target, TrackCodec.readCall(table), parallel, table.rest());
        }
        if (table.has("to") == table.has("by")) {
            throw table.cell().error("a step with a property needs exactly one of to and by");
        }
        return new TweenStep.Change(
                target,
                TrackCodec.property(table.text("property")),
                table.floats(table.has("by") ? "by" : "to"),
                table.has("by"),
                table.floats("from"),
                table.need("duration").number(),
                table.choice("ease", Ease.LINEAR),
                parallel,
                table.rest());
    }

    private static TableOut writeStep(TweenStep step, ReferenceWriter paths) {
        TableOut out = new TableOut(step.extras()).inline();
        if (step instanceof TweenStep.Change change) {
            return out.text("target", paths.of(change.target()))
                    .put("property", change.property().name())
                    .put("from", TrackCodec.oneOrMore(change.from()), null)
                    .put(change.relative() ? "by" : "to", TrackCodec.oneOrMore(change.value()), null)
                    .put("duration", change.duration())
                    .put("ease", change.ease(), Ease.LINEAR);
        } else if (step instanceof TweenStep.Invoke invoke) {
            return TrackCodec.writeCall(invoke.call(), out.text("target", paths.of(invoke.target())));
        }
        return out.put("interval", ((TweenStep.Interval) step).seconds());
    }
}

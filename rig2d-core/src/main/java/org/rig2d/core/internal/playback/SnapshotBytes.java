package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Property;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;
import org.rig2d.core.play.Snapshot;

/** A snapshot's bytes. They are written from and read into an instance of their own, so a fault leaves the game's alone. */
public final class SnapshotBytes {
    private static final int MOST_CUTS = 64;

    /** Severs a bone again, and gives the body's rig, or with the body's state at that moment, the piece's. */
    @FunctionalInterface
    public interface Cutter {
        RigProgram cut(int bone, @Nullable Snapshot body);
    }

    private final Stored root;

    private SnapshotBytes(Stored root) {
        this.root = root;
    }

    static byte[] write(RigProgram program, Snapshot snapshot) {
        return StoredBytes.write(Stored.group(
                "rig", program.fingerprint(), "cuts", cutsOf(program), "state", fieldsOf(program, snapshot, 0)));
    }

    private static List<Object> cutsOf(RigProgram program) {
        List<Object> cuts = new ArrayList<>();
        for (RigProgram.Cut cut = program.cut(); cut != null; cut = cut.from().cut()) {
            Snapshot body = cut.body();
            cuts.add(
                    0,
                    Stored.group(
                            "bone", cut.bone().text(), "state", body == null ? null : fieldsOf(cut.from(), body, 1)));
        }
        Stored.within("cuts", cuts.size(), MOST_CUTS);
        return cuts;
    }

    static Object fieldsOf(RigProgram program, Snapshot snapshot, int nesting) {
        Evaluator copy = new Evaluator(program, false);
        Snapshots.restore(copy, snapshot);
        StateTransfer state = StateTransfer.writing(copy.buffer(), nesting);
        copy.transfer(state);
        return state.fields();
    }

    /** Refuses bytes that are damaged, or not of that rig or a part cut from it. */
    public static SnapshotBytes open(byte[] bytes, RigProgram program) {
        return guarded(() -> {
            Stored root = StoredBytes.read(bytes);
            Checks.that(
                    root.get("rig").whole() == program.fingerprint(),
                    "they are of another rig, or of a version of this one with other bones or keys");
            return new SnapshotBytes(root);
        });
    }

    /** Whether they are of a rig that has been severed just as that one has. */
    public boolean isCutAs(RigProgram program) {
        Stored cuts = root.get("cuts");
        return cuts.isAbsent()
                ? program.cut() == null
                : Arrays.equals(StoredBytes.write(cuts), StoredBytes.write(cutsOf(program)));
    }

    /** Makes their cuts in order, starting from the whole rig. */
    public void cut(RigProgram whole, Cutter cutter) {
        guarded(() -> {
            RigProgram program = whole;
            for (Stored cut : root.get("cuts").list(MOST_CUTS, same -> same)) {
                Stored body = cut.get("state");
                program = cutter.cut(
                        program.rig().indexOf(cut.get("bone")), body.isAbsent() ? null : snapshotOf(body, program, 1));
            }
            return program;
        });
    }

    /** Their state, for the rig with their cuts. */
    public Snapshot snapshot(RigProgram program) {
        return guarded(() -> snapshotOf(root.get("state"), program, 0));
    }

    static Snapshot snapshotOf(Stored fields, RigProgram program, int nesting) {
        fields.check(!fields.isAbsent());
        Evaluator copy = new Evaluator(program, false);
        copy.transfer(StateTransfer.reading(fields, copy.buffer(), nesting));
        if (copy.layout().growth().isEmpty()) {
            // Only instances with the same layout share poses.
            copy.buffer().setLayout(program.rig().layout());
        }
        copy.invalidate();
        Snapshot snapshot = Snapshots.take(copy);
        copy.pose();
        return snapshot;
    }

    /** No check foresees all that forged fields can do to the copy, so any failure there is a refusal. */
    private static <T> T guarded(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RuntimeException fault) {
            String cause = fault instanceof RigException ? fault.getMessage() : "their fields do not fit together";
            throw new RigException("the snapshot's bytes can't be restored: " + cause, fault);
        }
    }

    /** The channels that an instance has beyond its rig's, in the order that it asked for them. */
    static Object of(ChannelLayout layout, CompiledRig rig) {
        return Lists.map(
                layout.growth(),
                added -> Stored.group(
                        "node", rig.node(added.node()).id().text(),
                        "property", added.property().name(),
                        "value", StoredMotion.of(added.value())));
    }

    static ChannelLayout layout(Stored growth, CompiledRig rig) {
        return rig.layoutWith(growth.list(added -> new ChannelLayout.Growth(
                rig.indexOf(added.get("node")),
                new Property(added.get("property").text()),
                StoredMotion.value(added.get("value")))));
    }
}

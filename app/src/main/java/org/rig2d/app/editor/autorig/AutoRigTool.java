package org.rig2d.app.editor.autorig;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.rig.RigFeature;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.play.Pose;
import org.rig2d.studio.autorig.AutoRig;

/** Shows the proposed joints as handles on the still figure, with the rig playing beside it. */
final class AutoRigTool implements Tool {
    private static final float GRAB_PIXELS = 12;

    private final Workbench bench;
    private final Editor editor;
    private final AutoRigProposal fitting;
    private final Setting<Boolean> showsMesh;
    private final Setting<Boolean> cuts;
    private final ProposalPreview preview = new ProposalPreview();
    private @Nullable WeightMap weights;
    private boolean applying;

    AutoRigTool(Workbench bench, AutoRigProposal fitting) {
        this.bench = bench;
        this.fitting = fitting;
        editor = bench.editor();
        showsMesh = editor.remembered("autorig.mesh", true);
        cuts = editor.setting(false);
        fitting.kind().listen(this::restart);
        fitting.facing().listen(this::restart);
        editor.edited().listen(this::restart);
    }

    Setting<Boolean> showsMesh() {
        return showsMesh;
    }

    /** Whether a drag that starts on a joint is a stroke too. */
    Setting<Boolean> cuts() {
        return cuts;
    }

    private void restart() {
        if (bench.toolbox().tool() == this) {
            activate();
        }
    }

    @Override
    public void activate() {
        deactivate();
        if (!Shapes.art(editor.document()).isEmpty() && !AutoRigFeature.hasBones(editor.document())) {
            fitting.start(this::built);
        }
    }

    @Override
    public void deactivate() {
        fitting.stop();
        preview.reset();
        weights = null;
        applying = false;
    }

    private void built() {
        AutoRigProposal.Built built = Objects.requireNonNull(fitting.built());
        if (weights == null) {
            bench.toolbox().camera().frame(ProposalPreview.room(built.asset()));
        }
        weights = new WeightMap(built.asset(), Palette.of(editor));
        if (applying) {
            apply();
        }
    }

    /** Commits the rig as one undo step, as soon as it has caught up with the joints. */
    void apply() {
        AutoRigProposal.Built built = fitting.built();
        AutoRig proposal = fitting.proposal();
        applying = proposal != null || fitting.isWorking();
        if (built != null && fitting.isBuilt()) {
            Document before = editor.document();
            leave();
            editor.commit("Auto-rig", built.document());
            AutoRigFeature.showOff(editor, before);
            bench.toolbox()
                    .camera()
                    .frame(Objects.requireNonNull(built.asset().setupPose().bounds()));
        } else if (proposal != null) {
            fitting.propose(proposal);
        }
    }

    /** What the artist should do next. */
    String advice() {
        AutoRig proposal = fitting.proposal();
        if (proposal == null || weights == null) {
            return hint();
        }
        String found = proposal.isHumanoid() || fitting.kind().get() != AutoRig.Kind.AUTO
                ? ""
                : "Fitted as a " + proposal.kind().name().toLowerCase(Locale.ROOT) + ". ";
        if (proposal.doubts().isEmpty()) {
            return found + "Drag any joint that is off.";
        }
        AutoRig.Doubt first = proposal.doubts().get(0);
        return found + (first.bones().isEmpty() ? "Check the skeleton: " : "Check the ringed joints: ") + first.reason()
                + ".";
    }

    void leave() {
        bench.toolbox().use(bench.tools().get(0).tool());
    }

    @Override
    public boolean escape() {
        leave();
        return true;
    }

    @Override
    public String hint() {
        AutoRig proposal = fitting.proposal();
        if (proposal != null && weights != null) {
            int doubts = proposal.doubts().size();
            return (doubts == 0 ? "" : Plurals.count(doubts, "thing") + " to check. ")
                    + (cuts.get()
                            ? "Draw along a limb from its shoulder or hip, or all the way round it, to cut it out."
                            : "Drag any joint that is off. Shift-drag along a limb to cut it out. Enter keeps the rig, and Esc discards it.");
        }
        if (AutoRigFeature.hasBones(editor.document())) {
            return "Auto-rig starts from art with no bones. For this rig, use Rig > Add starter clips.";
        }
        return proposal != null || fitting.isWorking()
                ? "Finding the figure…"
                : "No figure was found. Choose Humanoid or Creature to place a skeleton anyway.";
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        AutoRig start = fitting.proposal();
        Vec2 joint = start == null ? null : jointAt(start, pointer);
        if (start == null) {
            return null;
        }
        if (joint == null || cuts.get() || pointer.shift()) {
            return new LimbStroke(pointer, fitting::cut);
        }
        return new Gesture() {
            @Override
            public void drag(Pointer now) {
                AutoRig moved = start.withJointMoved(joint, joint.plus(now.at().minus(pointer.at())));
                if (moved != start && fitting.proposal() != null) {
                    fitting.propose(moved);
                }
            }

            @Override
            public void release(Pointer now) {
                drag(now);
            }

            @Override
            public void cancel() {
                if (fitting.proposal() != null) {
                    fitting.propose(start);
                }
            }
        };
    }

    private static Stream<Vec2> joints(AutoRig proposal) {
        return proposal.bones().stream()
                .flatMap(bone -> Stream.of(bone.head(), bone.tip()))
                .distinct();
    }

    private static @Nullable Vec2 jointAt(AutoRig proposal, Pointer pointer) {
        return joints(proposal)
                .filter(joint -> pointer.isNear(joint, GRAB_PIXELS))
                .min(Comparator.comparingDouble(pointer.at()::distance))
                .orElse(null);
    }

    @Override
    public void draw(Sketch sketch) {
        AutoRig proposal = fitting.proposal();
        if (proposal == null || weights == null) {
            return;
        }
        if (showsMesh.get()) {
            weights.draw(sketch);
        }
        for (AutoRig.Segment bone : proposal.bones()) {
            sketch.line(bone.head(), bone.tip(), Sketch.SHADOW, 5);
            sketch.line(
                    bone.head(),
                    bone.tip(),
                    RigFeature.colourOf(editor, Node.of(new NodeId("bone"), bone.name(), null)),
                    2.5f);
        }
        Pointer pointer = sketch.pointer();
        Vec2 hovered = pointer == null ? null : jointAt(proposal, pointer);
        joints(proposal)
                .forEach(joint -> sketch.dot(
                        joint,
                        joint.equals(hovered) ? 7 : 5,
                        joint.equals(hovered) ? Sketch.SELECTED : Sketch.HOVERED));
        for (AutoRig.Segment bone : proposal.bones()) {
            if (proposal.doubts().stream().anyMatch(doubt -> doubt.bones().contains(bone.name()))) {
                sketch.ring(bone.head(), 11, Sketch.SHADOW, 5);
                sketch.ring(bone.head(), 11, Sketch.DANGER, 2.5f);
            }
        }
        if (hovered != null) {
            String name = nameOf(proposal, hovered);
            AutoRig.Doubt doubt =
                    Lists.find(proposal.doubts(), each -> each.bones().contains(name));
            sketch.label(hovered, doubt == null ? name : name + ": " + doubt.reason());
        }
        if (!fitting.clip().get().isEmpty()) {
            // The preview moves, so each frame asks for the next.
            editor.changed().fire();
        }
    }

    private static String nameOf(AutoRig proposal, Vec2 joint) {
        return Stream.concat(
                        proposal.bones().stream()
                                .filter(bone -> bone.head().equals(joint))
                                .map(AutoRig.Segment::name),
                        proposal.bones().stream()
                                .filter(bone -> bone.tip().equals(joint))
                                .map(bone -> "End of " + bone.name()))
                .findFirst()
                .orElse("");
    }

    @Override
    public List<Pose> poses() {
        AutoRigProposal.Built built = fitting.built();
        String clip = fitting.clip().get();
        if (built == null) {
            return List.of();
        }
        Pose still = built.asset().setupPose();
        return fitting.clips().contains(clip)
                ? List.of(still, preview.pose(built.asset(), clip, System.nanoTime()))
                : List.of(still);
    }

    @Override
    public boolean showsArt() {
        return fitting.built() == null;
    }

    @Override
    public boolean showsBones() {
        return fitting.built() == null;
    }

    @Override
    public boolean showsOverlays() {
        return false;
    }
}

package org.rig2d.app.editor.animate.retarget;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Orientation;
import javafx.scene.layout.BorderPane;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.studio.autorig.Facing;
import org.rig2d.studio.internal.motion.MotionFit;
import org.rig2d.studio.internal.motion.MotionOptions;

/** The Bone map dock while it fits a humanoid's motion: the range and view, and the rig's bone for each part. */
final class MotionPane extends BorderPane {
    private List<Object> builtOf = List.of();

    MotionPane(Workbench bench, MotionModel motion) {
        PairList pairs = new PairList(bench.editor(), motion::pair);
        BorderPane middle = new BorderPane(pairs);
        middle.setTop(DockParts.form(bench, Orientation.HORIZONTAL, form -> {
            form.segments("View", MotionOptions.View.values(), motion.view())
                    .tip("Where the camera stands. Auto takes the view that shows most of the motion.");
            form.choice("Facing", Facing.values(), motion.facing()).tip("The way that this rig is drawn to look.");
            form.number("From", Unit.SECONDS, motion.from());
            form.number("To", Unit.SECONDS, motion.to());
            form.flag("Loop", motion.loop())
                    .tip("Makes it end as it starts. While To is at the end, the best cycle after From is found.");
            form.button("", "Match again", motion::fill).tip("Pairs the bones afresh, by their names and shape.");
        }));
        middle.getTop().setStyle("-fx-padding: 4 8;");
        setCenter(middle);
        setRight(DockParts.column(260, DockParts.form(bench, Orientation.VERTICAL, form -> {
            form.buttons("", "boneMap.source");
            form.note("File", motion::fileName);
            form.names("Clip", motion::takes, "", motion.take())
                    .visibleWhen(() -> motion.takes().size() > 1);
            form.buttons("", "boneMap.preview", "boneMap.addClip");
            offerChoice(form, motion);
            form.note("", motion::note);
        })));
        bench.whileShown(this, () -> {
            Document rig = bench.editor().document();
            Map<String, String> joints = motion.joints();
            List<Object> inputs = List.of(bench.editor().asset(), rig.editor(), joints);
            if (!inputs.equals(builtOf)) {
                builtOf = inputs;
                Map<String, NodeId> parts = MotionFit.noted(rig);
                pairs.show(
                        MotionFit.PARTS.stream()
                                .map(part -> entry(part, joints))
                                .toList(),
                        part -> parts.containsKey(part) ? rig.node(parts.get(part)) : null);
            }
        });
    }

    static void offerChoice(Form form, MotionModel motion) {
        form.flag("Fit to body", motion.asBody())
                .visibleWhen(motion::hasChoice)
                .tip("On, the motion is fitted to this figure's build, with its feet planted."
                        + " Off, keys are copied bone for bone, a tail's too.");
    }

    private static PairList.Entry entry(String part, Map<String, String> joints) {
        String words = part.substring(1).replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        return new PairList.Entry(
                part,
                part.charAt(0) + words,
                joints.containsKey(part) ? "Follows " + joints.get(part) : "The motion has no joint for it");
    }
}

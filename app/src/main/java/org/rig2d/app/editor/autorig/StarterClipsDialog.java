package org.rig2d.app.editor.autorig;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneMapEdits;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.studio.autorig.Facing;
import org.rig2d.studio.autorig.StarterClips;
import org.rig2d.studio.style.MotionStyle;

/** Asks which bone is which, with the answers guessed from their names, and then adds the starter clips. */
final class StarterClipsDialog extends Dialog<ButtonType> {
    private static final List<String> LIMB = List.of("UpperArm", "LowerArm", "Hand", "UpperLeg", "LowerLeg", "Foot");

    private static final ButtonType ADD = new ButtonType("Add clips", ButtonBar.ButtonData.OK_DONE);

    private final Editor editor;
    private final Document document;
    private final List<Form> forms = new ArrayList<>();
    private final StarterClipsView view;
    private BoneMap map;
    private Facing facing = Facing.AUTO;
    private MotionStyle style = MotionStyle.PLAIN;
    private String previewed = "walk";

    StarterClipsDialog(Workbench bench) {
        editor = bench.editor();
        document = editor.document();
        map = StarterClips.guessMap(document);
        view = new StarterClipsView(
                editor,
                () -> UniqueNames.free(previewed, name -> document.animator().findClip(name) != null));
        setTitle("Add starter clips");

        getDialogPane().getButtonTypes().addAll(ADD, ButtonType.CANCEL);
        getDialogPane().lookupButton(ADD).setId("add-starter-clips");
        HBox columns = new HBox(
                column(bench, "Body", "", List.of("Hips", "Spine", "Chest", "Head")),
                column(bench, "Left", "Left", LIMB),
                column(bench, "Right", "Right", LIMB));
        Label about = new Label(
                "Idle, walk, run, attack and the rest are fitted to these bones. Only the two upper legs are needed.");
        columns.setPadding(new Insets(0, 8, 0, 8));
        about.setPadding(new Insets(0, 14, 0, 14));
        getDialogPane().setContent(new VBox(12, about, columns, manner(bench)));
        refresh();
        setOnHidden(event -> view.stop());
        resultProperty().addListener((property, was, pressed) -> {
            if (pressed == ADD) {
                addClips();
            }
        });
    }

    private void refresh() {
        forms.forEach(Form::refresh);
        boolean hasLegs = map.bones().keySet().containsAll(List.of("LeftUpperLeg", "RightUpperLeg"));
        getDialogPane().lookupButton(ADD).setDisable(!hasLegs);
        if (hasLegs) {
            view.show(animated(document));
        }
    }

    private Supplier<Document> animated(Document rig) {
        ArtStore art = editor.art();
        BoneMap chosen = map;
        Facing towards = facing;
        MotionStyle manner = style;
        return () -> StarterClips.addTo(rig, chosen, towards, art, manner);
    }

    private HBox manner(Workbench bench) {
        Form form = bench.form(Orientation.VERTICAL);
        StyleRows.addTo(form, Field.of(() -> style, chosen -> {
            style = chosen;
            refresh();
        }));
        form.choice(
                "Preview", StarterClips::names, name -> name, Field.of(() -> previewed, chosen -> previewed = chosen));
        forms.add(form);
        form.view().setPrefWidth(400);
        HBox row = new HBox(60, form.view(), view);
        row.setPadding(new Insets(0, 8, 0, 8));
        return row;
    }

    private VBox column(Workbench bench, String title, String prefix, List<String> names) {
        Form form = bench.form(Orientation.VERTICAL);
        List<Ref> bones = Stream.concat(
                        Stream.of(Ref.EMPTY),
                        document.bones(document.root().id()).stream().map(bone -> Ref.to(bone.id())))
                .toList();
        for (String name : names) {
            String label = name.replaceFirst("Arm$", " arm").replaceFirst("Leg$", " leg");
            Field<Ref> field = Field.of(() -> map.bones().getOrDefault(prefix + name, Ref.EMPTY), bone -> {
                map = BoneMapEdits.pair(map, prefix + name, bone.id());
                refresh();
            });
            form.choice(label, () -> bones, this::nameOf, field);
        }
        if (prefix.isEmpty()) {
            form.choice("Facing", Facing.values(), Field.of(() -> facing, chosen -> {
                facing = chosen;
                refresh();
            }));
        }
        forms.add(form);
        Label heading = new Label(title);
        heading.getStyleClass().add("section-title");
        VBox column = new VBox(6, heading, form.view());
        column.setMinWidth(260);
        column.setId("bones-" + title.toLowerCase(Locale.ROOT));
        return column;
    }

    private String nameOf(Ref bone) {
        Node node = document.find(bone.id());
        return node == null ? "None" : node.name();
    }

    private void addClips() {
        Document before = editor.document();
        Supplier<Document> animated = animated(before);
        editor.jobs().run("Adding starter clips", progress -> animated.get(), result -> {
            if (editor.document() != before) {
                addClips();
                return;
            }
            editor.commit("Add starter clips", result);
            AutoRigFeature.showOff(editor, before);
        });
    }
}

package org.rig2d.app.editor.reference;

import java.util.List;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.reference.ReferenceNote.Kind;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.internal.text.Spelling;

/** References and the ground grid: their commands, their dock, and their place in the viewport. */
public final class ReferenceFeature implements Feature {
    private static final String DOCK = "reference";

    private @Nullable Region dock;

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        ReferenceFiles files = new ReferenceFiles(editor);
        ReferenceStage stage = new ReferenceStage(editor, files);
        GroundGrid ground = new GroundGrid(editor, bench.toolbox().camera());
        bench.polling().listen(files::poll);
        bench.toolbox().addUnderlay(stage::drawPictures);
        bench.toolbox().addUnderlay(ground::draw);
        bench.toolbox().addGhosts(stage::rigs);
        bench.toolbox()
                .addOverlay(new ReferenceHandles(editor, stage, files, () -> dock != null && Workbench.isShown(dock)));
        bench.add(Dock.everywhere(DOCK, "Reference", Dock.Place.RIGHT, () -> {
            dock = new ReferenceDock(bench, stage, files, ground);
            return dock;
        }));

        CommandGroup menu = bench.group(Command.Menu.VIEW, "Reference>");
        for (Kind kind : Kind.values()) {
            menu.add(
                            "reference." + Spelling.of(kind),
                            Form.titleOf(kind) + "…",
                            () -> bench.dialogs()
                                    .withFile(
                                            question(kind),
                                            endings(kind),
                                            file -> stage.add(kind, file, () -> bench.reveal(DOCK))))
                    .needs(
                            () -> stage.notes().size() < ReferenceNote.MOST,
                            "A rig has at most " + ReferenceNote.MOST + " references");
        }
        CommandGroup chosen = menu.needing(() -> !stage.notes().isEmpty(), "Add a reference first");
        chosen.add("reference.relink", "Replace…", () -> {
            Kind kind = stage.chosen().kind();
            bench.dialogs().withFile(question(kind), endings(kind), stage::relink);
        });
        chosen.add("reference.reload", "Reload", () -> files.reload(stage.chosen()));
        chosen.add("reference.remove", "Remove", () -> editor.edit("Remove reference", stage.chosen()::removedFrom));
        chosen.toggle("reference.shown", "Show references", stage.shown());
        menu.toggle("reference.ground", "Ground grid", ground.shown())
                .needs(editor::isAnimating, "Switch to Animate first");
    }

    private static String question(Kind kind) {
        return kind == Kind.SEQUENCE ? "Any picture of the sequence" : "Reference " + Spelling.of(kind);
    }

    private static List<String> endings(Kind kind) {
        return switch (kind) {
            case PICTURE, SEQUENCE -> List.of("png", "jpg", "jpeg", "webp", "bmp");
            case VIDEO -> VideoFile.ENDINGS;
            case RIG -> List.of("toml");
        };
    }
}

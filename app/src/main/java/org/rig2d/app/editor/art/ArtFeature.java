package org.rig2d.app.editor.art;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.PixelArt;
import org.rig2d.importers.internal.art.ArtSource;

/** Adds the commands for art, the inspector's section on it, and the watch on its files. */
public final class ArtFeature implements Feature {
    static final List<String> PICTURES = List.of("png", "jpg", "jpeg", "webp");
    static final List<String> ART =
            Stream.concat(PICTURES.stream(), ImportNames.LAYERED.stream()).toList();

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        ArtEdits edits =
                new ArtEdits(editor, bench.dialogs(), () -> bench.commands().run("mesh.trace"));
        CommandGroup menu = bench.group(Command.Menu.FILE, "art");
        addCommands(bench, menu, edits);
        installRelinking(bench, menu);
        installChoices(bench);

        Setting<Boolean> reloading = editor.remembered("art.reload", true);
        menu.toggle("art.reload", "Reload changed art by itself", reloading);
        ArtWatch watch = new ArtWatch(editor, edits, reloading);
        editor.opened().listen(watch::opened);
        editor.edited().listen(watch::edited);
        bench.polling().listen(watch::poll);

        bench.documents().onDrop(paths -> {
            boolean taken = editor.document().nodes().size() > 1
                    && paths.stream().allMatch(path -> Files.isDirectory(path) || ImportNames.hasExtension(path, ART));
            if (taken) {
                edits.add(paths);
            }
            return taken;
        });
    }

    private static void addCommands(Workbench bench, CommandGroup menu, ArtEdits edits) {
        Editor editor = bench.editor();
        Consumer<@Nullable Path> add =
                path -> Optional.ofNullable(path).map(List::of).ifPresent(edits::add);
        menu.add(
                        "art.add",
                        "Add art…",
                        () -> add.accept(bench.dialogs().chooseFile("Add a picture or a layered file", ART)))
                .key("Shortcut+Shift+O")
                .icon("mdi2i-image-plus");
        menu.add(
                "art.addFolder",
                "Add folder of parts…",
                () -> add.accept(bench.dialogs().chooseFolder("Add a folder of parts")));
        menu.add("art.reimport", "Re-import art", edits::reimportAll)
                .key("F5")
                .needs(
                        () -> editor.document().nodes().stream()
                                .anyMatch(node ->
                                        ArtSource.fileOf(node, editor.art().folder()) != null),
                        "This rig was not made from a picture or a layered file");
        menu.add("art.removeBackground", "Remove background", edits::removeBackground)
                .needs(() -> !Shapes.art(editor.document()).isEmpty(), "Add a picture first");
        bench.group(Command.Menu.EDIT, "art")
                .add(
                        "art.pixelGrid",
                        "Snap art to its pixel grid",
                        () -> editor.edit("Pixel grid", rig -> PixelArt.snapped(rig, !PixelArt.isSnapped(rig))))
                .checked(() -> PixelArt.isSnapped(editor.document()))
                .needs(() -> !Shapes.art(editor.document()).isEmpty(), "Add a picture first");
    }

    private static void installRelinking(Workbench bench, CommandGroup menu) {
        Editor editor = bench.editor();
        Relinking relinking = new Relinking(editor, bench.dialogs());
        menu.add("art.relink", "Relink missing textures…", relinking::findMissing)
                .needs(() -> !relinking.missing().isEmpty(), "No texture is missing");
        bench.suggest(() -> {
            int count = relinking.missing().size();
            String text = count == 1 ? "A texture is missing." : count + " textures are missing.";
            return count == 0 ? null : new Suggestion(0, text, List.of("art.relink"));
        });
        bench.add(new InspectorSection("Art", 32, node -> Shapes.isArt(node), (form, id) -> {
            Supplier<@Nullable Path> source = () ->
                    ArtSource.fileOf(editor.document().node(id), editor.art().folder());
            form.note(
                            "Source",
                            () -> Optional.ofNullable(source.get())
                                    .map(ImportNames::of)
                                    .orElse(""))
                    .visibleWhen(() -> source.get() != null);
            form.buttons("", "art.reimport").visibleWhen(() -> source.get() != null);
            form.button("", "Change texture…", () -> relinking.change(id));
        }));
    }

    private static void installChoices(Workbench bench) {
        ImportChoices choices = new ImportChoices(bench);
        bench.editor().opened().listen(choices::forget);
        bench.documents().onImport(choices::imported);
        CommandGroup opening = bench.group(Command.Menu.FILE, "open");
        opening.add("art.armature", "Open another armature…", choices::chooseArmature)
                .needs(choices::hasArmatures, "Open a DragonBones file with several armatures first");
        opening.add("art.view", "Open the scene's other view", choices::turn)
                .needs(choices::isScene, "Open a glTF scene first");
        opening.add("art.cutParts", "Open again cut into parts", () -> choices.cut("parts"))
                .needs(choices::isPicture, "Open a picture first");
        opening.add("art.cutFrames", "Open again cut into frames…", choices::chooseFrames)
                .needs(choices::isPicture, "Open a picture first");
        opening.add("art.liveMasks", "Open again with live masks", choices::keepMasks)
                .needs(choices::canKeepMasks, "Open a PSD with clipping layers first");
    }
}

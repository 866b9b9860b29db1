package org.rig2d.app.editor.export;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.export.Camera;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Framing;
import org.rig2d.export.internal.FileNames;
import org.rig2d.export.internal.format.FormatDescription;

/** How the open rig is exported, remembered for each rig and each format among the editor's preferences. */
final class ExportSettings {
    static final List<String> SIZES =
            List.of("Fit the rig", "1280 × 720", "1920 × 1080", "3840 × 2160", "1080 × 1080", "1080 × 1920");

    private static final ExportOptions DEFAULTS = ExportOptions.of(ExportFormat.RUNTIME);

    final Field<Float> scale = number("scale", DEFAULTS.scale(), 0.01, 16, Double::floatValue);
    final Field<Float> fps = number("fps", DEFAULTS.fps(), 0.1, 240, Double::floatValue);
    final Field<Integer> pageSize = number("pageSize", DEFAULTS.pageSize(), 16, Framing.MAX_SIDE, Double::intValue);
    final Field<Integer> padding = number("padding", DEFAULTS.padding(), 0, 64, Double::intValue);
    final Field<Integer> godot = number("godot", DEFAULTS.godot(), 3, 4, Double::intValue);
    final Field<Boolean> nearest = flag("nearest", false);
    final Field<Boolean> trimSprites = flag("trimSprites", false);
    final Field<Boolean> dropUnshown = flag("dropUnshown", false);
    final Field<Boolean> splitOutfits = flag("splitOutfits", false);
    final Field<Boolean> wholeClips = flag("wholeClips", true);
    final Field<Boolean> settleLoops = flag("settleLoops", true);
    final Field<Boolean> transparent = flag("transparent", true);

    private final Editor editor;
    private final Runnable changed;
    private final String rigKey;

    ExportSettings(Editor editor, Runnable changed) {
        this.editor = editor;
        this.changed = changed;
        Path file = editor.file();
        rigKey = "export."
                + (file == null ? editor.art().folder().resolve(FileNames.safe(editor.name())) : file.toAbsolutePath())
                + ".";
    }

    Field<ExportFormat> format() {
        return Field.of(
                () -> Arrays.stream(ExportFormat.values())
                        .filter(format ->
                                format.name().equals(editor.preferences().text(rigKey + "format", "")))
                        .findFirst()
                        .orElse(ExportFormat.RUNTIME),
                format -> put(rigKey + "format", format.name()));
    }

    /** The file or folder. A relative one starts at the rig's folder. */
    Field<String> target() {
        return Field.of(
                () -> editor.preferences().text(key("target"), usualTarget()),
                text -> put(key("target"), text.isBlank() ? usualTarget() : text.strip()));
    }

    Field<String> size() {
        Field<Integer> index = number("size", 0, 0, SIZES.size() - 1, Double::intValue);
        return Field.of(() -> SIZES.get(index.get()), size -> index.set(SIZES.indexOf(size)));
    }

    Camera camera() {
        String[] sides = size().get().split(" × ");
        return sides.length == 2
                ? Camera.AUTOMATIC.withSize(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]))
                : Camera.AUTOMATIC;
    }

    boolean hasGround() {
        return !transparent.get() || described().isOpaque();
    }

    /** Opaque, and used only if the frames are not {@link #transparent}. */
    Field<Rgba> ground() {
        Field<Float> red = number("red", 1, 0, 1, Double::floatValue);
        Field<Float> green = number("green", 1, 0, 1, Double::floatValue);
        Field<Float> blue = number("blue", 1, 0, 1, Double::floatValue);
        return Field.of(() -> new Rgba(red.get(), green.get(), blue.get(), 1), color -> {
            red.set(color.r());
            green.set(color.g());
            blue.set(color.b());
        });
    }

    List<String> clipNames() {
        Set<String> controls = BlendSpaces.controlClips(editor.document().animator());
        return Lists.filter(editor.document().animator().clipNames(), name -> !controls.contains(name));
    }

    List<String> outfitNames() {
        return Lists.map(editor.document().outfits(), Outfit::name);
    }

    Field<Boolean> clip(String name) {
        return flag("clip." + name, false);
    }

    Field<Boolean> outfit(String name) {
        return flag("outfit." + name, false);
    }

    boolean wasUsed() {
        return editor.preferences().flag(key("used"), false);
    }

    void markUsed() {
        editor.preferences().put(key("used"), true);
    }

    ExportRequest order() {
        ExportOptions options = ExportOptions.of(format().get())
                .withScale(Math.max(0.01, scale.get()))
                .withFps(fps.get())
                .withGodot(godot.get())
                .withPageSize(pageSize.get())
                .withPadding(padding.get())
                .withDropUnshown(dropUnshown.get())
                .withSplitOutfits(splitOutfits.get() && !outfitNames().isEmpty())
                .withWholeClips(wholeClips.get())
                .withNearest(nearest.get())
                .withTrimSprites(trimSprites.get())
                .withWarmUp(settleLoops.get() ? ExportOptions.UNTIL_SETTLED : 0)
                .withBackground(hasGround() ? ground().get() : DEFAULTS.background())
                .withCamera(camera())
                .withClips(Lists.filter(clipNames(), name -> clip(name).get()))
                .withOutfits(Lists.filter(outfitNames(), name -> outfit(name).get()));
        return new ExportRequest(editor.document(), editor.art(), editor.name(), editor.file(), options, targetPath());
    }

    Path targetPath() {
        try {
            return editor.art().folder().resolve(target().get()).normalize();
        } catch (InvalidPathException refused) {
            throw new RigException(
                    "'%s' can't be the name of a file: %s".formatted(target().get(), refused.getReason()), refused);
        }
    }

    FormatDescription described() {
        return FormatDescription.of(format().get());
    }

    private String formatName() {
        return format().get().name().toLowerCase(Locale.ROOT);
    }

    private String usualTarget() {
        ExportFormat format = format().get();
        String name = FileNames.safe(editor.name());
        // A rig that was never saved may be a sample, whose folder is part of the program.
        String folder = editor.file() == null ? System.getProperty("user.home") + "/" + name + "-export/" : "export/";
        return folder
                + (format.isFolder() ? formatName() : name + "." + described().ending());
    }

    private <T extends Number> Field<T> number(
            String name, double usual, double least, double most, Function<Double, T> narrowed) {
        return Field.of(
                () -> narrowed.apply(Math.max(
                        least, Math.min(most, editor.preferences().number(key(name), usual)))),
                value -> put(key(name), value.doubleValue()));
    }

    private Field<Boolean> flag(String name, boolean usual) {
        return Field.of(() -> editor.preferences().flag(key(name), usual), on -> put(key(name), on));
    }

    private String key(String name) {
        return rigKey + formatName() + "." + name;
    }

    private void put(String key, Object value) {
        editor.preferences().put(key, value);
        changed.run();
    }
}

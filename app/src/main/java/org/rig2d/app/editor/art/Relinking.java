package org.rig2d.app.editor.art;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.art.ArtSource;
import org.rig2d.importers.internal.image.StoredPicture;
import org.rig2d.importers.internal.reimport.NewImages;

/** Gives polygons other files as their textures: to mend missing ones, or by choice. Meshes and keys stay. */
final class Relinking {
    private static final int DEEPEST = 8;
    private static final int MOST_FILES = 200_000;

    private final Editor editor;
    private final Dialogs dialogs;

    Relinking(Editor editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
    }

    /** The textures that have no pixels. */
    List<String> missing() {
        return Shapes.art(editor.document()).stream()
                .map(Node::texture)
                .distinct()
                .filter(texture -> !texture.isEmpty() && editor.art().get(texture) == null)
                .toList();
    }

    /** Looks for every missing texture, by its name, in and below a folder. */
    void findMissing() {
        List<String> missing = missing();
        Path folder = dialogs.chooseFolder("Choose a folder that holds the missing textures");
        if (folder != null) {
            editor.jobs().run("Finding textures", progress -> read(matches(missing, folder)), found -> {
                Map<String, String> textures = new HashMap<>();
                found.forEach((texture, choice) -> textures.put(texture, textureOf(choice)));
                editor.commit(
                        "Relink textures",
                        editor.document().mapNodes(node -> relinked(node, textures.get(node.texture()))));
                tell(missing, found.keySet());
            });
        }
    }

    private void tell(List<String> missing, Set<String> found) {
        List<String> left = Lists.filter(missing, texture -> !found.contains(texture));
        if (left.isEmpty()) {
            editor.notices()
                    .tell(found.size() == 1 ? "Relinked the texture." : "Relinked " + found.size() + " textures.");
            return;
        }
        String names =
                String.join(", ", left.subList(0, Math.min(5, left.size()))) + (left.size() > 5 ? " and more" : "");
        String message =
                "Relinked %d of %d. Not in that folder: %s. For a renamed file, select its polygon and use Change texture.";
        editor.notices().warn(message.formatted(found.size(), missing.size(), names));
    }

    /** A missing texture is mended wherever it is used. Otherwise only this polygon changes, and leaves its source. */
    void change(NodeId polygon) {
        String old = editor.document().node(polygon).texture();
        boolean lost = missing().contains(old);
        Path file = dialogs.chooseFile("Choose a texture", ArtFeature.PICTURES);
        if (file != null) {
            editor.jobs().run("Reading the texture", progress -> Choice.of(file), choice -> {
                String texture = textureOf(choice);
                editor.commit(
                        lost ? "Relink textures" : "Change texture",
                        lost
                                ? editor.document()
                                        .mapNodes(node ->
                                                relinked(node, node.texture().equals(old) ? texture : null))
                                : editor.document()
                                        .update(polygon, node -> ArtSource.detached(relinked(node, texture))));
            });
        }
    }

    /** A file to use as a texture, with its converted pixels if a game would show the file itself otherwise. */
    private record Choice(Path file, @Nullable Bitmap converted) {
        static Choice of(Path file) {
            StoredPicture picture = StoredPicture.read(file);
            return new Choice(file, picture.suitsGames() ? null : picture.shown());
        }
    }

    /** Leaves out the files that can't be read, so that their textures stay missing. */
    private static Map<String, Choice> read(Map<String, Path> files) {
        Map<String, Choice> choices = new TreeMap<>();
        files.forEach((texture, file) -> {
            try {
                choices.put(texture, Choice.of(file));
            } catch (RigException damaged) {
                choices.remove(texture);
            }
        });
        return choices;
    }

    private static Node relinked(Node node, @Nullable String texture) {
        Polygon polygon = node.polygon();
        return polygon == null || texture == null ? node : node.withPolygon(polygon.withTexture(texture));
    }

    private String textureOf(Choice choice) {
        if (choice.converted() != null) {
            NewImages images = new NewImages(editor.document(), editor.art());
            String texture = images.add(ImportNames.of(choice.file()), choice.converted(), null);
            editor.art().add(images.with(editor.document(), List.of()));
            return texture;
        }
        String texture = DiskPaths.spelt(
                editor.art().folder(), choice.file().toAbsolutePath().normalize());
        // An image that is still in memory would hide a file of the same name.
        return editor.art().isUnsaved(texture) ? "./" + texture : texture;
    }

    /** Of the files with a texture's name, the one whose folders agree the furthest; the extension may differ. */
    private static Map<String, Path> matches(List<String> textures, Path folder) {
        Map<String, List<Path>> byName = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder, DEEPEST)) {
            files.limit(MOST_FILES)
                    .filter(file -> ImportNames.hasExtension(file, ArtFeature.PICTURES))
                    .sorted()
                    .forEach(file -> byName.computeIfAbsent(plain(ImportNames.of(file)), name -> new ArrayList<>())
                            .add(file));
        } catch (IOException | UncheckedIOException e) {
            throw new RigException(
                    folder + ": it can't be searched, since part of it can't be read; choose a folder further in", e);
        }
        Map<String, Path> found = new HashMap<>();
        for (String texture : textures) {
            byName.getOrDefault(plain(texture.replaceFirst("(?s).*[/\\\\]", "")), List.of()).stream()
                    .max(Comparator.comparingInt(file -> sharedEnd(plain(file.toString()), plain(texture))))
                    .ifPresent(file -> found.put(texture, file));
        }
        return found;
    }

    private static String plain(String path) {
        return ImportNames.stem(path).replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    private static int sharedEnd(String one, String other) {
        int shared = 0;
        while (shared < Math.min(one.length(), other.length())
                && one.charAt(one.length() - 1 - shared) == other.charAt(other.length() - 1 - shared)) {
            shared++;
        }
        return shared;
    }
}

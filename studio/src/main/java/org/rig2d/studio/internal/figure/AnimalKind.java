package org.rig2d.studio.internal.figure;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Document;
import org.rig2d.polygon.internal.editing.Sides;
import org.rig2d.studio.internal.clips.AnimalRig;
import org.rig2d.studio.internal.clips.BirdClips;
import org.rig2d.studio.internal.clips.BlobClips;
import org.rig2d.studio.internal.clips.FishClips;
import org.rig2d.studio.internal.clips.QuadrupedClips;
import org.rig2d.studio.internal.clips.SnakeClips;
import org.rig2d.studio.internal.shape.AnimalFit;
import org.rig2d.studio.internal.shape.AnimalOutline;
import org.rig2d.studio.internal.shape.BirdFit;
import org.rig2d.studio.internal.shape.BlobFit;
import org.rig2d.studio.internal.shape.FishFit;
import org.rig2d.studio.internal.shape.QuadrupedFit;
import org.rig2d.studio.internal.shape.SnakeFit;

/**
 * The kinds of body besides the humanoid, each with its fit and its clips. The names that suggest each are in
 * {@code animal-words.txt}. Of two that suit some art equally, the earlier is taken.
 */
public enum AnimalKind {
    QUADRUPED(QuadrupedFit::of, QuadrupedClips::of),
    FISH(FishFit::of, FishClips::of),
    SNAKE(SnakeFit::of, SnakeClips::of),
    BIRD(BirdFit::of, BirdClips::of),
    BLOB(BlobFit::of, BlobClips::of);

    private static final Map<String, AnimalKind> WORDS = words();

    private final BiFunction<AnimalOutline, Integer, AnimalFit> fit;
    private final Function<AnimalRig, Document> clips;

    AnimalKind(BiFunction<AnimalOutline, Integer, AnimalFit> fit, Function<AnimalRig, Document> clips) {
        this.fit = fit;
        this.clips = clips;
    }

    /** {@code facing} is the direction along x that it faces; 0 leaves it to the art. */
    AnimalFit fit(AnimalOutline outline, int facing) {
        return fit.apply(outline, facing);
    }

    Document animated(AnimalRig rig) {
        return clips.apply(rig);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The kind that the last telling word of a name suggests. */
    static @Nullable AnimalKind named(String name) {
        AnimalKind kind = null;
        for (String word : Sides.words(name)) {
            String lower = word.toLowerCase(Locale.ROOT);
            kind = WORDS.getOrDefault(lower, WORDS.getOrDefault(lower.replaceFirst("s$", ""), kind));
        }
        return kind;
    }

    private static Map<String, AnimalKind> words() {
        Map<String, AnimalKind> words = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(AnimalKind.class.getResourceAsStream("animal-words.txt"))) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> List.of(line.split(" ")))
                    .forEach(line ->
                            line.subList(1, line.size()).forEach(word -> words.put(word, valueOf(line.get(0)))));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return words;
    }
}

package org.rig2d.app.editor.animate.layers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.DeletionNotice;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneMapEdits;
import org.rig2d.core.edit.LayerEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.play.Layer;
import org.rig2d.core.play.Player;
import org.rig2d.runtime.RigInstance;

/** The rig's layers, how they are previewed, and what they do to each bone. Solo and mute are not saved. */
public final class LayersModel {
    /** What the bones are coloured by. */
    public enum Colouring {
        SIDE,
        LAST_WRITER,
        WEIGHT,
        MASK,
        KEYED
    }

    static final Rgba BASE = Sketch.rgb(0xe6edf3);
    static final Rgba UNTOUCHED = Sketch.rgb(0x4a515b);

    private static final List<Rgba> COLOURS = Stream.of(0x3ddc84, 0x4cc2ff, 0xd58cff, 0xff6b9d, 0xffe94c, 0x2fd4c8)
            .map(Sketch::rgb)
            .toList();

    private final Editor editor;
    private final Setting<Boolean> previewed;
    private final Setting<Colouring> colouring;
    private final Setting<Set<Integer>> muted;
    private final Setting<Set<Integer>> soloed;
    private final Setting<Integer> current;
    private List<LayerSetup> applied = List.of();

    public LayersModel(Editor editor) {
        this.editor = editor;
        previewed = editor.setting(false);
        colouring = editor.setting(Colouring.LAST_WRITER);
        muted = editor.setting(Set.of());
        soloed = editor.setting(Set.of());
        current = editor.setting(0);
        editor.opened().listen(this::unmute);
        editor.playback().prepare(this::prepare);
        editor.changed().listen(() -> {
            if (!applied.equals(playing())) {
                applied = playing();
                editor.playback().restart();
            }
        });
    }

    /** Whether layers play over the clip. Plain clips do only while their dock shows, so that keying shows the clip alone. */
    public Setting<Boolean> previewed() {
        return previewed;
    }

    public Setting<Colouring> colouring() {
        return colouring;
    }

    /** The layer whose weight, mask or keys colour the bones. */
    Setting<Integer> current() {
        return current;
    }

    List<LayerSetup> all() {
        return editor.shown().animator().layers();
    }

    /** The layers as they are previewed. A machine or a sequence plays them as the game would. */
    public List<LayerSetup> playing() {
        if (!previewed.get() && editor.playback().script() != null) {
            return all();
        } else if (!previewed.get() && all().stream().allMatch(layer -> blendOf(layer) == null)) {
            return List.of();
        }
        return IntStream.range(0, all().size())
                .mapToObj(i -> plays(i) ? all().get(i) : all().get(i).withWeight(0))
                .toList();
    }

    /** A blend space shows in every dock, as the controls move it, but not on top of itself or of its own clips. */
    private boolean plays(int index) {
        LayerSetup layer = all().get(index);
        BlendSpace space = blendOf(layer);
        Clip base = editor.playback().shownClip();
        if (space != null
                && base != null
                && (base.name().equals(layer.clip())
                        || space.points().stream()
                                .anyMatch(point -> point.clip().equals(base.name())))) {
            return false;
        }
        return previewed.get() ? isHeard(index) : space != null;
    }

    private @Nullable BlendSpace blendOf(LayerSetup layer) {
        Clip clip = editor.shown().animator().findClip(layer.clip());
        return clip == null ? null : clip.blendSpace();
    }

    boolean isHeard(int index) {
        boolean anySolo = soloed.get().stream().anyMatch(each -> each < all().size());
        return anySolo ? soloed.get().contains(index) : !muted.get().contains(index);
    }

    private void prepare(RigInstance instance) {
        Document document = editor.shown();
        List<LayerSetup> layers = playing();
        for (int i = 0; i < layers.size(); i++) {
            LayerSetup layer = layers.get(i);
            instance.player()
                    .layer(i)
                    .setMask(maskOf(layer).stream()
                            .map(node -> "#" + node.id().text())
                            .toArray(String[]::new))
                    .setClip(document.animator().findClip(layer.clip()) == null ? null : layer.clip())
                    .setWeight(layer.weight())
                    .setMode(layer.mode());
        }
    }

    /** A bare name in a mask may stand for a bone anywhere in the rig. */
    List<Node> maskOf(LayerSetup layer) {
        Document document = editor.shown();
        return layer.mask().stream()
                .flatMap(ref -> Stream.concat(
                                Stream.ofNullable(document.resolve(BoneMapEdits.rootOf(document), ref)),
                                document.nodes().stream()
                                        .filter(node -> node.name().equals(ref.path())))
                        .limit(1))
                .toList();
    }

    /** Adds a layer of a clip other than the current one, masked to the selected nodes. */
    public void add() {
        Clip base = editor.playback().clip();
        List<Clip> clips = editor.document().animator().clips();
        Clip clip = clips.stream()
                .filter(each -> !each.equals(base)
                        && all().stream().noneMatch(layer -> layer.clip().equals(each.name())))
                .findFirst()
                .orElse(clips.get(0));
        editor.commit(
                "Add layer",
                LayerEdits.add(
                        editor.document(),
                        LayerSetup.of(clip.name()).withMode(LayerMode.OVERRIDE).withMask(selectedMask())));
        current.set(all().size() - 1);
    }

    private List<Ref> selectedMask() {
        return editor.selection().tops().stream().map(node -> Ref.to(node.id())).toList();
    }

    void remove(int index) {
        List<String> effects = LayerEdits.removalEffects(editor.document(), index);
        editor.commit("Delete layer", LayerEdits.remove(editor.document(), index));
        DeletionNotice.tell(editor, "Layer " + index, effects);
        unmute();
    }

    void move(int index, int by) {
        editor.commit("Move layer", LayerEdits.move(editor.document(), index, index + by));
        current.set(Math.max(0, Math.min(all().size() - 1, index + by)));
        unmute();
    }

    private void unmute() {
        muted.set(Set.of());
        soloed.set(Set.of());
    }

    <T> Field<T> field(
            int index, String step, Function<LayerSetup, T> read, BiFunction<LayerSetup, T, LayerSetup> write) {
        return editor.field(
                step,
                document -> read.apply(document.animator().layers().get(index)),
                (document, value) -> LayerEdits.update(document, index, layer -> write.apply(layer, value)));
    }

    Field<List<Ref>> mask(int index) {
        return field(index, "Set mask", LayerSetup::mask, LayerSetup::withMask);
    }

    void maskToSelection(int index) {
        Checks.that(!editor.selection().isEmpty(), "select the bones that the layer should reach first");
        mask(index).set(selectedMask());
    }

    Field<Boolean> mute(int index) {
        return member(muted, index);
    }

    Field<Boolean> solo(int index) {
        return member(soloed, index);
    }

    private static Field<Boolean> member(Setting<Set<Integer>> set, int index) {
        return Field.of(
                () -> set.get().contains(index),
                on -> set.set(Stream.concat(set.get().stream(), Stream.of(index))
                        .filter(each -> on || each != index)
                        .collect(Collectors.toSet())));
    }

    static Rgba colourOf(int index) {
        return COLOURS.get(index % COLOURS.size());
    }

    private boolean isInspected() {
        return previewed.get() && editor.isAnimating() && !all().isEmpty();
    }

    /** Null leaves the bone its own colour. */
    public @Nullable Rgba colour(Node bone) {
        if (!isInspected()) {
            return null;
        }
        Player player = editor.playback().instance().player();
        int node = editor.asset().document().indexOf(bone.id());
        int index = Math.min(current.get(), all().size() - 1);
        Layer layer = player.layer(index);
        int writer = player.lastWriter(node);
        return switch (colouring.get()) {
            case SIDE -> null;
            case LAST_WRITER -> writer == Player.NOBODY ? UNTOUCHED : writer == Player.BASE ? BASE : colourOf(writer);
            case WEIGHT -> shade(index, Math.min(1, Math.abs(layer.influence(node))));
            case MASK -> shade(index, layer.reaches(node) ? 1 : 0);
            case KEYED -> shade(index, layer.keys(node) ? 1 : 0);
        };
    }

    private static Rgba shade(int index, float share) {
        Rgba full = colourOf(index);
        return share == 1
                ? full
                : new Rgba(
                        UNTOUCHED.r() + (full.r() - UNTOUCHED.r()) * share,
                        UNTOUCHED.g() + (full.g() - UNTOUCHED.g()) * share,
                        UNTOUCHED.b() + (full.b() - UNTOUCHED.b()) * share,
                        1);
    }

    /** One line for the base and for each layer, saying what it does to the bone. */
    public @Nullable String breakdown(Node bone) {
        if (!isInspected()) {
            return null;
        }
        Player player = editor.playback().instance().player();
        int node = editor.asset().document().indexOf(bone.id());
        Clip base = editor.shown().animator().findClip(Objects.requireNonNullElse(player.currentClip(), ""));
        List<String> lines = new ArrayList<>();
        if (base != null) {
            lines.add("Base %s: %s"
                    .formatted(
                            base.name(),
                            base.tracks().stream()
                                            .anyMatch(track -> track.target().is(bone.id()))
                                    ? "keyed"
                                    : "not keyed"));
        }
        for (int i = 0; i < all().size(); i++) {
            Layer layer = player.layer(i);
            String effect = !layer.keys(node)
                    ? "not keyed"
                    : !layer.reaches(node)
                            ? "masked out"
                            : !isHeard(i)
                                    ? "muted"
                                    : "%d%% %s"
                                            .formatted(
                                                    Math.round(100 * layer.weight()),
                                                    layer.mode().name().toLowerCase(Locale.ROOT));
            lines.add("Layer %d %s: %s".formatted(i, all().get(i).clip(), effect));
        }
        return String.join("\n", lines);
    }
}

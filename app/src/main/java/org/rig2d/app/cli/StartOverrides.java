package org.rig2d.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.files.AssetRef;
import org.rig2d.runtime.internal.files.FilePaths;

/** Applies the command line's playback options to what a rig starts with. */
final class StartOverrides {
    private final OpenRig rig;
    private final Console console;
    private Document document;

    /** The node whose animator the options are about. */
    private NodeId player;

    /** The layers that outlast {@link #playAlone}, until one of the same clip is asked for. */
    private List<LayerSetup> controls = List.of();

    StartOverrides(OpenRig rig, Console console) {
        this.rig = rig;
        this.console = console;
        document = rig.triangulated();
        player = document.animatorNode().id();
    }

    static boolean isFile(String text) {
        return FilePaths.endsWith(AssetRef.of(text).file(), ".toml");
    }

    Document document() {
        return document;
    }

    void stopEverything() {
        document = document.mapNodes(node -> stopped(node).withModifier(null).withRagdoll(null));
    }

    /** Stops the animator that has the clip, and the machines that drive it. Its blend spaces of poses stay, as do other characters of a scene. */
    void playAlone(String text) {
        player = document.nodes().stream()
                .filter(node -> node.animator() != null && node.animator().findClip(text) != null)
                .map(Node::id)
                .findFirst()
                .orElse(player);
        String name = clipNamed(text);
        controls = BlendSpaces.controlLayers(animator(), name);
        document = document.mapNodes(
                node -> node.id().equals(player) ? stopped(node) : drives(node) ? node.withMachine(null) : node);
        set(animator().withAutoplay(name).withLayers(controls));
    }

    private boolean drives(Node node) {
        MachineSetup machine = node.machine();
        Node driven = machine == null ? null : document.resolve(node.id(), machine.player());
        return machine != null
                && (driven == null || driven.animator() == null ? document.animatorNode() : driven)
                        .id()
                        .equals(player);
    }

    private static Node stopped(Node node) {
        Animator animator = node.animator();
        return node.withMachine(null)
                .withAnimator(
                        animator == null
                                ? null
                                : animator.withAutoplay("")
                                        .withLayers(List.of())
                                        .withSequence(""));
    }

    /** Takes {@code clip[:weight[:mask[:mode]]]}. The names of clips and bones may hold colons themselves. */
    void addLayer(String text) {
        int nameEnd = animator().clips().stream()
                .map(Clip::name)
                .filter(name -> (text + ":").startsWith(name + ":"))
                .mapToInt(String::length)
                .max()
                .orElse((text + ":")
                        .indexOf(':', Math.max(0, text.toLowerCase(Locale.ROOT).indexOf(".toml"))));
        String[] parts = (text.substring(nameEnd) + "::").split(":", 3);
        String mask = parts[2].replaceFirst(":+$", "");
        boolean hasMode = mask.contains(":")
                && document.nodes().stream().noneMatch(node -> node.name().contains(":") && mask.endsWith(node.name()));
        int maskEnd = hasMode ? mask.lastIndexOf(':') : mask.length();
        LayerSetup layer;
        try {
            layer = LayerSetup.of("")
                    .withWeight(parts[1].isEmpty() ? 1 : Float.parseFloat(parts[1]))
                    .withMode(
                            hasMode
                                    ? Spelling.parse(LayerMode.class, "mode", mask.substring(maskEnd + 1))
                                    : LayerMode.ADDITIVE);
        } catch (NumberFormatException notNumber) {
            throw console.badUsage("--layer %s: the weight '%s' is no number".formatted(text, parts[1]));
        } catch (RigException wrong) {
            throw console.badUsage("--layer %s: %s".formatted(text, wrong.getMessage()));
        }
        if (maskEnd > 0) {
            layer = layer.withMask(List.of(Ref.to(rig.placing(() -> document.named(mask.substring(0, maskEnd)))
                    .id())));
        }
        String name = clipNamed(text.substring(0, nameEnd));
        List<LayerSetup> kept = animator().layers().stream()
                .filter(old -> !old.clip().equals(name) || controls.stream().noneMatch(control -> control == old))
                .toList();
        set(animator().withLayers(plus(kept, layer.withClip(name))));
    }

    void playSequence(String text) {
        String name = text;
        if (isFile(text)
                && animator().sequences().stream()
                        .noneMatch(known -> known.name().equals(text))) {
            Path file = locate(text);
            Sequence loaded = RigFormat.loadSequence(file, console::warn);
            requireNames(loaded, file);
            name = loaded.name();
            set(animator()
                    .withSequences(Stream.concat(Stream.of(loaded), animator().sequences().stream())
                            .toList()));
        }
        set(animator().withSequence(name));
    }

    /** A clip that the rig lacks is the fault of the sequence's file, and is reported there. */
    private void requireNames(Sequence sequence, Path file) {
        for (SequenceEvent event : sequence.events()) {
            try {
                if (event instanceof SequenceEvent.Blend blend) {
                    animator().clip(blend.clip());
                } else if (event instanceof SequenceEvent.SetLayer layer
                        && layer.clip() != null
                        && !layer.clip().isEmpty()) {
                    animator().clip(layer.clip());
                }
            } catch (RigException wrong) {
                throw new PlacedException(
                        file + ":1:1", "the event at %s s: %s".formatted(event.time(), wrong.getMessage()));
            }
        }
    }

    void retarget(Path map) {
        set(animator().withRetarget(RigFormat.loadBoneMap(locate(map.toString()), console::warn)));
    }

    void wear(List<String> outfits) {
        document = Ownership.dressed(document, outfits);
    }

    /** The name under which the animator now has the clip, which may come from a file. */
    private String clipNamed(String text) {
        if (animator().findClip(text) != null || !isFile(text)) {
            return rig.placing(() -> animator().clip(text)).name();
        }
        AssetRef ref = AssetRef.of(text);
        Path file = locate(ref.file());
        List<Clip> clips = RigFormat.loadClips(file, console::warn);
        List<String> names = clips.stream().map(Clip::name).toList();
        if (ref.entry().isEmpty() ? clips.size() != 1 : !names.contains(ref.entry())) {
            throw new PlacedException(
                    file + ":1:1",
                    ref.entry().isEmpty()
                            ? "this file has %d clips; name one as FILE#NAME".formatted(clips.size())
                            : String.valueOf(
                                    Spelling.unknown("clip", ref.entry(), names).getMessage()));
        }
        Clip clip = clips.get(ref.entry().isEmpty() ? 0 : names.indexOf(ref.entry()));
        // A blend space brings along those of its clips that stand in the same file.
        Clip whole = BlendSpaces.flatMapPoints(
                clip,
                point -> Stream.of(
                        names.contains(point.clip())
                                ? point.withClip(
                                        bring(clips.get(names.indexOf(point.clip())), ref.file() + "#" + point.clip()))
                                : point));
        return bring(whole, text);
    }

    /** Adds a clip under its own name, or under {@code otherName} if that is taken, and returns which. */
    private String bring(Clip clip, String otherName) {
        String name = animator().findClip(clip.name()) == null ? clip.name() : otherName;
        set(animator().withClip(clip.withName(name)));
        return name;
    }

    /** From the working directory, or failing that from the rig's folder. */
    private Path locate(String file) {
        Path beside = rig.file().resolveSibling(file);
        return rig.reading(Files.exists(Path.of(file)) || !Files.exists(beside) ? Path.of(file) : beside);
    }

    private Animator animator() {
        return Objects.requireNonNullElse(document.node(player).animator(), Animator.EMPTY);
    }

    private void set(Animator animator) {
        document = document.update(player, node -> node.withAnimator(animator));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}

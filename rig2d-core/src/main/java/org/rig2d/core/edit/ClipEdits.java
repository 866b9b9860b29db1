package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.internal.tree.References;

/** Edits to the clips of a document's animator. Whatever names a clip follows it. */
public final class ClipEdits {
    /** A document, and the name of what an edit made in it. */
    public record Added(Document document, String name) {}

    private ClipEdits() {}

    /** Adds an empty loop of one second. A taken name gets a number. A rig's first clip is the one that it starts with. */
    public static Added add(Document document, String name) {
        return add(document, Clip.of(name, 1, LoopMode.LINEAR, List.of()));
    }

    /** Adds a clip, stored in the rig. Its tracks are linked to the nodes that their paths lead to. */
    public static Added add(Document document, Clip clip) {
        Animator animator = document.animator();
        String name =
                UniqueNames.free(UniqueNames.required("clip", clip.name()), taken -> animator.findClip(taken) != null);
        Animator added = animator.withClip(clip.withName(name).withOrigin(""));
        boolean first = animator.clips().isEmpty() && animator.autoplay().isEmpty();
        return new Added(References.linked(document.withAnimator(first ? added.withAutoplay(name) : added)), name);
    }

    /** Adds a copy of a clip, under its name with a number. */
    public static Added duplicate(Document document, String name) {
        return add(document, document.animator().clip(name));
    }

    /** Changes one clip; to change its name, use {@link #rename}. */
    public static Document update(Document document, String name, UnaryOperator<Clip> change) {
        Clip before = document.animator().clip(name);
        Clip after = change.apply(before);
        Checks.that(after.name().equals(name), "a clip is renamed by itself, so that what names it can follow");
        return after.equals(before)
                ? document
                : document.withAnimator(document.animator().withClip(after));
    }

    /** Renames a clip. Autoplay, layers, sequences, blend spaces, drivers and states follow; a state keeps its own name. */
    public static Document rename(Document document, String name, String newName) {
        Animator animator = document.animator();
        Clip clip = animator.clip(name);
        String to = UniqueNames.required("clip", newName);
        if (to.equals(name)) {
            return document;
        }
        Checks.that(animator.findClip(to) == null, "a clip is named '%s' already; choose another name".formatted(to));
        Animator renamed = Animators.mapEvents(animator, event -> renamed(event, name, to))
                .withClips(animator.clips().stream()
                        .map(each -> each.name().equals(name) ? clip.withName(to) : each)
                        .map(each -> BlendSpaces.flatMapPoints(
                                each, point -> Stream.of(point.clip().equals(name) ? point.withClip(to) : point)))
                        .toList())
                .withAutoplay(animator.autoplay().equals(name) ? to : animator.autoplay())
                .withLayers(animator.layers().stream()
                        .map(layer -> layer.clip().equals(name) ? layer.withClip(to) : layer)
                        .toList());
        return mapDrivers(
                        document.withAnimator(renamed),
                        name,
                        (node, modifier) ->
                                modifier.withDriver(modifier.driver().withClip(to)))
                .mapNodes(node -> mapMachine(document, node, machine -> renamed(machine, name, to)));
    }

    private static SequenceEvent renamed(SequenceEvent event, String name, String to) {
        if (event instanceof SequenceEvent.Blend blend && blend.clip().equals(name)) {
            return new SequenceEvent.Blend(blend.time(), to, blend.duration(), blend.extras());
        }
        return event instanceof SequenceEvent.SetLayer set && name.equals(set.clip())
                ? new SequenceEvent.SetLayer(
                        set.time(), set.index(), to, set.weight(), set.fade(), set.mode(), set.mask(), set.extras())
                : event;
    }

    private static StateMachine renamed(StateMachine machine, String name, String to) {
        return machine.withStates(machine.states().stream()
                .map(state -> state.nested() != null
                        ? new StateMachine.State(state.name(), state.clip(), renamed(state.nested(), name, to))
                        : state.clipName().equals(name) ? new StateMachine.State(state.name(), to, null) : state)
                .toList());
    }

    /** Deletes a clip, with the layers, states, points and sequence events that play it. Its drivers are turned off. */
    public static Document delete(Document document, String name) {
        return delete(document, name, effect -> {});
    }

    /** What else {@link #delete} would change, one sentence for each thing; empty if nothing. */
    public static List<String> deletionEffects(Document document, String name) {
        List<String> effects = new ArrayList<>();
        delete(document, name, effects::add);
        return effects;
    }

    private static Document delete(Document document, String name, Consumer<String> effects) {
        Clip clip = document.animator().clip(name);
        Document work = document;
        for (int i = document.animator().layers().size() - 1; i >= 0; i--) {
            if (document.animator().layers().get(i).clip().equals(name)) {
                effects.accept("Layer %d is removed.".formatted(i));
                LayerEdits.removalEffects(work, i).forEach(effects);
                work = LayerEdits.remove(work, i);
            }
        }
        Animator animator = SequenceEdits.withoutEvents(
                work.animator(), event -> !renamed(event, name, name + "'").equals(event), effects);
        if (animator.autoplay().equals(name)) {
            effects.accept("The rig no longer starts with it.");
            animator = animator.withAutoplay("");
        }
        work = work.withAnimator(animator.withClips(animator.clips().stream()
                .filter(each -> !each.name().equals(clip.name()))
                .map(each -> withoutPoints(each, name, effects))
                .toList()));
        return mapDrivers(work, name, (node, modifier) -> {
                    effects.accept("Driver '%s' is turned off.".formatted(node.name()));
                    return modifier.withDriver(modifier.driver().withClip(""))
                            .withEnabled(modifier.enabled()
                                    && !ModifierType.of(modifier).playsClip());
                })
                .mapNodes(node -> mapMachine(
                        document,
                        node,
                        machine -> MachineEdits.without(
                                machine,
                                (path, state) -> state.nested() == null
                                        && state.clipName().equals(name),
                                effects)));
    }

    private static Clip withoutPoints(Clip clip, String gone, Consumer<String> effects) {
        Clip changed =
                BlendSpaces.flatMapPoints(clip, point -> point.clip().equals(gone) ? Stream.empty() : Stream.of(point));
        if (changed != clip) {
            effects.accept("Blend space '%s' loses its point.".formatted(clip.name()));
        }
        return changed;
    }

    private static Document mapDrivers(Document document, String clip, BiFunction<Node, Modifier, Modifier> change) {
        return document.mapNodes(node ->
                node.modifier() != null && node.modifier().driver().clip().equals(clip)
                        ? node.withModifier(change.apply(node, node.modifier()))
                        : node);
    }

    /** Changes the node's machine, unless it drives another animator. */
    private static Node mapMachine(Document document, Node node, UnaryOperator<StateMachine> change) {
        MachineSetup setup = node.machine();
        if (setup == null || !MachineEdits.drivesMainAnimator(document, node)) {
            return node;
        }
        StateMachine changed = change.apply(setup.machine());
        return changed.equals(setup.machine()) ? node : node.withMachine(setup.withMachine(changed));
    }

    /** Makes the clip last {@code length} seconds by playing it slower or faster. */
    public static Clip stretch(Clip clip, float length) {
        Checks.positive("a clip's length", length);
        return TimelineEdits.scale(clip, KeyId.allOf(clip), 0, length / clip.length(), false)
                .clip()
                .withLength(length);
    }

    /** Has the next save write the clip to its own file, whose path is relative to the rig's. */
    public static Document storeIn(Document document, String name, String file) {
        Checks.that(file.toLowerCase(Locale.ROOT).endsWith(".toml"), "a clip's file must end in .toml");
        for (Clip other : document.animator().clips()) {
            Checks.that(
                    other.name().equals(name) || !other.origin().equals(file),
                    "%s holds the clip '%s'; choose another file".formatted(file, other.name()));
        }
        return update(document, name, clip -> clip.withOrigin(file));
    }

    /** Has the next save write the clip into the rig's file. The other clips of a library file stay in that file. */
    public static Document embed(Document document, String name) {
        String library = libraryFile(document.animator());
        Document work = document;
        if (!library.isEmpty()) {
            Animator animator = document.animator();
            work = document.withAnimator(animator.withLibraryOrigin("")
                    .withClips(animator.clips().stream()
                            .map(clip -> clip.origin().isEmpty() && !library.contains("#")
                                    ? clip.withOrigin(library + "#" + clip.name())
                                    : clip)
                            .toList()));
        }
        return update(work, name, clip -> clip.withOrigin(""));
    }

    /** The file that holds the clip; empty if it is the rig's. */
    public static String fileOf(Document document, String name) {
        String origin = document.animator().clip(name).origin();
        return origin.isEmpty() || origin.startsWith("#") ? libraryFile(document.animator()) : origin;
    }

    private static String libraryFile(Animator animator) {
        return animator.libraryOrigin().startsWith("#") ? "" : animator.libraryOrigin();
    }
}

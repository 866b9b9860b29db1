package org.rig2d.app.editor.physics;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.paths.Bendy;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.SpringEdits;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;

/** Adds modifiers to the selected bones, and removes them. */
final class ModifierCommands {
    private final Workbench bench;
    private final Editor editor;

    ModifierCommands(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
    }

    static String idOf(Modifier.Kind kind) {
        return "modifier." + kind.name().toLowerCase(Locale.ROOT);
    }

    void install() {
        bench.add(Command.of("modifier.ik", "Add IK", () -> add(suitableIk()))
                .in(Command.Menu.RIG, "modifiers")
                .key("I")
                .icon("mdi2t-target")
                .needs(() -> !editor.selection().bones().isEmpty(), "Select the bones of a limb first"));
        for (ModifierType type : ModifierTypes.ALL) {
            Modifier.Kind kind = type.kind();
            bench.add(
                    Command.of(idOf(kind), kind == Modifier.Kind.JIGGLE ? "Add jiggle" : type.title(), () -> add(kind))
                            .in(Command.Menu.RIG, kind == Modifier.Kind.JIGGLE ? "modifiers" : "Add modifier>")
                            .key(kind == Modifier.Kind.JIGGLE ? "J" : "")
                            .needs(() -> !editor.selection().isEmpty(), "Select the bones to add it to first"));
        }
        for (Bendy bendy : Bendy.values()) {
            String name = bendy.name().toLowerCase(Locale.ROOT);
            bench.add(Command.of(
                            "path." + name,
                            "Make bendy " + name,
                            () -> add(
                                    Modifier.Kind.FOLLOW_PATH,
                                    Lists.map(editor.selection().bones(), Node::id),
                                    bendy::control))
                    .in(Command.Menu.RIG, "Paths>")
                    .needs(() -> !editor.selection().bones().isEmpty(), "Select the first bone of a chain first"));
        }
        bench.add(Command.of("modifier.try", "Try it", this::tryOut)
                .in(Command.Menu.RIG, "Add modifier>")
                .needs(() -> !editor.isAnimating(), "In Animate, modifiers always run"));
        bench.add(Command.of("modifier.remove", "Remove modifier", this::remove)
                .in(Command.Menu.RIG, "modifiers")
                .needs(
                        () -> !ResolvedModifier.selected(editor).isEmpty(),
                        "Select a modifier, its target or one of its bones first"));
    }

    /** Two-bone IK for a limb, FABRIK for anything longer, and look at for a bone that stands alone. */
    private Modifier.Kind suitableIk() {
        Document document = editor.document();
        List<Node> bones = editor.selection().bones();
        Comparator<Node> order = Comparator.comparingInt(node -> document.indexOf(node.id()));
        Node top = Collections.min(bones, order);
        Node parent = document.parent(top.id());
        if (bones.size() == 1 && BoneChains.firstBone(document, top) == null && (parent == null || !parent.isBone())) {
            return Modifier.Kind.LOOK_AT;
        }
        return BoneChains.between(document, top, Collections.max(bones, order)).size() > 3
                ? Modifier.Kind.FABRIK
                : Modifier.Kind.TWO_BONE_IK;
    }

    void addSpring(SpringEdits.Preset preset) {
        add(Modifier.Kind.SPRING, editor.selection().ids(), (rig, made) -> SpringEdits.tune(rig, made, preset));
    }

    private void add(Modifier.Kind kind) {
        add(kind, editor.selection().ids(), (rig, made) -> rig);
    }

    /** {@code tune} finishes each modifier that is made. */
    private void add(Modifier.Kind kind, List<NodeId> chosen, BiFunction<Document, NodeId, Document> tune) {
        ModifierType type = ModifierTypes.of(kind);
        NodeEdits.Added added = ModifierEdits.add(editor.document(), kind, chosen);
        Document everywhere = withTwin(tune.apply(added.document(), added.id()), kind, chosen, tune);
        Document spared = sparingClips(everywhere);
        editor.commit("Add " + type.title(), spared);
        if (spared != everywhere) {
            String kept = "Clips that already key these bones play as before: its mix is keyed to 0 in them.";
            Runnable use = () -> editor.edit("Use modifier in every clip", now -> unsparing(now, everywhere, spared));
            editor.notices().tell(kept, new Notices.Action("Use it in them too", use));
        }
        editor.selection().set(added.id());
        if (!PhysicsFeature.handlesAreLive(bench)) {
            bench.commands().run("tool.move");
        }
        if (type.action() == ModifierType.Action.SWINGS && !editor.isAnimating()) {
            editor.notices().tell("It swings when the rig moves.", new Notices.Action("Try it", this::tryOut));
        } else if (type.followsPath() && !editor.posing().isActive()) {
            editor.notices()
                    .tell(
                            "The bones follow the path in Animate, and in a test pose.",
                            new Notices.Action("Try it", this::tryOut));
        } else if (type.playsClip()) {
            String clip = ResolvedModifier.of(editor.document(), added.id())
                    .modifier()
                    .driver()
                    .clip();
            editor.notices()
                    .tell(
                            "Turning the bone now plays the clip '%s'.".formatted(clip),
                            new Notices.Action("Key that clip", () -> {
                                editor.workspace().set(Workspace.ANIMATE);
                                editor.playback().setClip(clip);
                                editor.playback()
                                        .seek(editor.document()
                                                .animator()
                                                .clip(clip)
                                                .length());
                            }));
        }
    }

    /** With live symmetry on, the bones' twins get one too. */
    private Document withTwin(
            Document added, Modifier.Kind kind, List<NodeId> chosen, BiFunction<Document, NodeId, Document> tune) {
        if (!editor.symmetry().get()) {
            return added;
        }
        List<NodeId> twins = chosen.stream()
                .map(Symmetry.of(editor.document(), Axis.X)::other)
                .toList();
        if (chosen.contains(twins.get(0))) {
            return added;
        }
        NodeEdits.Added twin = ModifierEdits.add(added, kind, twins);
        return tune.apply(twin.document(), twin.id());
    }

    /** A new target would overrule the keys that other clips have on its bones, so it is keyed off in those. */
    private Document sparingClips(Document added) {
        Clip open = editor.isAnimating() ? editor.playback().clip() : null;
        Document work = added;
        for (ResolvedModifier made : ResolvedModifier.all(added)) {
            if (editor.document().contains(made.id()) || made.target() == null) {
                continue;
            }
            for (Clip clip : added.animator().clips()) {
                boolean keyed = made.chain().stream()
                        .anyMatch(bone -> KeyEdits.hasTrack(clip, bone, Property.ANGLE)
                                || KeyEdits.hasTrack(clip, bone, Property.POSITION));
                if (keyed && (open == null || !open.name().equals(clip.name()))) {
                    work = KeyEdits.set(work, clip.name(), made.id(), Property.MIX, 0, Value.of(0));
                }
            }
        }
        return work;
    }

    /** Takes out of {@code now} the tracks that {@code spared} has and {@code plain} has not. */
    private static Document unsparing(Document now, Document plain, Document spared) {
        Set<Track> off = spared.animator().clips().stream()
                .flatMap(clip -> clip.tracks().stream()
                        .filter(track ->
                                !plain.animator().clip(clip.name()).tracks().contains(track)))
                .collect(Collectors.toSet());
        return now.mapClips(clip -> clip.withTracks(
                clip.tracks().stream().filter(track -> !off.contains(track)).toList()));
    }

    private void tryOut() {
        editor.playback().testing().set(true);
        bench.commands().run("tool.move");
        editor.notices().tell("Drag the body about. Nothing that you pose is kept; T ends the test.");
    }

    private void remove() {
        List<ResolvedModifier> chosen = ResolvedModifier.selected(editor);
        Document work = editor.document();
        for (ResolvedModifier each : chosen) {
            Node left = work.find(each.id());
            work = left == null || left.modifier() == null ? work : ModifierEdits.remove(work, each.id());
        }
        editor.commit("Remove modifier", work);
        editor.selection()
                .set(chosen.get(0).chain().stream().filter(work::contains).toList());
    }
}

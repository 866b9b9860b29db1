package org.rig2d.export.internal.godot;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.SeenArt;
import org.rig2d.export.internal.TextSignature;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.FixedDrawOrder.Card;
import org.rig2d.export.internal.godot.SceneFile.Section;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** Writes a rig as a scene of Godot's own nodes, with its atlas. Clips are recorded, so whatever moves a bone or a vertex is kept. */
public final class GodotScene {
    private static final int MOMENTS_A_TICK = 4;

    private GodotScene() {}

    public static void write(ExportJob job) {
        Atlas atlas = Atlas.pack(job, leftOut(job), job.progress().between(0, 0.2));
        atlas.addPages();
        LiveOutfits outfits = LiveOutfits.of(job);
        Document document = outfits.allAtOnce(atlas.document());
        BakedRig rig = new BakedRig(
                job,
                document,
                job.clips(),
                false,
                MOMENTS_A_TICK,
                job.progress().between(0.2, 0.6));
        SceneFile file = new SceneFile(job.options().godot(), job.name());
        file.root()
                .put(
                        "script",
                        file.resource("GDScript", new Section().put("script/source", Literals.text(script(file)))));

        List<Card> cards = SceneArt.cardsOf(rig);
        SceneTracks tracks = new SceneTracks(file, rig);
        SceneBones bones = new SceneBones(
                file,
                rig,
                tracks,
                job.asset().recompiled(document, job.textures()).setupPose(),
                cards.stream().map(Card::node).distinct().toList());
        SceneArt art = new SceneArt(job, file, rig, tracks, bones, outfits);
        for (int place = 0; place < cards.size(); place++) {
            job.progress().report(0.6 + 0.4 * place / cards.size(), "Writing meshes");
            art.add(cards.get(place));
        }
        IntStream.range(0, rig.document().nodes().size())
                .forEach(new SceneAreas(file, rig, tracks, bones, outfits)::add);
        outfits.write(file);
        file.root().put("reach", reach(rig, cards));

        SceneClips clips = new SceneClips(file, rig, tracks, new SceneSounds(job, file));
        Node machine = rig.document().nodes().stream()
                .filter(node -> ClipRecorder.drivesMainAnimator(rig.document(), node))
                .findFirst()
                .orElse(null);
        if (machine == null || !new SceneMachine(job, file, clips, machine).write(tracks.hasFrames())) {
            clips.autoplay();
        }
        warnOfLosses(job, outfits);
        job.output().add(job.name() + ".tscn", TextSignature.signed(file.text()));
    }

    /** A scene has only the polygons that show in its clips, or that mask others. */
    public static Set<NodeId> leftOut(ExportJob job) {
        Set<NodeId> missed =
                SeenArt.missedBy(job, LiveOutfits.of(job).allAtOnce(job.document()), job.clips(), job.progress());
        CompiledRig rig = PoseBuffer.of(job.asset().setupPose()).rig();
        for (int mask = 0; mask < rig.masks().count(); mask++) {
            IntStream.of(rig.masks().get(mask).art)
                    .forEach(mesh ->
                            missed.remove(rig.node(rig.mesh(mesh).node()).id()));
        }
        return missed;
    }

    /** The box round the art of every clip, and half as much again for the bones that a game moves. */
    private static String reach(BakedRig rig, List<Card> cards) {
        Bounds box = rig.moments().stream()
                .flatMap(moment ->
                        cards.stream().flatMap(card -> Stream.ofNullable(Bounds.around(moment.vertices(card.node())))))
                .reduce(Bounds::union)
                .orElse(new Bounds(0, 0, 0, 0));
        double margin = Math.max(box.width(), box.height()) / 4;
        return Literals.of(
                "Rect2",
                0,
                Literals.PIXELS * (box.minX() - margin),
                -Literals.PIXELS * (box.maxY() + margin),
                Literals.PIXELS * (box.width() + 2 * margin),
                Literals.PIXELS * (box.height() + 2 * margin));
    }

    private static void warnOfLosses(ExportJob job, LiveOutfits outfits) {
        Document document = job.document();
        for (Node node : document.nodes()) {
            if (node.modifier() != null) {
                job.warn(node, "modifiers are baked into the clips, so a game can't steer %s");
            }
            if (node.ragdoll() != null) {
                job.warn(node, "the ragdoll of %s goes limp only where a clip keys it");
            }
        }
        Animator animator = document.animator();
        if (!(animator.layers().equals(BlendSpaces.controlLayers(animator, ""))
                && animator.sequences().isEmpty()
                && animator.tweens().isEmpty())) {
            job.warn(
                    document.animatorNode(),
                    "a Godot scene holds no layers, sequences or tweens, so only the clips of %s are kept");
        }
        job.clips().stream()
                .flatMap(clip -> clip.tracks().stream())
                .map(Track::property)
                .filter(property -> !property.equals(Property.METHOD)
                        && TrackProperties.typeOf(property).title().isEmpty())
                .forEach(property -> job.warn(null, property.name(), "keys for the game to read are left out: %s"));
        if (!animator.rootMotion().isEmpty()) {
            job.warn(document.animatorNode(), "the root motion of %s stays in its keys");
        }
        document.outfits().stream()
                .map(Outfit::name)
                .filter(name -> !outfits.holds(name) && !document.worn().contains(name))
                .forEach(name -> job.warn(
                        null, name, "this scene can't change into %s; wear such an outfit in an export of its own"));
    }

    private static String script(SceneFile file) {
        try (InputStream in = Objects.requireNonNull(GodotScene.class.getResourceAsStream("rig.gd"))) {
            String source = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
            return file.isGodot3()
                    ? source.replace("@export", "export").replace("RenderingServer", "VisualServer")
                    : source;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

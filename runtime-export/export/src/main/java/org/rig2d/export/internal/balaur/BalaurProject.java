package org.rig2d.export.internal.balaur;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.core.Extras;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bundle.RuntimeBundle;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.runtime.internal.toml.TableOut;
import org.rig2d.runtime.internal.toml.TomlText;

/** Writes a rig as a scene of the Balaur engine, with its atlas and, if the folder has none, a {@code project.toml}. */
public final class BalaurProject {
    private static final int MOST_JOINTS = 128;

    private BalaurProject() {}

    public static void write(ExportJob job) {
        SoundPaths.of(job.document())
                .forEach(sound -> job.warn(null, sound, "this format has no sounds, so %s is left out"));
        Document source =
                Atlas.addFiles(job, job.progress().between(0, 0.4)).mapNodes(node -> BaseMachines.of(node, job));
        BalaurSupport base = new BalaurSupport(source);
        Document scene = base.keepsClips() ? source : baked(job, source, base);
        scene.nodes().forEach(node -> losses(node).forEach(loss -> job.warn(node, loss)));
        for (Node node : scene.polygons()) {
            Polygon polygon = Objects.requireNonNull(node.polygon());
            if (polygon.filter() == TextureFilter.NEAREST && !polygon.texture().isEmpty()) {
                TableOut sidecar = new TableOut(Extras.EMPTY).put("filter", "nearest");
                job.output().add(polygon.texture() + ".import.toml", text(sidecar));
            }
        }
        RuntimeBundle.addRig(job, BalaurCleanup.of(scene), SaveStyle.BALAUR);
        TableOut project = new TableOut(Extras.EMPTY);
        project.child("application").put("name", job.name()).put("main_scene", job.name() + ".rig.toml");
        job.output().addIfAbsent("project.toml", text(project));
    }

    private static Document baked(ExportJob job, Document source, BalaurSupport base) {
        boolean live = base.keepsModifiers();
        boolean bakesSolvers =
                !live && source.nodes().stream().anyMatch(node -> node.modifier() != null || node.ragdoll() != null);
        SideAnimators side = new SideAnimators(source, bakesSolvers);
        Document played = side.removedFrom(live ? source.mapNodes(BakedScene::withoutSolvers) : source)
                .withAnimator(source.animator().withSpeed(1));
        if (bakesSolvers) {
            String baked =
                    "Balaur can't solve this rig as Rig2D does, so its modifiers and ragdoll are baked into the clips";
            job.output().warn(Warning.of(baked));
        }
        BakedRig rig = new BakedRig(
                job, played, source.animator().clips(), true, job.progress().between(0.4, 0.8));
        return side.restoredTo(
                new BakedScene(source, base, rig).document(),
                job,
                job.progress().between(0.8, 0.8));
    }

    /** What Balaur has no way to say of a node, as patterns for its name. */
    private static List<String> losses(Node node) {
        Stream.Builder<String> losses = Stream.builder();
        if (node.polygon() != null && node.polygon().blendMode() != BlendMode.NORMAL) {
            losses.add("Balaur has no blend modes, so %s will be drawn normally");
        }
        if (node.mesh() != null && node.mesh().bones().size() > MOST_JOINTS) {
            losses.add("Balaur skins a polygon to at most " + MOST_JOINTS + " bones, so split %s");
        }
        Animator animator = node.animator();
        if (animator != null
                && !(animator.layers().isEmpty()
                        && animator.sequences().isEmpty()
                        && animator.tweens().isEmpty()
                        && animator.rootMotion().isEmpty())) {
            losses.add(
                    "a Balaur scene holds no layers, sequences, tweens or root motion, so only the clips of %s are kept");
        }
        return losses.build().toList();
    }

    private static byte[] text(TableOut table) {
        return TomlText.of(table).getBytes(StandardCharsets.UTF_8);
    }
}

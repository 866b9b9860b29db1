package org.rig2d.e2e.edits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** A rig to try edits on, and the measures of what an edit has moved. */
record EditedRig(String name, Document document, Textures textures) {
    /** A tenth of a pixel. */
    static final float UNSEEN = 1e-3f;

    /** {@code own:} is a resource beside the tests, {@code cases:} and {@code data:} are other people's. */
    static EditedRig of(String name) {
        String file = name.substring(name.indexOf(':') + 1);
        if (name.startsWith("cases:") || name.startsWith("data:")) {
            Imported imported = Importers.read(name.startsWith("data:") ? TestData.shared(file) : TestData.cases(file));
            return new EditedRig(name, Triangulation.of(imported.document()), imported.textures());
        }
        Path path = name.startsWith("own:") ? own(file) : TestData.project(file);
        return new EditedRig(name, Triangulation.of(RigFormat.load(path).document()), FolderTextures.beside(path));
    }

    static Path own(String file) {
        return TestData.project("src/test/resources/edits/" + file);
    }

    EditedRig with(Document changed) {
        return new EditedRig(name, changed, textures);
    }

    /** Posed by its keys alone. */
    EditedRig withoutModifiers() {
        return with(document.mapNodes(node -> node.withModifier(null).withRagdoll(null))
                .mapClips(clip -> clip.withTracks(clip.tracks().stream()
                        .filter(track -> !track.property().name().matches("(modifier2d|ragdoll)/.*"))
                        .toList())));
    }

    RigAsset asset() {
        return RigAsset.of(document, textures);
    }

    Pose played(String clip, double seconds) {
        RigInstance instance = playing(asset(), clip);
        instance.player().seek(seconds);
        instance.update(0);
        return instance.pose();
    }

    private static RigInstance playing(RigAsset asset, String clip) {
        RigInstance instance = asset.instantiateStopped();
        instance.player().setLoopMode(LoopMode.NONE);
        instance.player().play(clip);
        return instance;
    }

    /** Every vertex of every polygon that both have, shown or not. */
    void assertSetupKept(Document edited, String edit) {
        assertSame(asset().setupPose(), with(edited).asset().setupPose(), node -> true, UNSEEN / 2, edit + " in setup");
    }

    /** The vertices and bones that are {@code watched}, at eight moments of each clip. */
    void assertClipsKept(Document edited, Predicate<Node> watched, float slack, String edit) {
        RigAsset before = asset();
        RigAsset after = with(edited).asset();
        for (Clip clip : document.animator().clips()) {
            RigInstance was = playing(before, clip.name());
            RigInstance now = playing(after, clip.name());
            int ticks = Math.max(1, (int) (Math.min(4, clip.length()) * 60 / 7));
            for (int step = 0; step < 8; step++) {
                for (int tick = 0; tick < (step == 0 ? 1 : ticks); tick++) {
                    was.update(1 / 60.0);
                    now.update(1 / 60.0);
                }
                assertSame(was.pose(), now.pose(), watched, slack, edit + " in " + clip.name() + " at " + was.time());
            }
        }
    }

    private void assertSame(Pose was, Pose now, Predicate<Node> watched, float slack, String when) {
        for (Node node : document.nodes()) {
            if (now.document().contains(node.id()) && watched.test(node)) {
                Floats from = points(was, node);
                Floats to = points(now, node);
                assertEquals(from.size(), to.size(), () -> name + ": " + when + ": " + node.id());
                for (int i = 0; 2 * i < from.size(); i++) {
                    assertEquals(
                            0, from.point(i).distance(to.point(i)), slack, () -> name + ": " + when + ": " + node.id());
                }
            }
        }
    }

    private static Floats points(Pose pose, Node node) {
        Affine world = pose.world(node.id());
        return node.isBone()
                ? Floats.ofPoints(
                        List.of(world.origin(), world.apply(node.bone().reach())))
                : Floats.of(pose.vertices(node.id()));
    }
}

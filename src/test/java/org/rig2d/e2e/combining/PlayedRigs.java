package org.rig2d.e2e.combining;

import java.nio.file.Path;
import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** The rigs that calls are combined on. */
final class PlayedRigs {
    /** Has a machine with conditions and checks, and modifiers of several kinds. */
    static final Path EVERYTHING =
            TestData.project("runtime-export/runtime/src/test/resources/version1/everything.rig.toml");

    /** As in the manual. */
    static final Tween HURT = Tween.of(
            "hurt",
            TweenStep.to(Ref.EMPTY, Property.TINT, 0.05f, Ease.LINEAR, 1, 0.3f, 0.3f, 1),
            TweenStep.to(Ref.EMPTY, Property.TINT, 0.3f, Ease.OUT_QUAD, 1, 1, 1, 1),
            TweenStep.call("recovered"));

    private PlayedRigs() {}

    /** With a tween and a sequence stored in him. */
    static RigAsset pip() {
        Path file = TestData.project("samples/pip/pip.rig.toml");
        Document pip = Triangulation.of(RigFormat.load(file).document());
        Sequence greeting = Sequence.of("greeting", List.of(new SequenceEvent.Blend(0, "wave", 0.2f, Extras.EMPTY)));
        return RigAsset.of(
                pip.withAnimator(pip.animator().withTweens(List.of(HURT)).withSequences(List.of(greeting))),
                FolderTextures.beside(file));
    }

    /** Imported from the shared data, and given a ragdoll and a floor. */
    static RigAsset imported(String file) {
        Imported imported = Importers.read(TestData.shared(file));
        Document bare = imported.document();
        Document limp = RagdollEdits.build(bare, RagdollEdits.rigOf(bare), imported.textures())
                .document();
        return RigAsset.of(RagdollEdits.addFloor(limp, imported.textures()).document(), imported.textures());
    }

    static RigAsset spineboy() {
        return imported("spine/spineboy/spineboy-pro.json");
    }
}

package org.rig2d.e2e.combining;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Comparison;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BlendSpaceEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.LayerEdits;
import org.rig2d.core.edit.MachineEdits;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFiles;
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

    private static final List<RigAsset> SPLIT = new ArrayList<>();

    private PlayedRigs() {}

    /** Pip's base, wearing his outfit, and that outfit's bundle. */
    static synchronized List<RigAsset> split() {
        if (SPLIT.isEmpty()) {
            ExportOptions options = ExportOptions.of(ExportFormat.RUNTIME)
                    .withSplitOutfits(true)
                    .withScale(0.05)
                    .withOutfits(List.of("winter"));
            RigAsset pip = pip();
            Map<String, byte[]> files = Export.of(
                            pip.document(), (Textures) pip.textureSizes(), "pip", options, Progress.NONE)
                    .files();
            RigFiles source = path -> files.containsKey(path) ? new ByteArrayInputStream(files.get(path)) : null;
            SPLIT.add(RigAsset.load(source, "pip.rig.toml"));
            SPLIT.add(RigAsset.load(source, SPLIT.get(0).bundleOf("winter")));
        }
        return SPLIT;
    }

    /** With a tween and a sequence stored in him. */
    static RigAsset pip() {
        Path file = TestData.project("samples/pip/pip.rig.toml");
        Document pip = Triangulation.of(RigFormat.load(file).document());
        Sequence greeting = Sequence.of("greeting", List.of(new SequenceEvent.Blend(0, "wave", 0.2f, Extras.EMPTY)));
        return RigAsset.of(
                pip.withAnimator(pip.animator().withTweens(List.of(HURT)).withSequences(List.of(greeting))),
                FolderTextures.beside(file));
    }

    /** {@link #EVERYTHING}, with parameters u and v, and its clips in blend spaces that play as its first clip and a layer. */
    static RigAsset blended() {
        RigAsset plain = RigAsset.load(EVERYTHING);
        Document rig =
                plain.document().withParameters(List.of(Parameter.of("u", -1, 1, 0.3f), Parameter.of("v", 0, 2, 0.5f)));
        List<String> clips = rig.animator().clipNames();
        List<BlendSpace.Point> points = IntStream.range(0, clips.size())
                .mapToObj(i -> new BlendSpace.Point(clips.get(i), (float) i / clips.size(), i % 3))
                .toList();
        rig = ClipEdits.update(
                rig,
                clips.get(0),
                clip -> clip.withTracks(Stream.concat(
                                clip.tracks().stream(),
                                Stream.of(Track.of(Ref.EMPTY, Property.parameter("u"), Key.of(0, -1f), Key.of(1, 2f))))
                        .toList()));
        rig = BlendSpaceEdits.add(rig, "pad", BlendSpace.of("u", "v", points)).document();
        rig = BlendSpaceEdits.add(
                        rig,
                        "line",
                        BlendSpace.of(
                                "u",
                                points.stream().map(point -> point.withY(0)).toList()))
                .document();
        rig = rig.mapClips(clip -> clip.blendSpace() != null
                ? clip.withBlendSpace(clip.blendSpace().withSync(clip.name().equals("line") ? "step" : ""))
                : clip.withEvents(
                        List.of(ClipEvent.of(clip.length() / 5, "step"), ClipEvent.of(clip.length() / 2, "step"))));
        Node owner = rig.named("Machine");
        StateMachine machine = owner.machine().machine();
        rig = rig.with(owner.withMachine(owner.machine()
                .withMachine(MachineEdits.addTransition(
                        machine,
                        "",
                        Transition.of(StateMachine.ANY, machine.start())
                                .withAdvance(Transition.Advance.AUTO)
                                .withTrigger("hit")
                                .withComparisons(List.of(Comparison.parse("v < 1")))
                                .withBlendTime(0.3f)
                                .withFadeMode(FadeMode.INERTIAL)))));
        rig = LayerEdits.add(rig, LayerSetup.of("line").withWeight(0.5f));
        return plain.recompiled(rig.withAnimator(rig.animator().withAutoplay("pad")), plain.textureSizes());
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

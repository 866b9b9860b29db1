package org.rig2d.app.editor.animate.retarget;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.storage.RigWriter;
import org.rig2d.app.storage.SourceFiles;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneMapEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.bake.Baking;

/**
 * The bone map that the dock edits, and the other rig whose clips it is tried on. A map in the animator changes every
 * clip that the rig plays, so until the artist asks for that, the map is only a note of the editor's.
 */
public final class BoneMapModel {
    /** Clips whose targets are paths, and the skeleton that they were made for. */
    record Source(String name, List<Clip> clips, SkeletonProfile profile) {}

    private static final String NOTE = "bone_map";
    private static final String PREVIEWED = "retargeted clip";
    private static final Source NONE = new Source("", List.of(), SkeletonProfile.HUMANOID);

    private final Editor editor;
    private final DockPreview preview;
    private Source source = NONE;
    private String clip = "";

    public BoneMapModel(Editor editor) {
        this.editor = editor;
        preview = new DockPreview(editor, "Bone map", this::start);
        editor.edited().listen(preview::refresh);
        editor.opened().listen(() -> source = NONE);
    }

    public DockPreview preview() {
        return preview;
    }

    Source source() {
        return source;
    }

    public boolean hasClip() {
        return !source.clips.isEmpty();
    }

    /** Reads a rig, a clip file or another tool's rig, off the UI thread, and fills the map by name. */
    public void load(Path file) {
        load(file, "");
    }

    void load(Path file, String firstClip) {
        editor.jobs().run("Reading " + file.getFileName(), progress -> read(file, progress), read -> {
            source = read;
            clip = firstClip;
            fill();
            preview.restart();
        });
    }

    private static Source read(Path file, JobProgress progress) {
        String name = String.valueOf(file.getFileName());
        boolean ours = name.toLowerCase(Locale.ROOT).endsWith(".toml");
        List<Clip> clips = ours ? RigFormat.loadClips(file, warning -> {}) : List.of();
        Document rig = ours ? rigIn(file) : Importers.read(file).document();
        if (rig != null) {
            Document plain = baked(rig, progress);
            clips = keyed(plain).stream()
                    .map(each -> BoneMapEdits.unlinked(plain, each))
                    .toList();
        }
        Checks.that(!clips.isEmpty(), name + " holds no clip; choose a file that has some");
        return new Source(name, clips, rig == null ? profileOf(clips) : BoneMapEdits.profileOf(rig));
    }

    /** A blend space has no keys of its own. */
    private static List<Clip> keyed(Document rig) {
        return rig.animator().clips().stream()
                .filter(each -> each.blendSpace() == null)
                .toList();
    }

    /** A leg that IK moves has no keys of its own to retarget, until they are baked. */
    private static Document baked(Document rig, JobProgress progress) {
        List<NodeId> reaching = rig.nodes().stream()
                .filter(node ->
                        node.modifier() != null && !node.modifier().target().isEmpty())
                .map(Node::id)
                .toList();
        // Only the bones matter, and a rig with no art is much quicker to compile.
        Document baked = rig.mapNodes(node -> node.withPolygon(null));
        List<Clip> clips = keyed(rig);
        for (int i = 0; i < clips.size() && !reaching.isEmpty(); i++) {
            int done = i;
            baked = Baking.bake(
                    baked,
                    clips.get(i).name(),
                    reaching,
                    TextureSizes.NONE,
                    KeyReduction.Tolerance.FINE,
                    share -> progress.report((done + share) / clips.size()));
        }
        return baked;
    }

    /** Null for a file of clips alone. */
    private static @Nullable Document rigIn(Path file) {
        try {
            Document rig = RigFormat.load(file).document();
            return rig.bones(rig.root().id()).isEmpty() ? null : rig;
        } catch (RigException clipsAlone) {
            return null;
        }
    }

    /** Clips with no rig say nothing of rests, so each angle is a turn from the rest, as for the humanoid. */
    private static SkeletonProfile profileOf(List<Clip> clips) {
        List<String> names = clips.stream()
                .flatMap(each -> each.tracks().stream())
                .map(track -> track.target().path())
                .filter(path -> !path.isEmpty())
                .distinct()
                .toList();
        return names.stream().allMatch(each -> SkeletonProfile.HUMANOID.find(each) != null)
                ? SkeletonProfile.HUMANOID
                : SkeletonProfile.of(names.stream()
                        .map(each -> new SkeletonProfile.Entry(each, Vec2.ZERO, 0))
                        .toList());
    }

    /** Whether the map is the animator's own. */
    boolean isInRig() {
        return editor.shown().animator().retarget() != null;
    }

    public BoneMap map() {
        Document document = editor.shown();
        BoneMap own = document.animator().retarget();
        if (own != null) {
            return own;
        }
        Map<String, Ref> pairs = new LinkedHashMap<>();
        for (SkeletonProfile.Entry entry : source.profile.bones()) {
            NodeId node = new NodeId(document.editor().table(NOTE).text(entry.name(), "?"));
            if (document.contains(node)) {
                pairs.put(entry.name(), Ref.to(node));
            }
        }
        return BoneMap.of(pairs).withProfile(source.profile);
    }

    /** The names to pair: the profile's, and any others that the map or the source has. */
    List<String> names() {
        BoneMap map = map();
        Stream<SkeletonProfile.Entry> entries = Stream.concat(
                map.profile().bones().stream(), hasClip() ? source.profile.bones().stream() : Stream.empty());
        return Stream.concat(entries.map(SkeletonProfile.Entry::name), map.bones().keySet().stream())
                .distinct()
                .toList();
    }

    private void put(String step, BoneMap map) {
        Document document = editor.document();
        editor.commit(
                step, isInRig() ? document.withAnimator(document.animator().withRetarget(map)) : noted(document, map));
        editor.changed().fire();
    }

    /** Pairs made for other skeletons stay noted, for when those are opened again. */
    private Document noted(Document document, BoneMap map) {
        Extras note = document.editor().table(NOTE);
        for (String name : names()) {
            Node node = map.bones().containsKey(name)
                    ? document.resolve(
                            BoneMapEdits.rootOf(document), map.bones().getOrDefault(name, Ref.EMPTY))
                    : null;
            note = note.with(name, node == null ? null : node.id().text());
        }
        return document.withEditor(document.editor().with(NOTE, note.isEmpty() ? null : note));
    }

    public void fill() {
        put("Fill bone map", BoneMapEdits.fill(editor.document(), map()));
    }

    public void clear() {
        put("Clear bone map", map().withBones(Map.of()));
    }

    @Nullable
    Node nodeOf(String name) {
        Ref paired = map().bones().get(name);
        return paired == null ? null : editor.shown().resolve(BoneMapEdits.rootOf(editor.shown()), paired);
    }

    void pair(String name, @Nullable NodeId node) {
        put("Pair bone", BoneMapEdits.pair(map(), name, node));
    }

    /** On, the rig's own clips play through the map, in the game too. */
    Field<Boolean> inRig() {
        return editor.field(
                "Set the rig's bone map",
                document -> isInRig(),
                (document, on) -> (on ? document : noted(document, map()))
                        .withAnimator(document.animator().withRetarget(on ? map() : null)));
    }

    Field<String> clip() {
        return Field.of(() -> hasClip() ? chosen().name() : "", name -> {
            clip = name;
            preview.restart();
        });
    }

    private Clip chosen() {
        Checks.that(hasClip(), "choose another rig's clips first");
        return source.clips.stream()
                .filter(each -> each.name().equals(clip))
                .findFirst()
                .orElse(source.clips.get(0));
    }

    private Clip converted() {
        return BoneMapEdits.convert(editor.shown(), chosen(), map());
    }

    private void start(RigInstance instance) {
        instance.player().setRetarget(null);
        instance.player().addClip(converted().withName(PREVIEWED).withLoopMode(LoopMode.LINEAR));
        instance.player().play(PREVIEWED);
    }

    /** Makes the previewed clip one of this rig's. A rig that has its own map takes it unchanged. */
    public void addClip() {
        ClipEdits.Added added = ClipEdits.add(editor.document(), isInRig() ? chosen() : converted());
        editor.commit("Add retargeted clip", added.document());
        editor.playback().setClip(added.name());
    }

    void save(Path file) {
        List<Path> sources =
                new ArrayList<>(SourceFiles.art(editor.document(), editor.art().folder()));
        Optional.ofNullable(editor.file()).ifPresent(sources::add);
        RigWriter.createBoneMap(map(), editor.document(), file, sources)
                .forEach(replaced -> editor.notices().tell(replaced.message()));
        editor.notices().tell("Saved " + file.getFileName() + ".");
    }
}

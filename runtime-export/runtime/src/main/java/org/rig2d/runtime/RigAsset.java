package org.rig2d.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.playback.RigProgram;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.Snapshot;
import org.rig2d.ik.internal.Solvers;
import org.rig2d.runtime.format.LoadedRig;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.areas.AreaReach;
import org.rig2d.runtime.internal.files.AtomicFiles;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.files.FolderFiles;
import org.rig2d.runtime.internal.texture.StoredArt;
import org.rig2d.runtime.internal.toml.FileLimits;

/**
 * A compiled rig. It is immutable, and shared by all its instances on any thread. Loading fails with a {@link
 * RigException} that reads {@code file:line:column: cause}.
 */
public final class RigAsset {
    private final RigProgram program;
    private final TextureSizes sizes;
    private final @Nullable Bundle bundle;
    private final List<Warning> warnings;
    private final @Nullable AreaReach areaReach;
    private final RigAsset whole;
    private final StoredArt art;
    private final SlotLookup slots;

    private RigAsset(RigProgram program, TextureSizes sizes, @Nullable Bundle bundle, List<Warning> warnings) {
        this(program, sizes, bundle, warnings, null);
    }

    private RigAsset(
            RigProgram program,
            TextureSizes sizes,
            @Nullable Bundle bundle,
            List<Warning> warnings,
            @Nullable RigAsset whole) {
        this.whole = whole != null ? whole : this;
        this.program = program;
        this.sizes = sizes;
        this.bundle = bundle;
        this.warnings = warnings;
        art = new StoredArt(
                this, sizes instanceof Textures bitmaps ? bitmaps : null, bundle == null ? RigFiles.NONE : bundle);
        slots = new SlotLookup(program.rig().document());
        areaReach = program.rig().areaNodes().length == 0 ? null : new AreaReach(program);
    }

    /** Loads an export. It may name only files inside its own folder. */
    public static RigAsset load(Path file) {
        Path real = FolderFiles.target(FolderFiles.existing(Checks.given("the file", file)));
        return load(RigFiles.inside(FolderFiles.folderOf(real)), String.valueOf(real.getFileName()));
    }

    /** Loads an export from the class path, such as {@code "rigs/hero/hero.rig.toml"}. */
    public static RigAsset loadResource(String resource) {
        Checks.given("the resource", resource);
        ClassLoader loader = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), RigAsset.class.getClassLoader());
        String path = FilePaths.normalise(resource);
        int name = path.lastIndexOf('/') + 1;
        return load(RigFiles.onClassPath(loader, path.substring(0, name)), path.substring(name));
    }

    /** Loads the rig called {@code name} among {@code files}, which also decide what else it may name. */
    public static RigAsset load(RigFiles files, String name) {
        return Reloads.first(
                Checks.given("the source of files", files), Checks.given("the name", name), null, RigAsset::load);
    }

    /** Loads a rig from a stream, which is left open. {@code files} holds its textures and whatever else it names. */
    public static RigAsset load(InputStream rig, RigFiles files) {
        Checks.given("the stream", rig);
        Checks.given("the source of files", files);
        try {
            return Reloads.first(files, "<stream>", rig.readNBytes(FileLimits.BYTES + 1), RigAsset::load);
        } catch (IOException failure) {
            throw new PlacedException("<stream>", "can't be read: " + AtomicFiles.reason(failure));
        }
    }

    private static RigAsset load(Bundle bundle) {
        LoadedRig loaded = RigFormat.load(bundle, bundle.name());
        try {
            RigProgram program = compile(loaded.document(), bundle, null);
            for (Warning fault : program.faults()) {
                throw new RigException(fault.message());
            }
            return new RigAsset(
                    program,
                    bundle,
                    bundle,
                    Stream.concat(
                                    loaded.warnings().stream(),
                                    program.rig().warnings().stream()
                                            .filter(later -> !loaded.hasWarnedOf(later))
                                            .distinct()
                                            .map(loaded::placed))
                            .toList());
        } catch (RigException fault) {
            throw loaded.placed(fault);
        }
    }

    /**
     * Compiles a document, whose meshes must be triangulated. To draw it, let {@code sizes} be {@link Textures}, which hold
     * the pixels too, or call {@link #withTextures}.
     */
    public static RigAsset of(Document document, TextureSizes sizes) {
        RigProgram program = compile(document, sizes, null);
        return new RigAsset(program, sizes, null, program.rig().warnings());
    }

    /**
     * The same rig, drawn with the image files in {@code files}. They give the sizes that it did not know, and {@link
     * #refreshed} watches them.
     */
    public RigAsset withTextures(RigFiles files) {
        Document document = document();
        TextureSizes known = sizes;
        return Reloads.first(Checks.given("the source of files", files), "", null, images -> {
            TextureSizes all = texture -> {
                Vec2 size = known.sizeOf(texture);
                return size != null ? size : images.sizeOf(texture);
            };
            RigProgram compiled = compile(document, all, null);
            return new RigAsset(compiled, all, images, compiled.rig().warnings());
        });
    }

    /** Compiles an edited version of this rig, with the same files, reusing the meshes and curves that did not change. */
    public RigAsset recompiled(Document document, TextureSizes changedSizes) {
        RigProgram changed = compile(document, changedSizes, program.rig());
        return new RigAsset(changed, changedSizes, bundle, changed.rig().warnings());
    }

    /** A body or a piece that is cut from this rig. */
    RigAsset severed(Document part, int bone, @Nullable Snapshot body) {
        CompiledRig rig = new CompiledRig(part, sizes, new Solvers(), program.rig());
        RigProgram.Cut cut =
                new RigProgram.Cut(program, program.rig().node(bone).id(), body);
        return new RigAsset(new RigProgram(rig, cut), sizes, bundle, rig.warnings(), whole);
    }

    /** The rig before any cut. */
    RigAsset whole() {
        return whole;
    }

    private static RigProgram compile(Document document, TextureSizes sizes, @Nullable CompiledRig previous) {
        Checks.given("the document", document);
        Checks.given("the source of texture sizes", sizes);
        return new RigProgram(new CompiledRig(document, sizes, new Solvers(), previous));
    }

    /**
     * For hot reload: the rig as its files now stand, or this very asset if it is up to date. Everyone who asks gets the
     * same new one; hand it to {@link RigInstance#reload}. A broken file throws once, and this asset stays usable.
     */
    public RigAsset refreshed() {
        if (bundle != null) {
            bundle.family().refresh();
        }
        return newest();
    }

    /** As {@link #refreshed}, but with no look at the files: the last version that anyone's call has loaded. */
    public RigAsset newest() {
        RigAsset newest = bundle == null ? this : bundle.family().newest();
        return newest.bundle == bundle ? this : newest;
    }

    void countInstance(int change) {
        if (bundle != null) {
            bundle.countInstance(change);
        }
    }

    /** Null for a rig with no areas. */
    @Nullable
    AreaReach areaReach() {
        return areaReach;
    }

    /** Its textures, for drawing it as a part of another instance. */
    StoredArt art() {
        return art;
    }

    SlotLookup slots() {
        return slots;
    }

    RigProgram program() {
        return program;
    }

    /** The document that it was compiled from. */
    public Document document() {
        return program.rig().document();
    }

    /** The paths of the textures that its polygons use, each once. */
    public List<String> textures() {
        return document().polygons().stream()
                .map(Node::texture)
                .filter(texture -> !texture.isEmpty())
                .distinct()
                .toList();
    }

    /** The name of the file beside it that holds an outfit's art, for {@link RigInstance#addOutfit}; empty if it has that itself. */
    public String bundleOf(String outfit) {
        List<String> names = Lists.map(document().outfits(), Outfit::name);
        if (!names.contains(Checks.given("the name of the outfit", outfit))) {
            throw Spelling.unknown("outfit", outfit, names);
        }
        return OutfitBundles.fileOf(document(), outfit);
    }

    /** The sizes of textures that it was compiled with. */
    public TextureSizes textureSizes() {
        return sizes;
    }

    /** Where renderers open its {@link #textures}. The same object for a recompiled asset, and a new one once refreshed. */
    public RigFiles files() {
        return bundle == null ? RigFiles.NONE : bundle;
    }

    /** What is wrong but does not stop it from playing, such as a missing texture or a track that is skipped. */
    public List<Warning> warnings() {
        return warnings;
    }

    /**
     * Wrong names of clips, states, bones or outfits in what the file starts. With any, {@link #instantiate} fails. A
     * loaded asset has none, since loading refuses them.
     */
    public List<Warning> faults() {
        return program.faults();
    }

    /** Compiles every clip now, so that none is compiled in the frame that first plays it. Returns this asset. */
    public RigAsset prepare() {
        for (CompiledAnimator animator : program.rig().animators()) {
            animator.setup().clips().forEach(clip -> animator.clip(clip.name()));
        }
        return this;
    }

    /** The pose with no clip and no modifier. */
    public Pose setupPose() {
        return program.rig().setupPose();
    }

    /** A new instance that starts what the file starts: its clip, layers, state machine and sequence. */
    public RigInstance instantiate() {
        return new RigInstance(this, true);
    }

    /** A new instance that starts nothing and has its state machine off. */
    public RigInstance instantiateStopped() {
        return new RigInstance(this, false);
    }
}

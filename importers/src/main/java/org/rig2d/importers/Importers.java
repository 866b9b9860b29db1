package org.rig2d.importers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.Unreadable;
import org.rig2d.importers.internal.art.ArtNodes;
import org.rig2d.importers.internal.art.Artwork;
import org.rig2d.importers.internal.art.LoosePictures;
import org.rig2d.importers.internal.art.OraReader;
import org.rig2d.importers.internal.art.Sheets;
import org.rig2d.importers.internal.aseprite.AsepriteReader;
import org.rig2d.importers.internal.dragonbones.DragonBonesReader;
import org.rig2d.importers.internal.gltf.GltfFile;
import org.rig2d.importers.internal.gltf.GltfReader;
import org.rig2d.importers.internal.image.StoredPicture;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.krita.KritaReader;
import org.rig2d.importers.internal.psd.PsdReader;
import org.rig2d.importers.internal.spine.SpineReader;

/** Turns a picture, layered art or another tool's rig into a document. */
public final class Importers {
    /** The extensions that a file dialog offers, in lower case. Files are told apart by their content. */
    public static final List<String> EXTENSIONS = ImportNames.EXTENSIONS;

    private static final int HEAD_BYTES = 256;

    private Importers() {}

    /** Reads a source with the default options. */
    public static Imported read(Path source) {
        return read(source, ImportOptions.DEFAULT);
    }

    /** Reads a file or a folder of parts. It writes nothing. */
    public static Imported read(Path source, ImportOptions options) {
        return Input.within(source.toString(), () -> {
            String name = Files.isDirectory(source) ? ImportNames.of(source) : ImportNames.stem(ImportNames.of(source));
            RigBuilder rig = new RigBuilder(name);
            if (!Files.isDirectory(source)) {
                rig.source(source);
            }
            Artwork art = artwork(source, name, options, rig);
            Document document = art == null
                    ? otherToolsRig(source, options, rig)
                    : ArtNodes.build(
                            art,
                            source,
                            options.removeBackground()
                                    && (art.loose() || !options.cut().isEmpty()),
                            options.liveMasks(),
                            options.cut(),
                            rig);
            return new Imported(document, rig.images(), rig.files(), rig.warnings(), rig.sources());
        });
    }

    /** The choices for {@link ImportOptions#armature}, the default first. None unless it is a DragonBones file. */
    public static List<String> armatures(Path source) {
        if (!ImportNames.hasExtension(source, List.of("json"))) {
            return List.of();
        }
        Json json = Json.read(source);
        return DragonBonesReader.matches(json) ? DragonBonesReader.names(json) : List.of();
    }

    private static Document otherToolsRig(Path source, ImportOptions options, RigBuilder rig) {
        boolean fromSide = options.view() == ImportOptions.View.SIDE;
        byte[] head = Input.head(source, HEAD_BYTES);
        if (GltfFile.isBinary(head)) {
            return GltfReader.read(GltfFile.binary(source), fromSide, rig);
        }
        Unreadable.refuse(source, head);
        Json json = Json.read(source);
        if (GltfFile.matches(json)) {
            return GltfReader.read(new GltfFile(source, json), fromSide, rig);
        }
        if (SpineReader.matches(json)) {
            return SpineReader.read(source, json, options.atlas(), rig);
        }
        if (DragonBonesReader.matches(json)) {
            return DragonBonesReader.read(source, json, options.armature(), options.atlas(), rig);
        }
        throw new RigException(Unreadable.reason(source, key -> json.isObject() && json.has(key))
                .orElse("this JSON is not a Spine skeleton, a DragonBones skeleton or a glTF scene"));
    }

    /** Null if the source is not art. A file that starts like nothing we know is judged by its extension. */
    private static @Nullable Artwork artwork(Path source, String name, ImportOptions options, RigBuilder rig) {
        byte[] head = Input.head(source, HEAD_BYTES);
        boolean isPicture = !Files.isDirectory(source)
                && !OraReader.matches(head)
                && !PsdReader.matches(head)
                && !AsepriteReader.matches(head)
                && StoredPicture.isMeantAsPicture(source);
        if (isPicture) {
            Artwork picture = new LoosePictures(rig, options.removeBackground()).single(source);
            return options.cut().isEmpty()
                    ? picture
                    : Sheets.cut(picture.layers().get(0), options.cut());
        }
        if (!options.cut().isEmpty()) {
            throw new RigException("only a PNG, JPEG or WebP picture can be cut up");
        }
        if (Files.isDirectory(source)) {
            return new LoosePictures(rig, options.removeBackground()).folder(source);
        }
        if (KritaReader.matches(source, head)) {
            return KritaReader.read(source, rig);
        }
        if (OraReader.matches(head)) {
            return OraReader.read(source, rig);
        }
        if (AsepriteReader.matches(head)
                || (!PsdReader.matches(head) && ImportNames.hasExtension(source, List.of("aseprite", "ase")))) {
            return AsepriteReader.read(Input.bytes(source, ImportLimits.FILE_BYTES), rig);
        }
        if (PsdReader.matches(head) || ImportNames.hasExtension(source, List.of("psd", "psb"))) {
            return new PsdReader(Input.bytes(source, ImportLimits.FILE_BYTES), rig).artwork(name);
        }
        return null;
    }
}

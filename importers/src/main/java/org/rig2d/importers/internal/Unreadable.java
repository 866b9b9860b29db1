package org.rig2d.importers.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.rig2d.core.RigException;

/** Names the files that people may bring but that no reader takes, each with the way out. */
public final class Unreadable {
    private static final int HEAD_BYTES = 256;
    private static final String TAKEN =
            "PNG, JPEG, WebP, PSD, PSB, OpenRaster, Krita, Aseprite, a folder of parts, glTF, GLB, DragonBones JSON or Spine JSON";
    private static final String AS_PNG = "save it as PNG and import that";
    private static final String AS_PSD = "export it as PSD and import that";
    private static final String AS_GLTF = "export it as glTF and import that";
    private static final String ITS_ART = "import the PSD or the folder of pictures that it was made from";
    private static final String AS_PARTS =
            "export each layer of one frame as a PNG into a folder, and import the folder";

    /**
     * One kind of file. Each of its marks is enough to tell it, and an empty one tells nothing.
     *
     * @param extensions with spaces between them
     * @param start a pattern for its first bytes, one character each
     * @param keys for JSON, the keys that it has at the top, with spaces between them
     */
    private record Kind(boolean isArt, String what, String extensions, String start, String keys, String wayOut) {
        String reason() {
            return "this is " + what + "; " + wayOut;
        }
    }

    private static final List<Kind> KINDS = List.of(
            art(
                    "a GIMP document",
                    "xcf xcf.gz xcf.bz2 xcf.xz",
                    "gimp xcf ",
                    "in GIMP, export it as OpenRaster (.ora) or PSD and import that"),
            art("a Clip Studio document", "clip", "CSFCHUNK", "save a copy as PSD and import that"),
            art("a Procreate document", "procreate", "", AS_PSD),
            art("an Affinity document", "afphoto afdesign af", "\\x00\\xffKA", AS_PSD),
            art("a PaintTool SAI document", "sai sai2", "SAI-CANVAS", AS_PSD),
            art("a MediBang or FireAlpaca document", "mdp", "mdipack", AS_PSD),
            art("a Paint.NET document", "pdn", "PDN3", AS_PARTS),
            art("a Pixelorama, Piskel or Pyxel Edit document", "pxo piskel pyxel", "", AS_PARTS),
            art("a GIF picture", "gif", "GIF8[79]a", "save one frame as PNG and import that"),
            art(
                    "a TIFF picture",
                    "tif tiff",
                    "II[*+]\\x00|MM\\x00[*+]",
                    "save it as PNG, or as PSD to keep its layers, and import that"),
            art("a BMP picture", "bmp", "BM.{4}\\x00{4}", AS_PNG),
            art("a TGA picture", "tga", "", AS_PNG),
            art("an AVIF or HEIC picture", "avif heic heif", ".{4}ftyp(avi[fs]|hei[cx]|mif1)", AS_PNG),
            art("a JPEG XL picture", "jxl", "\\xff\\x0a|.{4}JXL ", AS_PNG),
            art("an OpenEXR picture", "exr", "v/1\\x01", AS_PNG),
            art("a texture packed for a GPU", "dds ktx ktx2 pvr astc basis", "DDS |\\xabKTX ", AS_PNG),
            art(
                    "an SVG vector drawing",
                    "svg svgz",
                    "[^{]{0,3}\\s*(<[?!].*)?<svg",
                    "export it as PNG, or its layers as a folder of PNGs, and import that"),
            art("a PDF or Illustrator drawing", "pdf ai eps", "%PDF-|%!PS", "export it as PSD or PNG and import that"),
            other("a video", "mp4 mov webm mkv avi", "", "save one frame as PNG and import that"),
            other("DragonBones' binary format", "dbbin", "DBDT", "export the skeleton as JSON and import that"),
            // A binary skeleton spells its version near its start, whatever the file is called.
            other(
                    "Spine's binary format",
                    "skel skel.bytes skel.txt",
                    ".{0,40}[\\x04-\\x10][234]\\.\\d\\.\\d",
                    "in Spine, export the skeleton as JSON and import that"),
            other("a Spine project", "spine", "", "in Spine, export it as JSON with an atlas and import the JSON"),
            other("an atlas", "atlas atlas.txt atlas.bytes", "", "import the skeleton's JSON that lies beside it"),
            other("a DragonBones project", "dbproj", "", "export it as JSON with an atlas and import the JSON"),
            json(
                    "a DragonBones atlas",
                    "",
                    "",
                    "SubTexture",
                    "import the skeleton beside it, whose name ends in _ske.json"),
            json(
                    "the index of a sprite sheet",
                    "",
                    "",
                    "frames meta",
                    "import the sheet's picture, and cut it into frames or parts"),
            other("a Godot scene or resource", "tscn escn scn tres", ".{0,3}\\[gd_(scene|resource)|RS[RC]C", ITS_ART),
            other("a Unity asset", "prefab unity unitypackage", "%YAML[^%]*%TAG !u!|UnityFS", ITS_ART),
            json(
                    "a Live2D model",
                    "moc3 moc cmo3 cmox can3 model3.json motion3.json",
                    "MOC3",
                    "FileReferences",
                    "import the PSD that it was made from"),
            other("an Inochi2D puppet", "inp inx", "TRNSRTS", "import the PSD that it was made from"),
            json(
                    "a Spriter project",
                    "scml scon",
                    "[^{]*<spriter_data",
                    "scon_version",
                    "import the folder of pictures that lies beside it"),
            other("a Rive file", "riv rev", "RIVE", ITS_ART),
            json("a Lottie animation", "lottie", "", "fr op layers", ITS_ART),
            other("a Moho project", "moho anime anme", "", ITS_ART),
            other(
                    "an Adobe Animate or Flash file",
                    "fla xfl swf",
                    "",
                    "export its symbols as PNGs into a folder, and import the folder"),
            other("motion capture", "bvh", "", "put it on a rig with 'rig2d motion', or in the Bone map dock"),
            other("an FBX scene", "fbx", "Kaydara FBX", AS_GLTF),
            other("a Blender scene", "blend", "BLENDER", AS_GLTF),
            other("a 3D model", "obj dae usd usda usdz", "", AS_GLTF),
            other(
                    "an archive",
                    "zip 7z rar tar tar.gz tgz",
                    "7z\\xbc\\xaf|Rar!",
                    "unpack it and import what it holds"));

    private Unreadable() {}

    private static Kind art(String what, String extensions, String start, String wayOut) {
        return new Kind(true, what, extensions, start, "", wayOut);
    }

    private static Kind other(String what, String extensions, String start, String wayOut) {
        return json(what, extensions, start, "", wayOut);
    }

    private static Kind json(String what, String extensions, String start, String keys, String wayOut) {
        return new Kind(false, what, extensions, start, keys, wayOut);
    }

    /** What the file is, by its first bytes or else its name, and the way out. Ask only of a file that no reader took. */
    public static Optional<String> reason(Path file) {
        return kindOf(file).map(Kind::reason);
    }

    /** As {@link #reason(Path)}, by its content alone. */
    public static Optional<String> reason(byte[] bytes) {
        return startingAs(bytes).map(Kind::reason);
    }

    /** As {@link #reason(Path)}, for JSON with these keys at its top. */
    public static Optional<String> reason(Path file, Predicate<String> hasKey) {
        return first(kind ->
                        !kind.keys().isEmpty() && words(kind.keys()).stream().allMatch(hasKey))
                .map(Kind::reason)
                .or(() -> reason(file));
    }

    /** Whether it is a picture or a painting program's document, of a kind that is not read. */
    public static boolean isArt(Path file) {
        return kindOf(file).filter(Kind::isArt).isPresent();
    }

    /** Returns only if the file may be JSON, or can't be opened at all. */
    public static void refuse(Path file, byte[] head) {
        String start = Input.text(head).stripLeading();
        if (head.length == 0 || start.matches("(?s)(\\{\\s*([\"}/]|\\w+\\s*:|$)|/[/*]).*")) {
            return;
        }
        Optional<String> reason = ImportNames.hasExtension(file, List.of("toml"))
                ? Optional.of("this is a rig already; open it instead of importing it")
                : reason(file);
        if (reason.isPresent()
                || !(start.isEmpty()
                        || ImportNames.hasExtension(file, List.of("json", "gltf", "json.txt", "json.bytes")))) {
            throw new RigException(reason.orElse(
                    "this is not a kind of file that is imported, or its first bytes are damaged; give " + TAKEN));
        }
    }

    private static Optional<Kind> kindOf(Path file) {
        return startingAs(Input.head(file, HEAD_BYTES))
                .or(() -> first(kind -> ImportNames.hasExtension(file, words(kind.extensions()))));
    }

    private static Optional<Kind> startingAs(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(HEAD_BYTES, bytes.length), StandardCharsets.ISO_8859_1);
        return first(kind -> !kind.start().isEmpty()
                && Pattern.compile(kind.start(), Pattern.DOTALL).matcher(head).lookingAt());
    }

    private static Optional<Kind> first(Predicate<Kind> test) {
        return KINDS.stream().filter(test).findFirst();
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }
}

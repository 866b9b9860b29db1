package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Images;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFormat;

/** Large rigs fit a heap of 512 MB. Each test runs this class's {@code main} in a Java of its own. */
class ExportMemoryTest {
    private static final int SIDE = 8192;

    @TempDir
    Path folder;

    /** Exports the rig in a file once for each {@code FORMAT:SCALE}, into a folder named after the format. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        Document document = RigFormat.load(file).document();
        FolderTextures textures = FolderTextures.beside(file);
        for (String order : List.of(arguments).subList(1, arguments.length)) {
            String[] parts = order.split(":");
            ExportOptions options =
                    ExportOptions.of(ExportFormat.valueOf(parts[0])).withScale(Double.parseDouble(parts[1]));
            Export export = Export.of(document, textures, "rig", options, Progress.NONE);
            Path out = Files.createDirectory(file.resolveSibling(parts[0]));
            for (Map.Entry<String, byte[]> made : export.files().entrySet()) {
                Files.write(out.resolve(made.getKey()), made.getValue());
            }
        }
    }

    private void exportInSmallHeap(String rig, String... orders) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                ExportMemoryTest.class.getName(),
                Files.writeString(folder.resolve("source.rig.toml"), rig).toString()));
        command.addAll(List.of(orders));
        Process child = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertTrue(child.waitFor(10, TimeUnit.MINUTES));
            assertEquals(0, child.exitValue(), Files.readString(log));
        } finally {
            child.destroyForcibly();
        }
    }

    @Test
    void artOf8192PixelsFitsAsABundleAndAsASmallSheet() throws Exception {
        // One bit a pixel is quick to write, and takes as much memory as any other once it is read.
        BufferedImage art = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_BYTE_BINARY);
        byte[] bits = ((DataBufferByte) art.getRaster().getDataBuffer()).getData();
        Arrays.fill(bits, bits.length / 2, bits.length, (byte) 0xFF);
        ImageIO.write(art, "png", folder.resolve("art.png").toFile());
        exportInSmallHeap(
                "[[nodes]]\nname = \"Main\"\npolygon = { texture = \"art.png\" }\n", "RUNTIME:1", "SHEET:0.0625");

        assertEquals(
                new Bounds(-40.96f, -40.96f, 40.96f, 40.96f),
                RigAsset.load(folder.resolve("RUNTIME/rig.rig.toml"))
                        .setupPose()
                        .bounds());
        Bitmap sheet = Images.read(folder.resolve("SHEET/rig.png"));
        assertEquals(SIDE / 16 + 2 * 4, sheet.width());
        assertEquals(List.of(0xFF000000, 0xFFFFFFFF), List.of(sheet.pixel(260, 250), sheet.pixel(260, 270)));
    }

    @Test
    void rigOf200SkinsFitsAsGlbAndAsBalaur() throws Exception {
        Files.write(folder.resolve("art.png"), Images.png(Rig.pattern(16, 16)));
        int slots = 10;
        StringBuilder rig = new StringBuilder("worn = [\"skin0\"]\n");
        for (int skin = 0; skin < 200; skin++) {
            rig.append("[[outfits]]\nname = \"skin%d\"\npieces = [".formatted(skin));
            for (int slot = 0; slot < slots; slot++) {
                rig.append("{ slot = \"Bone/slot%d\", child = \"part%d\" },".formatted(slot, skin));
            }
            rig.append("]\n");
        }
        rig.append("""
                [[nodes]]
                name = "Main"
                [nodes.animation.library.clips.turn]
                length = 30
                tracks = [{ target = "Bone", property = "angle", keys = [{ time = 0, value = 0 }, { time = 30, value = 1 }] }]
                [[nodes]]
                name = "Bone"
                parent = "Main"
                bone2d = { length = 1 }
                """);
        String ring = IntStream.range(0, 16)
                .mapToObj(i -> "[%s, %s]"
                        .formatted((float) Math.cos(i * Math.PI / 8) / 20, (float) Math.sin(i * Math.PI / 8) / 20))
                .collect(Collectors.joining(", "));
        for (int slot = 0; slot < slots; slot++) {
            rig.append("[[nodes]]\nname = \"slot%d\"\nparent = \"Main/Bone\"\nslot = { active = \"part\" }\n"
                    .formatted(slot));
            for (int skin = 0; skin < 200; skin++) {
                rig.append("[[nodes]]\nname = \"part%d\"\nparent = \"Main/Bone/slot%d\"\n".formatted(skin, slot));
                rig.append("polygon = { texture = \"art.png\", mesh = { positions = [%s] } }\n".formatted(ring));
            }
        }
        exportInSmallHeap(rig.toString(), "GLB:1", "BALAUR:1");

        assertEquals(
                slots,
                new GltfPlayer(Files.readAllBytes(folder.resolve("GLB/rig.glb")))
                        .pose("turn", 1)
                        .size());
        RigAsset scene = RigAsset.load(folder.resolve("BALAUR/rig.rig.toml"));
        assertEquals(200 * slots, scene.document().polygons().size());
        assertEquals(slots, scene.setupPose().drawn().length);
    }
}

package org.rig2d.importers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.importers.internal.reimport.Reimport;

/** A layer is a row of opaque pixels; one whose name starts with {@code >} is clipped to the layer below. */
class LiveMasksTest {
    private static final Map<String, Integer> WIDTHS = Map.of("eye", 2, "pupil", 4, "glint", 3, "lid", 5);

    @TempDir
    Path folder;

    private Imported first;

    @BeforeEach
    void importIt() throws IOException {
        first = Importers.read(paint("eye", ">pupil"), ImportOptions.DEFAULT.withLiveMasks(true));
    }

    private Path paint(String... layers) throws IOException {
        ByteBuffer records = ByteBuffer.allocate(2048).putShort((short) layers.length);
        ByteBuffer pixels = ByteBuffer.allocate(512);
        for (String layer : layers) {
            String name = layer.replace(">", "");
            int width = WIDTHS.get(name);
            records.putInt(0).putInt(0).putInt(1).putInt(width).putShort((short) 4);
            for (int channel = -1; channel < 3; channel++) {
                records.putShort((short) channel).putInt(2 + width);
                pixels.putShort((short) 0).put("\377".repeat(width).getBytes(ISO_8859_1));
            }
            records.put("8BIMnorm\377".getBytes(ISO_8859_1))
                    .put((byte) (name.equals(layer) ? 0 : 1))
                    .putShort((short) 0);
            records.putInt(16).putLong(0).put((byte) name.length()).put(Arrays.copyOf(name.getBytes(ISO_8859_1), 7));
        }
        records.put(pixels.flip()).flip();
        ByteBuffer file = ByteBuffer.allocate(4096).put("8BPS\0\1\0\0\0\0\0\0\0\3".getBytes(ISO_8859_1));
        file.putInt(1).putInt(8).putShort((short) 8).putShort((short) 3).putLong(0);
        file.putInt(records.limit() + 8).putInt(records.limit()).put(records).put(new byte[4 + 2 + 3 * 8]);
        return Files.write(folder.resolve("face.psd"), Arrays.copyOf(file.array(), file.position()));
    }

    private Document after(Document document, String... layers) throws IOException {
        return Reimport.of(document, folder, paint(layers), first.textures()).document();
    }

    private static Map<String, List<String>> clipping(Document document) {
        return MaskEdits.all(document).stream()
                .map(MaskEdits::of)
                .collect(Collectors.toMap(
                        mask -> document.node(mask.art().id()).name(),
                        mask -> Lists.map(
                                mask.clips(), ref -> document.node(ref.id()).name())));
    }

    private static int endOfPupil(Imported art) {
        return art.textures().get(art.document().named("pupil").texture()).alpha(3, 0);
    }

    @Test
    void clippedLayerKeepsThePixelsThatBakingClears() throws IOException {
        assertEquals(Map.of("eye", List.of("pupil")), clipping(first.document()));
        assertEquals(255, endOfPupil(first));

        Imported baked = Importers.read(paint("eye", ">pupil"));
        assertEquals(Map.of(), clipping(baked.document()));
        assertEquals(0, endOfPupil(baked));
    }

    @Test
    void reimportFollowsTheArtistsClipping() throws IOException {
        Document document = first.document();
        assertSame(document, after(document, "eye", ">pupil"));
        assertEquals(Map.of("eye", List.of("pupil", "glint")), clipping(after(document, "eye", ">pupil", ">glint")));
        assertEquals(
                Map.of("eye", List.of(), "lid", List.of("pupil")), clipping(after(document, "eye", "lid", ">pupil")));
        assertEquals(Map.of("eye", List.of()), clipping(after(document, "eye")));
        assertEquals(Map.of(), clipping(after(document, "pupil")));
    }

    @Test
    void maskThatTheUserDeletedStaysAway() throws IOException {
        Document without = NodeEdits.delete(
                first.document(), List.of(first.document().named("eye mask").id()));

        assertEquals(Map.of(), clipping(after(without, "eye", ">pupil")));
    }

    @Test
    void addedToAnotherRigItMasksItsOwnLayers() {
        Document twice = Reimport.add(first.document(), first, first.textures()).document();

        assertEquals(2, MaskEdits.all(twice).size());
        for (Node mask : MaskEdits.all(twice)) {
            assertEquals(
                    mask.parent(), twice.node(MaskEdits.of(mask).art().id()).parent());
            assertEquals(
                    mask.parent(),
                    twice.node(MaskEdits.of(mask).clips().get(0).id()).parent());
        }
    }
}

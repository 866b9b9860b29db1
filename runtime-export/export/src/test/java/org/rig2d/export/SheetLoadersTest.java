package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.export.Arm.track;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bounds;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;

/**
 * Sheets against the rules of their readers. PixiJS 8 ({@code Spritesheet}) looks a clip's frames up in the sheet that lists
 * the clip, takes the origin from {@code anchor}, and fetches names as URLs. Phaser 3 ({@code MultiAtlasFile}, {@code
 * AnimationManager.fromJSON}) reads {@code textures} and {@code anims}.
 */
class SheetLoadersTest {
    private static final ExportOptions SHEET =
            ExportOptions.of(ExportFormat.SHEET).withFps(8);
    private static final ExportOptions SMALL = SHEET.withCamera(new Camera(new Bounds(-1, -2.5f, 2.5f, 2.5f), 70, 100))
            .withPageSize(64);

    private static JsonNode json(Export export, String file) throws IOException {
        return new ObjectMapper().readTree(export.files().get(file));
    }

    /** The frames of each clip as PixiJS finds them, with a missing node for one that it does not. */
    private static Map<String, List<JsonNode>> inPixi(Export export) throws IOException {
        List<JsonNode> sheets = new ArrayList<>(List.of(json(export, "rig.json")));
        for (JsonNode linked : sheets.get(0).at("/meta/related_multi_packs")) {
            sheets.add(json(export, linked.asText()));
        }
        Map<String, List<JsonNode>> clips = new HashMap<>();
        for (JsonNode sheet : sheets) {
            sheet.path("animations").properties().forEach(clip -> {
                List<JsonNode> frames = new ArrayList<>();
                clip.getValue().forEach(name -> frames.add(sheet.get("frames").path(name.asText())));
                assertNull(clips.put(clip.getKey(), frames));
            });
        }
        return clips;
    }

    @Test
    void everyClipOfPipPlaysAboutItsOriginInPixiAndPhaser() throws IOException {
        // An eighth of the scale and of the page size: as by default, one clip alone is more than a sheet.
        Rig pip = Rig.pip();
        Export export = pip.export(SHEET.withFps(30)
                .withScale(0.125)
                .withPageSize(512)
                .withPadding(1)
                .withWholeClips(true));
        assertTrue(export.pages().size() > 2);
        Map<String, List<JsonNode>> clips = inPixi(export);
        // All but the poses of the pad that turns his head.
        Set<String> played = new HashSet<>(pip.document().animator().clipNames());
        played.removeIf(name -> name.startsWith("turn"));
        assertEquals(played, clips.keySet());
        clips.values().stream().flatMap(List::stream).forEach(frame -> {
            assertTrue(frame.has("anchor"));
            assertEquals(frame.get("pivot"), frame.get("anchor"));
        });

        JsonNode first = json(export, "rig.json");
        Map<String, JsonNode> frames = new HashMap<>();
        for (JsonNode texture : first.get("textures")) {
            assertTrue(export.files().containsKey(texture.get("image").asText()));
            texture.get("frames")
                    .forEach(frame -> frames.put(frame.get("filename").asText(), frame));
        }
        assertEquals(clips.size(), first.get("anims").size());
        for (JsonNode anim : first.get("anims")) {
            Clip clip = pip.document().animator().clip(anim.get("key").asText().substring("rig/".length()));
            assertEquals(
                    clip.loopMode() == LoopMode.NONE ? 0 : -1,
                    anim.get("repeat").asInt());
            assertEquals(30, anim.get("frameRate").asDouble(), 1);
            List<JsonNode> places = new ArrayList<>();
            anim.get("frames")
                    .forEach(frame ->
                            places.add(frames.get(frame.get("frame").asText()).get("frame")));
            assertEquals(
                    clips.get(clip.name()).stream()
                            .map(frame -> frame.get("frame"))
                            .toList(),
                    places);
        }
    }

    @Test
    void sheetGrowsForAClipUnlessItsSizeWasGiven() throws IOException {
        assertTrue(SHEET.wholeClips());
        Rig arm = Arm.of("", track("upper", "angle", -0.6, 0.6));
        Export split = arm.export(SMALL);
        assertTrue(split.pages().stream().allMatch(page -> page.width() <= 64 && page.height() <= 64));
        assertTrue(split.warnings().get(0).message().contains("AnimatedSprite.fromFrames"));

        Export grown = arm.export(SMALL.withWholeClips(true));
        assertEquals(1, grown.pages().size());
        assertTrue(grown.warnings().get(0).message().contains("grows past 64 pixels"));
        // The origin is 1 of the view's 3.5 units from its left, and half way down.
        JsonNode last = inPixi(grown).get("move").get(7);
        assertEquals(1 / 3.5, last.at("/anchor/x").asDouble(), 1e-6);
        assertEquals(0.5, last.at("/anchor/y").asDouble(), 1e-6);
    }

    @Test
    void namesInTheJsonSurviveAsUrls() throws IOException {
        Rig arm = Arm.of("", track("upper", "angle", -0.6, 0.6));
        Export export = Export.of(arm.document(), arm.textures(), "hero#2at50%", SMALL, Progress.NONE);
        JsonNode meta = json(export, "hero_2at50_.json").get("meta");
        for (JsonNode name : List.of(meta.get("image"), meta.at("/related_multi_packs/0"))) {
            assertTrue(export.files().containsKey(URI.create(name.asText()).getPath()));
        }
    }
}

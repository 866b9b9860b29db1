package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.TestData;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** Files of format version 2 must open and play as they did, in every later version. Never change them to pass. */
class Version2Test {
    private static final Path FOLDER = TestData.project("runtime-export/runtime/src/test/resources/version2");
    private static final Path PLAIN = FOLDER.resolve("everything.rig.toml");

    @ParameterizedTest
    @ValueSource(strings = {"everything.rig.toml", "exported/everything.rig.toml"})
    void showsTheExpectedPose(String name) throws IOException {
        assertShowsTheExpectedPose(FOLDER.resolve(name));
    }

    @ParameterizedTest
    @EnumSource(names = {"EDITABLE", "SNAPSHOT", "PACKED"})
    void showsItAfterASave(SaveStyle style, @TempDir Path folder) throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        Document before = RigFormat.load(PLAIN).document();
        Path saved = folder.resolve("saved.rig.toml");
        RigFormat.save(before, saved, style);
        assertEquals(2, Toml.parse(saved).getLong("format_version"));
        if (style != SaveStyle.PACKED) {
            assertEquals(before, RigFormat.load(saved).document());
        }
        assertShowsTheExpectedPose(saved);
    }

    @Test
    void aSpringFeelsItsShareOfTheGamesMotion() {
        RigInstance rig = RigAsset.load(PLAIN).instantiate();
        rig.update(0.1);
        rig.setPlacement(1, 0, 0, 1);
        rig.update(0.1);
        assertEquals(-0.8 * 0.25, rig.pose().world(rig.node("Carried")).x(), 1e-3);
    }

    @Test
    void anOutfitComesFromItsBundle() {
        RigAsset base = RigAsset.load(FOLDER.resolve("exported/everything.rig.toml"));
        RigInstance rig = base.instantiate();
        Rigs.assertRefused(() -> rig.wear("summer"), "summer");
        rig.addOutfit(RigAsset.load(FOLDER.resolve("exported").resolve(base.bundleOf("summer"))));
        rig.wear("summer");
        rig.update(0);
        assertEquals(rig.node("Visor"), rig.hit(1, 61).polygon());
        assertEquals(Math.PI / 2, rig.pose().world(rig.node("Unworn")).angle(), 1e-3);
    }

    @Test
    void allThatIsMarkedAsOfVersion2IsUsed() {
        Map<String, Boolean> uses = uses(RigFormat.load(PLAIN).document());
        assertEquals(
                List.of(),
                uses.keySet().stream().filter(name -> !uses.get(name)).toList(),
                "add a fixture that has these");
    }

    @Test
    void theFixtureOfVersion1UsesNoneOfIt() {
        Map<String, Boolean> uses = uses(RigFormat.load(Version1Test.FOLDER.resolve("everything.rig.toml"))
                .document());
        assertTrue(
                uses.keySet().containsAll(List.of("mask", "polygon/pixel_snap", "SPRING", "keys of bone2d/inherit")));
        assertFalse(uses.containsValue(true), uses.toString());
    }

    /** Each component, setting, modifier kind and property that is described as of version 2, and whether the rig has it. */
    private static Map<String, Boolean> uses(Document rig) {
        Map<String, Boolean> uses = new TreeMap<>();
        ComponentTypes.ALL.forEach(type -> addUses(type, rig, uses));
        List<Modifier.Kind> kinds = all(rig, Node::modifier).map(Modifier::kind).toList();
        ModifierTypes.ALL.stream()
                .filter(type -> type.since() == 2)
                .forEach(type -> uses.put(type.kind().name(), kinds.contains(type.kind())));
        List<Property> keyed = all(rig, Node::animator)
                .flatMap(animator -> animator.clips().stream())
                .flatMap(clip -> clip.tracks().stream())
                .map(Track::property)
                .toList();
        TrackProperties.all().stream()
                .filter(property -> TrackProperties.typeOf(property).since() == 2)
                .forEach(property -> uses.put("keys of " + property, keyed.contains(property)));
        return uses;
    }

    private static <C extends Record> void addUses(ComponentType<C> type, Document rig, Map<String, Boolean> uses) {
        List<C> found = all(rig, type::of).toList();
        if (type.since() == 2) {
            uses.put(type.key(), !found.isEmpty());
        }
        for (ComponentSetting<C, ?> setting : type.settings()) {
            if (Math.max(type.since(), setting.since()) == 2) {
                uses.put(
                        setting.property().name(),
                        found.stream().anyMatch(each -> !setting.of(each).equals(setting.usual())));
            }
        }
    }

    private static <C> Stream<C> all(Document rig, Function<Node, C> component) {
        return rig.nodes().stream().map(component).filter(Objects::nonNull);
    }

    private static void assertShowsTheExpectedPose(Path file) throws IOException {
        TomlTable expected = Toml.parse(FOLDER.resolve("poses.toml"));
        RigAsset asset = RigAsset.load(file);
        assertEquals(List.of(), asset.warnings());
        RigInstance rig = asset.instantiate();
        if (file.getParent().endsWith("exported")) {
            rig.addOutfit(RigAsset.load(file.resolveSibling(asset.bundleOf("winter"))));
        }
        List<EventSound> sounds = new ArrayList<>();
        rig.listen(event -> Stream.ofNullable(event.sound()).forEach(sounds::add));
        rig.update(expected.getDouble("time") / 2);
        rig.machine(rig.node("Triggered")).trigger("drop");
        rig.update(expected.getDouble("time") / 2);

        new ExpectedPose(expected, rig).assertPlaces();
        Document document = asset.document();
        assertAtPoints(expected.getArray("hits"), (x, y) -> {
            Hit hit = rig.hit(x, y);
            return hit == null ? "" : document.nodes().get(hit.polygon()).name();
        });
        AreaQuery query = new AreaQuery();
        assertAtPoints(
                expected.getArray("areas"),
                (x, y) -> query.point(x, y).find(rig) == 0 ? "" : query.name(0) + " " + query.tag(0));
        assertEquals(Value.of(new Rgba(0.5f, 0.25f, 0, 1)), rig.get(rig.node("Dark"), Property.DARK_COLOR));
        assertEquals(new Rgba(0, 0, 1, 1), document.named("Dark").polygon().darkColor());
        assertTrue(document.named("Dark").polygon().pixelSnap());
        assertTrue(document.parameter("turn").flips());
        assertEquals(
                List.of(new EventSound("tick", 0.5f, -0.25f)),
                sounds.stream().map(sound -> sound.withFile("tick")).toList());
        assertEquals(
                -1,
                Files.mismatch(
                        FOLDER.resolve("tick.wav"),
                        file.resolveSibling(sounds.get(0).file())));
    }

    private static void assertAtPoints(TomlArray points, BiFunction<Float, Float, String> ask) {
        for (int i = 0; i < points.size(); i++) {
            List<Object> point = points.getArray(i).toList();
            assertEquals(
                    point.get(2),
                    ask.apply(((Number) point.get(0)).floatValue(), ((Number) point.get(1)).floatValue()),
                    point.toString());
        }
    }
}

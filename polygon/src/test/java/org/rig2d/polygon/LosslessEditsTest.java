package org.rig2d.polygon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.polygon.Rigs.SKIN;
import static org.rig2d.polygon.Rigs.id;
import static org.rig2d.polygon.Rigs.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.TriangleLocator;

/**
 * Random edit sequences. The posed picture is where each point of the texture is drawn: in the setup pose and in two clips,
 * on a polygon and on one that is linked to it. After each edit it must be as before, away from the edit.
 */
class LosslessEditsTest {
    private static final NodeId LINKED = id("linked");
    private static final Bitmap ART = Rigs.picture(
            240, 100, (x, y) -> Math.hypot((x - 120) / 115.0, (y - 50) / 45.0) < 1 && Math.hypot(x - 60, y - 60) > 9);
    private static final Textures TEXTURES = name -> ART;
    private static final Document START = start();

    /** The places of the texture, in pixels from its centre, that an edit may move, and how far it may move the others. */
    private record Edit(Document after, Predicate<Vec2> touched, double slack) {}

    private static Document start() {
        Document rig = Rigs.bone(Document.empty("Rig"), "a", null, -110, 0, -40, 0);
        rig = Rigs.bone(Rigs.bone(rig, "b", "a", -40, 0, 40, 0), "c", "b", 40, 0, 110, 0);
        rig = Weights.bind(
                Rigs.with(rig, "skin", "art.png", null),
                List.of(SKIN),
                TEXTURES,
                MeshSettings.DEFAULT,
                Weights.Method.BIHARMONIC);
        rig = Rigs.with(
                rig,
                "linked",
                "art.png",
                Mesh.linkedTo(Ref.to(SKIN)).withUvs(mesh(rig).uvs()));
        Mesh mesh = mesh(rig);
        for (int clip = 1; clip <= 2; clip++) {
            int phase = clip;
            Floats offsets = Floats.ofPoints(IntStream.range(0, mesh.vertexCount())
                    .mapToObj(mesh::position)
                    .map(place -> Vec2.of(8 * Math.sin(place.y() / 60 + phase), 8 * Math.cos(place.x() / 60 + phase)))
                    .toList());
            rig = Rigs.keyed(
                    rig,
                    "clip" + clip,
                    Track.of(
                            Ref.to(SKIN),
                            Property.DEFORM,
                            Key.of(0, Value.Deform.of()),
                            Key.of(0.5f, new Value.Deform(offsets, List.of()))),
                    Track.of(Ref.to(id("b")), Property.ANGLE, Key.of(0, 0.2f * clip)),
                    Track.of(Ref.to(id("c")), Property.ANGLE, Key.of(0, -0.3f)));
        }
        return rig;
    }

    private static Vec2 pixel(Floats uvs, int vertex) {
        return new Vec2(240 * uvs.get(2 * vertex) - 120, 50 - 100 * uvs.get(2 * vertex + 1));
    }

    /** Where each sample is drawn, or null off the mesh. */
    private static List<Vec2> picture(Document document, List<Vec2> samples) {
        List<Vec2> drawn = new ArrayList<>();
        for (Pose pose : List.of(
                Rigs.setup(document), Rigs.played(document, "clip1", 0.5), Rigs.played(document, "clip2", 0.25))) {
            for (NodeId polygon : List.of(SKIN, LINKED)) {
                int node = document.indexOf(polygon);
                Floats uvs = Floats.of(pose.uvs(node));
                Floats vertices = Floats.of(pose.vertices(node));
                TriangleLocator texture = new TriangleLocator(
                        Planar.widened(Floats.ofPoints(IntStream.range(0, uvs.size() / 2)
                                .mapToObj(vertex -> pixel(uvs, vertex))
                                .toList())),
                        pose.triangles(node));
                for (Vec2 sample : samples) {
                    Barycentric place = texture.inside(sample.x(), sample.y());
                    drawn.add(place == null ? null : place.mixPoints(vertices::point));
                }
            }
        }
        return drawn;
    }

    /** The triangles that one document has and the other lacks, which must all lie close to the edit. */
    private static Predicate<Vec2> around(Document before, Document after, Vec2 place) {
        List<List<Vec2>> changed = new ArrayList<>();
        Set<Set<Vec2>> old = triangles(before);
        Set<Set<Vec2>> now = triangles(after);
        Stream.concat(old.stream(), now.stream())
                .filter(triangle -> !old.contains(triangle) || !now.contains(triangle))
                .forEach(triangle -> changed.add(List.copyOf(triangle)));
        changed.forEach(triangle -> assertTrue(
                triangle.stream().anyMatch(corner -> corner.distance(place) < 60),
                "a triangle far from the edit changed"));
        return sample -> changed.stream().anyMatch(corners -> {
            double[] sides = IntStream.range(0, 3)
                    .mapToDouble(
                            i -> corners.get((i + 1) % 3).minus(corners.get(i)).cross(sample.minus(corners.get(i))))
                    .toArray();
            return Arrays.stream(sides).allMatch(side -> side > -0.01)
                    || Arrays.stream(sides).allMatch(side -> side < 0.01);
        });
    }

    private static Set<Set<Vec2>> triangles(Document document) {
        Mesh mesh = mesh(document);
        return IntStream.range(0, mesh.indices().size() / 3)
                .mapToObj(t -> IntStream.range(3 * t, 3 * t + 3)
                        .mapToObj(e -> mesh.position(mesh.indices().get(e)))
                        .collect(Collectors.toSet()))
                .collect(Collectors.toSet());
    }

    private static Predicate<Vec2> movedBy(Document document, NodeId top) {
        Mesh mesh = mesh(document);
        TriangleLocator shape = new TriangleLocator(
                Planar.widened(mesh.positions()), mesh.indices().toArray());
        return sample -> mesh.bones().stream()
                .filter(skin -> document.isWithin(skin.bone().id(), top))
                .anyMatch(skin -> shape.nearest(sample.x(), sample.y()).mix(skin::weightOf) > 0);
    }

    private static Edit edit(Document rig, Random random, int kind) {
        Mesh mesh = mesh(rig);
        int vertex = random.nextInt(mesh.vertexCount());
        Vec2 at = mesh.position(vertex);
        Vec2 beside = at.plus(Vec2.polar(1 + 7 * random.nextDouble(), 7 * random.nextDouble()));
        List<Node> bones = rig.bones(rig.root().id());
        NodeId bone = bones.get(random.nextInt(bones.size())).id();
        if (kind < 9) {
            Document after = kind < 3
                    ? MeshEdits.add(rig, SKIN, beside, TEXTURES).document()
                    : kind < 6
                            ? MeshEdits.remove(rig, SKIN, Ints.of(vertex), TEXTURES)
                            : MeshEdits.move(rig, SKIN, Map.of(vertex, beside), TEXTURES);
            return new Edit(after, around(rig, after, at), 0.01);
        }
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, mesh.vertexCount()).boxed().toList());
        Collections.shuffle(order, random);
        // New triangles cut the same curved picture along other chords, which costs far less than the 8 that a lost key
        // would.
        return switch (kind) {
            case 9 -> new Edit(MeshEdits.reorder(rig, SKIN, Ints.of(order), TEXTURES), place -> false, 0.01);
            case 10 -> new Edit(Meshing.refine(rig, SKIN, TEXTURES, 0.55f), place -> false, 2);
            case 11 ->
                new Edit(
                        Meshing.trace(
                                rig,
                                SKIN,
                                TEXTURES,
                                MeshSettings.DEFAULT.withDensity(0.5f + 0.1f * random.nextFloat())),
                        place -> false,
                        2);
            case 12 -> new Edit(NodeEdits.rename(rig, bone, "bone " + random.nextInt(3)), place -> false, 0.01);
            case 13 -> new Edit(NodeEdits.reparent(rig, bone, rig.root().id()), movedBy(rig, bone), 0.01);
            default ->
                new Edit(
                        bone.equals(id("a")) || bones.size() < 3 ? rig : NodeEdits.delete(rig, List.of(bone)),
                        movedBy(rig, bone),
                        0.01);
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void thePosedPictureChangesOnlyWhereTheEditWas(int seed) {
        Random random = new Random(seed);
        List<Vec2> samples = Stream.generate(
                        () -> Vec2.of(240 * random.nextDouble() - 120, 100 * random.nextDouble() - 50))
                .filter(place -> ART.alpha((int) (place.x() + 120), (int) (50 - place.y())) > 0)
                .limit(150)
                .toList();
        Document rig = START;
        List<Vec2> before = picture(rig, samples);
        int refused = 0;
        for (int step = 0; step < 40; step++) {
            int kind = random.nextInt(15);
            Edit edit;
            try {
                edit = edit(rig, random, kind);
            } catch (RigException crossing) {
                assertTrue(kind < 9 && ++refused < 12, crossing::getMessage);
                continue;
            }
            List<Vec2> after = picture(edit.after, samples);
            for (int i = 0; i < after.size(); i++) {
                Vec2 sample = samples.get(i % samples.size());
                boolean setup = i < 2 * samples.size();
                String where = "step " + step + ", kind " + kind + ", sample " + i;
                boolean touched = edit.touched.test(sample);
                assertTrue(before.get(i) == null || after.get(i) != null || touched, where);
                if (before.get(i) != null && after.get(i) != null && (setup || !touched)) {
                    assertEquals(0, before.get(i).distance(after.get(i)), setup ? 0.01 : edit.slack, where);
                }
            }
            rig = edit.after;
            before = after;
        }
    }
}

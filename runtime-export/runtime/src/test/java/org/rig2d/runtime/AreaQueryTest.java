package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.doc.Transform;
import org.rig2d.support.Allocations;

/** Hit boxes, against plane geometry worked by hand and against the JDK's. */
class AreaQueryTest {
    private static final float NEAR = 1e-5f;

    /** Two texels: the left clear, the right solid. */
    private static final Textures HALF = texture -> new Bitmap(2, 1, new int[] {0, -1});

    private final AreaQuery query = new AreaQuery();

    private static Node node(String name, String parent, double x, double y) {
        return Node.of(new NodeId(name), name, new NodeId(parent)).withTransform(Transform.at(Vec2.of(x, y), 0));
    }

    private static Node sized(Node node, Area.Shape shape, double width, double height, String tag) {
        return node.withComponent(Area.class, new Area(shape, Vec2.of(width, height), tag));
    }

    private static Node ring(Node node, float... points) {
        return node.withComponent(Area.class, Area.POLYGON)
                .withPolygon(Polygon.of("").withMesh(Mesh.of(Floats.of(points))));
    }

    /** A round head over a square body with a notched base. The arm holds a capsule, and a slot with a fist or nothing. */
    private static Document fighter() {
        Ref arm = Ref.to(new NodeId("arm"));
        Clip swing = Clip.of(
                "swing",
                1,
                LoopMode.LINEAR,
                List.of(
                        Track.of(arm, Property.ANGLE, List.of(Key.of(0, 0f), Key.of(0.1f, 3f), Key.of(1, 0f))),
                        Track.of(
                                Ref.to(new NodeId("head")),
                                new Property("area2d/size"),
                                List.of(Key.of(0, Value.of(1f, 1f)), Key.of(1, Value.of(3f, 3f))))));
        return Document.of(List.of(
                        Node.of(new NodeId("rig"), "rig", null),
                        sized(node("head", "rig", 0, 2), Area.Shape.CIRCLE, 1, 1, "hurt"),
                        sized(node("body", "rig", 0, 0), Area.Shape.RECTANGLE, 2, 2, "hurt"),
                        ring(node("base", "rig", 0, -3), -1, 0, 0, 0.5f, 1, 0, 0, 1),
                        node("skin", "rig", 0, 0)
                                .withPolygon(Polygon.of("half.png").withPixelsPerUnit(1)),
                        node("arm", "rig", 0, 0).asBone(Bone.of(new Vec2(2, 0), 0, 2)),
                        node("sleeve", "arm", 1, 0)
                                .withPolygon(Polygon.of("half.png").withPixelsPerUnit(10)),
                        sized(node("limb", "arm", 1, 0), Area.Shape.CAPSULE, 2, 0.5, "hurt"),
                        node("hand", "arm", 3, 0).withSlot(new Slot("")),
                        sized(node("fist", "hand", 0, 0), Area.Shape.CIRCLE, 1, 1, "attack")))
                .withAnimator(Animator.EMPTY.withClip(swing));
    }

    private static RigInstance instance() {
        return RigAsset.of(fighter(), HALF).instantiateStopped();
    }

    private List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(query::name).toList();
    }

    @Test
    void pointsAndCirclesFindEachShape() {
        RigInstance rig = instance();
        assertEquals(List.of("head"), names(query.point(0.35f, 2.35f).find(rig)));
        assertEquals(0, query.point(0.36f, 2.36f).find(rig));
        assertEquals(List.of("body"), names(query.point(1, 1).find(rig)));
        assertEquals(List.of("base"), names(query.point(0, -2.25f).find(rig)));
        assertEquals(0, query.point(0, -2.75f).find(rig), "in the notch");
        assertEquals(0, query.point(3.99f, 0.24f).find(rig), "beside the round end");
        // The corner of the body is 0.5 away, by 3, 4, 5.
        assertEquals(List.of("body"), names(query.circle(-1.3f, 1.4f, 0.501f).find(rig)));
        assertEquals(-1, query.x(0), NEAR);
        assertEquals(0, query.circle(-1.3f, 1.4f, 0.499f).find(rig));
        assertEquals(
                List.of("head", "body", "limb"),
                names(query.circle(0, 0, 50).tagged("hurt").find(rig)));
        assertThrows(RigException.class, () -> query.name(3));
    }

    @Test
    void aSegmentMeetsThemInOrderWhereItEnters() {
        RigInstance rig = instance();
        assertEquals(List.of("limb", "body"), names(query.segment(10, 0, -10, 0).find(rig)));
        assertEquals(4, query.x(0), NEAR);
        assertEquals(0.45f, query.share(1), NEAR);
        assertEquals(
                List.of("head", "body", "base"),
                names(query.segment(0.3f, 5, 0.3f, -5).find(rig)));
        assertEquals(2.4f, query.y(0), NEAR);
        assertEquals(1, query.segment(3, -5, 3, 5).find(rig));
        assertEquals(-0.25f, query.y(0), NEAR);
        assertEquals(1, query.segment(0, 0, 0.1f, 0).find(rig));
        assertEquals(0, query.share(0));
        assertEquals(0, query.segment(10, 0, 4.01f, 0).find(rig));
    }

    @Test
    void slotsKeysAndPlacementMoveAndSwitchThem() {
        RigInstance rig = instance();
        assertEquals(0, query.point(5, 0).find(rig));
        rig.setSlot(rig.slot("hand"), "fist");
        assertEquals(List.of("fist"), names(query.find(rig)));
        rig.setPosition(100, 0);
        rig.setFlip(true, false);
        assertEquals(List.of("fist"), names(query.point(95, 0).find(rig)));
        rig.set(rig.node("arm"), Property.VISIBLE, Value.of(false));
        assertEquals(0, query.find(rig));
        assertArrayEquals(new int[] {1, 2, 3}, rig.areas());
        rig.player().play("swing");
        rig.update(0.5);
        assertEquals(1, query.segment(90, 2, 100, 2).find(rig));
        assertEquals(99, query.x(0), 1e-4f);
    }

    @Test
    void oneInstanceStrikesOthers() {
        Crowd crowd = new Crowd();
        RigInstance hero = crowd.add(instance());
        RigInstance foe = crowd.add(instance());
        foe.setPosition(6.4f, 0);
        query.areasOf(hero, "attack").tagged("hurt");
        assertEquals(0, query.find(crowd));
        hero.setSlot(hero.slot("hand"), "fist");
        assertEquals(List.of("body"), names(query.find(crowd)));
        assertEquals(foe, query.instance(0));
        assertEquals(hero.node("fist"), query.by(0));
        assertEquals(0, query.ignoring(foe).find(crowd));
        crowd.remove(foe);
        assertEquals(0, query.ignoring(null).find(crowd));
    }

    @Test
    void aCrowdThatCullsAndCachesAnswersAsOutlinesDo() {
        Random random = new Random(17);
        RigAsset asset = RigAsset.of(fighter(), HALF);
        Crowd crowd = new Crowd();
        crowd.setPoseCache(1 << 20);
        crowd.setView(-5, -5, 5, 5);
        for (int i = 0; i < 12; i++) {
            RigInstance member = crowd.add(asset.instantiateStopped());
            member.player().play("swing");
            member.update(random.nextDouble());
            if (i % 3 == 0) {
                member.adjust(member.node("arm"), 4, 0, 1, 2, 1);
                member.set(member.node("head"), Property.VISIBLE, Value.of(i == 0));
            }
            member.setPlacement(new Affine(
                    spread(random, 2),
                    spread(random, 2),
                    spread(random, 2),
                    spread(random, 2),
                    spread(random, 20),
                    spread(random, 20)));
        }
        int hits = 0;
        for (int shot = 0; shot < 300; shot++) {
            crowd.update(0.007);
            RigInstance stirred = crowd.members().get(shot % crowd.size());
            switch (random.nextInt(8)) {
                case 0 -> stirred.setPosition(spread(random, 20), spread(random, 20));
                case 1 -> stirred.adjust(stirred.node("arm"), spread(random, 20), 0, 0, 1, 1);
                case 2 -> stirred.clearAdjust(stirred.node("arm"));
                case 3 -> stirred.restore(crowd.members().get(0).snapshot());
                case 4 -> crowd.add(crowd.remove(stirred) ? stirred : instance());
                default -> stirred.player().seek(random.nextDouble());
            }
            Line2D.Float way =
                    new Line2D.Float(spread(random, 25), spread(random, 25), spread(random, 25), spread(random, 25));
            int count = query.segment(way.x1, way.y1, way.x2, way.y2).find(crowd);
            List<List<Object>> expected = new ArrayList<>();
            for (RigInstance member : crowd.members()) {
                IntStream.of(member.areas())
                        .filter(area -> crosses(way, member.areaOutline(area)))
                        .forEach(area -> expected.add(List.of(member, area)));
            }
            assertEquals(expected.size(), count);
            IntStream.range(0, count)
                    .forEach(i -> assertTrue(expected.contains(List.<Object>of(query.instance(i), query.node(i)))));
            hits += count;
        }
        assertTrue(hits > 100, "only " + hits);
    }

    private static float spread(Random random, float reach) {
        return (2 * random.nextFloat() - 1) * reach;
    }

    private static boolean crosses(Line2D.Float way, float[] xy) {
        Path2D.Float ring = new Path2D.Float();
        ring.moveTo(xy[xy.length - 2], xy[xy.length - 1]);
        boolean crosses = false;
        for (int i = 0, j = xy.length - 2; i < xy.length; j = i, i += 2) {
            ring.lineTo(xy[i], xy[i + 1]);
            crosses |= way.intersectsLine(xy[j], xy[j + 1], xy[i], xy[i + 1]);
        }
        return crosses || ring.contains(way.getP1());
    }

    @Test
    void crowdsFollowMembersThatMoveOrChangeBetweenShots() {
        RigAsset asset = RigAsset.of(fighter(), HALF);
        Crowd crowd = new Crowd();
        RigInstance gone = crowd.add(asset.instantiateStopped());
        RigInstance kept = crowd.add(asset.instantiateStopped());
        kept.setPosition(100, 0);
        assertEquals(List.of("head"), names(query.point(0, 2).find(crowd)));
        kept.setPosition(200, 0);
        assertEquals(List.of("head"), names(query.point(200, 2).find(crowd)));
        // The one that has left must not move the box of the one that now has its place.
        crowd.remove(gone);
        crowd.update(0);
        gone.setPosition(-50, 0);
        assertEquals(1, query.find(crowd));
        Crowd other = new Crowd();
        other.add(kept);
        assertEquals(1, query.find(other));
        kept.setPosition(300, 0);
        assertEquals(1, query.point(300, 2).find(crowd));
        assertEquals(1, query.find(other));
        kept.set(kept.node("head"), Property.POSITION, Value.of(0, 40));
        assertEquals(1, query.point(300, 40).find(other));
        assertEquals(1, query.find(crowd));
    }

    @Test
    void queriesAllocateNothing() {
        Crowd crowd = new Crowd();
        RigInstance hero = crowd.add(instance());
        crowd.add(instance()).player().play("swing");
        crowd.add(instance()).setPlacement(new Affine(2, 0, 0, 1, 1, 0));
        assertEquals(0, Allocations.allocatedBy(() -> {
            for (int frame = 0; frame < 60; frame++) {
                crowd.update(1 / 60.0);
                query.segment(-9, 0, 9, 1).find(crowd);
                query.circle(0, 50, 1).find(crowd);
                query.areasOf(hero, null).find(crowd);
            }
        }));
        assertTrue(query.count() > 0);
    }

    @Test
    void anAreaWithNoShapeIsNamedAndTheRestPlays() {
        Document faulty = fighter()
                .update(new NodeId("base"), node -> ring(node, 0, 0, 1, 1))
                .update(new NodeId("body"), node -> node.withComponent(Area.class, Area.POLYGON));
        RigAsset asset = RigAsset.of(faulty, HALF);
        assertEquals(2, asset.warnings().size());
        assertTrue(asset.warnings().get(0).message().contains("body' has no shape"));
        assertEquals(List.of("head", "limb"), names(query.circle(0, 0, 9).find(asset.instantiate())));
    }

    @Test
    void aShapeIsNoArtAndHitPassesThroughWhatIsClear() {
        RigInstance rig = instance();
        assertNull(rig.hit(0, -2.25f));
        assertEquals(-0.5f, rig.bounds().minY(), NEAR);
        assertNotNull(rig.hit(-0.5f, 0));
        assertNull(rig.hit(-0.5f, 0, HALF, 0.5f));
        assertNotNull(rig.hit(0.5f, 0, HALF, 0.5f));
        rig.setTint(1, 1, 1, 0.4f);
        assertNull(rig.hit(0.5f, 0, HALF, 0.5f));
    }

    @Test
    void aSeveredLimbTakesItsAreasAlong() {
        RigInstance body = instance();
        RigInstance piece = body.sever(body.node("arm"));
        assertEquals(0, query.point(3, 0).find(body));
        assertEquals(List.of("limb"), names(query.find(piece)));
        assertEquals(List.of(), body.asset().warnings());
    }
}

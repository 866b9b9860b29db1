package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.UPPER;
import static org.rig2d.runtime.Rigs.arm;
import static org.rig2d.runtime.Rigs.assertRefused;
import static org.rig2d.runtime.Rigs.asset;
import static org.rig2d.runtime.Rigs.calls;
import static org.rig2d.runtime.Rigs.hear;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.ramp;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.x;
import static org.rig2d.support.Allocations.allocatedBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.play.RigEvent;

class CrowdTest {
    private static final double TICK = 1 / 60.0;
    private static final float NEVER = Float.POSITIVE_INFINITY;
    private static final String SPRING = "modifier2d = { kind = 'jiggle', bone = 'upper/lower' }\n";

    /** A unit square rides on {@code upper}, which slides from x = 0 to 1 each second. */
    private static RigAsset walker(String onRoot) {
        Document arm = arm(
                onRoot + "animation = { autoplay = 'walk' }",
                loop("walk", ramp(), calls("step", 0.5f)),
                standing("far", 30));
        return asset(arm.with(
                Node.of(new NodeId("art"), "art", new NodeId("n_upper")).withPolygon(Polygon.of("none.png"))));
    }

    private static RigInstance add(Crowd crowd, RigAsset asset, float x) {
        RigInstance member = crowd.add(asset.instantiate());
        member.setPosition(x, 0);
        return member;
    }

    private static float shownX(Crowd crowd, int place) {
        return crowd.visiblePose(place).world(UPPER).x();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", SPRING})
    void nearIsPosedAlwaysFarLessOftenAndFrozenOnceButAllHearTheirEvents(String onRoot) {
        Crowd crowd = new Crowd();
        crowd.setDetail(10, 6, 100);
        List<List<String>> heard = Stream.of(0, 50, 500)
                .map(x -> hear(add(crowd, walker(onRoot), x)))
                .toList();
        List<Set<Float>> shown = List.of(new HashSet<>(), new HashSet<>(), new HashSet<>());
        for (int frame = 0; frame < 50; frame++) {
            crowd.update(TICK);
            for (int place = 0; place < 3; place++) {
                shown.get(place).add(shownX(crowd, place));
            }
        }
        // Five frames at six a second, after the first pose.
        assertEquals(List.of(50, 6, 1), shown.stream().map(Set::size).toList());
        assertEquals(Collections.nCopies(3, List.of("step@0.50")), heard);
        assertEquals(1, crowd.stats().frozen());
        crowd.visible(2).setPosition(600, 0);
        assertEquals(600, crowd.visiblePose(2).placement().x());
        assertEquals(50 / 60.0, x(crowd.visible(2)), 1e-6);
    }

    @Test
    void cullsOnlyThoseWhoseArtCannotReachTheView() {
        RigAsset asset = walker("");
        Crowd crowd = new Crowd();
        crowd.setView(0, -1, 10, 1);
        RigInstance leaping = add(crowd, asset, -25);
        leaping.player().play("far");
        RigInstance gone = add(crowd, asset, -60);
        RigInstance dragged = add(crowd, asset, 200);
        dragged.setTarget(UPPER, 5, 0);
        RigInstance flipped = add(crowd, asset, 35);
        flipped.setFlip(true, false);
        flipped.player().play("far");
        List<String> heard = hear(gone);
        crowd.update(0.75);
        assertEquals(
                List.of(leaping, dragged, flipped),
                IntStream.range(0, crowd.visibleCount())
                        .mapToObj(crowd::visible)
                        .toList());
        assertEquals(1, crowd.stats().culled());
        assertEquals(List.of("step@0.50"), heard);
        gone.setPosition(5, 0);
        crowd.update(0);
        assertEquals(0.75, shownX(crowd, 1), 1e-6);
    }

    @Test
    void sharesPosesBetweenMembersThatPlayOneClipAndNothingElse() {
        RigAsset asset = walker("");
        Crowd crowd = new Crowd();
        crowd.setPoseCache(1 << 20);
        for (int i = 0; i < 10; i++) {
            add(crowd, asset, i).player().seek(i % 2 / 4.0);
        }
        add(crowd, asset, 0).adjust(UPPER, 7, 0, 0, 1, 1);
        crowd.update(0.1);
        CrowdStats stats = crowd.stats();
        assertEquals(List.of(11, 8, 2), List.of(stats.posed(), stats.cacheHits(), stats.cacheMisses()));
        assertArrayEquals(
                new float[] {0.1f, 0.35f, 7.1f},
                new float[] {shownX(crowd, 8), shownX(crowd, 9), shownX(crowd, 10)},
                1e-6f);
        assertEquals(9, crowd.visiblePose(9).placement().x());
        assertEquals(0.35, crowd.visiblePose(9).world(new NodeId("art")).x(), 1e-6);
    }

    @Test
    void aFullCacheStillPosesRightlyAndMakesRoomForNewClips() {
        Crowd crowd = new Crowd();
        crowd.setPoseCache(1000);
        RigInstance member = add(crowd, walker(""), 0);
        for (int frame = 1; frame < 50; frame++) {
            crowd.update(TICK);
            assertEquals(frame / 60.0, shownX(crowd, 0), 1e-6);
            assertTrue(crowd.stats().cacheBytes() <= 1000);
        }
        member.player().play("far");
        int hits = 0;
        for (int frame = 0; frame < 200; frame++) {
            crowd.update(TICK);
            hits += crowd.stats().cacheHits();
        }
        assertTrue(hits > 0);
    }

    @Test
    void pastTheBudgetMembersKeepTheirPoseAndAllGetATurn() {
        AtomicLong clock = new AtomicLong();
        Crowd crowd = new Crowd(() -> clock.addAndGet(1_000_000));
        crowd.setBudget(0.0015);
        RigAsset asset = walker("");
        for (int i = 0; i < 96; i++) {
            add(crowd, asset, i);
        }
        for (int frame = 1; frame <= 12; frame++) {
            crowd.update(TICK);
            // Each look at the clock takes a millisecond, so two batches of 16 fit, and a turn comes every third frame.
            assertEquals(frame == 1 ? 0 : 64, crowd.stats().overBudget());
            for (int place = 0; place < 96; place++) {
                assertEquals((frame - 1) / 60.0, shownX(crowd, place), 1.01 / 60);
                assertEquals(frame / 60.0, crowd.visible(place).time());
            }
        }
    }

    private static List<Object> outcome(int threads) {
        List<Object> trace = new ArrayList<>();
        Thread game = Thread.currentThread();
        List<RigAsset> assets = List.of(walker(""), walker(SPRING), DeterminismTest.busy());
        List<RigInstance> members = new ArrayList<>();
        try (Crowd crowd = new Crowd()) {
            crowd.setThreads(Math.max(1, threads));
            crowd.setPoseCache(1 << 20);
            crowd.setDetail(50, 10, NEVER);
            crowd.setView(0, -5, 150, 5);
            for (int i = 0; i < 200; i++) {
                RigInstance member = add(crowd, assets.get(i % 3), i);
                members.add(member);
                member.player().setSpeed(1 + i / 100f);
                if (i % 5 == 0) {
                    member.listen(event -> {
                        assertSame(game, Thread.currentThread());
                        trace.add(event.toString());
                        member.player().setSpeed(member.player().speed() * 0.97f);
                    });
                }
            }
            for (int frame = 0; frame < 60; frame++) {
                if (threads == 0) {
                    members.forEach(member -> member.update(0.037));
                } else {
                    crowd.update(0.037);
                }
            }
        }
        members.forEach(member -> trace.add(member.digest()));
        return trace;
    }

    @Test
    void anyNumberOfThreadsGivesTheDigestsAndEventsOfLoneInstances() {
        List<Object> alone = outcome(0);
        assertTrue(alone.size() > 300);
        assertEquals(alone, outcome(1));
        assertEquals(alone, outcome(4));
    }

    @Test
    void sortsBackToFrontAndKeepsEqualsInOrder() {
        Crowd crowd = new Crowd();
        RigAsset asset = walker("");
        Random random = new Random(2);
        for (int i = 0; i < 50; i++) {
            add(crowd, asset, random.nextInt(9));
        }
        crowd.setOrder(Comparator.comparingDouble(RigInstance::x));
        crowd.update(TICK);
        assertEquals(
                crowd.members().stream()
                        .sorted(Comparator.comparingDouble(RigInstance::x))
                        .toList(),
                IntStream.range(0, 50).mapToObj(crowd::visible).toList());
    }

    @Test
    void listenersMayAddAndRemoveMembersOrThrow() {
        Crowd crowd = new Crowd();
        RigAsset asset = walker("");
        RigInstance leaving = add(crowd, asset, 0);
        RigInstance throwing = add(crowd, asset, 1);
        RigInstance staying = add(crowd, asset, 2);
        RigInstance arriving = asset.instantiate();
        leaving.listen(event -> {
            crowd.remove(leaving);
            crowd.add(arriving);
        });
        throwing.listen(event -> Checks.that(event.kind() != RigEvent.Kind.CALL, "the game's own fault"));
        List<String> heard = hear(staying);
        assertRefused(() -> crowd.update(0.6), "the game's own fault");
        assertEquals(List.of("step@0.50"), heard);
        assertEquals(2, crowd.visibleCount());
        crowd.update(0.1);
        assertEquals(List.of(throwing, staying, arriving), crowd.members());
        assertEquals(0.1, shownX(crowd, 2), 1e-6);
    }

    @Test
    void anUpdateAllocatesNothing() {
        try (Crowd crowd = new Crowd()) {
            crowd.setThreads(2);
            crowd.setPoseCache(1 << 20);
            crowd.setDetail(20, 10, 40);
            crowd.setView(0, -5, 100, 5);
            crowd.setOrder((a, b) -> Float.compare(b.x(), a.x()));
            List<RigAsset> assets = List.of(walker(""), walker(SPRING));
            for (int i = 0; i < 200; i++) {
                add(crowd, assets.get(i % 2), i).listen(event -> {});
            }
            assertEquals(0, allocatedBy(() -> {
                for (int frame = 0; frame < 70; frame++) {
                    crowd.update(TICK);
                    for (int place = 0; place < crowd.visibleCount(); place++) {
                        crowd.visiblePose(place);
                    }
                }
            }));
        }
    }

    @Test
    void aFocusOfItsOwnOutlastsTheView() {
        Crowd crowd = new Crowd();
        add(crowd, walker(""), 100);
        crowd.setDetail(5, 10, 5);
        crowd.setFocus(100, 0);
        crowd.setView(0, 0, 1, 1);
        crowd.update(TICK);
        assertEquals(1, crowd.stats().culled());
        crowd.clearView();
        crowd.update(TICK);
        crowd.update(TICK);
        assertEquals(1, crowd.stats().posed());
    }
}

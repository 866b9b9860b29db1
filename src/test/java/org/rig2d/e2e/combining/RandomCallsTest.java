package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Area;
import org.rig2d.core.play.Layer;
import org.rig2d.core.play.Machine;
import org.rig2d.core.play.Player;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.Snapshot;
import org.rig2d.ik.RagdollControl;
import org.rig2d.runtime.AreaQuery;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/**
 * Calls every public method of the runtime in random order, also from listeners and on handles from before a reload.
 * {@code -Drig2d.seed} and {@code -Drig2d.seeds} give the first seed and their number for other runs.
 */
class RandomCallsTest {
    private static final int STEPS = 300;
    private static final List<Method> API = Stream.of(
                    RigInstance.class,
                    Player.class,
                    Layer.class,
                    Machine.class,
                    Pose.class,
                    RagdollControl.class,
                    Crowd.class,
                    AreaQuery.class,
                    RigAsset.class)
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .sorted(Comparator.comparing(Method::toString))
            .toList();

    /** These are called more often, as they are what the others must survive. */
    private static final List<Method> STIRRING = API.stream()
            .filter(method ->
                    method.getName().matches("update|tween|set|sever|reload|restore|snapshot|listen|add|attach"))
            .toList();

    private record Call(int instance, Method method, List<Object> arguments) {
        @Override
        public String toString() {
            return "%d: %s.%s%.400s"
                    .formatted(instance, method.getDeclaringClass().getSimpleName(), method.getName(), arguments);
        }
    }

    private final Set<Method> succeeded = new HashSet<>();

    @Test
    void everyMethodIsCalledAndNoOrderOfThemBreaksAnInstance() {
        play(PlayedRigs.pip(), 16);
        play(PlayedRigs.split().get(0), 8);
        play(RigAsset.load(PlayedRigs.EVERYTHING), 60);
        play(PlayedRigs.blended(), 20);
        play(withAreas(RigAsset.load(PlayedRigs.EVERYTHING)), 12);
        assertEquals(
                List.of(),
                API.stream().filter(method -> !succeeded.contains(method)).toList(),
                "never got through");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spine/spineboy/spineboy-pro.json", "spine/goblins/goblins-pro.json"})
    void noOrderOfCallsBreaksAnImportedRig(String file) {
        play(PlayedRigs.imported(file), 8);
    }

    private static RigAsset withAreas(RigAsset asset) {
        Area capsule = Area.of(Area.Shape.CAPSULE, new Vec2(2, 1));
        return asset.recompiled(
                asset.document().mapNodes(node -> node.withComponent(Area.class, capsule)), asset.textureSizes());
    }

    private void play(RigAsset asset, int seeds) {
        int from = Integer.getInteger("rig2d.seed", 0);
        for (int seed = from; seed < from + Integer.getInteger("rig2d.seeds", seeds); seed++) {
            Game game = new Game(asset, seed);
            try (Crowd crowd = game.crowd) {
                game.play();
                assertEquals(crowd.size(), crowd.members().size());
            } catch (RuntimeException | AssertionError failure) {
                List<Object> last = game.calls.subList(Math.max(0, game.calls.size() - 12), game.calls.size());
                throw new AssertionError(
                        "seed %d on %s, after%n%s"
                                .formatted(
                                        seed,
                                        asset.document().root().name(),
                                        last.stream().map(Object::toString).collect(Collectors.joining("\n"))),
                        failure);
            }
        }
    }

    private final class Game {
        private final Crowd crowd = new Crowd();
        private final AreaQuery query = new AreaQuery();
        private final List<Object> calls = new ArrayList<>();
        private final List<RigInstance> instances = new ArrayList<>();
        private final RigAsset asset;
        private final Random random;
        private final RandomArguments arguments;
        private int reactions;

        Game(RigAsset asset, int seed) {
            this.asset = asset;
            random = new Random(seed * 0x9E3779B97F4A7C15L);
            arguments = new RandomArguments(random, new double[] {0.01, 0.08, 0.25}[seed % 3], asset, this::react);
            instances.add(asset.instantiate());
            arguments.keep(Crowd.class, crowd);
        }

        void play() {
            RigInstance hero = instances.get(0);
            Snapshot start = hero.snapshot();
            for (int step = 0; step < STEPS; step++) {
                reactions = 2;
                RigInstance subject = anyInstance();
                if (random.nextInt(40) == 0 && subject.hasRagdoll()) {
                    calls.add("limp");
                    subject.set(subject.ragdoll().node(), Property.INFLUENCE, 1);
                    subject.set(subject.ragdoll().node(), Property.POWER, random.nextInt(3) / 2f);
                }
                call(arguments.any(random.nextInt(4) == 0 ? STIRRING : API), subject);
                arguments.world.step(1);
                assertFinite(subject);
                if (step % 50 == 49) {
                    assertBytesHoldItAll(subject);
                }
            }
            reactions = 0;
            for (RigInstance instance : instances) {
                instance.detach();
                double before = instance.time();
                instance.update(0.5);
                assertEquals(before + 0.5, instance.time(), 1e-6);
                assertFinite(instance);
            }
            crowd.update(0.1);
            assertForgetsItAll(hero, start);
        }

        private void assertBytesHoldItAll(RigInstance subject) {
            byte[] bytes = subject.snapshot().toBytes();
            RigInstance twin = subject.asset().instantiateStopped();
            twin.restore(bytes);
            // Equipment is in no snapshot, and changes nothing that is.
            long digest = subject.digest();
            subject.unequip();
            assertEquals(digest, subject.digest());
            if (!subject.hasRagdoll() || !subject.ragdoll().isLimp()) {
                assertEquals(looks(subject), looks(twin));
            }
            assertArrayEquals(bytes, twin.snapshot().toBytes());
        }

        private void assertForgetsItAll(RigInstance hero, Snapshot start) {
            hero.unequip();
            hero.reload(asset);
            hero.restore(start);
            assertEquals(looks(asset.instantiate()), looks(hero));
        }

        private RigInstance anyInstance() {
            return random.nextInt(4) > 0 ? instances.get(0) : arguments.any(instances);
        }

        private void react() {
            if (reactions > 0 && random.nextInt(3) == 0) {
                reactions--;
                calls.add("from a listener or a check:");
                call(arguments.any(random.nextBoolean() ? STIRRING : API), anyInstance());
            }
        }

        private void call(Method method, RigInstance subject) {
            Object receiver;
            Object[] given;
            try {
                receiver = receiver(method.getDeclaringClass(), subject);
                given = arguments.of(method, subject);
            } catch (RigException notToBeHad) {
                return;
            }
            if (method.getName().equals("attach") && given[0] instanceof RigInstance rider) {
                keep(RigInstance.class, rider);
                arguments.keep(RigInstance.class, anyInstance());
            }
            calls.add(new Call(instances.indexOf(subject), method, Arrays.asList(given)));
            // Looking poses the instance afresh, which would hide a stale pose if it were done every time.
            List<Object> before = random.nextBoolean() ? looks(subject) : null;
            int reactionsBefore = reactions;
            try {
                keep(method.getReturnType(), method.invoke(receiver, given));
                succeeded.add(method);
            } catch (InvocationTargetException thrown) {
                if (!(thrown.getCause() instanceof RigException refusal)) {
                    throw new AssertionError(method.getName() + " threw " + thrown.getCause(), thrown.getCause());
                }
                // A crowd updates the others before it reports one member's refusal.
                if (before != null && reactions == reactionsBefore && !(receiver == crowd && reactions < 2)) {
                    assertEquals(before, looks(subject), "changed by a call that said: " + refusal.getMessage());
                }
            } catch (IllegalAccessException impossible) {
                throw new AssertionError(impossible);
            }
        }

        private Object receiver(Class<?> type, RigInstance subject) {
            if (type == Player.class) {
                return handle(type, subject.player());
            } else if (type == Layer.class) {
                return handle(type, subject.player().layer(random.nextInt(3)));
            } else if (type == Machine.class) {
                return handle(type, subject.machine());
            } else if (type == RagdollControl.class) {
                return handle(type, subject.ragdoll());
            } else if (type == AreaQuery.class) {
                (random.nextBoolean()
                                ? query
                                : query.circle(0, 0, 99).tagged(null).ignoring(null))
                        .find(subject);
                return query;
            } else if (type == Pose.class) {
                return handle(type, subject.pose());
            }
            return type == Crowd.class ? crowd : type == RigAsset.class ? subject.asset() : subject;
        }

        private <T> T handle(Class<T> type, Object fresh) {
            return random.nextInt(3) == 0 ? arguments.recent(type, () -> type.cast(fresh)) : type.cast(fresh);
        }

        private void keep(Class<?> type, Object result) {
            if (result instanceof RigInstance made && !instances.contains(made)) {
                instances.add(made);
            } else if (result != null) {
                arguments.keep(type, result);
            }
        }

        private void assertFinite(RigInstance instance) {
            assertFinite(instance.pose());
            Bounds box = instance.bounds();
            assertTrue(box == null || Float.isFinite(box.minX()) && Float.isFinite(box.maxY()), "" + box);
            if (random.nextInt(4) == 0) {
                List<Integer> shown = vertices(instance.pose());
                instance.digest();
                assertTrue(
                        instance.hasRagdoll() && instance.ragdoll().isLimp() || shown.equals(vertices(instance.pose())),
                        "the pose was stale");
            }
            for (int place = 0; place < crowd.visibleCount() && random.nextInt(4) == 0; place++) {
                assertFinite(crowd.visiblePose(place));
            }
        }

        private void assertFinite(Pose pose) {
            for (int node : pose.drawn()) {
                for (float number : pose.vertices(node)) {
                    if (!Float.isFinite(number)) {
                        throw new AssertionError(number + " in "
                                + pose.document().nodes().get(node).name());
                    }
                }
            }
        }
    }

    private static List<Integer> vertices(Pose pose) {
        return Arrays.stream(pose.drawn())
                .mapToObj(node -> Arrays.hashCode(pose.vertices(node)))
                .toList();
    }

    private static List<Object> looks(RigInstance instance) {
        long digest = instance.digest();
        Pose pose = instance.pose();
        return List.of(
                digest,
                instance.asset(),
                pose.placement(),
                instance.isFlippedX(),
                instance.isFlippedY(),
                pose.color(0),
                instance.worn(),
                vertices(pose));
    }
}

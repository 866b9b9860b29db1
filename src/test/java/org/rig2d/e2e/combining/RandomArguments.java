package org.rig2d.e2e.combining;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.dynamics.Body;
import org.dyn4j.world.World;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.core.play.Machine;
import org.rig2d.core.play.Retargeting;
import org.rig2d.core.play.RigListener;
import org.rig2d.core.play.Snapshot;
import org.rig2d.ik.RagdollEngine;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.Hit;
import org.rig2d.runtime.Picture;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFiles;

/** Seeded arguments for any method of the runtime, by their types: most are sound, and some are not. */
final class RandomArguments {
    private static final List<Float> BAD_NUMBERS = List.of(
            Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 3e38f, -3e38f, 1e14f, -1e6f, 1e-30f, 0f);
    private static final List<Property> PROPERTIES = Stream.concat(
                    Stream.of(
                                    "position position/x angle rotation rotation_euler scale scale/y skew visible tint z_index",
                                    "polygon/color polygon/deform slot/active bone2d/length ragdoll/influence parameters/u glow ")
                            .flatMap(names -> Stream.of(names.split(" ", -1))),
                    Stream.of("mix enabled softness stretch stiffness damping mass gravity lag scale_mix".split(" "))
                            .map(name -> "modifier2d/" + name))
            .map(Property::new)
            .toList();

    final World<Body> world = new World<>();

    private final Random random;
    private final double badShare;
    private final RigAsset first;

    /** What earlier calls gave back, and later ones may take. */
    private final Map<Class<?>, List<Object>> kept = new HashMap<>();

    private final Map<Class<?>, Supplier<Object>> makers = new HashMap<>();

    /** Of the call in hand. */
    private RigInstance instance;

    private String method = "";
    private Node node;
    private Property property = Property.POSITION;

    /** A listener or a check runs {@code reaction}. */
    RandomArguments(Random random, double badShare, RigAsset first, Runnable reaction) {
        this.random = random;
        this.badShare = badShare;
        this.first = first;
        RigListener listener = event -> reaction.run();
        BooleanSupplier check = () -> {
            reaction.run();
            return random.nextBoolean();
        };
        makers.put(RigListener.class, () -> listener);
        makers.put(BooleanSupplier.class, () -> check);
        makers.put(boolean.class, random::nextBoolean);
        makers.put(int.class, this::integer);
        makers.put(long.class, () -> any(List.of(-1L, 0L, 1L << 12, 1L << 24, Long.MAX_VALUE)));
        makers.put(float.class, this::number);
        makers.put(double.class, this::seconds);
        makers.put(String.class, this::name);
        makers.put(String[].class, () -> names().toArray(String[]::new));
        makers.put(
                List.class,
                () -> method.equals("setFloor")
                        ? List.of(new Vec2(-1, number()), new Vec2(number(), number()))
                                .subList(0, random.nextInt(3))
                        : names());
        makers.put(NodeId.class, () -> isBad() ? new NodeId("none") : node.id());
        makers.put(Property.class, () -> property);
        makers.put(Value.class, this::value);
        makers.put(Ease.class, () -> any(List.of(Ease.values())));
        makers.put(LoopMode.class, () -> any(List.of(LoopMode.values())));
        makers.put(FadeMode.class, () -> any(List.of(FadeMode.values())));
        makers.put(LayerMode.class, () -> any(List.of(LayerMode.values())));
        makers.put(Vec2.class, () -> new Vec2(number(), number()));
        makers.put(Rgba.class, () -> new Rgba(isBad() ? number() : 0.5f, 0, 0, 1));
        makers.put(Affine.class, () -> new Affine(number(), number(), number(), number(), number(), number()));
        makers.put(Matrix3x2fc.class, () -> new Matrix3x2f().rotate(number()).scale(number(), number()));
        makers.put(Matrix3x2f.class, Matrix3x2f::new);
        makers.put(Vector2f.class, Vector2f::new);
        makers.put(Hit.class, () -> new Hit(integer(), integer(), new Vec2(number(), number()), Vec2.ZERO));
        makers.put(Clip.class, this::clip);
        makers.put(Tween.class, this::tween);
        makers.put(Sequence.class, this::sequence);
        makers.put(BoneMap.class, () -> Retargeting.matchByName(document(), node.id(), SkeletonProfile.HUMANOID));
        makers.put(RagdollEngine.class, () -> (RagdollEngine) StillFigure::new);
        makers.put(World.class, () -> world);
        makers.put(Comparator.class, () -> Comparator.comparingDouble(RigInstance::y));
        makers.put(Snapshot.class, () -> isBad() ? (Snapshot) () -> 0 : recent(Snapshot.class, instance::snapshot));
        makers.put(byte[].class, () -> {
            byte[] bytes = recent(Snapshot.class, instance::snapshot).toBytes();
            return isBad() ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
        });
        makers.put(
                RigInstance.class,
                () -> method.equals("attach") ? recent(RigInstance.class, first::instantiate) : instance);
        makers.put(Picture.class, () -> {
            Picture picture = Picture.of(new Bitmap(4, 4, new int[16]));
            return random.nextBoolean()
                    ? picture
                    : picture.region(1, 4, 2, -3).turned(true).trimmed(1, 1, 9, 9);
        });
        makers.put(
                RigAsset.class,
                () -> method.equals("addOutfit") && !isBad()
                        ? PlayedRigs.split().get(1)
                        : asset());
        makers.put(Document.class, this::smaller);
        makers.put(TextureSizes.class, first::textureSizes);
        makers.put(Textures.class, () -> (Textures) texture -> new Bitmap(2, 1, new int[] {0, -1}));
        makers.put(Crowd.class, () -> recent(Crowd.class, Crowd::new));
        makers.put(Path.class, () -> isBad() ? Path.of("none.rig.toml") : PlayedRigs.EVERYTHING);
        makers.put(RigFiles.class, () -> RigFiles.inside(PlayedRigs.EVERYTHING.getParent()));
        makers.put(
                InputStream.class,
                () -> new ByteArrayInputStream(
                        (isBad() ? "[[" : "[[nodes]]\nname = 'r'").getBytes(StandardCharsets.UTF_8)));
    }

    /** Fails for a type that it can't make, so that a new method does not go untried. */
    Object[] of(Method called, RigInstance subject) {
        instance = subject;
        method = called.getName();
        aim();
        return Arrays.stream(called.getParameterTypes())
                .map(type -> {
                    if (!makers.containsKey(type)) {
                        throw new AssertionError("no %s can be made for %s".formatted(type.getSimpleName(), called));
                    }
                    return !type.isPrimitive() && isBad() && random.nextBoolean()
                            ? null
                            : makers.get(type).get();
                })
                .toArray();
    }

    void keep(Class<?> type, Object value) {
        kept.computeIfAbsent(type, added -> new ArrayList<>()).add(value);
    }

    /** One of the last few that were kept, which may be out of date by now, or else a fresh one. */
    <T> T recent(Class<T> type, Supplier<T> fresh) {
        List<Object> known = kept.getOrDefault(type, List.of());
        return known.isEmpty() || random.nextInt(4) == 0
                ? fresh.get()
                : type.cast(any(known.subList(Math.max(0, known.size() - 3), known.size())));
    }

    <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean isBad() {
        return random.nextDouble() < badShare;
    }

    private Document document() {
        return instance.asset().document();
    }

    /** Chooses a property, and as a rule a node that suits it and the method. */
    private void aim() {
        property = method.matches("setSlot|slot|setPicture") ? Property.SLOT : any(PROPERTIES);
        Predicate<Node> suits =
                switch (method.matches("player|machine|ragdoll|sever|push|pull|body")
                        ? method
                        : property.name().split("/")[0]) {
                    case "player" -> each -> each.animator() != null;
                    case "machine" -> each -> each.machine() != null;
                    case "ragdoll" -> each -> each.ragdoll() != null;
                    case "slot" -> each -> each.slot() != null;
                    case "polygon" -> each -> each.polygon() != null;
                    case "modifier2d" -> each -> each.modifier() != null;
                    default -> Node::isBone;
                };
        List<Node> suited = document().nodes().stream().filter(suits).toList();
        node = any(suited.isEmpty() || random.nextInt(6) == 0 ? document().nodes() : suited);
    }

    private int integer() {
        if (isBad()) {
            return any(List.of(-1, -7, 9999, document().nodes().size(), Integer.MAX_VALUE, Integer.MIN_VALUE));
        }
        return method.matches("layer|setThreads|setTickCap|visible.*")
                ? random.nextInt(3)
                : document().indexOf(node.id());
    }

    private float number() {
        return isBad() ? any(BAD_NUMBERS) : any(List.of(0f, 1f, -1f, random.nextFloat(), 2 * random.nextFloat()));
    }

    private double seconds() {
        return isBad()
                ? any(List.of(Double.NaN, Double.POSITIVE_INFINITY, -1.0, 3e38, 1e300))
                : any(List.of(0.0, 1 / 144.0, 1 / 60.0, 0.1, 0.4));
    }

    private List<String> names() {
        return Stream.generate(() -> isBad() ? null : name())
                .limit(random.nextInt(3))
                .toList();
    }

    private String name() {
        Machine machine = instance.hasMachine() ? instance.machine() : null;
        List<String> known =
                switch (method) {
                    case "node", "slot", "setMask", "setRootMotion" ->
                        List.of(node.name(), document().path(node.id()));
                    case "setSlot" ->
                        document().children(node.id()).stream().map(Node::name).toList();
                    case "wear", "removeOutfit", "bundleOf" ->
                        document().outfits().stream().map(Outfit::name).toList();
                    case "travel", "jump" -> machine == null ? List.of() : machine.states();
                    case "condition", "setCondition" -> machine == null ? List.of() : machine.conditions();
                    case "trigger" -> machine == null ? List.of() : machine.triggers();
                    case "setCheck" -> machine == null ? List.of() : machine.checks();
                    case "playSequence" ->
                        document().animator().sequences().stream()
                                .map(Sequence::name)
                                .toList();
                    case "tween" ->
                        document().animator().tweens().stream().map(Tween::name).toList();
                    case "parameter", "setParameter", "releaseParameter" ->
                        document().parameters().stream().map(Parameter::name).toList();
                    case "isTweenRunning", "stopTween" -> List.of("t0", "t1", "t2");
                    case "load" -> List.of("everything.rig.toml");
                    case "loadResource" -> List.of("combining/dot.rig.toml");
                    default -> instance.player().clips();
                };
        return known.isEmpty() || isBad() ? any(List.of("", "none", "../..", "#", "/", "\0")) : any(known);
    }

    private float[] numbers(int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = number();
        }
        return numbers;
    }

    private Value value() {
        return switch (isBad() ? any(PROPERTIES).name() : property.name()) {
            case "position", "scale", "modifier2d/gravity" -> Value.of(numbers(2));
            case "rotation", "tint", "polygon/color" -> Value.of(numbers(4));
            case "visible", "modifier2d/enabled" -> Value.of(random.nextBoolean());
            case "slot/active" -> Value.of(any(document().subtree(node.id())).name());
            case "polygon/deform" -> Value.Deform.of(numbers(isBad() ? 600 : 6));
            case "" -> new Value.Call("called", List.of());
            default -> Value.of(numbers(1));
        };
    }

    private Ref target() {
        aim();
        return isBad()
                ? Ref.path("none")
                : any(List.of(Ref.to(node.id()), Ref.path("/" + document().path(node.id()))));
    }

    private float length() {
        return Math.abs(number());
    }

    private Clip clip() {
        if (!document().parameters().isEmpty() && random.nextInt(4) == 0) {
            List<BlendSpace.Point> points = IntStream.range(0, 3)
                    .mapToObj(i -> new BlendSpace.Point(name(), number(), number()))
                    .toList();
            return Clip.of(
                    random.nextBoolean() ? "added" : name(),
                    BlendSpace.of("u", "v", points).withSync(any(List.of("", "step"))));
        }
        List<Track> tracks = IntStream.range(0, 3)
                .mapToObj(i -> Track.of(target(), property, Key.of(0, value()), Key.of(length(), value())))
                .toList();
        return Clip.of(random.nextBoolean() ? "added" : name(), length(), any(List.of(LoopMode.values())), tracks);
    }

    private Tween tween() {
        List<TweenStep> steps = new ArrayList<>(List.of(TweenStep.call("called"), TweenStep.interval(length() / 8)));
        for (int i = random.nextInt(3); i >= 0; i--) {
            Ref target = target();
            Value value = value();
            if (value instanceof Value.Numbers) {
                float[] numbers = value.numbers().toArray();
                TweenStep step = random.nextBoolean()
                        ? TweenStep.to(target, property, length(), any(List.of(Ease.values())), numbers)
                        : TweenStep.by(target, property, length(), Ease.LINEAR, numbers);
                steps.add(random.nextInt(steps.size()), random.nextBoolean() ? step : step.inParallel());
            }
        }
        return Tween.of("t" + random.nextInt(3), steps.toArray(TweenStep[]::new))
                .withLoops(random.nextInt(3))
                .withSpeed(isBad() ? length() : 1)
                .withDelay(length() / 8)
                .withThen(any(List.of("", "", "t0", "t1")));
    }

    private Sequence sequence() {
        method = "play";
        return Sequence.of(
                "made",
                List.of(
                        new SequenceEvent.Blend(0, name(), length(), Extras.EMPTY),
                        new SequenceEvent.SetLayer(
                                0.1f, 1, name(), number(), length(), null, node.name(), Extras.EMPTY),
                        new SequenceEvent.Speed(0.2f, number(), Extras.EMPTY),
                        new SequenceEvent.Cue(0.2f + length(), "cue", Extras.EMPTY)));
    }

    /** The rig without one of its nodes or parameters, or without its clips. */
    private Document smaller() {
        if (!document().parameters().isEmpty() && random.nextInt(3) == 0) {
            return ParameterEdits.remove(
                    document(), any(document().parameters()).name());
        }
        return node.parent() == null || random.nextInt(5) == 0
                ? document().mapNodes(each -> each.withAnimator(null).withMachine(null))
                : NodeEdits.delete(document(), List.of(node.id()));
    }

    private RigAsset asset() {
        return switch (random.nextInt(4)) {
            case 0 -> recent(RigAsset.class, instance::asset);
            case 1 -> instance.asset().recompiled(smaller(), first.textureSizes());
            default -> first;
        };
    }
}

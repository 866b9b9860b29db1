package org.rig2d.core.internal.property;

import static org.rig2d.core.internal.property.Measure.COUNT;
import static org.rig2d.core.internal.property.Measure.DEGREES;
import static org.rig2d.core.internal.property.Measure.PERCENT;
import static org.rig2d.core.internal.property.Measure.PIXELS;
import static org.rig2d.core.internal.property.Measure.SECONDS;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.FollowSettings;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Modifier.Kind;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.ComponentSetting.Group;
import org.rig2d.core.internal.property.ComponentSetting.Mirroring;
import org.rig2d.core.internal.property.ModifierType.Action;
import org.rig2d.core.internal.property.ModifierType.Span;

/** Every kind of modifier, and every setting that one can have. */
public final class ModifierTypes {
    /** What an empty {@code modifier2d} table means. */
    public static final Modifier BLANK = Modifier.of(Kind.LOOK_AT, Ref.EMPTY, Ref.EMPTY);

    private static final Group<Modifier, Modifier> OWN = Group.of("modifier2d", BLANK);
    private static final Group<Modifier, IkSettings> IK = OWN.part(Modifier::ik, Modifier::withIk);
    private static final Group<Modifier, SpringSettings> SPRING = OWN.part(Modifier::spring, Modifier::withSpring);
    private static final Group<Modifier, SpringMotion> MOTION =
            SPRING.part(SpringSettings::motion, SpringSettings::withMotion);
    private static final Group<Modifier, FollowSettings> FOLLOW = OWN.part(Modifier::follow, Modifier::withFollow);
    private static final Group<Modifier, CopySettings> COPY = OWN.part(Modifier::copy, Modifier::withCopy);
    private static final Group<Modifier, Transform> ADDED = COPY.part(CopySettings::offset, CopySettings::withOffset);
    private static final Group<Modifier, DriverSettings> DRIVER = OWN.part(Modifier::driver, Modifier::withDriver);
    private static final Group<Modifier, PathSettings> PATH = OWN.part(Modifier::path, Modifier::withPath);

    /** The bones that follow a path after the first, where they are no chain. */
    public static final ComponentSetting<Modifier, List<Ref>> NEXT_BONES = PATH.setting(
                    "next_bones", "Then", PathSettings::nextBones, PathSettings::withNextBones)
            .withSince(2);

    /** The bones' own limits. */
    public static final ComponentSetting<Modifier, List<IkSettings.Limit>> LIMITS =
            IK.setting("limits", "Limit", IkSettings::limits, IkSettings::withLimits);

    /** In the order of a file. */
    public static final List<ComponentSetting<Modifier, ?>> SETTINGS = List.of(
            OWN.setting("enabled", "Enabled", Modifier::enabled, Modifier::withEnabled)
                    .keyed(),
            OWN.setting("bone", "Bone", Modifier::bone, Modifier::withBone),
            OWN.setting("end", "Last bone", Modifier::end, Modifier::withEnd),
            OWN.setting("target", "Target", Modifier::target, Modifier::withTarget),
            OWN.setting("mix", "Mix", Modifier::mix, Modifier::withMix)
                    .keyed(PERCENT)
                    .withLeast(0)
                    .withMost(1)
                    .withTip("From the clip's own pose to the modifier's"),
            OWN.setting("order", "Order", Modifier::order, Modifier::withOrder).withTip("Lower runs first"),
            OWN.setting("chain_count", "Bone count", Modifier::chainCount, Modifier::withChainCount)
                    .withLeast(0)
                    .withTip("0 goes to the deepest tip"),
            IK.setting("iterations", "Iterations", IkSettings::iterations, IkSettings::withIterations)
                    .withLeast(1),
            IK.setting("tolerance", "Tolerance", IkSettings::tolerance, IkSettings::withTolerance)
                    .keyed(PIXELS)
                    .withLeast(0)
                    .withTip("How near the target is near enough"),
            IK.setting("angle_limit", "Limit all", IkSettings::angleLimit, IkSettings::withAngleLimit)
                    .keyed(DEGREES)
                    .withLeast(0)
                    .withTip("How far a bone with no limit of its own may turn from its rest; 0 is free"),
            LIMITS,
            IK.setting("flip_bend_direction", "Flip bend", IkSettings::flipBend, IkSettings::withFlipBend)
                    .keyed()
                    .withTip("Bends a knee, an elbow or a dead straight chain the other way"),
            IK.setting("softness", "Softness", IkSettings::softness, IkSettings::withSoftness)
                    .keyed(PIXELS)
                    .withLeast(0)
                    .withTip("Eases into full reach, so the knee doesn't pop. A soft limb doesn't stretch"),
            IK.setting("stretch", "Stretch", IkSettings::stretch, IkSettings::withStretch)
                    .keyed()
                    .withTip("Grows to reach a far target"),
            IK.setting("compress", "Compress", IkSettings::compress, IkSettings::withCompress)
                    .keyed()
                    .withTip("Shrinks to a near target"),
            IK.setting("uniform", "Uniform", IkSettings::uniform, IkSettings::withUniform)
                    .withTip("Gets wider as well as longer"),
            SPRING.setting("stiffness", "Stiffness", SpringSettings::stiffness, SpringSettings::withStiffness)
                    .keyed(COUNT)
                    .withLeast(0)
                    .withTip("Higher springs back sooner: 50 is floppy, 1000 is firm"),
            SPRING.setting("damping", "Damping", SpringSettings::damping, SpringSettings::withDamping)
                    .keyed(PERCENT)
                    .withLeast(0)
                    .withMost(1)
                    .withTip("The share of its speed that it loses each tick; low wobbles for long"),
            SPRING.setting("mass", "Mass", SpringSettings::mass, SpringSettings::withMass)
                    .keyed()
                    .withTip("Multiplies a jiggle's gravity. A heavier spring is slower to answer every force"),
            SPRING.setting("use_gravity", "Use gravity", SpringSettings::useGravity, SpringSettings::withUseGravity)
                    .keyed(),
            SPRING.setting("gravity", "Gravity", SpringSettings::gravity, SpringSettings::withGravity)
                    .keyed(PIXELS)
                    .withMirroring(Mirroring.WORLD_VECTOR),
            MOTION.setting("position_share", "Moves", SpringMotion::positionShare, SpringMotion::withPositionShare)
                    .withMeasure(PERCENT)
                    .withTip("How much its bones lag in place, along x and y")
                    .withSince(2),
            MOTION.setting("rotation_share", "Turns", SpringMotion::rotationShare, SpringMotion::withRotationShare)
                    .withMeasure(PERCENT)
                    .withLeast(0)
                    .withMost(1)
                    .withSince(2),
            MOTION.setting("scale_share", "Stretches", SpringMotion::scaleShare, SpringMotion::withScaleShare)
                    .withMeasure(PERCENT)
                    .withLeast(0)
                    .withMost(1)
                    .withSince(2),
            MOTION.setting("skew_share", "Shears", SpringMotion::skewShare, SpringMotion::withSkewShare)
                    .withMeasure(PERCENT)
                    .withLeast(0)
                    .withMost(1)
                    .withSince(2),
            MOTION.setting("inertia", "Inertia", SpringMotion::inertia, SpringMotion::withInertia)
                    .keyed(PERCENT)
                    .withLeast(0)
                    .withMost(1)
                    .withTip("How much of a movement leaves it behind")
                    .withSince(2),
            MOTION.setting("game_motion", "Game motion", SpringMotion::gameMotion, SpringMotion::withGameMotion)
                    .keyed(PERCENT)
                    .withLeast(0)
                    .withMost(1)
                    .withTip("How much it feels the game moving the character; at 0 it answers only to clips")
                    .withSince(2),
            MOTION.setting("wind", "Wind", SpringMotion::wind, SpringMotion::withWind)
                    .keyed(PIXELS)
                    .withMirroring(Mirroring.WORLD_VECTOR)
                    .withSince(2),
            MOTION.setting("speed_limit", "Speed limit", SpringMotion::speedLimit, SpringMotion::withSpeedLimit)
                    .withMeasure(PIXELS)
                    .withLeast(0)
                    .withTip("The fastest movement that it feels, in a second; 0 is any")
                    .withSince(2),
            MOTION.setting("position_limit", "Move limit", SpringMotion::positionLimit, SpringMotion::withPositionLimit)
                    .withMeasure(PIXELS)
                    .withLeast(0)
                    .withTip("How far it may lag in place; 0 is free")
                    .withSince(2),
            MOTION.setting("scale_limit", "Stretch limit", SpringMotion::scaleLimit, SpringMotion::withScaleLimit)
                    .withMeasure(PERCENT)
                    .withLeast(0)
                    .withTip("How much longer or shorter it may get; 0 is free")
                    .withSince(2),
            MOTION.setting("reset", "Reset", SpringMotion::reset, SpringMotion::withReset)
                    .keyed()
                    .withTip("It forgets its motion each time that this turns on")
                    .withSince(2),
            MOTION.setting("bumpers", "Keeps off", SpringMotion::bumpers, SpringMotion::withBumpers)
                    .withTip("Its bones stay off the bumpers at or below this node")
                    .withSince(2),
            MOTION.setting("thickness", "Thickness", SpringMotion::thickness, SpringMotion::withThickness)
                    .withMeasure(PIXELS)
                    .withLeast(0)
                    .withTip("How far its bones stay from a bumper")
                    .withSince(2),
            FOLLOW.setting("lag", "Lag", FollowSettings::lag, FollowSettings::withLag)
                    .keyed(SECONDS)
                    .withLeast(0),
            FOLLOW.setting("offset", "Offset", FollowSettings::offset, FollowSettings::withOffset)
                    .keyed(PIXELS)
                    .withMirroring(Mirroring.WORLD_VECTOR),
            COPY.setting("position_mix", "Position mix", CopySettings::positionMix, CopySettings::withPositionMix)
                    .keyed(PERCENT),
            COPY.setting("rotation_mix", "Rotation mix", CopySettings::rotationMix, CopySettings::withRotationMix)
                    .keyed(PERCENT),
            COPY.setting("scale_mix", "Scale mix", CopySettings::scaleMix, CopySettings::withScaleMix)
                    .keyed(PERCENT),
            COPY.setting("skew_mix", "Skew mix", CopySettings::skewMix, CopySettings::withSkewMix)
                    .keyed(PERCENT),
            ADDED.setting("position_offset", "Add position", Transform::position, Transform::withPosition)
                    .withMeasure(PIXELS)
                    .withMirroring(Mirroring.TARGET_VECTOR),
            ADDED.setting("rotation_offset", "Add rotation", Transform::angle, Transform::withAngle)
                    .withMeasure(DEGREES)
                    .withMirroring(Mirroring.NEGATED),
            ADDED.setting("scale_offset", "Add scale", Transform::scale, Transform::withScale),
            ADDED.setting("skew_offset", "Add skew", Transform::skew, Transform::withSkew)
                    .withMeasure(DEGREES)
                    .withMirroring(Mirroring.NEGATED),
            COPY.setting("local", "Local", CopySettings::local, CopySettings::withLocal)
                    .withTip("Copies the target's own numbers, not its place in the world"),
            COPY.setting("relative", "Relative", CopySettings::relative, CopySettings::withRelative)
                    .withTip("Adds to the bone's pose instead of replacing it"),
            DRIVER.setting("clip", "Clip", DriverSettings::clip, DriverSettings::withClip),
            DRIVER.setting("channel", "Channel", DriverSettings::channel, DriverSettings::withChannel)
                    .withMirroring(Mirroring.AS_CHANNEL),
            DRIVER.setting("from", "Clip starts at", DriverSettings::from, DriverSettings::withFrom)
                    .withMirroring(Mirroring.AS_CHANNEL),
            DRIVER.setting("to", "Clip ends at", DriverSettings::to, DriverSettings::withTo)
                    .withMirroring(Mirroring.AS_CHANNEL),
            DRIVER.setting("mode", "Mode", DriverSettings::mode, DriverSettings::withMode),
            NEXT_BONES,
            PATH.setting("position", "Along path", PathSettings::position, PathSettings::withPosition)
                    .keyed(PERCENT)
                    .withSince(2)
                    .withTip("Where on the path the first bone is"),
            PATH.setting("position_mode", "Counted as", PathSettings::positionMode, PathSettings::withPositionMode)
                    .withSince(2),
            PATH.setting("spacing", "Spacing", PathSettings::spacing, PathSettings::withSpacing)
                    .keyed(PERCENT)
                    .withSince(2),
            PATH.setting("spacing_mode", "Spacing by", PathSettings::spacingMode, PathSettings::withSpacingMode)
                    .withSince(2)
                    .withTip(
                            "Length adds to each bone's own. Share gives each that much of the path, and Proportion all together"),
            PATH.setting("rotate_mode", "Turn", PathSettings::rotateMode, PathSettings::withRotateMode)
                    .withSince(2)
                    .withTip(
                            "Chain joins stiff links tip to head. Chain scale stretches them, so that both ends stay on the path"),
            PATH.setting("keep_offset", "Keep offset", PathSettings::keepOffset, PathSettings::withKeepOffset)
                    .withSince(2)
                    .withTip("The bones stay as they are in Setup, and follow only how the path changes from there"));

    /** In the order that artists want them. */
    public static final List<ModifierType> ALL = List.of(
            type(
                    Kind.TWO_BONE_IK,
                    "Two-bone IK",
                    Action.REACHES,
                    Span.LIMB,
                    false,
                    "flip_bend_direction softness stretch uniform"),
            type(Kind.LOOK_AT, "Look at", Action.AIMS, Span.NODE, false, "stretch compress uniform"),
            type(
                    Kind.FABRIK,
                    "FABRIK chain",
                    Action.REACHES,
                    Span.CHAIN,
                    false,
                    "iterations tolerance flip_bend_direction"),
            type(
                    Kind.CCDIK,
                    "CCD chain",
                    Action.REACHES,
                    Span.CHAIN,
                    false,
                    "iterations tolerance flip_bend_direction"),
            type(
                            Kind.SPRING,
                            "Spring",
                            Action.SWINGS,
                            Span.CHAIN,
                            true,
                            "rotation_share position_share scale_share skew_share inertia stiffness damping mass game_motion use_gravity gravity wind bumpers thickness reset speed_limit position_limit scale_limit")
                    .withSince(2),
            type(Kind.JIGGLE, "Jiggle", Action.SWINGS, Span.CHAIN, true, "stiffness damping use_gravity gravity mass"),
            type(Kind.FOLLOW, "Follow", Action.MOVES, Span.NODE, true, "lag offset"),
            type(
                    Kind.COPY_TRANSFORM,
                    "Copy transform",
                    Action.COPIES,
                    Span.NODE,
                    false,
                    "position_mix rotation_mix scale_mix skew_mix position_offset rotation_offset scale_offset skew_offset local relative"),
            type(Kind.DRIVER, "Driver", Action.PLAYS_CLIP, Span.NODE, false, "clip channel from to mode"),
            type(
                            Kind.FOLLOW_PATH,
                            "Follow path",
                            Action.LAYS_ON_PATH,
                            Span.CHAIN,
                            false,
                            "position position_mode spacing spacing_mode rotate_mode keep_offset position_mix rotation_mix rotation_offset")
                    .withSince(2));

    private static final Map<Kind, ModifierType> BY_KIND =
            ALL.stream().collect(Collectors.toMap(ModifierType::kind, type -> type));

    private ModifierTypes() {}

    private static ModifierType type(
            Kind kind, String title, Action action, Span span, boolean keepsState, String keys) {
        return new ModifierType(
                kind,
                title,
                action,
                span,
                keepsState,
                Stream.of(keys.split(" "))
                        .<ComponentSetting<Modifier, ?>>map(ModifierTypes::setting)
                        .toList(),
                1);
    }

    public static ModifierType of(Kind kind) {
        return Objects.requireNonNull(BY_KIND.get(kind));
    }

    public static ComponentSetting<Modifier, ?> setting(String key) {
        return SETTINGS.stream()
                .filter(setting -> setting.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    /** Whether some modifier carries motion from one tick to the next, so that a pose depends on the way to it. */
    public static boolean hasSprings(Document document) {
        return document.nodes().stream()
                .map(Node::modifier)
                .anyMatch(modifier -> modifier != null && of(modifier.kind()).keepsState());
    }
}

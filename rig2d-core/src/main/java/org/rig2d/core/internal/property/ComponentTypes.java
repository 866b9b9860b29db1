package org.rig2d.core.internal.property;

import java.util.List;
import java.util.function.Function;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Bumper;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Joint;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.property.ComponentSetting.Group;
import org.rig2d.core.internal.property.ComponentSetting.Mirroring;

/** Every component that a node can have, each with its {@link ComponentType}. */
public final class ComponentTypes {
    public static final ComponentType<Bone> BONE = type(
            "bone2d",
            "Bone",
            "mdi2b-bone",
            Bone.class,
            Bone.of(Vec2.ZERO, 0, 0),
            own -> List.of(
                    own.setting("rest_position", "", Bone::restPosition, Bone::withRestPosition),
                    own.setting("rest_rotation", "", Bone::restRotation, Bone::withRestRotation),
                    own.setting("length", "Length", Bone::length, Bone::withLength)
                            .keyed(),
                    own.setting("angle", "", Bone::angle, Bone::withAngle),
                    own.setting("inherit", "Inherit", Bone::inherit, Bone::withInherit)));

    public static final ComponentType<Slot> SLOT = type(
            "slot",
            "Slot",
            "mdi2s-swap-horizontal-circle-outline",
            Slot.class,
            new Slot(""),
            own -> List.of(own.setting("active", "Slot", Slot::active, (old, active) -> new Slot(active))
                    .keyed()
                    .withStated(true)));

    public static final ComponentType<Polygon> POLYGON = type(
            "polygon",
            "Polygon",
            "mdi2i-image-outline",
            Polygon.class,
            Polygon.of(""),
            own -> List.of(
                    own.setting("color", "Colour", Polygon::color, Polygon::withColor)
                            .keyed(),
                    own.setting("dark_color", "Dark colour", Polygon::darkColor, Polygon::withDarkColor)
                            .keyed()
                            .withSince(2)
                            .withTip("What the picture's black becomes"),
                    own.setting("skeleton", "", Polygon::skeleton, Polygon::withSkeleton),
                    own.setting("pixels_per_unit", "", Polygon::pixelsPerUnit, Polygon::withPixelsPerUnit),
                    own.setting("skinning", "Skinning", Polygon::skinning, Polygon::withSkinning)
                            .withTip("Preserve width keeps a bent joint from pinching"),
                    own.setting("blend_mode", "Blend", Polygon::blendMode, Polygon::withBlendMode),
                    own.setting("filter", "Filter", Polygon::filter, Polygon::withFilter)
                            .withTip("Nearest keeps pixel art sharp"),
                    own.setting("pixel_snap", "Pixel grid", Polygon::pixelSnap, Polygon::withPixelSnap)
                            .withSince(2)
                            .withTip(
                                    "Draws it in whole, upright pixels of the art's own size, however it turns or bends")));

    public static final ComponentType<BezierPath> PATH = type(
                    "path2d",
                    "Path",
                    "mdi2v-vector-curve",
                    BezierPath.class,
                    BezierPath.DEFAULT,
                    own -> List.of(
                            own.setting("closed", "Closed", BezierPath::closed, BezierPath::withClosed),
                            own.setting(
                                            "constant_speed",
                                            "Even speed",
                                            BezierPath::constantSpeed,
                                            BezierPath::withConstantSpeed)
                                    .withTip(
                                            "Measures the path in every pose, so that equal steps along it are equally long")))
            .withSince(2)
            .withShaping(path -> true);

    public static final ComponentType<Area> AREA = type(
                    "area2d",
                    "Hit box",
                    "mdi2b-boxing-glove",
                    Area.class,
                    Area.POLYGON,
                    own -> List.of(
                            own.setting("shape", "", Area::shape, Area::withShape)
                                    .withStated(true),
                            own.setting("size", "Size", Area::size, Area::withSize)
                                    .keyed(Measure.PIXELS)
                                    .withSince(2),
                            own.setting("tag", "Tag", Area::tag, Area::withTag)
                                    .withTip(
                                            "What it is to the game, such as hurt or attack. A query can ask for one tag")))
            .withSince(2)
            .withShaping(area -> area.shape() == Area.Shape.POLYGON);

    public static final ComponentType<Mask> MASK = type(
                    "mask",
                    "Mask",
                    "mdi2v-vector-intersection",
                    Mask.class,
                    Mask.DEFAULT,
                    own -> List.of(
                            own.setting("art", "", Mask::art, Mask::withArt).withNeeded(true),
                            own.setting("until", "", Mask::until, Mask::withUntil),
                            own.setting("inverted", "Inverted", Mask::inverted, Mask::withInverted)
                                    .withTip("What it clips shows only outside it")))
            .withSince(2)
            .withShaping(mask -> mask.art().isEmpty());

    public static final ComponentType<Modifier> MODIFIER = type(
            "modifier2d",
            "Modifier",
            "mdi2t-target",
            Modifier.class,
            ModifierTypes.BLANK,
            own -> ModifierTypes.SETTINGS);

    public static final ComponentType<Ragdoll> RAGDOLL = type(
            "ragdoll",
            "Ragdoll",
            "",
            Ragdoll.class,
            Ragdoll.of(Ref.EMPTY, 1),
            own -> List.of(
                    own.setting("bodies", "", Ragdoll::bodies, Ragdoll::withBodies)
                            .withNeeded(true),
                    own.setting("influence", "Influence", Ragdoll::influence, Ragdoll::withInfluence)
                            .keyed(Measure.PERCENT)
                            .withLeast(0)
                            .withMost(1)
                            .withStated(true)
                            .withTip(
                                    "From the clip's pose to limp. Leave it at 0 in Setup, and key it in the clip that falls"),
                    own.setting("power", "Power", Ragdoll::power, Ragdoll::withPower)
                            .keyed(Measure.PERCENT)
                            .withLeast(0)
                            .withMost(1)
                            .withSince(2)
                            .withTip(
                                    "How hard its motors follow the clip. At 100% it keeps its feet, and only reels from a blow")));

    public static final ComponentType<Body> BODY = type(
            "body2d",
            "Body",
            "",
            Body.class,
            Body.DEFAULT,
            own -> List.of(
                    own.setting("bone", "", Body::bone, Body::withBone),
                    own.setting("linear_damping", "Drag", Body::linearDamping, Body::withLinearDamping)
                            .withLeast(0),
                    own.setting("angular_damping", "Spin drag", Body::angularDamping, Body::withAngularDamping)
                            .withLeast(0),
                    own.setting("gravity_scale", "Gravity scale", Body::gravityScale, Body::withGravityScale)));

    public static final ComponentType<Collider> COLLIDER = type(
            "collider2d",
            "Collider",
            "mdi2p-pill",
            Collider.class,
            Collider.of(Collider.Shape.RECTANGLE, Vec2.ONE),
            own -> List.of(
                    own.setting("offset", "Offset", Collider::offset, Collider::withOffset)
                            .withMeasure(Measure.PIXELS)
                            .withMirroring(Mirroring.OWN_VECTOR),
                    own.setting("offset_rotation", "Angle", Collider::offsetRotation, Collider::withOffsetRotation)
                            .withMeasure(Measure.DEGREES)
                            .withMirroring(Mirroring.OWN_ANGLE),
                    own.setting("density", "Density", Collider::density, Collider::withDensity)
                            .withLeast(0.001f),
                    own.setting("friction", "Friction", Collider::friction, Collider::withFriction)
                            .withLeast(0)
                            .withStated(true),
                    own.setting("restitution", "Bounce", Collider::restitution, Collider::withRestitution)
                            .withMeasure(Measure.PERCENT)
                            .withLeast(0)
                            .withMost(1)));

    public static final ComponentType<Bumper> BUMPER = type(
                    "bumper2d",
                    "Bumper",
                    "mdi2s-shield-outline",
                    Bumper.class,
                    Bumper.DEFAULT,
                    own -> List.of(
                            own.setting("enabled", "Enabled", Bumper::enabled, Bumper::withEnabled)
                                    .keyed(),
                            own.setting("from", "From", Bumper::from, Bumper::withFrom)
                                    .withMeasure(Measure.PIXELS)
                                    .withMirroring(Mirroring.OWN_VECTOR),
                            own.setting("to", "To", Bumper::to, Bumper::withTo)
                                    .withMeasure(Measure.PIXELS)
                                    .withMirroring(Mirroring.OWN_VECTOR)
                                    .withTip("The same as From for a circle"),
                            own.setting("radius", "Radius", Bumper::radius, Bumper::withRadius)
                                    .keyed(Measure.PIXELS)
                                    .withLeast(0)
                                    .withStated(true)))
            .withSince(2);

    public static final ComponentType<Joint> JOINT = type(
            "joint2d",
            "Hinge",
            "",
            Joint.class,
            Joint.of(Ref.EMPTY, Vec2.ZERO),
            own -> List.of(
                    own.setting("connected_body", "", Joint::connectedBody, Joint::withConnectedBody)
                            .withNeeded(true),
                    own.setting("anchor", "Anchor", Joint::anchor, Joint::withAnchor)
                            .withMeasure(Measure.PIXELS)
                            .withMirroring(Mirroring.OWN_VECTOR)
                            .withTip("Where it turns, from its bone's head"),
                    own.setting("connected_anchor", "", Joint::connectedAnchor, Joint::withConnectedAnchor)
                            .withMirroring(Mirroring.TARGET_VECTOR),
                    own.setting("connected_anchor_rotation", "", Joint::connectedRotation, Joint::withConnectedRotation)
                            .withMirroring(Mirroring.NEGATED),
                    own.setting("collide_connected", "Collides", Joint::collideConnected, Joint::withCollideConnected)
                            .withTip("Whether it bumps into the body that it is hinged to")));

    public static final ComponentType<MachineSetup> MACHINE = type(
            "state_machine",
            "State machine",
            "",
            MachineSetup.class,
            MachineSetup.of(StateMachine.of("", List.of(), List.of())),
            own -> List.of(
                    own.setting("player", "", MachineSetup::player, MachineSetup::withPlayer),
                    own.setting("enabled", "", MachineSetup::enabled, MachineSetup::withEnabled),
                    own.setting("check_node", "", MachineSetup::checkNode, MachineSetup::withCheckNode)));

    public static final ComponentType<Animator> ANIMATOR =
            type("animation", "Animation", "", Animator.class, Animator.EMPTY, own -> List.of());

    /** In the order of a file. A node's icon is that of its first component that has one. */
    public static final List<ComponentType<?>> ALL = List.of(
            BONE, SLOT, AREA, PATH, MASK, POLYGON, MODIFIER, RAGDOLL, BODY, COLLIDER, BUMPER, JOINT, MACHINE, ANIMATOR);

    private ComponentTypes() {}

    private static <C extends Record> ComponentType<C> type(
            String key,
            String title,
            String icon,
            Class<C> type,
            C blank,
            Function<Group<C, C>, List<ComponentSetting<C, ?>>> settings) {
        return new ComponentType<>(
                key, title, icon, type, blank, settings.apply(Group.of(key, blank)), 1, component -> false);
    }

    /** The types of a node's components. A record that nothing here describes is refused, since no file could hold it. */
    public static List<ComponentType<?>> of(Node node) {
        List<ComponentType<?>> types =
                ALL.stream().filter(type -> type.of(node) != null).toList();
        if (types.size() < node.components().size()) {
            throw new RigException("node '%s' has a component that is not one of Rig2D's".formatted(node.name()));
        }
        return types;
    }

    /** Whether the property is of a component that the node had, and has no longer. */
    public static boolean isLost(Property property, Node was, Node now) {
        return of(was).stream()
                .anyMatch(type -> type.of(now) == null && property.name().startsWith(type.key() + "/"));
    }
}

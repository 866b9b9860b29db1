package org.rig2d.core.doc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.internal.check.Checks;

/**
 * A named place in the tree, with its components.
 *
 * @param parent null for the root
 * @param transform the setup pose
 * @param zRelative whether {@code zIndex} adds to the parent's
 * @param components records of this package such as {@link Bone}, at most one of a type; their order does not count
 * @param editor notes of the editor's, which exports leave out
 * @param extras unknown keys; those of a known component are in a table of that component's name
 */
@With
public record Node(
        NodeId id,
        String name,
        @Nullable NodeId parent,
        Transform transform,
        boolean visible,
        Rgba tint,
        int zIndex,
        boolean zRelative,
        List<Record> components,
        Extras editor,
        Extras extras) {
    private static final Comparator<Record> BY_TYPE =
            Comparator.comparing(each -> each.getClass().getName());

    public Node {
        if (!isSorted(components)) {
            components = components.stream().sorted(BY_TYPE).toList();
            Checks.that(isSorted(components), "a node has at most one component of a type");
        }
        components = List.copyOf(components);
    }

    /** With those of these components that are not null. */
    public Node(
            NodeId id,
            String name,
            @Nullable NodeId parent,
            Transform transform,
            boolean visible,
            Rgba tint,
            int zIndex,
            boolean zRelative,
            @Nullable Bone bone,
            @Nullable Polygon polygon,
            @Nullable Slot slot,
            @Nullable Animator animator,
            @Nullable MachineSetup machine,
            @Nullable Modifier modifier,
            @Nullable Ragdoll ragdoll,
            @Nullable Body body,
            @Nullable Collider collider,
            @Nullable Joint joint,
            Extras editor,
            Extras extras) {
        this(
                id,
                name,
                parent,
                transform,
                visible,
                tint,
                zIndex,
                zRelative,
                Stream.<Record>of(bone, polygon, slot, animator, machine, modifier, ragdoll, body, collider, joint)
                        .filter(Objects::nonNull)
                        .toList(),
                editor,
                extras);
    }

    /** A visible node at its parent's origin, with no components. */
    public static Node of(NodeId id, String name, @Nullable NodeId parent) {
        return new Node(
                id, name, parent, Transform.IDENTITY, true, Rgba.WHITE, 0, true, List.of(), Extras.EMPTY, Extras.EMPTY);
    }

    private static boolean isSorted(List<Record> components) {
        int at = 1;
        while (at < components.size() && BY_TYPE.compare(components.get(at - 1), components.get(at)) < 0) {
            at++;
        }
        return at >= components.size();
    }

    /** Its component of that type, or null. */
    public <C extends Record> @Nullable C component(Class<C> type) {
        // Playback asks too, so no iterator is made.
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i).getClass() == type) {
                return type.cast(components.get(i));
            }
        }
        return null;
    }

    /** A copy with its component of that type added or replaced; null removes it. */
    public <C extends Record> Node withComponent(Class<C> type, @Nullable C component) {
        List<Record> changed = new ArrayList<>(components);
        changed.removeIf(type::isInstance);
        if (component != null) {
            changed.add(component);
            changed.sort(BY_TYPE);
        }
        return new Node(id, name, parent, transform, visible, tint, zIndex, zRelative, changed, editor, extras);
    }

    /** Its {@code bone2d} component, or null. */
    public @Nullable Bone bone() {
        return component(Bone.class);
    }

    /** A copy with {@code bone} replaced. */
    public Node withBone(@Nullable Bone bone) {
        return withComponent(Bone.class, bone);
    }

    /** Its {@code polygon} component, or null. */
    public @Nullable Polygon polygon() {
        return component(Polygon.class);
    }

    /** A copy with {@code polygon} replaced. */
    public Node withPolygon(@Nullable Polygon polygon) {
        return withComponent(Polygon.class, polygon);
    }

    /** Its {@code slot} component, or null. */
    public @Nullable Slot slot() {
        return component(Slot.class);
    }

    /** A copy with {@code slot} replaced. */
    public Node withSlot(@Nullable Slot slot) {
        return withComponent(Slot.class, slot);
    }

    /** Its {@code animation} component, or null. */
    public @Nullable Animator animator() {
        return component(Animator.class);
    }

    /** A copy with {@code animator} replaced. */
    public Node withAnimator(@Nullable Animator animator) {
        return withComponent(Animator.class, animator);
    }

    /** Its {@code state_machine} component, or null. */
    public @Nullable MachineSetup machine() {
        return component(MachineSetup.class);
    }

    /** A copy with {@code machine} replaced. */
    public Node withMachine(@Nullable MachineSetup machine) {
        return withComponent(MachineSetup.class, machine);
    }

    /** Its {@code modifier2d} component, or null. */
    public @Nullable Modifier modifier() {
        return component(Modifier.class);
    }

    /** A copy with {@code modifier} replaced. */
    public Node withModifier(@Nullable Modifier modifier) {
        return withComponent(Modifier.class, modifier);
    }

    /** Its {@code ragdoll} component, or null. */
    public @Nullable Ragdoll ragdoll() {
        return component(Ragdoll.class);
    }

    /** A copy with {@code ragdoll} replaced. */
    public Node withRagdoll(@Nullable Ragdoll ragdoll) {
        return withComponent(Ragdoll.class, ragdoll);
    }

    /** Its {@code body2d} component, or null. */
    public @Nullable Body body() {
        return component(Body.class);
    }

    /** A copy with {@code body} replaced. */
    public Node withBody(@Nullable Body body) {
        return withComponent(Body.class, body);
    }

    /** Its {@code collider2d} component, or null. */
    public @Nullable Collider collider() {
        return component(Collider.class);
    }

    /** A copy with {@code collider} replaced. */
    public Node withCollider(@Nullable Collider collider) {
        return withComponent(Collider.class, collider);
    }

    /** Its {@code joint2d} component, or null. */
    public @Nullable Joint joint() {
        return component(Joint.class);
    }

    /** A copy with {@code joint} replaced. */
    public Node withJoint(@Nullable Joint joint) {
        return withComponent(Joint.class, joint);
    }

    /** Whether it has a bone component. */
    public boolean isBone() {
        return bone() != null;
    }

    /** The mesh of its polygon, if it has both. */
    public @Nullable Mesh mesh() {
        Polygon polygon = polygon();
        return polygon == null ? null : polygon.mesh();
    }

    /** As a bone that stands at its rest. */
    public Node asBone(Bone resting) {
        return new Node(id, name, parent, resting.rest(), visible, tint, zIndex, zRelative, components, editor, extras)
                .withBone(resting);
    }

    /** Its polygon's texture; empty if it has no polygon, or that has none. */
    public String texture() {
        Polygon polygon = polygon();
        return polygon == null ? "" : polygon.texture();
    }
}

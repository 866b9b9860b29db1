package org.rig2d.core.edit;

import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.TrackProperties;

/**
 * Carries a node's keys along when its setup pose or its parent's space changes, so that they make the same motion.
 *
 * @param space maps a direction in the old parent's space to the new one's
 */
record KeyCarry(Transform from, Transform to, Affine space) {
    private static final float TINY = 1e-6f;

    Document apply(Document document, NodeId id) {
        if (from.equals(to) && !mixesAxes() && Math.abs(space.a() - 1) < TINY && Math.abs(space.d() - 1) < TINY) {
            return document;
        }
        Document carried =
                document.mapClips(clip -> (mixesAxes() ? PositionTracks.joined(clip, id, from.position()) : clip)
                        .mapTracks(track -> track.target().is(id) ? track(track) : track));
        carried = Animators.map(
                carried,
                animator -> animator.withTweens(animator.tweens().stream()
                        .map(tween -> tween.withSteps(tween.steps().stream()
                                .map(step -> step(step, id))
                                .toList()))
                        .toList()));
        return carried.mapNodes(node -> driver(node, id));
    }

    private boolean mixesAxes() {
        return Math.abs(space.b()) > TINY || Math.abs(space.c()) > TINY;
    }

    private Node driver(Node node, NodeId id) {
        Modifier modifier = node.modifier();
        if (modifier == null
                || !ModifierType.of(modifier).playsClip()
                || !(modifier.bone().is(id)
                        || (modifier.bone().isEmpty() && node.id().equals(id)))) {
            return node;
        }
        DriverSettings driver = modifier.driver();
        return node.withModifier(modifier.withDriver(driver.withFrom(
                        value(driver.channel(), Floats.of(driver.from())).get(0))
                .withTo(value(driver.channel(), Floats.of(driver.to())).get(0))));
    }

    private TweenStep step(TweenStep step, NodeId id) {
        if (!(step instanceof TweenStep.Change c)
                || !c.target().is(id)
                || (c.relative() && c.property().equals(Property.ROTATION))) {
            return step;
        }
        return new TweenStep.Change(
                c.target(),
                c.property(),
                c.relative() ? change(c.property(), c.value()) : value(c.property(), c.value()),
                c.relative(),
                c.from().isEmpty() ? c.from() : value(c.property(), c.from()),
                c.duration(),
                c.ease(),
                c.parallel(),
                c.extras());
    }

    Track track(Track track) {
        Property property = track.property();
        if (!TrackProperties.isTransform(property)) {
            return track;
        }
        return track.withKeys(track.keys().stream()
                .map(key -> new Key(
                        key.time(),
                        new Value.Numbers(value(property, key.value().numbers())),
                        key.ease(),
                        key.interpolation(),
                        handle(property, key.handleIn()),
                        handle(property, key.handleOut()),
                        change(property, key.tangentIn()),
                        change(property, key.tangentOut()),
                        key.extras()))
                .toList());
    }

    private Floats value(Property property, Floats numbers) {
        float[] v = numbers.toArray();
        int last = v.length - 1;
        switch (property.name()) {
            case "position" -> {
                Vec2 moved =
                        to.position().plus(space.applyToVector(numbers.point(0).minus(from.position())));
                v[0] = moved.x();
                v[1] = moved.y();
            }
            case "position/x" ->
                v[0] = to.position().x() + space.a() * (v[0] - from.position().x());
            case "position/y" ->
                v[0] = to.position().y() + space.d() * (v[0] - from.position().y());
            case "angle", "rotation_euler" -> v[last] = to.angle() + turn() * (v[last] - from.angle());
            case "skew" -> v[0] = to.skew() + turn() * (v[0] - from.skew());
            default -> {
                return change(property, numbers);
            }
        }
        return Floats.of(v);
    }

    /** Maps a difference of values, such as a tangent. A quaternion and its tangents map alike. */
    private Floats change(Property property, Floats numbers) {
        float[] v = numbers.toArray();
        if (v.length == 0) {
            return numbers;
        }
        switch (property.name()) {
            case "position", "scale" -> {
                if (v.length >= 2) {
                    Vec2 mapped = property.equals(Property.SCALE)
                            ? new Vec2(v[0] * growth(0), v[1] * growth(1))
                            : space.applyToVector(numbers.point(0));
                    v[0] = mapped.x();
                    v[1] = mapped.y();
                }
            }
            case "position/x" -> v[0] *= space.a();
            case "position/y" -> v[0] *= space.d();
            case "scale/x" -> v[0] *= growth(0);
            case "scale/y" -> v[0] *= growth(1);
            case "angle", "rotation_euler", "skew" -> v[v.length - 1] *= turn();
            case "rotation" -> {
                if (v.length == 4) {
                    Vec2 half = new Vec2(v[3], turn() * v[2]).rotated((to.angle() - turn() * from.angle()) / 2);
                    v[2] = half.y();
                    v[3] = half.x();
                } else {
                    v[0] *= turn();
                }
            }
            default -> {
                return numbers;
            }
        }
        return Floats.of(v);
    }

    private Floats handle(Property property, Floats handle) {
        float[] pairs = handle.toArray();
        float[] values = new float[pairs.length / 2];
        for (int i = 0; i < values.length; i++) {
            values[i] = pairs[2 * i + 1];
        }
        Floats mapped = change(property, Floats.of(values));
        for (int i = 0; i < values.length; i++) {
            pairs[2 * i + 1] = mapped.get(i);
        }
        return Floats.of(pairs);
    }

    private float turn() {
        return space.determinant() < 0 ? -1 : 1;
    }

    private float growth(int axis) {
        float was = axis == 0 ? from.scale().x() : from.scale().y();
        return Math.abs(was) < TINY
                ? 1
                : (axis == 0 ? to.scale().x() : to.scale().y()) / was;
    }
}

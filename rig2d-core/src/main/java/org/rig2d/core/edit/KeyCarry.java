package org.rig2d.core.edit;

import java.util.function.UnaryOperator;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.PropertyType;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.property.TransformMapping;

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
        UnaryOperator<Tween> tween = old -> old.withSteps(Lists.map(old.steps(), step -> step(step, id)));
        carried = Animators.map(carried, animator -> animator.withTweens(Lists.map(animator.tweens(), tween)));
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
        float start = value(driver.channel(), Floats.of(driver.from())).get(0);
        float end = value(driver.channel(), Floats.of(driver.to())).get(0);
        return node.withModifier(modifier.withDriver(driver.withFrom(start).withTo(end)));
    }

    private TweenStep step(TweenStep step, NodeId id) {
        if (!(step instanceof TweenStep.Change c)
                || !c.target().is(id)
                || (c.relative() && c.property().equals(Property.ROTATION))) {
            return step;
        }
        Floats value = c.relative() ? mapping().change(c.property(), c.value()) : value(c.property(), c.value());
        return c.withValue(value).withFrom(c.from().isEmpty() ? c.from() : value(c.property(), c.from()));
    }

    Track track(Track track) {
        Property property = track.property();
        return TrackProperties.isTransform(property)
                ? mapping().apply(track, numbers -> value(property, numbers))
                : track;
    }

    private Floats value(Property property, Floats numbers) {
        PropertyType type = TrackProperties.typeOf(property);
        float[] v = numbers.toArray();
        int last = v.length - 1;
        switch (property.equals(Property.ROTATION) ? PropertyType.Part.NONE : type.part()) {
            case POSITION -> {
                if (type.axis() < 0) {
                    Vec2 moved = to.position()
                            .plus(space.applyToVector(numbers.point(0).minus(from.position())));
                    v[0] = moved.x();
                    v[1] = moved.y();
                } else {
                    v[0] = type.axis() == 0
                            ? to.position().x()
                                    + space.a() * (v[0] - from.position().x())
                            : to.position().y()
                                    + space.d() * (v[0] - from.position().y());
                }
            }
            case ANGLE -> v[last] = to.angle() + turn() * (v[last] - from.angle());
            case SKEW -> v[0] = to.skew() + turn() * (v[0] - from.skew());
            default -> {
                return mapping().change(property, numbers);
            }
        }
        return Floats.of(v);
    }

    private TransformMapping mapping() {
        return new TransformMapping(
                space, false, to.angle() - turn() * from.angle(), turn(), new Vec2(growth(0), growth(1)));
    }

    private int turn() {
        return space.determinant() < 0 ? -1 : 1;
    }

    private float growth(int axis) {
        float was = axis == 0 ? from.scale().x() : from.scale().y();
        return Math.abs(was) < TINY
                ? 1
                : (axis == 0 ? to.scale().x() : to.scale().y()) / was;
    }
}

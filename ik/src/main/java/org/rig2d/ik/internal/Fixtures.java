package org.rig2d.ik.internal;

import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.internal.math.Trig;

/** Turns colliders into dyn4j's fixtures. */
final class Fixtures {
    /** In metres. dyn4j refuses a shape with no size. */
    private static final double SMALLEST = 1e-3;

    private Fixtures() {}

    /** Scaled along its body's axes; a negative {@code scaleY} mirrors it. */
    static BodyFixture of(Collider collider, double scaleX, double scaleY) {
        boolean crosswise = Math.abs(Trig.sin(collider.offsetRotation())) > Math.sqrt(0.5);
        double width = Math.max(SMALLEST, collider.size().x() * Math.abs(crosswise ? scaleY : scaleX));
        double height = Math.max(SMALLEST, collider.size().y() * Math.abs(crosswise ? scaleX : scaleY));
        Convex shape;
        if (collider.shape() == Collider.Shape.RECTANGLE) {
            shape = Geometry.createRectangle(width, height);
        } else if (collider.shape() == Collider.Shape.CAPSULE && height - width > SMALLEST) {
            shape = Geometry.createCapsule(width, height);
        } else {
            shape = Geometry.createCircle(width / 2);
        }
        shape.rotate(collider.offsetRotation() * Math.signum(scaleY));
        shape.translate(collider.offset().x() * scaleX, collider.offset().y() * scaleY);
        BodyFixture fixture = new BodyFixture(shape);
        fixture.setDensity(collider.density());
        fixture.setFriction(collider.friction());
        fixture.setRestitution(collider.restitution());
        return fixture;
    }
}

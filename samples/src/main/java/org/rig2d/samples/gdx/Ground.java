package org.rig2d.samples.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Disposable;
import org.rig2d.runtime.RigInstance;

/** The game's own Box2D world: level ground at y = 0, for ragdolls to land on. */
final class Ground implements Disposable {
    /** Pip is 6.4 units tall, and Box2D suits things of a few metres. */
    private static final float UNITS_PER_METRE = 2.5f;

    /** Short steps hold a chain of hinges together. */
    private static final float STEP = 1 / 180f;

    final World world;
    private final Box2dRagdolls ragdolls;
    private float due;

    Ground() {
        Box2D.init();
        world = new World(new Vector2(0, -9.8f), true);
        ragdolls = new Box2dRagdolls(world);
        PolygonShape slab = new PolygonShape();
        slab.setAsBox(2000, 5, new Vector2(0, -5), 0);
        world.createBody(new BodyDef()).createFixture(slab, 0).setFriction(0.9f);
        slab.dispose();
    }

    /** From now on it falls in this world, as do the pieces that are cut from it. */
    void add(RigInstance rig) {
        rig.ragdoll().useEngine(ragdolls, UNITS_PER_METRE);
    }

    void remove(RigInstance rig) {
        rig.ragdoll().useEngine(null, 1);
    }

    void update(float seconds) {
        for (due += seconds; due > STEP / 2; due -= STEP) {
            world.step(STEP, 8, 4);
        }
    }

    @Override
    public void dispose() {
        world.dispose();
    }
}

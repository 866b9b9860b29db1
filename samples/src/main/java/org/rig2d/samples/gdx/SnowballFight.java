package org.rig2d.samples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import java.util.Random;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.gdx.GdxRig;
import org.rig2d.gdx.GdxRigRenderer;

/** Hold off the snow figures. This class takes the input and draws; {@link SnowField} has the rules. */
public final class SnowballFight extends ScreenAdapter {
    private static final Color SKY = Color.valueOf("5b84b1");
    private static final Color HILLS = Color.valueOf("86a8cc");
    private static final Color GROUND = Color.valueOf("c9dcee");
    private static final Color SHADOW = Color.valueOf("2a3f5c40");
    private static final int SPEECH_LAYER = 3;
    private static final float HILL_SPACING = 13;
    private static final float BALL = 0.3f;

    private final AssetManager assets = new AssetManager(name -> Gdx.files.absolute(name));
    private final GdxRigRenderer rigs = new GdxRigRenderer();
    private final Sprites sprites = new Sprites();
    private final Viewport viewport = new ExtendViewport(32, 16);
    private final Vector2 pointer = new Vector2();
    private final GdxRig pip;
    private final EventSounds sounds;
    private SnowField field;

    private SnowballFight(String export) {
        rigs.register(assets);
        assets.load(export, GdxRig.class);
        assets.finishLoading();
        pip = assets.get(export, GdxRig.class);
        sounds = new EventSounds(pip.asset(), Gdx.files.absolute(export));
        field = newField();
    }

    private SnowField newField() {
        SnowField fresh = new SnowField(pip::instantiate, new Random());
        fresh.hero.rig.listen(sounds);
        return fresh;
    }

    public static void main(String[] args) {
        Desktop.run("Snowball fight", () -> new SnowballFight(args[0]));
    }

    @Override
    public void resize(int width, int height) {
        viewport.update(width, height);
    }

    @Override
    public void render(float seconds) {
        if (Gdx.input.isKeyJustPressed(Input.Keys.F5) && rigs.hotReload(assets)) {
            field.hero.adopt(pip.asset());
        }
        if (field.isLost() && Gdx.input.isKeyJustPressed(Input.Keys.R)) {
            field.ground.dispose();
            field = newField();
        }
        if (Gdx.input.isKeyJustPressed(Input.Keys.H)) {
            field.hero
                    .rig
                    .player()
                    .layer(SPEECH_LAYER)
                    .setMode(LayerMode.OVERRIDE)
                    .playOnce("hello", 0, 0.2f);
        }
        field.update(controls(), Math.min(seconds, 0.1f));
        viewport.getCamera().position.set(field.hero.bodyX(), viewport.getWorldHeight() / 2 - 3, 0);
        viewport.apply();
        ScreenUtils.clear(SKY);
        sprites.batch.setProjectionMatrix(viewport.getCamera().combined);
        sprites.batch.begin();
        drawScenery();

        rigs.begin(sprites.batch);
        field.litter.forEach(litter -> rigs.draw(litter.rig()));
        field.snowmen.forEach(snowman -> rigs.draw(snowman.rig));
        rigs.end();
        drawHero(field.hero);

        drawSnow();
        sprites.caption(
                "Felled: " + field.score + "     Lives: " + field.hero.lives
                        + (field.isLost()
                                ? "     They got you. R plays again."
                                : "     A/D: walk     Shift: run     Space: jump     H: speak     Mouse: aim     Click: throw (try an ear)"));
        sprites.batch.end();
    }

    private Hero.Controls controls() {
        Input input = Gdx.input;
        viewport.unproject(pointer.set(input.getX(), input.getY()));
        boolean left = input.isKeyPressed(Input.Keys.A) || input.isKeyPressed(Input.Keys.LEFT);
        boolean right = input.isKeyPressed(Input.Keys.D) || input.isKeyPressed(Input.Keys.RIGHT);
        return new Hero.Controls(
                Boolean.compare(right, left),
                input.isKeyPressed(Input.Keys.SHIFT_LEFT),
                input.isKeyJustPressed(Input.Keys.SPACE),
                new Vec2(pointer.x, pointer.y),
                input.justTouched());
    }

    private void drawScenery() {
        float x = field.hero.bodyX();
        float reach = viewport.getWorldWidth();
        for (int i = (int) ((x - reach) / HILL_SPACING); i * HILL_SPACING < x + reach; i++) {
            sprites.ellipse(i * HILL_SPACING, 0, 9, 3 + Math.floorMod(i * 7, 3), HILLS, 1);
        }
        sprites.box(x - reach, -3, 2 * reach, 3.5f, GROUND);
        field.snowmen.forEach(snowman -> sprites.ellipse(snowman.rig.x(), 0, 1.4f, 0.25f, SHADOW, 1));
        sprites.ellipse(x, 0, 1.4f, 0.25f, SHADOW, field.hero.isDown() ? 0 : 1);
    }

    /** The next ball lies in front of his arm and behind his fingers. */
    private void drawHero(Hero hero) {
        Vec2 palm = hero.handPlace();
        rigs.draw(sprites.batch, hero.rig, -1, hero.hand);
        sprites.ellipse(palm.x(), palm.y(), BALL, BALL, Color.WHITE, hero.isDown() ? 0 : 1);
        rigs.draw(sprites.batch, hero.rig, hero.hand, -1);
    }

    private void drawSnow() {
        for (SnowField.Mote ball : field.balls) {
            Vec2 at = ball.at(field.time);
            sprites.ellipse(at.x(), at.y(), BALL, BALL, Color.WHITE, 1);
        }
        for (SnowField.Mote puff : field.puffs) {
            Vec2 at = puff.at(field.time);
            sprites.ellipse(
                    at.x(), at.y(), 0.2f, 0.2f, Color.WHITE, 1 - (field.time - puff.born()) / SnowField.PUFF_SECONDS);
        }
    }

    @Override
    public void dispose() {
        field.ground.dispose();
        sounds.dispose();
        assets.dispose();
        rigs.dispose();
        sprites.dispose();
    }
}

import { Application, Graphics, Matrix, RenderContainer } from "pixi.js";
import { RigRenderer, loadRig } from "rig2d";

/** An instance as a child of the stage. One unit of the rig is 100 of the container's pixels. */
class RigView extends RenderContainer {
  #matrix = new Matrix();
  #columns = new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);

  constructor(rigs, instance) {
    super({});
    Object.assign(this, { rigs, instance });
  }

  render(pixi) {
    const { projectionMatrix, worldTransformMatrix } = pixi.globalUniforms.globalUniformData;
    const { a, b, c, d, tx, ty } = this.#matrix.copyFrom(projectionMatrix).append(worldTransformMatrix).append(this.groupTransform);
    // Pixi's y runs down.
    Object.assign(this.#columns, { 0: 100 * a, 1: 100 * b, 4: -100 * c, 5: -100 * d, 12: tx, 13: ty });
    this.rigs.begin(this.#columns);
    this.rigs.draw(this.instance);
    this.rigs.end();
  }
}

async function main() {
  const app = new Application();
  await app.init({ canvas: document.querySelector("#pixi"), width: 480, height: 320, background: "#cfe3f2", preference: "webgl" });
  const pip = (await loadRig("pip/pip.rig.toml")).instantiate();
  pip.machine().jump("walk");

  const view = new RigView(new RigRenderer(app.renderer.gl), pip);
  view.position.set(240, 290);
  view.scale.set(0.4);
  const sun = new Graphics().circle(290, 90, 70).fill("gold");
  const hedge = new Graphics().roundRect(60, 265, 360, 80, 20).fill("seagreen");
  app.stage.addChild(sun, view, hedge);
  app.ticker.add(({ deltaMS }) => pip.update(deltaMS / 1000));
}

main();

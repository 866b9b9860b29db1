import { AreaQuery, Crowd, RigRenderer, loadRig } from "rig2d";

const [WIDTH, HEIGHT] = [30, 20];
const canvas = document.querySelector("#crowd");

loadRig("pip/pip.rig.toml").then((asset) => {
  const renderer = new RigRenderer(canvas);
  const crowd = new Crowd();
  for (let i = 0; i < 18; i++) {
    const pip = crowd.add(asset.instantiate());
    pip.setPosition(2.5 + 5 * (i % 6), 12.5 - 6 * Math.floor(i / 6));
    pip.machine().jump(i % 2 ? "walk" : "idle");
    pip.update(i / 7);
  }

  const shot = new AreaQuery();
  canvas.onclick = ({ offsetX, offsetY }) => {
    shot.point((offsetX / canvas.clientWidth) * WIDTH, (1 - offsetY / canvas.clientHeight) * HEIGHT);
    if (shot.find(crowd) > 0) {
      const pip = shot.instance(0);
      pip.machine().setEnabled(false);
      pip.player().play("fall");
    }
  };

  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    crowd.update(Math.min(Math.max(now - last, 0) / 1000, 0.1));
    last = now;
    renderer.clear();
    renderer.begin(0, 0, WIDTH, HEIGHT);
    renderer.draw(crowd);
    renderer.end();
    requestAnimationFrame(frame);
  });
});

import * as THREE from "three";
import { RigRenderer, loadRig } from "rig2d";

loadRig("pip/pip.rig.toml").then((asset) => {
  const three = new THREE.WebGLRenderer({ canvas: document.querySelector("#three"), antialias: true });
  three.setSize(480, 320);
  const scene = new THREE.Scene();
  scene.background = new THREE.Color("#cfe3f2");
  scene.add(new THREE.GridHelper(20, 10));
  const camera = new THREE.PerspectiveCamera(40, 480 / 320);

  const pip = asset.instantiate();
  pip.machine().jump("walk");
  const rigs = new RigRenderer(three.getContext());
  const matrix = new THREE.Matrix4();

  // An empty mesh gives the rig a place, and a turn among the transparent objects. The rig makes no depth test.
  const stand = new THREE.Mesh(new THREE.BufferGeometry(), new THREE.MeshBasicMaterial({ transparent: true }));
  stand.frustumCulled = false;
  stand.onAfterRender = () => {
    rigs.begin(matrix.multiplyMatrices(camera.projectionMatrix, stand.modelViewMatrix).elements);
    rigs.draw(pip);
    rigs.end();
  };
  scene.add(stand);

  let last;
  three.setAnimationLoop((now) => {
    pip.update(Math.min((now - (last ?? now)) / 1000, 0.1));
    last = now;
    camera.position.set(8 * Math.sin(now / 2000), 6, 12);
    camera.lookAt(0, 3, 0);
    three.render(scene, camera);
  });
});

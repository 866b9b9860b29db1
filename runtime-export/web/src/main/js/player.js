// The <rig2d-player> element. Names from a rig reach the page only as text.

const PLAYER_STYLE = `
:host { display: flex; flex-wrap: wrap; min-height: 240px; height: 480px; font: 14px system-ui, sans-serif; }
:host([hidden]), [hidden] { display: none !important; }
.stage { position: relative; flex: 999 1 320px; min-height: 60%; }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
.message { position: absolute; inset: 0; margin: 0; padding: 2em; display: grid; place-content: center; text-align: center; overflow-wrap: anywhere; }
form { flex: 1 1 240px; box-sizing: border-box; max-height: 100%; padding: 4px 16px 16px; overflow: auto; background: #8882; }
fieldset { margin: 12px 0 0; padding: 0; border: 0; min-width: 0; }
legend { padding: 0 0 4px; font-weight: 600; }
label { display: flex; gap: 8px; align-items: center; padding: 3px 0; overflow-wrap: anywhere; }
label:has([type="range"]) span { flex: 0 0 5.5em; }
[type="range"] { flex: 1; min-width: 0; }
`;

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The box that a clip stays in, so that the view holds still while it plays. */
function extentOf(asset, clip, outfits) {
  const spare = asset.instantiateStopped();
  spare.wear(outfits);
  if (clip) spare.player().play(clip.name, 0);
  const boxes = [];
  for (let sample = 0; sample <= (clip ? 24 : 0); sample++) {
    if (clip) spare.player().seek((clip.length * sample) / 24);
    boxes.push(spare.bounds());
  }
  const side = (pick, key, otherwise) => (boxes.some(Boolean) ? pick(...boxes.filter(Boolean).map((box) => box[key])) : otherwise);
  return [side(Math.min, "minX", -1), side(Math.min, "minY", -1), side(Math.max, "maxX", 1), side(Math.max, "maxY", 1)];
}

export class RigPlayer extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ["src", "clip", "outfit", "controls", "paused", "muted"];

  /** As loadRig's option; set it before `src`. */
  files = {};
  instance = null;
  #canvas = element("canvas");
  #message = element("p", { className: "message", role: "status" });
  #form = element("form", { hidden: true, part: "controls" });
  #renderer = null;
  #sounds = null;
  #contents;
  #extent;
  #loads = 0;
  #frame = 0;
  #inView = true;
  #watcher = new IntersectionObserver((seen) => (this.#inView = seen.at(-1).isIntersecting));

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(
      element("style", {}, PLAYER_STYLE),
      element("div", { className: "stage", part: "stage" }, this.#canvas, this.#message),
      this.#form,
    );
  }

  connectedCallback() {
    this.#watcher.observe(this);
    let last;
    const frame = (now) => {
      this.#frame = requestAnimationFrame(frame);
      // A tab that was hidden does not catch up.
      const seconds = Math.min((now - (last ?? now)) / 1000, 0.1);
      last = now;
      if (this.instance && this.#inView) this.#attempt(() => this.#show(seconds));
    };
    this.#frame = requestAnimationFrame(frame);
  }

  disconnectedCallback() {
    this.#watcher.disconnect();
    this.#sounds?.stop();
    cancelAnimationFrame(this.#frame);
  }

  attributeChangedCallback(name, before, now) {
    if (name === "src") this.#load(now);
    else if (this.instance) this.#attempt(() => this.#follow(name));
  }

  async #load(source) {
    const load = ++this.#loads;
    if (this.instance) this.#renderer.release(this.instance.asset());
    this.#sounds?.stop();
    this.instance = null;
    this.#form.hidden = true;
    this.#say(source ? "Loading…" : "");
    try {
      const asset = source && (await loadRig(source, { files: this.files }));
      if (!asset || load !== this.#loads) return;
      this.#renderer ??= new RigRenderer(this.#canvas);
      this.#contents = contentsOf(asset);
      this.instance = asset.instantiate();
      this.#sounds = new RigSounds(asset);
      this.instance.listen((event) => this.#hear(event));
      this.#buildControls();
      this.#follow("outfit");
      this.#follow("clip");
      this.dispatchEvent(new Event("load"));
    } catch (failure) {
      if (load === this.#loads) this.#fail(failure);
    }
  }

  /** A sound that is longer than its loop stops as the loop starts again. */
  #hear(event) {
    if (event.kind() === "clip_looped") this.#sounds.stop(this.#clip()?.length ?? Infinity);
    if (!this.hasAttribute("muted") && !this.hasAttribute("paused")) this.#sounds.play(event.sound(), this.#speed());
  }

  #speed() {
    return Math.max(0, Number(this.getAttribute("speed") ?? 1) || 0);
  }

  #attempt(action) {
    try {
      action();
    } catch (failure) {
      this.#fail(failure);
    }
  }

  #fail(failure) {
    this.#say(failure.message);
    this.dispatchEvent(new ErrorEvent("error", { error: failure, message: failure.message }));
  }

  #say(text) {
    this.#message.textContent = text;
    this.#message.hidden = !text;
    this.#canvas.hidden = Boolean(text);
  }

  /** Brings the instance and the controls in line with an attribute. */
  #follow(name) {
    const { instance } = this;
    const player = instance.player();
    if (name === "clip" || this.hasAttribute("paused") || this.hasAttribute("muted")) this.#sounds.stop();
    if (name === "outfit" && this.hasAttribute("outfit")) {
      instance.wear(this.getAttribute("outfit").split(",").map((each) => each.trim()).filter(Boolean));
    }
    if (name === "clip") {
      const clip = this.getAttribute("clip") || (player.currentClip() ? null : this.#contents.clips[0]?.name);
      if (clip) this.#play(clip);
    }
    this.#form.hidden = !this.hasAttribute("controls");
    this.#say("");
    this.#refresh();
  }

  #play(clip) {
    if (this.instance.hasMachine()) this.instance.machine().setEnabled(false);
    this.#sounds.stop(this.#clip()?.length ?? 0);
    this.instance.player().stop();
    this.instance.player().play(clip, 0);
    this.instance.teleport();
  }

  #clip() {
    const name = this.instance.player().currentClip() || this.getAttribute("clip");
    return this.#contents.clips.find((clip) => clip.name === name);
  }

  #refresh() {
    const worn = this.instance.worn();
    const clip = this.#clip();
    this.#extent = extentOf(this.instance.asset(), clip, worn);
    for (const input of this.#form.elements) {
      if (input.name === "clip") input.checked = input.value === clip?.name;
      if (input.name === "outfit") input.checked = worn.includes(input.value);
      if (input.name === "sound") input.checked = !this.hasAttribute("muted");
      if (input.name === "playing") input.checked = !this.hasAttribute("paused");
    }
  }

  #buildControls() {
    const { instance } = this;
    const { clips, outfits, parameters, sounds } = this.#contents;
    const act = (action) => (event) => this.#attempt(() => action(event.target));
    const choice = (type, name, text, action) =>
      element("label", {}, element("input", { type, name, value: text, onchange: act(action) }), element("span", {}, text));
    const slider = (name, text, min, max, value, action) =>
      element("label", {}, element("span", {}, text), element("input", { type: "range", name, min, max, step: "any", value, oninput: act(action) }));
    const group = (title, rows) => (rows.length ? [element("fieldset", {}, element("legend", {}, title), ...rows)] : []);
    const scrub = (input) => {
      this.toggleAttribute("paused", true);
      instance.player().seek(input.valueAsNumber * (this.#clip()?.length ?? 0));
    };
    const dress = (input) => {
      const others = instance.worn().filter((name) => name !== input.value);
      instance.wear(input.checked ? [...others, input.value] : others);
      this.#refresh();
    };
    // A slider that has been moved holds its parameter, which would keep the next clip from talking or turning.
    const pick = (input) => {
      for (const { name } of parameters) instance.releaseParameter(name);
      this.setAttribute("clip", input.value);
    };
    this.#form.replaceChildren(
      ...group("Playback", [
        choice("checkbox", "playing", "Play", (input) => this.toggleAttribute("paused", !input.checked)),
        ...(sounds.length ? [choice("checkbox", "sound", "Sound", (input) => this.toggleAttribute("muted", !input.checked))] : []),
        slider("time", "Time", 0, 1, 0, scrub),
        slider("speed", "Speed", 0, 2, this.getAttribute("speed") ?? 1, (input) => this.setAttribute("speed", input.value)),
      ]),
      ...group("Clips", clips.map(({ name }) => choice("radio", "clip", name, pick))),
      ...group("Outfits", outfits.map((name) => choice("checkbox", "outfit", name, dress))),
      ...group("Sliders", parameters.map(({ name, min, max }) =>
        slider("parameter", name, min, max, instance.parameter(name), (input) => instance.setParameter(name, input.valueAsNumber)))),
    );
  }

  #show(seconds) {
    const { instance } = this;
    const player = instance.player();
    if (!this.hasAttribute("paused")) {
      instance.update(seconds * this.#speed());
      const clip = this.#clip();
      if (clip && !player.isPlaying() && !this.hasAttribute("once")) this.#play(clip.name);
      if (clip && !this.#form.hidden) this.#form.elements.time.value = player.clipTime() / clip.length;
    }
    if (!this.#form.hidden) {
      const sliders = this.#form.querySelectorAll("[name=parameter]");
      this.#contents.parameters.forEach(({ name }, i) => (sliders[i].value = instance.parameter(name)));
    }
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [left, bottom, right, top] = this.#extent;
    const unit = 0.55 * Math.max((right - left) / width, (top - bottom) / height);
    const [x, y] = [(left + right) / 2, (bottom + top) / 2];
    this.#renderer.clear();
    this.#renderer.begin(x - unit * width, y - unit * height, x + unit * width, y + unit * height);
    try {
      this.#renderer.draw(instance);
    } finally {
      this.#renderer.end();
    }
  }
}

if (globalThis.customElements && !customElements.get("rig2d-player")) customElements.define("rig2d-player", RigPlayer);

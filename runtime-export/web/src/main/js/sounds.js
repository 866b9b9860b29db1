// Plays the sounds that events report, through Web Audio.

/** Where each asset's files come from, as loadRig found them. */
const soundSources = new WeakMap();
let sharedAudio;

export class RigSounds {
  muted = false;

  #context;
  #sourceOf;
  #buffers = new Map();
  #playing = new Set();
  /** Counts the stops, so that a sound that was still loading at one does not start. */
  #stops = 0;

  constructor(asset, context) {
    if (!soundSources.has(asset)) throw new TypeError("RigSounds takes an asset that loadRig gave");
    this.#sourceOf = soundSources.get(asset);
    const files = contentsOf(asset).sounds;
    this.#context = context ?? (files.length ? (sharedAudio ??= wakingContext()) : null);
    this.ready = Promise.all(files.map((file) => this.#buffer(file))).then(() => {});
  }

  #buffer(file) {
    if (!this.#buffers.has(file)) {
      const decode = async () => {
        if (/^[\\/]|:/.test(file)) throw new RigError("it is not beside the rig");
        // Decoding takes the bytes away from their owner.
        return this.#context.decodeAudioData((await bytesOf(this.#sourceOf(file))).slice().buffer);
      };
      this.#buffers.set(file, decode().catch((failure) => console.warn(`Rig2D: the sound ${file} stays silent: ${failure.message}`)));
    }
    return this.#buffers.get(file);
  }

  async play(sound, speed = 1) {
    const context = this.#context;
    if (!sound || !context || this.muted || !(speed > 0)) return;
    const [stops, asked] = [this.#stops, performance.now()];
    const buffer = await this.#buffer(sound.file);
    // A browser keeps a page silent until its first click or key. What was due before then is not saved up.
    if (context.state === "suspended") await Promise.race([context.resume(), new Promise((done) => setTimeout(done, 250))]);
    if (!buffer || stops !== this.#stops || context.state !== "running") return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
    const sides = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
    const both = new ChannelMergerNode(context, { numberOfInputs: 2 });
    source.connect(new GainNode(context, { gain: sound.volume, channelCount: 2, channelCountMode: "explicit" })).connect(sides);
    [1 - sound.balance, 1 + sound.balance].forEach((share, side) =>
      sides.connect(new GainNode(context, { gain: Math.min(1, share) }), side).connect(both, 0, side));
    both.connect(context.destination);
    this.#playing.add(source);
    source.onended = () => (this.#playing.delete(source), both.disconnect());
    source.start(0, (speed * (performance.now() - asked)) / 1000);
  }

  stop(longerThan = 0) {
    if (!longerThan) this.#stops++;
    for (const source of this.#playing) if (source.buffer.duration > longerThan) source.stop();
  }
}

function wakingContext() {
  const context = new AudioContext();
  for (const name of ["pointerup", "keydown"]) addEventListener(name, () => context.resume(), { capture: true });
  return context;
}

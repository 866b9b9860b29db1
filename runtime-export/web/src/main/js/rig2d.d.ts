/** Bad input, with a message for the user. An argument of the wrong type gives a `TypeError` instead. */
export class RigError extends Error {}

/** Starts the WebAssembly module, as `loadRig` does. Call it first to say where `rig2d.wasm` is, if not beside this file. */
export function start(wasm?: string | URL | Uint8Array): Promise<void>;

export interface LoadOptions {
  /** Other addresses, or the bytes, of files by their names in the export: for a bundler that renames them. */
  files?: Record<string, string | URL | Uint8Array>;
  /** Fetches the normal map of each page that has one, for a shader that reads normals. */
  normals?: boolean;
}

/** Fetches an export's `NAME.rig.toml` and its atlas. */
export function loadRig(address: string | URL, options?: LoadOptions): Promise<RigAsset>;

/** Fetches an image, or takes its file's bytes, for `setPicture`. */
export function loadPicture(source: string | URL | Uint8Array): Promise<Picture>;

/** Reads an asset's pixels, for a `hit` that passes through clear texels. Keep the result. */
export function pixelsOf(asset: RigAsset): Textures;

/** The names that a rig offers. */
export function contentsOf(asset: RigAsset): {
  clips: { name: string; length: number }[];
  outfits: string[];
  parameters: { name: string; min: number; max: number }[];
  sounds: string[];
};

/** Plays the sounds of an asset that `loadRig` gave: `hero.listen((event) => sounds.play(event.sound()))`. */
export class RigSounds {
  constructor(asset: RigAsset, context?: AudioContext);
  /** Settles when every sound has been fetched and decoded. One that can't be is silent, with a warning in the console. */
  readonly ready: Promise<void>;
  muted: boolean;
  /** Null plays nothing. */
  play(sound: EventSound | null, speed?: number): Promise<void>;
  /** Stops all that play, or those that last longer than so many seconds. */
  stop(longerThan?: number): void;
}

/**
 * Draws with WebGL 2, back to front, as a rule in one draw call. In a game's context the viewport, scissor, stencil and
 * framebuffer are the game's, and any other state is put back. It carries on by itself after a lost context.
 */
export class RigRenderer {
  constructor(target: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext);
  readonly gl: WebGL2RenderingContext;
  /** For a canvas of its own: sets the viewport to all of it, and fills it. */
  clear(red?: number, green?: number, blue?: number, alpha?: number): void;
  /** Starts a batch that shows this rectangle of the game's world in the viewport. */
  begin(left: number, bottom: number, right: number, top: number): void;
  /** Starts a batch. The 16 numbers, column by column, take the game's world at z = 0 to clip space. */
  begin(projection: ArrayLike<number>): void;
  draw(what: RigInstance | Crowd): void;
  /** From the place of the node `from` in the draw order, up to but without that of `to`. -1 is the back or the front. */
  draw(instance: RigInstance, from: number, to: number): void;
  /** GLSL that defines `vec4 shade(Fragment fragment)`, for what is drawn from now on; "" for none. */
  setShader(source: string): void;
  /** Up to 128 numbers, which the present shader reads in fours as `values[0]` and so on. */
  setShaderValues(values: ArrayLike<number>): void;
  end(): void;
  drawCalls(): number;
  /** Whether the alpha of what is drawn into matters. By default, whether the context has one. */
  setTransparentTarget(transparent: boolean): void;
  /** Uploads an asset's textures now. Otherwise the first draw does. */
  prepare(asset: RigAsset): void;
  release(asset: RigAsset): void;
  close(): void;
}

/** `<rig2d-player src clip once outfit speed paused muted controls>`. It fires `load`, or `error` with the message that it shows. */
export class RigPlayer extends HTMLElement {
  /** As `LoadOptions.files`; set it before `src`. */
  files: NonNullable<LoadOptions["files"]>;
  /** Null until it has loaded. */
  readonly instance: RigInstance | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "rig2d-player": RigPlayer;
  }
}

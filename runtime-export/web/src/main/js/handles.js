// The module's start, and the objects that stand for Java's.

const JAVA = Symbol("java");
const standIns = new WeakMap();
let wasm;
let starting;

/** Bad input, with a message for the user. */
export class RigError extends Error {
  name = "RigError";
}

function isList(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function adopt(script, java) {
  script[JAVA] = java;
  standIns.set(java, script);
  return script;
}

/** An exception of Java's becomes a RigError; one from the game's own callback stays as it is. */
function translated(failure) {
  const fromJava = Object.getOwnPropertySymbols(Object(failure)).some((key) => key.description === "javaException");
  return fromJava ? new RigError(failure.message) : failure;
}

function misused(method, forms) {
  throw new TypeError(forms ? `${method} takes ${forms}` : `${method} is not for a game to call`);
}

const adapters = new WeakMap();
const handles = {
  wrap: (type, java) => standIns.get(java) ?? adopt(Object.create(CLASSES[type].prototype), java),
  unwrap: (script) => script[JAVA] ?? adapters.get(script) ?? null,
  adapt: (script, java) => void adapters.set(script, java),
};

/** The header and one empty struct type. */
const WASM_GC = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

export function start(source) {
  starting ??= startOnce(source).catch((failure) => {
    starting = undefined;
    throw failure;
  });
  return starting;
}

async function startOnce(source = new URL("rig2d.wasm", import.meta.url)) {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(WASM_GC)) {
    throw new RigError(
      "This browser can't run Rig2D, which needs WebAssembly with garbage collection: Chrome 119, Firefox 120, Safari 18.2 or newer.",
    );
  }
  const bytes = await bytesOf(source);
  if (!WebAssembly.validate(bytes.subarray(0, 8))) {
    throw new RigError(`${source} is not Rig2D's WebAssembly file`);
  }
  const { exports } = await loadWasm(bytes, {});
  // TeaVM's exports are getters, which would be called on every use.
  wasm = Object.fromEntries(Object.getOwnPropertyNames(exports).map((name) => [name, exports[name]]));
  wasm.start(handles);
}

// Fetches a rig and the files that it names.

/** Each picture is kept alive by the assets that use it. */
const pictures = new Map();
const forgotten = new FinalizationRegistry((number) => pictures.delete(number));
let pictureCount = 0;

const decodedPictures = {
  pixels(number) {
    const picture = pictures.get(number).deref();
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
    context.drawImage(picture, 0, 0);
    const pixels = new Int32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      const abgr = pixels[i];
      pixels[i] = (abgr & 0xff00ff00) | ((abgr & 0xff) << 16) | ((abgr >> 16) & 0xff);
    }
    return pixels;
  },
};

async function bytesOf(source) {
  if (source instanceof Uint8Array) return source;
  const address = String(source);
  let response;
  try {
    response = await fetch(address);
  } catch {
    throw new RigError(
      address.startsWith("file:")
        ? `${decodeURI(address)} can't be loaded, since a browser reads a rig only from a web server`
        : `${decodeURI(address)} can't be loaded: the server did not answer, or does not share it with this page`,
    );
  }
  // A development server answers with its index page for any file that it lacks.
  if (response.status === 404 || (response.ok && response.headers.get("content-type")?.startsWith("text/html"))) {
    throw new RigError(`${decodeURI(address)} is missing`);
  }
  if (!response.ok) throw new RigError(`${decodeURI(address)} can't be loaded: the server said ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** What the runtime reads in place of a picture; see Fetched.java. */
function standInFor(picture) {
  const bytes = new Uint8Array(32);
  bytes.set([0x89, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82]);
  const fields = new DataView(bytes.buffer, 16);
  [picture.width, picture.height, ++pictureCount].forEach((number, i) => fields.setInt32(4 * i, number));
  pictures.set(pictureCount, new WeakRef(picture));
  forgotten.register(picture, pictureCount);
  return Object.assign(bytes, { picture });
}

async function fileOf(path, source) {
  const bytes = await bytesOf(source);
  return /\.(png|jpe?g|webp|gif|bmp|avif)$/i.test(path) ? pictureOf(path, bytes) : bytes;
}

async function pictureOf(path, bytes) {
  try {
    return standInFor(await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" }));
  } catch {
    throw new RigError(`${path} is not a picture that this browser can read`);
  }
}

export async function loadRig(address, { files: given = {}, normals = false } = {}) {
  const url = new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href);
  const name = decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf("/") + 1));
  const sourceOf = (path) => {
    if (Object.hasOwn(given, path)) return given[path];
    return path === name ? url : new URL(path.split("/").map(encodeURIComponent).join("/") + url.search, url);
  };
  const files = new Map();
  const [, text] = await Promise.all([start(), bytesOf(sourceOf(name))]);
  files.set(name, text);
  // The runtime reads at once and a browser can't, so a load is repeated with what the last one asked for.
  for (;;) {
    const wanted = new Set();
    // An export has its filters inside it, and is part of no Balaur project, so neither is looked for.
    const read = (path) => files.get(path) ?? (/(\.import|(^|\/)project)\.toml$/.test(path) || wanted.add(path), null);
    try {
      const asset = Fetched.load(read, name);
      asset.textures().forEach(read);
      if (wanted.size === 0) {
        const maps = normals ? asset.textures().map((page) => page.replace(/(\.[^./]*)?$/, "_n.png")) : [];
        await Promise.allSettled(maps.map(async (path) => files.set(path, await fileOf(path, sourceOf(path)))));
        soundSources.set(asset, sourceOf);
        return asset;
      }
    } catch (failure) {
      if (wanted.size === 0) throw failure;
    }
    await Promise.all([...wanted].map(async (path) => files.set(path, await fileOf(path, sourceOf(path)))));
  }
}

export async function loadPicture(source) {
  const [, bytes] = await Promise.all([start(), bytesOf(source)]);
  return Fetched.pictureOf(await pictureOf(source instanceof Uint8Array ? "the file" : source, bytes), decodedPictures);
}

export function contentsOf(asset) {
  return Fetched.contentsOf(asset);
}

export function pixelsOf(asset) {
  return Fetched.pixelsOf(asset, decodedPictures);
}

// The atlases: the title's is fetched at once, and the others once the title is on show.
// The games' code comes with those, and counts as part of the sea's, which every game waits for.

import { download, forget } from "./downloads.js";

const RETRY_MS = 2000;

/**
 * @typedef {object} Part a file that the game waits for
 * @property {string} fileName
 * @property {number} bytes
 * @property {number} received
 * @property {boolean} hasFailed
 */

/**
 * Its `pixels` are there from its decoding until the game takes them.
 * @typedef {Part & { file?: Blob, pixels?: ImageBitmap }} Atlas
 */

const code = { fileName: "games.wasm", bytes: window.codeBytes, received: 0, hasFailed: false, isHere: false };

/** @type {Record<string, Atlas>} */
const atlases = {};
for (const [name, bytes] of Object.entries(window.atlasBytes)) {
  atlases[name] = { fileName: `${name}.webp`, bytes, received: 0, hasFailed: false };
}

/** @param {Blob} file */
function decode(file) {
  return createImageBitmap(file, { premultiplyAlpha: "premultiply", colorSpaceConversion: "none" });
}

/**
 * @param {Part} part
 * @param {string} type
 */
function fetchPart(part, type) {
  part.received = 0;
  /** @param {number} bytes */
  function count(bytes) {
    part.received += bytes;
    part.hasFailed = false;
  }
  return download(part.fileName, count, type);
}

/** @param {Atlas} atlas */
async function loadAtlas(atlas) {
  const response = await fetchPart(atlas, "image/webp");
  // In Chromium, `response.blob()` can fail or hang on a file that is still arriving.
  const file = new Blob([await response.arrayBuffer()]);
  atlas.pixels = await decode(file);
  atlas.file = file;
}

/** The module puts its functions into the first one's table, where the game finds them. */
async function loadCode() {
  const response = await fetchPart(code, "application/wasm");
  await WebAssembly.instantiateStreaming(response, { primary: { ...window.wasm_exports } });
  code.isHere = true;
}

/**
 * @param {Part} part
 * @param {() => Promise<void>} load
 */
async function keepTrying(part, load) {
  for (;;) {
    try {
      return await load();
    } catch {
      part.hasFailed = true;
      forget(part.fileName);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export function loadTitle() {
  return loadAtlas(atlases.title);
}

export async function loadTheRest() {
  const rest = Object.values(atlases).filter((atlas) => atlas !== atlases.title);
  await Promise.all([keepTrying(code, loadCode), ...rest.map((atlas) => keepTrying(atlas, () => loadAtlas(atlas)))]);
}

/** For a new WebGL context, which needs the pixels again. */
export async function decodeAgain() {
  for (const atlas of Object.values(atlases)) {
    if (atlas.file) atlas.pixels = await decode(atlas.file);
  }
}

/**
 * @param {string} name
 * @returns {"Here" | "Failed" | { Coming: number }} an `Arrival`, as in src/platform/mod.rs
 */
export function arrivalOf(name) {
  const atlas = atlases[name];
  const needsCode = name === "sea";
  if (atlas.pixels && (code.isHere || !needsCode)) return "Here";
  const parts = needsCode ? [atlas, code] : [atlas];
  if (parts.some((part) => part.hasFailed)) return "Failed";
  const received = parts.reduce((sum, part) => sum + part.received, 0);
  const bytes = parts.reduce((sum, part) => sum + part.bytes, 0);
  return { Coming: Math.min(received / bytes, 1) };
}

/**
 * Moves an atlas's pixels to the graphics card.
 * @param {number} texture its number in gl.js
 * @param {string} name
 */
export function fillAtlas(texture, name) {
  const pixels = /** @type {ImageBitmap} */ (atlases[name].pixels);
  gl.activeTexture(gl.TEXTURE0);
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.bindTexture(gl.TEXTURE_2D, bound);
  pixels.close();
  atlases[name].pixels = undefined;
}

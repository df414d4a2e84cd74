// The atlases: the title's is fetched at once, and the others once the title is on show.

import { download, forget } from "./downloads.js";

const RETRY_MS = 2000;

/**
 * @typedef {object} Atlas
 * @property {number} bytes
 * @property {number} received
 * @property {boolean} hasFailed
 * @property {Blob} [file]
 * @property {ImageBitmap} [pixels] from its decoding until the game takes them
 */

/** @type {Record<string, Atlas>} */
const atlases = {};
for (const [name, bytes] of Object.entries(window.atlasBytes)) {
  atlases[name] = { bytes, received: 0, hasFailed: false };
}

/** @param {Atlas} atlas */
async function decode(atlas) {
  if (!atlas.file) return;
  atlas.pixels = await createImageBitmap(atlas.file, { premultiplyAlpha: "premultiply", colorSpaceConversion: "none" });
}

/** @param {string} name */
async function load(name) {
  const atlas = atlases[name];
  atlas.received = 0;
  /** @param {number} bytes */
  function count(bytes) {
    atlas.received += bytes;
    atlas.hasFailed = false;
  }
  const response = await download(`${name}.webp`, count, "image/webp");
  // In Chromium, `response.blob()` can fail or hang on a file that is still arriving.
  atlas.file = new Blob([await response.arrayBuffer()]);
  await decode(atlas);
}

/** @param {string} name */
async function keepTrying(name) {
  for (;;) {
    try {
      return await load(name);
    } catch {
      Object.assign(atlases[name], { hasFailed: true, file: undefined });
      forget(`${name}.webp`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export function loadTitle() {
  return load("title");
}

export async function loadTheRest() {
  const rest = Object.keys(atlases).filter((name) => name !== "title");
  await Promise.all(rest.map(keepTrying));
}

/** For a new WebGL context, which needs the pixels again. */
export async function decodeAgain() {
  await Promise.all(Object.values(atlases).map(decode));
}

/**
 * @param {string} name
 * @returns {"Here" | "Failed" | { Coming: number }} an `Arrival`, as in src/platform/mod.rs
 */
export function arrivalOf(name) {
  const { pixels, hasFailed, received, bytes } = atlases[name];
  if (pixels) return "Here";
  return hasFailed ? "Failed" : { Coming: Math.min(received / bytes, 1) };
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

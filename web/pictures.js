// Pixels that the browser makes for the game: the decoded atlas, and letters of any script.

/** @type {ImageBitmap} */
let atlas;

/**
 * @param {string} name of a file that index.html has begun to fetch
 * @returns {Promise<Response>}
 */
export async function download(name) {
  const response = await window.downloads[name];
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  // The original stays unread, for offline.js.
  return response.clone();
}

/** Readies the atlas for one `fillAtlas`, which frees its 16 MB of pixels. */
export async function decodeAtlas() {
  atlas = await createImageBitmap(await atlasFile, { premultiplyAlpha: "premultiply", colorSpaceConversion: "none" });
}

// In Chromium, `response.blob()` can fail or hang on a file that is still arriving.
export const atlasFile = download("atlas.webp").then(async (response) => new Blob([await response.arrayBuffer()]));
// Decoding takes longer than all else before the first frame, so index.html runs this module first.
export const atlasIsReady = decodeAtlas();
// main.js reports a failure, once it has loaded.
atlasIsReady.catch(() => {});

/** @param {number} texture its number in gl.js */
export function fillAtlas(texture) {
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.bindTexture(gl.TEXTURE_2D, bound);
  atlas.close();
}

/**
 * Draws a line that the game's fonts cannot, as premultiplied pixels.
 * @param {string} text
 * @param {number} size
 * @param {number} height
 * @param {number[]} color
 * @returns {Uint8Array}
 */
export function letter(text, size, height, color) {
  const pad = document.createElement("canvas");
  const pen = pad.getContext("2d", { willReadFrequently: true });
  if (!pen || height === 0) return new Uint8Array();
  const font = `bold ${size}px system-ui, sans-serif`;
  pen.font = font;
  pad.width = Math.min(2000, Math.ceil(pen.measureText(text).width) + 1);
  pad.height = height;
  // A change of size resets the pen.
  pen.font = font;
  pen.fillStyle = `rgb(${color.join()})`;
  pen.fillText(text, 0, Math.round(height * 0.7), pad.width);
  const { data } = pen.getImageData(0, 0, pad.width, height);
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = at; channel < at + 3; channel++) data[channel] *= data[at + 3] / 255;
  }
  return new Uint8Array(data.buffer);
}

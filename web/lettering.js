// Letters of any script, which the browser draws for the game.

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

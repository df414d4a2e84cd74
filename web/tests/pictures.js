// Looking at a picture that the game has saved.

import assert from "node:assert/strict";

/** Runs in the page. */
async function measure(base64) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
  const shareOf = (color, ...rect) => {
    const within = new Uint32Array(pen.getImageData(...rect).data.buffer);
    return within.filter((pixel) => pixel === color).length / within.length;
  };
  const [INK, WHITE] = [0xff33141b, 0xffffffff];
  return {
    size: [image.width, image.height],
    colours: new Set(pixels).size,
    isOpaque: pixels.every((pixel) => pixel >>> 24 === 255),
    inkInTheHeadline: shareOf(INK, 180, 75, 430, 60),
    whiteInTheBubble: shareOf(WHITE, 830, 262, 330, 95),
  };
}

export async function assertIsAPicture(page, file) {
  assert.equal(file.toString("latin1", 1, 4), "PNG");
  const picture = await page.evaluate(measure, file.toString("base64"));
  assert.deepEqual(picture.size, [1200, 630]);
  assert.ok(picture.isOpaque);
  assert.ok(picture.colours > 5000, `only ${picture.colours} colours`);
  return picture;
}

/** It is the right way up, and has its letters. */
export async function assertIsAPoster(page, file) {
  const { inkInTheHeadline, whiteInTheBubble } = await assertIsAPicture(page, file);
  assert.ok(inkInTheHeadline > 0.4, `${inkInTheHeadline} of the headline is ink`);
  assert.ok(whiteInTheBubble > 0.5 && whiteInTheBubble < 0.9, `${whiteInTheBubble} of the bubble is white`);
}

// Passing things on: the clipboard, the system's share sheet, and a picture as a download.

import { downloadBlob } from "./files.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it was copied. If not, the dialog's box is selected.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The dialog, and so the box, comes at the end of the frame that is running.
    await Promise.resolve();
    return copyTheOlderWay(text);
  }
}

/**
 * A frame without the permission, as on itch.io, and plain http have only this way.
 * @param {string} text
 * @returns {boolean}
 */
function copyTheOlderWay(text) {
  const box = document.querySelector('#mirror input[aria-label="Link"]');
  if (!(box instanceof HTMLInputElement)) return false;
  box.focus();
  box.setSelectionRange(0, box.value.length);
  /** The box holds only a part of the text, or holds it without its line breaks. @param {ClipboardEvent} event */
  const giveItAll = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", giveItAll);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", giveItAll);
  return isCopied;
}

/** @returns {boolean} */
export function canSend() {
  return typeof navigator.share === "function";
}

/**
 * Opens the share sheet. The browser allows that only during a press.
 * @param {string} text
 * @param {string | null} url
 * @param {() => void} onFailure
 */
export async function send(text, url, onFailure) {
  try {
    await navigator.share(url === null ? { text } : { text, url });
  } catch (error) {
    // The player has closed the sheet, or pressed again while it was open.
    const isHarmless = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isHarmless) onFailure();
  }
}

/**
 * @param {string} name of the file
 * @param {Uint8Array} pixels RGBA, from the top row down. They are copied at once.
 * @param {number} width
 * @returns {Promise<{Ok: string} | {Err: string}>} the file's name, or why there is none
 */
export async function savePicture(name, pixels, width) {
  const height = pixels.length / 4 / width;
  const pad = Object.assign(document.createElement("canvas"), { width, height });
  const pen = pad.getContext("2d");
  if (!pen) return { Err: "the browser has no canvas to spare" };
  pen.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => pad.toBlob(resolve, "image/png")).catch(() => null);
  if (!file) return { Err: "the browser would not make the file" };
  downloadBlob(name, file);
  return { Ok: `${name}, in your downloads` };
}

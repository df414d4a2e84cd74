// What leaves and enters the page: the save as a file, and a link to share.

/** @type {Uint8Array | undefined} */
let picked;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// It is kept, for a browser may drop an input that nothing refers to while its dialog is open.
const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * @param {number} limit no more is read than shows that a file is over this
 * @param {() => void} onPicked
 */
export function pick(limit, onPicked) {
  picker.value = "";
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    picked = new Uint8Array(await file.slice(0, limit + 1).arrayBuffer().catch(() => new ArrayBuffer(0)));
    onPicked();
  };
  picker.click();
}

/** @returns {Uint8Array} */
export function take() {
  const bytes = picked ?? new Uint8Array();
  picked = undefined;
  return bytes;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it was copied. If not, it is selected in its box.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A frame without the permission, as on itch.io, and plain http have only the older way.
    // The dialog, and so the box, comes at the end of the frame that is running.
    await Promise.resolve();
    const box = document.querySelector("#mirror input");
    if (!(box instanceof HTMLInputElement) || box.value !== text) return false;
    box.focus();
    box.setSelectionRange(0, text.length);
    return document.execCommand("copy");
  }
}

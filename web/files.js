// Files that leave and enter the page.

/** @type {Uint8Array | undefined} */
let picked;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  downloadBlob(name, new Blob([text], { type: "application/json" }));
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function downloadBlob(name, contents) {
  const href = URL.createObjectURL(contents);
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

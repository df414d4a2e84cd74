// The one piece of visible HTML: it covers the game while that loads, or when it cannot run.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function hideNotice() {
  element("notice").remove();
}

const notice = element("notice");
const text = element("notice-text");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {number} bytes that have just arrived */
export function showProgress(bytes) {
  progress.value += bytes;
}

/** @param {string} message */
export function fail(message) {
  progress.hidden = true;
  text.textContent = message;
  text.setAttribute("role", "alert");
  element("mirror").replaceChildren();
  element("game").style.cursor = "";
  element("game").append(notice);
}

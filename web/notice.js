// The one piece of visible HTML: it covers the game while that loads, or when it cannot run.

const SLOW_START_MS = 3000;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function hideNotice() {
  notice.remove();
  element("game").classList.add("shown");
}

const notice = element("notice");
const text = element("notice-text");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {number} bytes that have just arrived */
export function showProgress(bytes) {
  progress.value += bytes;
  if (progress.position < 1) return;
  // With nothing left to wait for but the start, a notice that style.css still hides stays hidden.
  for (const hiding of element("game").getAnimations()) hiding.effect?.updateTiming({ duration: SLOW_START_MS });
}

/** @param {string} message */
export function fail(message) {
  progress.hidden = true;
  text.textContent = message;
  text.setAttribute("role", "alert");
  element("mirror").replaceChildren();
  element("game").style.cursor = "";
  element("game").append(notice);
  element("game").classList.add("shown");
}

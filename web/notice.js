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

/** @param {string} message */
export function fail(message) {
  text.textContent = message;
  text.setAttribute("role", "alert");
  element("mirror").replaceChildren();
  element("game").style.cursor = "";
  element("game").append(notice);
}

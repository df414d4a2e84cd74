// Queues the page's events for the game, in the shape of src/platform/event.rs.

import * as gamepad from "./gamepad.js";
import * as sound from "./sound.js";

/** A click this soon after a pointer's release is that pointer's, and is already queued. */
const CLICK_ECHO_MS = 400;
/** No text box holds as much, so a longer paste is refused all the same. */
const TEXT_LIMIT = 1000;

/** @type {Record<string, string>} */
const NAMED_KEYS = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Enter: "Enter",
  Escape: "Escape",
  " ": "Space",
  Backspace: "Backspace",
  Tab: "Tab",
};
/** A text box keeps every other key for itself. */
const LEAVE_A_TEXT_BOX = ["Enter", "Escape", "Tab", "Up", "Down"];

/** @type {unknown[]} */
let queue = [];
let lastRelease = -Infinity;

/**
 * @param {number} now
 * @returns {boolean} whether any event waits
 */
export function poll(now) {
  const events = gamepad.poll(now);
  if (events.length > 0) sound.wake();
  return queue.push(...events) > 0;
}

/** Tells the game that the player is away, so that it pauses and stores a fight. */
export function interrupt() {
  queue.push("Blur");
}

/** What was pressed while nothing could be seen is dropped. The page's own news is kept. */
export function graphicsAreBack() {
  queue = [...queue.filter((event) => typeof event === "string"), "GraphicsAreBack"];
}

/** @param {unknown} event news from another part of the page */
export function tell(event) {
  queue.push(event);
}

/** @returns {unknown[]} the events since the last call */
export function take() {
  const events = queue;
  queue = [];
  return events;
}

/**
 * @param {Event} event
 * @returns {number | undefined} the game's id for the control that it happened on
 */
function controlOf({ target }) {
  return target instanceof HTMLElement && target.dataset.id ? Number(target.dataset.id) : undefined;
}

/**
 * @param {Event} event
 * @returns {boolean}
 */
function isInTextBox({ target }) {
  return target instanceof HTMLInputElement;
}

/**
 * A second mouse button arrives as a move, so the buttons are read and not the event's type.
 * @param {PointerEvent} event
 * @returns {string}
 */
function phaseOf({ type, button, buttons }) {
  if (type === "pointercancel") return "Cancel";
  if (button === 0) return type === "pointerdown" || buttons & 1 ? "Down" : "Up";
  return button === 2 && buttons & 2 ? "Secondary" : "Move";
}

/**
 * @param {HTMLElement} game
 * @param {PointerEvent} event
 */
function point(game, event) {
  const phase = phaseOf(event);
  if (phase === "Down" && !isInTextBox(event)) {
    window.focus();
    // Keeps the release from being lost outside the window.
    if (event.isTrusted) game.setPointerCapture(event.pointerId);
  } else if (phase === "Up") {
    lastRelease = event.timeStamp;
    sound.wake();
  }
  const { left, top } = game.getBoundingClientRect();
  const at = [event.clientX - left, event.clientY - top];
  queue.push({ Pointer: { id: event.pointerId, phase, touch: event.pointerType === "touch", at } });
}

/**
 * Letters go by their place, so that WASD is the same shape on every keyboard.
 * @param {string} code
 * @returns {string | undefined}
 */
function placeOf(code) {
  return /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1];
}

/**
 * Tells the game what a key is called here. Keyboards for other scripts also bear the US letters.
 * @param {string} typed
 * @param {string} code
 */
function noteLegend(typed, code) {
  const place = placeOf(code);
  if (place && /^[!-~]$/.test(typed)) queue.push({ Legend: [place, typed.toUpperCase()] });
}

/**
 * @param {HTMLInputElement} textBox
 * @param {string} typed while the focus was somewhere else
 * @returns {boolean} whether it was meant for this box
 */
function startsTyping(textBox, typed) {
  if (textBox.readOnly) return false;
  return (textBox.inputMode === "numeric" ? /^\d$/ : /^\S$/u).test(typed);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const down = event.type === "keydown";
  if (down) sound.wake();
  if (event.isComposing || (down && (event.ctrlKey || event.metaKey || event.altKey))) return;

  const textBox = document.querySelector("#mirror input");
  if (down && !isInTextBox(event) && textBox instanceof HTMLInputElement && startsTyping(textBox, event.key)) {
    // The letter lands in the box, as if that had had the focus.
    textBox.focus();
    return textBox.setSelectionRange(textBox.value.length, textBox.value.length);
  }
  const named = NAMED_KEYS[event.key];
  if (isInTextBox(event) && !LEAVE_A_TEXT_BOX.includes(named)) return;
  const place = placeOf(event.code);
  if (down && !event.shiftKey) noteLegend(event.key, event.code);
  const key = named ?? (place && { Char: place });
  if (!key) return;
  if (named && named !== "Tab") event.preventDefault();
  queue.push({ Key: { key, down, repeat: event.repeat } });

  const { target } = event;
  if (down && named === "Enter" && target instanceof HTMLInputElement && target.dataset.clears) {
    // The next letter may be typed before the game's next frame.
    target.value = "";
  }
}

/**
 * @param {HTMLElement} game
 * @param {() => void} runFrame
 */
export function listen(game, runFrame) {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    game.addEventListener(type, (event) => point(game, event));
  }
  // The game moves the focus itself, and wants no menu, and no click after a tap.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    game.addEventListener(type, (event) => {
      if (event.cancelable && !isInTextBox(event)) event.preventDefault();
    });
  }
  game.addEventListener("click", (event) => {
    const isEcho = event.isTrusted && event.timeStamp - lastRelease < CLICK_ECHO_MS;
    const id = controlOf(event);
    if (id !== undefined && !isEcho && !isInTextBox(event)) queue.push({ Activate: id });
  });
  game.addEventListener("focusin", (event) => {
    const id = controlOf(event);
    if (id !== undefined) queue.push({ Focus: id });
  });
  game.addEventListener("input", (event) => {
    const { value } = /** @type {HTMLInputElement} */ (event.target);
    queue.push({ Edit: [controlOf(event), value.slice(0, TEXT_LIMIT)] });
  });
  // Where the browser will not tell the layout, each key is learned as it is pressed.
  navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach(noteLegend), () => {});
  addEventListener("keydown", press);
  addEventListener("keyup", press);
  addEventListener("blur", interrupt);
  const leave = () => {
    interrupt();
    runFrame();
    sound.sleep();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

// Queues the page's events for the game, in the shape of src/platform/event.rs.

import * as gamepad from "./gamepad.js";
import { controlOf, isInTextBox, listenToPointers } from "./pointer.js";
import * as sound from "./sound.js";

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
/** The keys that the game has been told are down, by their codes. @type {Map<string, unknown>} */
const heldKeys = new Map();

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
  heldKeys.clear();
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

/** @param {string} code of a key that is held */
function release(code) {
  queue.push({ Key: { key: heldKeys.get(code), down: false, repeat: false } });
  heldKeys.delete(code);
}

/**
 * @param {KeyboardEvent} event
 * @param {() => void} runFrame
 */
function keyDown(event, runFrame) {
  sound.wake();
  // While Cmd is down, macOS tells of no other key's release.
  if (event.key === "Meta") [...heldKeys.keys()].forEach(release);
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;

  const textBox = document.querySelector("#mirror input");
  if (!isInTextBox(event) && textBox instanceof HTMLInputElement && startsTyping(textBox, event.key)) {
    // The letter lands in the box, as if that had had the focus.
    textBox.focus();
    return textBox.setSelectionRange(textBox.value.length, textBox.value.length);
  }
  const named = NAMED_KEYS[event.key];
  if (isInTextBox(event) && !LEAVE_A_TEXT_BOX.includes(named)) return;
  const place = placeOf(event.code);
  if (!event.shiftKey) noteLegend(event.key, event.code);
  const key = named ?? (place && { Char: place });
  if (!key) return;
  // The browser would scroll, or search for the letter. Tab is its own, for it moves the real focus.
  if (named !== "Tab") event.preventDefault();
  heldKeys.set(event.code, key);
  queue.push({ Key: { key, down: true, repeat: event.repeat } });

  const { target } = event;
  if (named === "Enter" && target instanceof HTMLInputElement && target.dataset.clears) {
    // The next letter may be typed before the game's next frame.
    target.value = "";
  }
  const canPress = (named === "Enter" || named === "Space") && controlOf(event) !== undefined;
  if (canPress && !event.repeat) runFrame();
}

/** @param {KeyboardEvent} event */
function keyUp(event) {
  // Of the Tab that brings the focus into the page, only the release arrives.
  if (event.key === "Tab") heldKeys.set(event.code, "Tab");
  if (heldKeys.has(event.code)) release(event.code);
  // The browser would click the button that the game has already pressed.
  if (event.key === " " && !isInTextBox(event)) event.preventDefault();
}

/**
 * WebKit opens a file dialog, copies or downloads only while it handles a press. So whatever can
 * press a control runs a frame there and then, and does not wait for the next.
 * @param {HTMLElement} game
 * @param {() => void} runFrame
 */
export function listen(game, runFrame) {
  listenToPointers(game, { tell, runFrame });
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
  addEventListener("keydown", (event) => keyDown(event, runFrame));
  addEventListener("keyup", keyUp);
  addEventListener("blur", interrupt);
  // A hidden page gets no frames, and the game needs one to learn that it should pause.
  const leave = () => {
    interrupt();
    runFrame();
    sound.sleep();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

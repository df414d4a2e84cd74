// The mouse, fingers, and the clicks of a screen reader.

import * as sound from "./sound.js";

/** A click this soon after a pointer's release is that pointer's, and is already queued. */
const CLICK_ECHO_MS = 400;
/** A browser gives a control the touches that just miss it, but none from as far as this. */
const NEAR_MISS_PX = 60;
/** Some wheels count in lines. */
const LINE_PX = 20;

/**
 * @typedef {object} Game
 * @property {(event: unknown) => void} tell
 * @property {() => void} runFrame
 */

/** What each pointer that is down began as. @type {Map<number, "press" | "aim" | "screen reader">} */
const gestures = new Map();
let lastRelease = -Infinity;

/**
 * @param {Event} event
 * @returns {number | undefined} the game's id for the control that it happened on
 */
export function controlOf({ target }) {
  return target instanceof HTMLElement && target.dataset.id ? Number(target.dataset.id) : undefined;
}

/**
 * @param {Event} event
 * @returns {boolean}
 */
export function isInTextBox({ target }) {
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
 * VoiceOver on iOS sends a pointer with no size, at the wrong place, and then a click that is right.
 * @param {PointerEvent} event
 * @returns {boolean}
 */
function isFromScreenReader(event) {
  if (event.width < 1 && event.height < 1 && event.pressure === 0) return true;
  if (controlOf(event) === undefined) return false;
  const { left, right, top, bottom } = /** @type {HTMLElement} */ (event.target).getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  return Math.max(left - x, x - right, top - y, y - bottom) > NEAR_MISS_PX;
}

/** @param {Event} event */
function keepFromBrowser(event) {
  if (event.cancelable && !isInTextBox(event)) event.preventDefault();
}

/**
 * @param {HTMLElement} area
 * @param {PointerEvent} event
 */
function begin(area, event) {
  if (isFromScreenReader(event)) {
    gestures.set(event.pointerId, "screen reader");
    lastRelease = -Infinity;
    return;
  }
  gestures.set(event.pointerId, controlOf(event) === undefined ? "aim" : "press");
  if (isInTextBox(event)) return;
  window.focus();
  // Keeps the release from being lost outside the window.
  if (event.isTrusted) area.setPointerCapture(event.pointerId);
  // No click is wanted after a tap. The control itself listens, for by then it may have left the page.
  if (event.pointerType !== "mouse") event.target?.addEventListener("touchend", keepFromBrowser, { once: true });
}

/**
 * @param {HTMLElement} area
 * @param {PointerEvent} event
 * @param {Game} game
 */
function point(area, event, game) {
  const phase = phaseOf(event);
  if (phase === "Down") begin(area, event);
  const gesture = gestures.get(event.pointerId);
  if (phase === "Up" || phase === "Cancel") gestures.delete(event.pointerId);
  if (gesture === "screen reader") return;

  const { left, top } = area.getBoundingClientRect();
  const at = [event.clientX - left, event.clientY - top];
  game.tell({ Pointer: { id: event.pointerId, phase, touch: event.pointerType === "touch", at } });
  if (phase !== "Up") return;
  lastRelease = event.timeStamp;
  sound.wake();
  if (gesture === "press") game.runFrame();
}

/**
 * @param {MouseEvent} event
 * @param {Game} game
 */
function click(event, game) {
  const isEcho = event.isTrusted && event.timeStamp - lastRelease < CLICK_ECHO_MS;
  const id = controlOf(event);
  if (id === undefined || isEcho || isInTextBox(event)) return;
  sound.wake();
  game.tell({ Activate: id });
  game.runFrame();
}

/**
 * @param {WheelEvent} event
 * @param {Game} game
 */
function turnWheel({ deltaY, deltaMode, ctrlKey }, game) {
  // With Ctrl it is the browser's zoom.
  if (ctrlKey) return;
  game.tell({ Scroll: deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * LINE_PX });
}

/**
 * @param {HTMLElement} area
 * @param {Game} game
 */
export function listenToPointers(area, game) {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    area.addEventListener(type, (event) => point(area, event, game));
  }
  area.addEventListener("click", (event) => click(event, game));
  area.addEventListener("wheel", (event) => turnWheel(event, game), { passive: true });
  // The game moves the focus itself, and wants no menu.
  area.addEventListener("mousedown", keepFromBrowser);
  area.addEventListener("contextmenu", keepFromBrowser);
}

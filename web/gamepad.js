// A gamepad as the keys that it stands for, and its right stick as the aim.

import { DEAD_ZONE, readPad } from "./pad-layout.js";

/** Buttons of the standard layout. @type {Record<number, unknown>} */
const BUTTONS = { 0: "Space", 1: "Escape", 2: { Char: "R" }, 9: "Escape", 12: "Up", 13: "Down", 14: "Left", 15: "Right" };
/** A held direction repeats after the first, and then at the second. */
const REPEAT_MS = [400, 110];

/** The keys that are down, each with the time that it next repeats. @type {Map<unknown, number>} */
const held = new Map();
let wasAiming = false;

// A page that can be seen gets a pad's input even while the player uses it in another window.
let isAway = false;
addEventListener("blur", () => (isAway = true));
addEventListener("focus", () => (isAway = false));

/** @returns {(Gamepad | null)[]} */
function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    // An embedding page may forbid them, and plain http has none.
    return [];
  }
}

/**
 * @param {number} now
 * @returns {unknown[]} what has changed since the last call
 */
export function poll(now) {
  const down = new Set();
  /** @type {unknown[]} */
  const events = [];
  let aim = [0, 0];
  for (const pad of connected()) {
    if (!pad || isAway) continue;
    const { buttons, axes } = readPad(pad, now);
    for (const [index, key] of Object.entries(BUTTONS)) if (buttons[Number(index)]) down.add(key);
    const [x = 0, y = 0, aimX = 0, aimY = 0] = axes;
    if (Math.abs(x) > DEAD_ZONE) down.add(x < 0 ? "Left" : "Right");
    if (Math.abs(y) > DEAD_ZONE) down.add(y < 0 ? "Up" : "Down");
    if (Math.hypot(aimX, aimY) > DEAD_ZONE) aim = [aimX, aimY];
  }
  for (const key of held.keys()) {
    if (!down.has(key) && held.delete(key)) events.push({ Key: { key, down: false, repeat: false } });
  }
  for (const key of down) {
    const due = held.get(key);
    if (due !== undefined && now < due) continue;
    events.push({ Key: { key, down: true, repeat: due !== undefined } });
    held.set(key, now + REPEAT_MS[due === undefined ? 0 : 1]);
  }
  const isAiming = aim[0] !== 0 || aim[1] !== 0;
  if (isAiming || wasAiming) events.push({ Stick: aim });
  wasAiming = isAiming;
  return events;
}

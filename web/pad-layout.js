// Tells the sticks of a pad that the browser does not know from its triggers, pedals and switches.
// Those rest away from the middle, or pressed, and so would steer and fire with no one touching them.

export const DEAD_ZONE = 0.4;
/** The first two axes walk. */
const WALKING_AXES = 2;
/** An axis that has come back this near the middle, and stayed for this long, is a stick's. */
const MIDDLE = 0.1;
const SETTLED_MS = 1000;
/** Some triggers read 0 until they are first pulled. They give themselves away by then staying at -1. */
const PARKED_MS = 2000;

/**
 * @typedef {object} Axis
 * @property {"stick" | "perhaps a stick" | "no stick"} kind
 * @property {"untouched" | "middle" | "parked" | "elsewhere"} place
 * @property {number} since when it came to that place
 *
 * @typedef {{ axes: Axis[], stuckButtons: boolean[] }} Layout
 */

/** @type {Map<string, Layout>} */
const layouts = new Map();

/**
 * @param {Gamepad} pad
 * @param {number} now
 * @returns {Layout}
 */
function firstGuess(pad, now) {
  return {
    axes: pad.axes.map((value) => ({ kind: Math.abs(value) > DEAD_ZONE ? "no stick" : "perhaps a stick", place: "untouched", since: now })),
    stuckButtons: pad.buttons.map(({ pressed }) => pressed),
  };
}

/**
 * @param {Axis} axis
 * @param {number} value
 * @returns {Axis["place"]}
 */
function placeOf(axis, value) {
  if (value === 0 && axis.place === "untouched") return "untouched";
  if (Math.abs(value) < MIDDLE) return "middle";
  return value === -1 ? "parked" : "elsewhere";
}

/**
 * @param {Axis} axis
 * @param {number} value
 * @param {number} now
 * @param {boolean} walks
 */
function watch(axis, value, now, walks) {
  const place = placeOf(axis, value);
  if (place !== axis.place) Object.assign(axis, { place, since: now });
  const stayed = now - axis.since;
  if (place === "middle" && stayed > SETTLED_MS) axis.kind = "stick";
  if (place === "parked" && stayed > PARKED_MS && axis.kind === "perhaps a stick" && !walks) axis.kind = "no stick";
}

/**
 * @param {Gamepad} pad
 * @param {number} now
 * @returns {{ buttons: boolean[], axes: readonly number[] }} what the player is doing, as on a standard pad
 */
export function readPad(pad, now) {
  const buttons = pad.buttons.map(({ pressed }) => pressed);
  if (pad.mapping !== "") return { buttons, axes: pad.axes };

  const name = `${pad.index} ${pad.id}`;
  const layout = layouts.get(name) ?? firstGuess(pad, now);
  layouts.set(name, layout);
  const axes = [];
  for (const [index, axis] of layout.axes.entries()) {
    const walks = index < WALKING_AXES;
    watch(axis, pad.axes[index], now, walks);
    if (axis.kind !== "no stick") axes.push(pad.axes[index]);
    else if (walks) axes.push(0);
  }
  for (const [index, isPressed] of buttons.entries()) {
    if (!isPressed) layout.stuckButtons[index] = false;
    if (layout.stuckButtons[index]) buttons[index] = false;
  }
  return { buttons, axes };
}

// The clock that the engine paces itself by. The date comes from the real one.

/** macroquad counts through all the time between two frames, which takes a second for a month. */
const LONGEST_STEP_MS = 1000;

let lastReading = Date.now();
let elapsed = 0;

/** @returns {number} seconds since the page opened, less any leap of the real clock, forward or back */
export function steadySeconds() {
  const reading = Date.now();
  elapsed += Math.min(Math.max(reading - lastReading, 0), LONGEST_STEP_MS);
  lastReading = reading;
  return elapsed / 1000;
}

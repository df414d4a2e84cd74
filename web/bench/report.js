// Prints figures beside their baselines and targets. A missed target makes the exit status 1.

/**
 * @typedef {object} Figure
 * @property {number} value what a target is about
 * @property {string} unit of the value
 * @property {string} words the value as it is printed, with its baseline if it has one
 */

/**
 * @param {number} value
 * @param {string} unit
 * @returns {Figure}
 */
export function amount(value, unit) {
  const shown = Number.isInteger(value) ? value : value.toFixed(1);
  return { value, unit, words: `${shown} ${unit}` };
}

/**
 * How many times its baseline a measurement is.
 * @param {number} measured
 * @param {number} baseline
 * @param {string} unit of both
 * @param {string} baselineName such as "for the bare page"
 * @returns {Figure}
 */
export function ratio(measured, baseline, unit, baselineName) {
  const value = measured / baseline;
  const words = `${measured.toFixed(2)} ${unit}, against ${baseline.toFixed(2)} ${baselineName}: ${value.toFixed(2)} x`;
  return { value, unit: "x", words };
}

/**
 * For a figure that has no target.
 * @param {string} name
 * @param {Figure} figure
 */
export function print(name, figure) {
  console.log(`${name}: ${figure.words}`);
}

/**
 * A value that is not a number, such as the mean of no frames, misses.
 * @param {string} name
 * @param {Figure} figure
 * @param {number} most the target, in the figure's unit
 */
export function checkAtMost(name, figure, most) {
  const line = `${name}: ${figure.words} (target: at most ${most} ${figure.unit})`;
  if (figure.value <= most) {
    console.log(line);
  } else {
    console.log(`${line} MISSED`);
    process.exitCode = 1;
  }
}

/**
 * @param {number[]} samples
 * @returns {number}
 */
export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}

// Plays the samples that the game synthesises.

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer[]} */
const buffers = [];

/** Browsers allow sound only after a tap or a key, and may stop it again, so each one calls this. */
export function wake() {
  if (!window.AudioContext || navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

export function sleep() {
  context?.suspend().catch(() => {});
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @returns {number} the number to play it by
 */
export function load(samples, sampleRate) {
  if (!window.AudioBuffer) return 0;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffers.push(buffer) - 1;
}

/**
 * A sound that cannot play now is dropped; kept, they would all burst out later.
 * @param {number} number
 * @param {number} gain
 */
export function play(number, gain) {
  if (context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: buffers[number] });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

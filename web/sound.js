// Plays the samples that the game synthesises.

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer[]} */
const buffers = [];
/** @type {[number, number] | null} */
let wanted = null;
/** @type {{ number: number, source: AudioBufferSourceNode, volume: GainNode } | undefined} */
let looping;

/** Browsers allow sound only after a tap or a key, and may stop it again, so each one calls this. */
export function wake() {
  if (!window.AudioContext || navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  setLoop(wanted);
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

/**
 * Loops one sound in place of any other. Before the first tap it only notes the wish.
 * @param {[number, number] | null} wish the sound's number and its gain
 */
export function setLoop(wish) {
  wanted = wish;
  if (!context) return;
  const now = context.currentTime;
  if (looping && looping.number !== wish?.[0]) {
    looping.volume.gain.setTargetAtTime(0, now, 0.1);
    looping.source.stop(now + 0.6);
    looping = undefined;
  }
  if (!wish) return;
  const [number, gain] = wish;
  if (!looping) {
    const source = new AudioBufferSourceNode(context, { buffer: buffers[number], loop: true });
    looping = { number, source, volume: new GainNode(context, { gain: 0 }) };
    source.connect(looping.volume).connect(context.destination);
    source.start();
  }
  looping.volume.gain.setTargetAtTime(gain, now, 0.1);
}

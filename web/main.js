// Loads the game and runs its frames.

import { connect } from "./bridge.js";
import * as input from "./input.js";
import { element, fail, hideNotice } from "./notice.js";
import { decodeAtlas } from "./pictures.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
let hasCrashed = false;

/** Gives the canvas one pixel for each of the screen's. */
function fit() {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
    window.wasm_exports.resize(width, height);
  }
}

function frame() {
  if (hasCrashed) return;
  try {
    fit();
    window.wasm_exports.frame();
  } catch (error) {
    hasCrashed = true;
    fail("The game has stopped on an error. What you earned is saved: reload the page to go on.");
    throw error;
  }
}

function loop() {
  frame();
  requestAnimationFrame(loop);
}

/** Stands in for gl.js's loop, whose handlers would trap Tab and swallow the browser's keys. */
function run() {
  // A hidden page gets no frames, and the game needs one to learn that it should pause.
  input.listen(element("game"), frame);
  requestAnimationFrame(() => {
    loop();
    if (!hasCrashed) hideNotice();
  });
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response;
}

/**
 * @param {Response} response
 * @returns {Promise<unknown>} the game's exports
 */
async function compile({ body }) {
  // Some hosts give WebAssembly the wrong type, which compiling as it streams would refuse.
  const typed = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(typed, importObject)).instance.exports;
}

async function start() {
  // The first request for a context fixes its options. A flat game needs none of these.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    return fail("This game needs WebGL, which this browser lacks or has turned off.");
  }
  try {
    Object.assign(importObject.env, connect(), { run_animation_loop: run });
    const [compiled] = await Promise.all([
      download("sink-or-swarm.wasm").then(compile),
      download("atlas.webp").then(decodeAtlas),
    ]);
    const exports = /** @type {GameExports} */ (compiled);
    window.wasm_memory = exports.memory;
    window.wasm_exports = exports;
    exports.main();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    fail(`The game could not load (${cause}). Check the connection, then reload the page.`);
  }
}

start();

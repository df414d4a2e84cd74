// Loads the game and runs its frames.

import { connect } from "./bridge.js";
import * as input from "./input.js";
import { shown } from "./mirror.js";
import { element, fail, hideNotice, showProgress } from "./notice.js";
import { atlasFile, atlasIsReady } from "./pictures.js";

/** While the picture stands still no frame is asked for, and the page looks for news this often. */
const IDLE_MS = 60;
/** gl.js turns these on. The game uses none, and each can hold the first frame up for 70 ms. */
const UNUSED_EXTENSIONS = /texture_lod|derivatives|timer_query|draw_buffers|depth_texture/;

const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
let hasStopped = false;

/**
 * Gives the canvas one pixel for each of the screen's.
 * @returns {boolean} whether that changed it
 */
function fit() {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width === width && canvas.height === height) return false;
  Object.assign(canvas, { width, height });
  window.wasm_exports.resize(width, height);
  return true;
}

function frame() {
  if (hasStopped) return;
  try {
    window.wasm_exports.frame();
  } catch (error) {
    hasStopped = true;
    fail("The game has stopped on an error. What you earned is saved: reload the page to go on.");
    throw error;
  }
}

function loop() {
  if (hasStopped) return;
  fit();
  input.poll(performance.now());
  frame();
  if (shown().is_still) rest();
  else requestAnimationFrame(loop);
}

function rest() {
  if (!hasStopped && (fit() || input.poll(performance.now()))) requestAnimationFrame(loop);
  else if (!hasStopped) setTimeout(rest, IDLE_MS);
}

/** The engine cannot rebuild its textures and shaders, so the page stores the game and starts again. */
function recover() {
  input.interrupt();
  frame();
  hasStopped = true;
  fail("The browser took WebGL away for a moment. The game is coming back…");
  const address = new URL(location.href);
  const { game } = shown();
  // The rest of a link is about the game that it names.
  if (game !== address.searchParams.get("game")) address.search = game ? `game=${game}` : "";
  // It waits for a frame, which a hidden tab does not get.
  setTimeout(() => requestAnimationFrame(() => location.replace(address.href.split("#")[0])), 500);
}

/** Stands in for gl.js's loop, whose handlers would trap Tab and swallow the browser's keys. */
function run() {
  // A hidden page gets no frames, and the game needs one to learn that it should pause.
  input.listen(element("game"), frame);
  canvas.addEventListener("webglcontextlost", recover);
  if (gl.isContextLost()) return recover();
  requestAnimationFrame(() => {
    loop();
    if (!hasStopped) hideNotice();
    keepForOffline();
  });
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without it the game still plays, but only online.
  }
}

/**
 * @param {string} name
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: the server answered ${response.status}`);
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counter = { transform: (chunk, next) => (showProgress(chunk.length), next.enqueue(chunk)) };
  return response.body.pipeThrough(new TransformStream(counter));
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @returns {Promise<unknown>} the game's exports
 */
async function compile(body) {
  // Some hosts give WebAssembly the wrong type, which compiling as it streams would refuse.
  const typed = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(typed, importObject)).instance.exports;
}

/** @returns {boolean} whether there is WebGL */
function openContext() {
  // The first request for a context fixes its options. A flat game needs none of these.
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context) return false;
  const turnOn = context.getExtension.bind(context);
  // gl.js insists on getting something for one of them.
  Object.assign(context, { getExtension: (/** @type {string} */ name) => (UNUSED_EXTENSIONS.test(name) ? {} : turnOn(name)) });
  return true;
}

async function start() {
  try {
    Object.assign(importObject.env, connect(), { run_animation_loop() {} });
    const compiling = download("sink-or-swarm.wasm").then(compile);
    const loading = Promise.all([compiling, atlasIsReady, atlasFile.then(({ size }) => showProgress(size))]);
    // It is awaited below, unless something else has failed first.
    loading.catch(() => {});
    if (!openContext()) return fail("This game needs WebGL, which this browser lacks or has turned off.");
    const exports = /** @type {GameExports} */ (await compiling);
    window.wasm_memory = exports.memory;
    window.wasm_exports = exports;
    exports.main();
    // This frame only prepares the shader, the fonts and the save.
    exports.frame();
    await loading;
    run();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    fail(`The game could not load (${cause}). Check the connection, then reload the page.`);
  }
}

start();

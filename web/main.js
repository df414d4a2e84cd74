// Loads the game and runs its frames.

import { decodeAgain, loadTheRest, loadTitle } from "./atlases.js";
import { connect } from "./bridge.js";
import { steadySeconds } from "./clock.js";
import { download } from "./downloads.js";
import { canvas, openContext, regainContext, visibleMoment } from "./graphics.js";
import * as input from "./input.js";
import { shown } from "./mirror.js";
import { element, fail, hideNotice, showProgress } from "./notice.js";
import { keepForOffline } from "./offline.js";

/** While the picture stands still no frame is asked for, and the page looks for news this often. */
const IDLE_MS = 60;
const COMING_BACK = "The browser took WebGL away for a moment. The game is coming back…";
const NOT_FROM_A_FILE = "The game could not load from a file. Put this folder on a web server, and open it from there.";

/** @type {"loading" | "running" | "waiting" | "stopped"} */
let state = "loading";
/** The timer of the next look for news, while the picture stands still. @type {number | undefined} */
let resting;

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
  if (state !== "running") return;
  try {
    window.wasm_exports.frame();
  } catch (error) {
    if (gl.isContextLost()) return void reload();
    state = "stopped";
    fail("The game has stopped on an error. What you earned is saved: reload the page to go on.");
    throw error;
  }
}

function loop() {
  if (state === "stopped") return;
  fit();
  input.poll(performance.now());
  frame();
  if (shown().is_still) rest();
  else requestAnimationFrame(loop);
}

function rest() {
  resting = undefined;
  if (state === "stopped") return;
  if (fit() || input.poll(performance.now())) requestAnimationFrame(loop);
  else resting = setTimeout(rest, IDLE_MS);
}

/** Runs a frame out of turn. That may set the picture moving, so it also ends a rest. */
function frameAtOnce() {
  frame();
  if (resting === undefined) return;
  clearTimeout(resting);
  resting = undefined;
  requestAnimationFrame(loop);
}

/** Shows the game in place of the notice, unless its frame fails. */
function show() {
  state = "running";
  fit();
  frame();
  if (state === "running") hideNotice();
}

/** The game waits, paused, for its context. Then it makes its textures and shaders again. */
async function recover() {
  input.interrupt();
  frame();
  if (state !== "running") return;
  state = "waiting";
  fail(COMING_BACK);
  if (!(await decodeAgain().then(regainContext, () => false))) return reload();
  input.graphicsAreBack();
  show();
}

/** The last resort when a context is lost: the same game starts again from the save. */
async function reload() {
  const address = new URL(location.href);
  const { game } = shown();
  // The rest of a link is about the game that it names.
  if (state !== "loading" && game !== address.searchParams.get("game")) address.search = game ? `game=${game}` : "";
  // Once it has been opened, a friend's letter is in the save.
  if (state !== "loading") address.hash = "";
  state = "stopped";
  fail(COMING_BACK);
  await visibleMoment();
  history.replaceState(null, "", address);
  location.reload();
}

/** Stands in for gl.js's loop, whose handlers would trap Tab and swallow the browser's keys. */
function run() {
  input.listen(element("game"), frameAtOnce);
  requestAnimationFrame(() => {
    if (state !== "loading") return;
    show();
    requestAnimationFrame(loop);
    loadTheRest().then(keepForOffline);
  });
}

/** @returns {Promise<GameExports>} */
async function compile() {
  const file = await download("sink-or-swarm.wasm", showProgress, "application/wasm");
  const { instance } = await WebAssembly.instantiateStreaming(file, importObject);
  return /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
}

async function start() {
  try {
    Object.assign(importObject.env, connect(), { run_animation_loop() {}, now: steadySeconds });
    const title = loadTitle().then(() => showProgress(window.atlasBytes.title));
    // Opening WebGL holds this thread, and the downloads and the decoding with it. So it comes last.
    const [exports] = await Promise.all([compile(), title]);
    const onLoss = () => (state === "loading" ? reload() : recover());
    if (!openContext(onLoss)) return fail("This game needs WebGL, which this browser lacks or has turned off.");
    window.wasm_memory = exports.memory;
    window.wasm_exports = exports;
    exports.main();
    // This frame only prepares the shader, the fonts and the save.
    exports.frame();
    run();
  } catch (error) {
    if (state !== "loading") return;
    if (location.protocol === "file:") return fail(NOT_FROM_A_FILE);
    const cause = error instanceof Error ? error.message : String(error);
    fail(`The game could not load (${cause}). Check the connection, then reload the page.`);
  }
}

start();

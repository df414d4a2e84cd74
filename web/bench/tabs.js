// The sites that are measured, and the ways to open them in a tab.

import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { instrument } from "../tests/before.js";
import { ROOT, serve } from "../tests/harness.js";

/** @typedef {Awaited<ReturnType<typeof import("../tests/harness.js").begin>>} Session */
/** @typedef {import("../tests/harness.js").Visitor} Visitor */
/** @typedef {import("playwright-core").Page} Page */

const VIEWPORT = { width: 1280, height: 720 };
/** How often a loading tab is asked whether it has drawn. The tab itself notes when it did. */
const POLLING_MS = 50;

/** The baseline: benches/bare.rs, with nothing but macroquad's own script. */
export function serveBarePage() {
  const site = join(ROOT, "target/sites/bare");
  const release = readdirSync(site).find((name) => name.startsWith("release-"));
  copyFileSync(join(ROOT, "target/inlined/gl.js"), join(site, "gl.js"));
  writeFileSync(
    join(site, "index.html"),
    `<body style="margin:0"><canvas id="glcanvas" style="width:100vw;height:100vh;display:block"></canvas>
     <script src="gl.js"></script><script>load("${release}/sink-or-swarm.wasm")</script>`,
  );
  return serve(site, { ".wasm": "application/wasm" });
}

/** The game, built so that RobotDodge always has 2,000 robots and 30 bullets, and a trial 300 foes. */
export function serveSwarm() {
  return serve(join(ROOT, "target/sites/swarm"));
}

/** Runs in the page. From `start` to `stop`, the game's time passes only by `advance`. */
function addOwnClock() {
  const realNow = Date.now;
  let now = 0;
  window.ownClock = {
    start() {
      now = realNow();
      Date.now = () => now;
    },
    advance(milliseconds) {
      now += milliseconds;
    },
    stop() {
      Date.now = realNow;
    },
  };
}

/**
 * A script to run before the game. Draw calls are counted but skipped, because drawing in software
 * would starve the page of frames, and is not the page's own time.
 */
export const WITHOUT_DRAWING = `(${instrument})(); (${addOwnClock})(); window.probe.skipsDrawing = true;`;

/**
 * Opens a page with nothing cached, and measures it once it has drawn.
 * @template T
 * @param {Session} session
 * @param {string} url
 * @param {string | (() => void)} before a script that runs `instrument`
 * @param {(page: Page) => Promise<T>} measure
 * @returns {Promise<T>}
 */
export async function inFreshTab(session, url, before, measure) {
  const context = await session.browser.newContext({ viewport: VIEWPORT });
  try {
    await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url);
    await page.waitForFunction(() => window.probe.firstDraw, null, { polling: POLLING_MS });
    return await measure(page);
  } finally {
    await context.close();
  }
}

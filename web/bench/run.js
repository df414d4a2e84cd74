// Prints the figures that the docs state about the page, each beside a bare macroquad page in the
// same browser. `./build.sh bench` builds the three sites and runs it.

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, begin, downloadSize, serve } from "../tests/harness.js";

const { visit, browser, end } = await begin();
const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];
const ratio = (ours, bare, unit) => `${ours.toFixed(2)} ${unit}, against ${bare.toFixed(2)}: ${(ours / bare).toFixed(2)} x`;

/** Runs in the page: notes the first draw call, and the time and draw calls of each frame. */
function instrument() {
  const probe = (window.probe = { frames: [], calls: 0, skipsDrawing: false });
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== "ANGLE_instanced_arrays") return extension;
    const draw = extension.drawElementsInstancedANGLE.bind(extension);
    extension.drawElementsInstancedANGLE = (...parts) => {
      probe.firstDraw ??= performance.now();
      probe.calls++;
      if (!probe.skipsDrawing) draw(...parts);
    };
    return extension;
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const [start, calls] = [performance.now(), probe.calls];
      callback(now);
      probe.frames.push({ ms: performance.now() - start, calls: probe.calls - calls });
    });
}

async function inFreshTab(url, body) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(instrument);
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => window.probe.firstDraw, null, { polling: 200 });
  const outcome = await body(page);
  await context.close();
  return outcome;
}

/** The frames of some seconds. */
async function watch(page, seconds) {
  await page.evaluate(() => (window.probe.frames = []));
  await page.waitForTimeout(seconds * 1000);
  const frames = await page.evaluate(() => window.probe.frames);
  const total = frames.reduce((sum, frame) => sum + frame.ms, 0);
  return { each: total / frames.length, perSecond: total / seconds, calls: Math.max(...frames.map((frame) => frame.calls)) };
}

const bareSite = join(ROOT, "target/sites/bare");
const release = readdirSync(bareSite).find((name) => name.startsWith("release-"));
writeFileSync(
  join(bareSite, "index.html"),
  `<body style="margin:0"><canvas id="glcanvas" style="width:100vw;height:100vh;display:block"></canvas>
   <script src="${release}/gl.js"></script><script>load("${release}/sink-or-swarm.wasm")</script>`,
);
const [ours, bare, swarm] = await Promise.all([serve(), serve(bareSite), serve(join(ROOT, "target/sites/swarm"))]);

await visit({}, async (visitor) => {
  console.log(`All that the page loads, gzipped: ${Math.round((await downloadSize(visitor)) / 1000)} KB (target 800)`);
});

const firstDraws = [[], []];
for (let round = 0; round < 18; round++) {
  firstDraws[round % 2].push(await inFreshTab([ours, bare][round % 2].url, (page) => page.evaluate(() => window.probe.firstDraw)));
}
console.log(`Navigation to first frame, cold, median of 9: ${ratio(...firstDraws.map(median), "ms")} (target 2)`);

// Drawing in software would starve the page of frames, and is not the page's own time.
const withoutDrawing = async (page) => {
  await page.evaluate(() => (window.probe.skipsDrawing = true));
  await watch(page, 2);
  return watch(page, 5);
};
const crowded = await inFreshTab(`${swarm.url}?game=dodge`, withoutDrawing);
const sprites = await inFreshTab(bare.url, withoutDrawing);
console.log(`A frame with 2,000 robots and 30 bullets: ${ratio(crowded.each, sprites.each, "ms")} (target 2)`);

await visit({ before: instrument }, async (visitor) => {
  const { page } = visitor;
  await visitor.open("?game=monster");
  await page.evaluate(() => (window.probe.skipsDrawing = true));
  await visitor.press("Fire", "Flying", "Lasers", "Poison", "Finish", "Menu", "Forge", ...Array(20).fill("Enchant ice"));
  await visitor.press("Choose a foe", "Crew of 48", "Poison Flying Firey Alien with Lasers", "Fight");
  await watch(page, 20);
  const fight = await watch(page, 4);
  await visitor.press("Pause");
  await watch(page, 1);
  const paused = await watch(page, 4);
  console.log(`Draw calls in a busy fight: ${fight.calls}; with 2,000 robots: ${crowded.calls} (target 10)`);
  console.log(`A second of a paused fight: ${ratio(paused.perSecond, fight.perSecond, "ms")} (target 0.2)`);
});

await visit({ before: instrument }, async (visitor) => {
  await visitor.open("?game=dodge");
  await visitor.press("Pause", "Settings", "Automatic aim", "Back to game", "Resume");
  const megabytes = await visitor.page.evaluate(async () => {
    let clock = Date.now();
    Date.now = () => clock;
    window.probe.skipsDrawing = true;
    const sizes = [];
    for (let quarterSecond = 1; quarterSecond <= 30 * 240; quarterSecond++) {
      clock += 250;
      if (quarterSecond % 8 === 0) dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      window.wasm_exports.frame();
      if ([3 * 240, 30 * 240].includes(quarterSecond)) sizes.push(window.wasm_memory.buffer.byteLength / 1e6);
      if (quarterSecond % 240 === 0) await new Promise(requestAnimationFrame);
    }
    return sizes;
  });
  console.log(`Memory after 30 simulated minutes of RobotDodge: ${ratio(megabytes[1], megabytes[0], "MB")} that after 3 (target 1, and 64 MB)`);
});

[ours, bare, swarm].forEach((server) => server.close());
await end();

// Prints the figures that the docs state about the page, each beside a bare macroquad page in the
// same browser. `./build.sh bench` builds the three sites and runs it.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { instrument } from "../tests/before.js";
import { ROOT, begin, downloadSize, serve } from "../tests/harness.js";

const { visit, browser, end } = await begin();
const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];
const ratio = (ours, bare, unit) => `${ours.toFixed(2)} ${unit}, against ${bare.toFixed(2)}: ${(ours / bare).toFixed(2)} x`;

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
const [ours, bare, swarm] = await Promise.all([serve(), serve(bareSite, { ".wasm": "application/wasm" }), serve(join(ROOT, "target/sites/swarm"))]);

await visit({}, async (visitor) => {
  console.log(`All that the page loads, gzipped: ${Math.round((await downloadSize(visitor)) / 1000)} KB (target 800)`);
});

const firstDraws = [[], []];
for (let round = 0; round < 42; round++) {
  firstDraws[round % 2].push(await inFreshTab([ours, bare][round % 2].url, (page) => page.evaluate(() => window.probe.firstDraw)));
}
console.log(`Navigation to first frame, cold, median of 21: ${ratio(...firstDraws.map(median), "ms")} (target 2)`);

// Drawing in software would starve the page of frames, and is not the page's own time.
const withoutDrawing = async (page) => {
  await page.evaluate(() => (window.probe.skipsDrawing = true));
  await watch(page, 2);
  return watch(page, 5);
};
const [crowded, sprites] = [[], []];
for (let round = 0; round < 9; round++) {
  crowded.push(await inFreshTab(`${swarm.url}?game=dodge`, withoutDrawing));
  sprites.push(await inFreshTab(bare.url, withoutDrawing));
}
const frameTimes = [crowded, sprites].map((runs) => median(runs.map(({ each }) => each)));
console.log(`A frame with 2,000 robots and 30 bullets, median of 9: ${ratio(...frameTimes, "ms")} (target 2)`);

await visit({ before: instrument }, async (visitor) => {
  const { page } = visitor;
  await visitor.open("?game=monster");
  await page.evaluate(() => (window.probe.skipsDrawing = true));
  await visitor.press("Fire", "Flying", "Lasers", "Poison", "Finish", "Menu", "Forge", ...Array(20).fill("Enchant ice"));
  await visitor.press("Choose a foe", "Crew of 48", "Poison Flying Firey Alien with Lasers", "Fight");
  await watch(page, 20);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  /** Milliseconds of processor time in a second, for all of the page's process: script, layout and sound. */
  async function load() {
    const spent = async () => (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value;
    await page.waitForTimeout(1500);
    const before = await spent();
    await page.waitForTimeout(4000);
    return ((await spent()) - before) * 250;
  }
  const fight = await load();
  console.log(`Draw calls in a busy fight: ${(await watch(page, 1)).calls}; with 2,000 robots: ${Math.max(...crowded.map(({ calls }) => calls))} (target 10)`);
  await visitor.press("Pause");
  console.log(`A second of a paused fight: ${ratio(await load(), fight, "ms")} (target 0.2)`);
  await visitor.press("Resume");
  // A headless page is never hidden, so it is told that it is. A real one would also get no frames.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  console.log(`A second of a hidden tab: ${ratio(await load(), fight, "ms")} (target 0.2)`);
});

await visit({ before: instrument }, async (visitor) => {
  await visitor.open("?game=monster");
  await visitor.press("Settings", "Automatic aim", "Back to game", "Fire", "Lasers", "Poison", "Fight it");
  const megabytes = await visitor.page.evaluate(async () => {
    let clock = Date.now();
    Date.now = () => clock;
    window.probe.skipsDrawing = true;
    const sizes = [];
    let [isInArena, games] = [true, 0];
    for (let quarterSecond = 1; quarterSecond <= 30 * 240; quarterSecond++) {
      clock += 250;
      // Fights in the arena and rounds of RobotDodge take turns.
      const button = (name) => [...document.querySelectorAll("button")].find(({ textContent }) => textContent.startsWith(name));
      if (button("Menu")) {
        for (const name of isInArena ? ["Menu", "RobotDodge"] : ["Menu", "Monster Maker", "Fight it"]) {
          // So long that the click is no part of a double click.
          for (let quarters = 0; quarters < 3; quarters++) {
            clock += 250;
            window.wasm_exports.frame();
          }
          button(name).click();
        }
        [isInArena, games] = [!isInArena, games + 1];
      }
      window.wasm_exports.frame();
      if ([3 * 240, 30 * 240].includes(quarterSecond)) sizes.push(window.wasm_memory.buffer.byteLength / 1e6);
      if (quarterSecond % 240 === 0) await new Promise(requestAnimationFrame);
    }
    return [...sizes, games];
  });
  console.log(`Memory after 30 simulated minutes and ${megabytes[2]} games: ${ratio(megabytes[1], megabytes[0], "MB")} that after 3 (target 1, and 64 MB)`);
});

/** A save with so many monsters of so many abilities, and as many warriors with as many enchantments. */
function saveOf(entries, parts) {
  const save = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/save-v1.json")));
  const ability = (n, place) => ["fire", "flying", "lasers", "poison"][(n >> (2 * (place % 5))) & 3];
  save.bestiary = Array.from({ length: entries }, (_, n) => ({ base: "beast", abilities: Array.from({ length: parts }, (_, place) => ability(n, place)) }));
  const [{ warrior }] = save.forge.warriors;
  warrior.weapon.enchantments = Array(parts).fill("lightning");
  save.forge.warriors = save.bestiary.map((_, n) => ({ id: n + 1, warrior }));
  return save;
}

/** Runs in the page. Plays on by a clock of its own, and times the first five frames that store something. */
function timeStoringFrames(buttonEnding) {
  let clock = Date.now();
  Date.now = () => clock;
  window.probe.skipsDrawing = true;
  let hasStored = false;
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    hasStored = true;
    setItem.call(this, key, text);
  };
  const times = [];
  for (let frames = 0; times.length < 5; frames++) {
    if (frames > 10_000) throw new Error("nothing is stored");
    const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent.endsWith(buttonEnding));
    hasStored = false;
    clock += 1000 / 60;
    const start = performance.now();
    // A click runs a frame at once.
    if (button && frames % 120 === 0) button.click();
    else window.wasm_exports.frame();
    if (hasStored) times.push(performance.now() - start);
  }
  return times;
}

for (const [move, game, buttonEnding] of [["A shot", "battleship", ": unknown"], ["A fight's checkpoint", "forge", "Resume"]]) {
  const times = { 1000: [], 10: [] };
  for (let round = 0; round < 9; round++) {
    for (const entries of [1000, 10]) {
      await visit({ before: instrument, save: saveOf(entries, 100) }, async (visitor) => {
        await visitor.open(`?game=${game}`);
        times[entries].push(...(await visitor.page.evaluate(timeStoringFrames, buttonEnding)));
      });
    }
  }
  console.log(`${move} with 1,000 full monsters and warriors, median of 45: ${ratio(median(times[1000]), median(times[10]), "ms")} that with 10 (target 2)`);
}

for (const [game, list] of [["monster", "Bestiary"], ["forge", "Warriors"]]) {
  const frames = [];
  for (const entries of [1000, 10]) {
    await visit({ before: instrument, save: { ...saveOf(entries, 20), in_progress: {} } }, async (visitor) => {
      await visitor.open(`?game=${game}`);
      await visitor.press(list);
      frames.push((await withoutDrawing(visitor.page)).each);
    });
  }
  console.log(`A frame of ${list} with 1,000 entries: ${ratio(...frames, "ms")} that with 10`);
}

[ours, bare, swarm].forEach((server) => server.close());
await end();

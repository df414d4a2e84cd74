// What frames cost: in a swarm, in a busy fight, when nothing moves, and in long lists.

import { FEW_ENTRIES, MANY_ENTRIES, bigSave } from "./big-save.js";
import { amount, checkAtMost, median, print, ratio } from "./report.js";
import { WITHOUT_DRAWING, inFreshTab, serveBarePage, serveSwarm } from "./tabs.js";

/** @typedef {import("./tabs.js").Session} Session */
/** @typedef {import("./tabs.js").Page} Page */
/** @typedef {{ meanMs: number, meanQuads: number, mostDrawCalls: number }} Frames */

const MOST_TIMES_THE_BARE_PAGE = 2;
const MOST_DRAW_CALLS = 10;
const MOST_SHARE_OF_A_FIGHT_AT_REST = 0.2;

/** Frames differ more from tab to tab than from second to second, so many tabs are watched briefly. */
const SWARM_TABS = 9;
const SECONDS_TO_WATCH_A_SWARM = 2;
const SECONDS_TO_WATCH_A_LIST = 5;
const SECONDS_TO_COUNT_DRAW_CALLS = 1;
/** Time for the browser to optimise the code that runs most. */
const SECONDS_TO_WARM_UP = 2;
const SECONDS_UNTIL_A_FIGHT_IS_BUSY = 20;
const SECONDS_TO_SETTLE = 1.5;
const SECONDS_TO_WATCH_THE_PROCESSOR = 4;
/** Ice adds defense, and so much of it outlasts the measuring. */
const ICE_ENCHANTMENTS = 20;
const PARTS_OF_A_LISTED_ENTRY = 20;

/**
 * @typedef {object} Swarm
 * @property {string} name
 * @property {string} game
 * @property {(page: Page) => Promise<unknown>} start
 * @property {number} [sprites] that the bare page draws. With none, it draws as many as the swarm's frames have.
 */

/** @type {Swarm} */
const ROBOTS = { name: "2,000 robots and 30 bullets", game: "dodge", start: async () => {}, sprites: 2030 };
/** @type {Swarm} */
const FOES = { name: "300 foes, burning and chained", game: "monster", start: strikeAtASwarm };

/** @param {Session} session */
export async function measureFrames(session) {
  await measureSwarm(session, ROBOTS);
  await measureSwarm(session, FOES);
  await measureBusyFight(session);
  await measureList(session, "monster", "Bestiary");
  await measureList(session, "forge", "Warriors");
}

/**
 * @param {Page} page
 * @param {number} seconds
 * @returns {Promise<Frames>}
 */
async function watch(page, seconds) {
  await page.evaluate(() => {
    window.probe.frames = [];
  });
  await page.waitForTimeout(seconds * 1000);
  const frames = await page.evaluate(() => window.probe.frames);
  let totalMs = 0;
  let totalQuads = 0;
  let mostDrawCalls = 0;
  for (const frame of frames) {
    totalQuads += frame.quads;
    totalMs += frame.ms;
    mostDrawCalls = Math.max(mostDrawCalls, frame.calls);
  }
  // With no frames there is no figure, and so no target is met.
  if (frames.length === 0) return { meanMs: NaN, meanQuads: NaN, mostDrawCalls: NaN };
  return { meanMs: totalMs / frames.length, meanQuads: totalQuads / frames.length, mostDrawCalls };
}

/**
 * @param {Page} page
 * @param {number} seconds
 * @returns {Promise<Frames>}
 */
async function warmUpAndWatch(page, seconds) {
  await page.waitForTimeout(SECONDS_TO_WARM_UP * 1000);
  return watch(page, seconds);
}

/** @param {Page} page */
async function strikeAtASwarm(page) {
  await page.getByRole("button", { name: "Fight it" }).click();
  await page.keyboard.down("KeyL");
  // The words of a fight's first seconds are no part of it.
  await page.getByText(/^Move: /).waitFor();
  await page.getByText(/^Move: /).waitFor({ state: "detached" });
}

/**
 * @param {Session} session
 * @param {Swarm} swarm
 */
async function measureSwarm(session, swarm) {
  const game = await serveSwarm();
  const bare = await serveBarePage();
  const swarmTimes = [];
  const bareTimes = [];
  const spriteCounts = [];
  let mostDrawCalls = 0;
  // The two take turns, so that a busy moment on the machine falls on both.
  for (let tab = 0; tab < SWARM_TABS; tab++) {
    const swarmFrames = await inFreshTab(session, `${game.url}?game=${swarm.game}`, WITHOUT_DRAWING, async (page) => {
      await swarm.start(page);
      return warmUpAndWatch(page, SECONDS_TO_WATCH_A_SWARM);
    });
    const sprites = swarm.sprites ?? Math.round(swarmFrames.meanQuads);
    const bareFrames = await inFreshTab(session, bare.url, WITHOUT_DRAWING, async (page) => {
      await page.evaluate((count) => window.wasm_exports.set_sprites(count), sprites);
      return warmUpAndWatch(page, SECONDS_TO_WATCH_A_SWARM);
    });
    swarmTimes.push(swarmFrames.meanMs);
    bareTimes.push(bareFrames.meanMs);
    spriteCounts.push(sprites);
    mostDrawCalls = Math.max(mostDrawCalls, swarmFrames.mostDrawCalls);
  }
  game.close();
  bare.close();

  const figure = ratio(median(swarmTimes), median(bareTimes), "ms", `for a bare page of ${median(spriteCounts)} sprites`);
  checkAtMost(`A frame with ${swarm.name}, median of ${SWARM_TABS}`, figure, MOST_TIMES_THE_BARE_PAGE);
  checkAtMost(`Drawing ${swarm.name}`, amount(mostDrawCalls, "calls"), MOST_DRAW_CALLS);
}

/** @param {Session} session */
async function measureBusyFight(session) {
  await session.visit({ before: WITHOUT_DRAWING }, async (visitor) => {
    const { page } = visitor;
    await startBusyFight(visitor);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Performance.enable");

    const fighting = await processorMsInASecond(page, devTools);
    const frames = await watch(page, SECONDS_TO_COUNT_DRAW_CALLS);
    checkAtMost("Drawing a busy fight", amount(frames.mostDrawCalls, "calls"), MOST_DRAW_CALLS);

    await visitor.press("Pause");
    const paused = await processorMsInASecond(page, devTools);
    checkAtMost("A second of a paused fight", ratio(paused, fighting, "ms", "of the fight"), MOST_SHARE_OF_A_FIGHT_AT_REST);

    await visitor.press("Resume");
    await page.evaluate(pretendToBeHidden);
    const hidden = await processorMsInASecond(page, devTools);
    checkAtMost("A second of a hidden tab", ratio(hidden, fighting, "ms", "of the fight"), MOST_SHARE_OF_A_FIGHT_AT_REST);
  });
}

/** @param {import("./tabs.js").Visitor} visitor */
async function startBusyFight(visitor) {
  await visitor.open("?game=monster");
  await visitor.press("Fire", "Flying", "Lasers", "Poison", "Finish", "Menu", "Forge");
  for (let count = 0; count < ICE_ENCHANTMENTS; count++) {
    await visitor.press("Enchant ice");
  }
  await visitor.press("Choose a foe", "Crew of 200", "Poison Flying Firey Alien with Lasers", "Fight");
  await visitor.page.evaluate(playAhead, SECONDS_UNTIL_A_FIGHT_IS_BUSY);
}

/**
 * Runs in the page. Plays every frame of so many seconds, without waiting between them.
 * @param {number} seconds
 */
async function playAhead(seconds) {
  const FRAMES_IN_A_SECOND = 60;
  window.ownClock.start();
  for (let second = 0; second < seconds; second++) {
    for (let frame = 0; frame < FRAMES_IN_A_SECOND; frame++) {
      window.ownClock.advance(1000 / FRAMES_IN_A_SECOND);
      window.wasm_exports.frame();
    }
    // The browser catches up now, and not while the processor is being watched.
    await new Promise(requestAnimationFrame);
  }
  window.ownClock.stop();
}

/** Runs in the page. A headless page is never hidden. One that really was would also get no frames. */
function pretendToBeHidden() {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/**
 * For all of the page's process: script, layout and sound.
 * @param {Page} page
 * @param {import("playwright-core").CDPSession} devTools
 * @returns {Promise<number>}
 */
async function processorMsInASecond(page, devTools) {
  await page.waitForTimeout(SECONDS_TO_SETTLE * 1000);
  const before = await processorMsSoFar(devTools);
  await page.waitForTimeout(SECONDS_TO_WATCH_THE_PROCESSOR * 1000);
  const after = await processorMsSoFar(devTools);
  return (after - before) / SECONDS_TO_WATCH_THE_PROCESSOR;
}

/**
 * @param {import("playwright-core").CDPSession} devTools
 * @returns {Promise<number>}
 */
async function processorMsSoFar(devTools) {
  const { metrics } = await devTools.send("Performance.getMetrics");
  const seconds = metrics.find((metric) => metric.name === "ProcessTime").value;
  return seconds * 1000;
}

/**
 * @param {Session} session
 * @param {string} game
 * @param {string} list the name of the button that opens it
 */
async function measureList(session, game, list) {
  async function meanMsWith(entries) {
    const save = bigSave(entries, PARTS_OF_A_LISTED_ENTRY);
    save.in_progress = {};
    let frames;
    await session.visit({ before: WITHOUT_DRAWING, save }, async (visitor) => {
      await visitor.open(`?game=${game}`);
      await visitor.press(list);
      frames = await warmUpAndWatch(visitor.page, SECONDS_TO_WATCH_A_LIST);
    });
    return frames.meanMs;
  }

  const many = await meanMsWith(MANY_ENTRIES);
  const few = await meanMsWith(FEW_ENTRIES);
  print(`A frame of ${list} with ${MANY_ENTRIES} entries`, ratio(many, few, "ms", `with ${FEW_ENTRIES}`));
}

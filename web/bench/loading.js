// How much the page downloads, and how soon it draws.

import { instrument } from "../tests/before.js";
import { downloadSizes, serve } from "../tests/harness.js";
import { amount, checkAtMost, median, ratio } from "./report.js";
import { inFreshTab, serveBarePage } from "./tabs.js";

/** @typedef {import("./tabs.js").Session} Session */

const MOST_KB_BEFORE_THE_TITLE = 900;
const MOST_KB_IN_ALL = 2000;
const MOST_TIMES_THE_BARE_PAGE = 1.6;
const LOADS = 21;
const BYTES_IN_A_KB = 1000;

/** @param {Session} session */
export async function measureLoading(session) {
  await measureDownloads(session);
  await measureFirstFrame(session);
}

/** @param {Session} session */
async function measureDownloads(session) {
  await session.visit({}, async (visitor) => {
    const bytes = await downloadSizes(visitor);
    const beforeTitle = amount(bytes.beforeTitle / BYTES_IN_A_KB, "KB");
    const inAll = amount(bytes.inAll / BYTES_IN_A_KB, "KB");
    checkAtMost("What the page loads before the title, gzipped", beforeTitle, MOST_KB_BEFORE_THE_TITLE);
    checkAtMost("All that the page loads, gzipped", inAll, MOST_KB_IN_ALL);
  });
}

/** @param {Session} session */
async function measureFirstFrame(session) {
  const game = await serve();
  const bare = await serveBarePage();
  const gameTimes = [];
  const bareTimes = [];
  // The two take turns, so that a busy moment on the machine falls on both.
  for (let load = 0; load < LOADS; load++) {
    gameTimes.push(await inFreshTab(session, game.url, instrument, timeOfFirstDraw));
    bareTimes.push(await inFreshTab(session, bare.url, instrument, timeOfFirstDraw));
  }
  game.close();
  bare.close();

  const figure = ratio(median(gameTimes), median(bareTimes), "ms", "for the bare page");
  checkAtMost(`Navigation to first frame, cold, median of ${LOADS}`, figure, MOST_TIMES_THE_BARE_PAGE);
}

/**
 * @param {import("./tabs.js").Page} page
 * @returns {Promise<number>} milliseconds since the navigation began
 */
function timeOfFirstDraw(page) {
  return page.evaluate(() => window.probe.firstDraw);
}

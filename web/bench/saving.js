// What a move costs with a small collection and with a full one, in the browser's storage.

import { FEW_ENTRIES, MANY_ENTRIES, bigSave } from "./big-save.js";
import { checkAtMost, median, ratio } from "./report.js";
import { WITHOUT_DRAWING } from "./tabs.js";

/** @typedef {import("./tabs.js").Session} Session */
/** @typedef {{ shots: number[], checkpoints: number[] }} Times in milliseconds */

const MOST_TIMES_AS_LONG = 2;
const ROUNDS = 9;
const MOVES_A_ROUND = 5;
/** The most abilities that a monster can have, and the most enchantments for a weapon. */
const PARTS_OF_A_FULL_ENTRY = 100;

/** @param {Session} session */
export async function measureSaving(session) {
  const withMany = { shots: [], checkpoints: [] };
  const withFew = { shots: [], checkpoints: [] };
  // The two take turns, so that a busy moment on the machine falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    await addRound(session, MANY_ENTRIES, withMany);
    await addRound(session, FEW_ENTRIES, withFew);
  }
  compare("A shot", withMany.shots, withFew.shots);
  compare("A fight's checkpoint", withMany.checkpoints, withFew.checkpoints);
}

/**
 * @param {string} move
 * @param {number[]} withMany
 * @param {number[]} withFew
 */
function compare(move, withMany, withFew) {
  const name = `${move} in the page, with ${MANY_ENTRIES} full monsters and warriors, median of ${withMany.length}`;
  const figure = ratio(median(withMany), median(withFew), "ms", `with ${FEW_ENTRIES}`);
  checkAtMost(name, figure, MOST_TIMES_AS_LONG);
}

/**
 * @param {Session} session
 * @param {number} entries
 * @param {Times} times
 */
async function addRound(session, entries, times) {
  const save = bigSave(entries, PARTS_OF_A_FULL_ENTRY);
  await session.visit({ before: WITHOUT_DRAWING, save }, async (visitor) => {
    await visitor.open("?game=battleship");
    const shots = await visitor.page.evaluate(timeStoringFrames, { buttonEnding: ": unknown", count: MOVES_A_ROUND });
    times.shots.push(...shots);

    await visitor.press("Menu", "Forge");
    await visitor.see("Paused");
    const checkpoints = await visitor.page.evaluate(timeStoringFrames, { buttonEnding: "Resume", count: MOVES_A_ROUND });
    times.checkpoints.push(...checkpoints);
  });
}

/**
 * Runs in the page. Plays on by its own clock, and now and then clicks a button whose name ends so.
 * @param {{ buttonEnding: string, count: number }} wanted
 * @returns {number[]} the milliseconds of the first `count` frames that store something
 */
function timeStoringFrames({ buttonEnding, count }) {
  const FRAME_MS = 1000 / 60;
  const FRAMES_BETWEEN_CLICKS = 120;
  const MOST_FRAMES = 10_000;

  let hasStored = false;
  const realSetItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    hasStored = true;
    realSetItem.call(this, key, text);
  };
  window.ownClock.start();

  const times = [];
  for (let frame = 0; times.length < count; frame++) {
    if (frame > MOST_FRAMES) throw new Error("nothing is stored");
    const buttons = [...document.querySelectorAll("button")];
    const button = buttons.find((each) => each.textContent.endsWith(buttonEnding));
    hasStored = false;
    window.ownClock.advance(FRAME_MS);
    const start = performance.now();
    if (button && frame % FRAMES_BETWEEN_CLICKS === 0) {
      // A click runs a frame at once.
      button.click();
    } else {
      window.wasm_exports.frame();
    }
    if (hasStored) times.push(performance.now() - start);
  }

  window.ownClock.stop();
  Storage.prototype.setItem = realSetItem;
  return times;
}

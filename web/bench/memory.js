// Whether the game's memory grows in a long sitting.

import { amount, checkAtMost, ratio } from "./report.js";
import { WITHOUT_DRAWING } from "./tabs.js";

const EARLY_MINUTE = 3;
const LAST_MINUTE = 30;
const MOST_GROWTH = 1;
const MOST_MB = 64;

/** @param {import("./tabs.js").Session} session */
export async function measureMemory(session) {
  await session.visit({ before: WITHOUT_DRAWING }, async (visitor) => {
    await visitor.open("?game=monster");
    await visitor.press("Settings", "Automatic aim", "Back to game", "Fire", "Lasers", "Poison", "Fight it");
    const { megabytesAtMinute, games } = await visitor.page.evaluate(playGamesInTurn, LAST_MINUTE);
    const early = megabytesAtMinute[EARLY_MINUTE];
    const last = megabytesAtMinute[LAST_MINUTE];
    const name = `Memory after ${LAST_MINUTE} simulated minutes and ${games} games`;
    checkAtMost(name, amount(last, "MB"), MOST_MB);
    checkAtMost("Its growth", ratio(last, early, "MB", `after ${EARLY_MINUTE} minutes`), MOST_GROWTH);
  });
}

/**
 * Runs in the page, during a fight. Fights and rounds of RobotDodge take turns, on a fast clock.
 * @param {number} minutes
 * @returns {Promise<{ megabytesAtMinute: Record<number, number>, games: number }>}
 */
async function playGamesInTurn(minutes) {
  const FRAME_MS = 250;
  const FRAMES_IN_A_MINUTE = 60_000 / FRAME_MS;
  /** So long that a click is no part of a double click. */
  const FRAMES_BEFORE_A_CLICK = 3;
  const TO_ROBOT_DODGE = ["Menu", "RobotDodge"];
  const TO_A_FIGHT = ["Menu", "Monster Maker", "Fight it"];

  function playFrame() {
    window.ownClock.advance(FRAME_MS);
    window.wasm_exports.frame();
  }

  function button(name) {
    const buttons = [...document.querySelectorAll("button")];
    return buttons.find((each) => each.textContent.startsWith(name));
  }

  function clickInTurn(names) {
    for (const name of names) {
      for (let frame = 0; frame < FRAMES_BEFORE_A_CLICK; frame++) playFrame();
      button(name).click();
    }
  }

  window.ownClock.start();
  const megabytesAtMinute = {};
  let isInAFight = true;
  let games = 0;
  for (let minute = 1; minute <= minutes; minute++) {
    for (let frame = 0; frame < FRAMES_IN_A_MINUTE; frame++) {
      const isGameOver = button("Menu") !== undefined;
      if (isGameOver) {
        clickInTurn(isInAFight ? TO_ROBOT_DODGE : TO_A_FIGHT);
        isInAFight = !isInAFight;
        games++;
      }
      playFrame();
    }
    megabytesAtMinute[minute] = window.wasm_memory.buffer.byteLength / 1e6;
    await new Promise(requestAnimationFrame);
  }
  return { megabytesAtMinute, games };
}

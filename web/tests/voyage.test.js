import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SAVE_KEY, begin } from "./harness.js";

const { visit, end } = await begin();
after(end);

/** The rest of the fight is not what this test is about. */
async function makeTheWarriorMighty(visitor) {
  const save = await visitor.save();
  save.in_progress.voyage.voyage.stage.fighting.warrior.base = [60, 60, 2, 40];
  await visitor.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, JSON.stringify(save)]);
  await visitor.open("?game=voyage");
}

async function takeRelicsUntil(visitor, goal) {
  const relic = visitor.page.getByRole("button", { name: /^Relic / }).first();
  for (;;) {
    await relic.or(goal).waitFor({ timeout: 180_000 });
    if (await goal.count()) return;
    await visitor.audit("a chest of relics");
    // A key is ignored unless it comes after a lull.
    await visitor.page.waitForTimeout(1000);
    await visitor.page.keyboard.press("1");
    await visitor.frames();
  }
}

test("a Voyage goes through a sinking, a build, a fight, a chest and a reload", () =>
  visit({}, async (visitor) => {
    await visitor.open("?seed=1");
    await visitor.press("Settings", "Automatic aim", "Menu");
    await visitor.boardAShip();
    await visitor.see("Destroyer", /^On deck: [1-9]/);
    // It reloads with no pause, and notes what was on show as it left.
    await visitor.page.evaluate(() => addEventListener("pagehide", () => (sessionStorage.left = /Foes left: \d+/.exec(document.body.textContent))));
    await visitor.page.reload();
    await visitor.press("Voyage");
    await visitor.see("Paused", await visitor.page.evaluate(() => sessionStorage.left), "Ship 1 of 5");
    await makeTheWarriorMighty(visitor);
    await visitor.press("Resume");
    await takeRelicsUntil(visitor, visitor.button("To the treasure"));
    await visitor.see("Tamed!", "Ships taken: 1 of 5");
    await visitor.press("To the treasure");
    await visitor.button("Repair").waitFor();
    await visitor.audit("the Voyage's forge");
    await visitor.page.getByRole("button", { name: /^Enchant / }).first().click();
    // A chest that was filled at the very end of the fight comes now.
    await takeRelicsUntil(visitor, visitor.text("Your turn"));
    await visitor.see(/^Held: /);
    await visitor.page.getByRole("button", { name: /^Charge / }).waitFor();
    await visitor.audit("the Voyage's chart");
    assert.equal((await visitor.save()).bestiary.length, 1);
  }));

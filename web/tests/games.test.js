// Each game, played to its end through real clicks and keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, begin } from "./harness.js";

const { visit, end } = await begin();
after(end);

test("RobotDodge is played, paused, lost and tried again", () =>
  visit({}, async (visitor) => {
    const { mouse, keyboard } = visitor.page;
    await visitor.open("?seed=1");
    await visitor.press("RobotDodge");
    await visitor.see("Lives: 5");
    await keyboard.down("KeyA");
    await mouse.move(1100, 400);
    await mouse.down();
    await visitor.see("Score: 2");
    await visitor.page.evaluate(() => dispatchEvent(new Event("blur")));
    await visitor.button("Resume").waitFor();
    await mouse.up();
    const score = await visitor.number("Score");
    await visitor.page.waitForTimeout(1500);
    assert.equal(await visitor.number("Score"), score);

    await visitor.press("Resume");
    await visitor.text("Game over").waitFor({ timeout: 120_000 });
    await visitor.see("Lives: 0", `Best: ${await visitor.number("Score")} seconds`);
    await visitor.press("Play again");
    await visitor.see("Lives: 5");
  }));

test("Battleship is played to its end, across a reload", () =>
  visit({}, async (visitor) => {
    const { page } = visitor;
    const name = "<b>Zoë</b> 海🦑";
    await visitor.open("?game=battleship&seed=2");
    await page.getByRole("textbox", { name: "Your name" }).click();
    await page.keyboard.type(name);
    await visitor.press("Play now", "Start");
    await visitor.hear("Still to place: Carrier, Battleship");
    await visitor.drag("Cruiser", "Ocean C5: empty");
    await visitor.press("Rotate", "Ocean E1: empty");
    await visitor.button("Ocean C6: Cruiser").waitFor();
    await visitor.button("Ocean I1: Carrier").waitFor();
    await visitor.press("Random", "Start");

    await page.keyboard.type("j 10\n");
    await visitor.hear(`${name} fires at J10`);
    await page.reload();
    await visitor.see("Your turn");
    assert.equal(await visitor.button("Target J10: unknown").count(), 0);
    assert.equal(await page.locator("#mirror b").count(), 0);

    const squares = await page.getByRole("grid", { name: "Target grid" }).getByRole("button").all();
    for (const square of squares.slice(0, 99)) {
      await visitor.see(/^Your turn$| wins$/);
      if (await visitor.text(/ wins$/).count()) break;
      await square.click();
      await visitor.frames();
    }
    await visitor.see(/ wins$/);
    assert.equal(await page.getByRole("gridcell").count(), 200);
    await visitor.press("Play again");
    await visitor.button("Ocean C6: empty").waitFor();
  }));

test("a monster is built by mouse and by keys, and is in the bestiary after a reload", () =>
  visit({}, async (visitor) => {
    await visitor.open();
    await visitor.press("Monster Maker", "Alien");
    await visitor.see("Name: Alien", "Hp: 5", "Attack: 5");
    await visitor.press("Lasers", "Fire", "Flying", "Undo");
    await visitor.keys("Digit4", "Digit2", "Digit5");
    await visitor.see("Your final monster is:", "Name: Flying Poison Firey Alien with Lasers", "Hp: 13", "Attack: 17");
    await visitor.open("?game=monster");
    await visitor.press("Bestiary", "Flying Poison Firey Alien with Lasers");
    await visitor.see("Hp: 13");
  }));

test("on a phone a first tap aims and a second shoots", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open();
    await visitor.press("Battleship", "Play now", "Random", "Start", "Target B7: unknown");
    await visitor.press("Target C7: unknown", "Target C7: unknown");
    await visitor.hear("fires at C7");
    await visitor.press("Target D7: unknown", "Fire");
    await visitor.hear("fires at D7");
    assert.equal(await visitor.button("Target B7: unknown").count(), 1);
  }));

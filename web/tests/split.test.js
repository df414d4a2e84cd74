// The games' code comes behind the title. A call of it before then would stop the page on an error.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { GAMES_CODE, ROOT, SAVE_KEY, begin } from "./harness.js";

const GAMES = ["Voyage", "RobotDodge", "Battleship", "Monster Maker", "Forge"];
/** A service worker would fetch the code by itself, past the test's route. */
const NO_WORKER = { serviceWorkers: "block" };

const { visit, end } = await begin();
after(end);

async function saveInTheMiddleOfAFight() {
  let save;
  await visit({}, async (visitor) => {
    await visitor.open("?seed=1");
    await visitor.boardAShip();
    await visitor.keys("Escape");
    save = await visitor.stored();
  });
  return save;
}

async function importSave(visitor, text) {
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press("Import save")]);
  await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function tourTheSettings(visitor, save) {
  await visitor.press("Settings", "Mute", /^Large text/, /^Usual text/, /Keys/);
  await visitor.keys("Escape");
  await Promise.all([visitor.page.waitForEvent("download"), visitor.press("Export save")]);
  await importSave(visitor, "not a save");
  await visitor.hear(/not imported/);
  for (const text of [readFileSync(join(ROOT, "tests/fixtures/save-v1.json")), save]) {
    await importSave(visitor, text);
    await visitor.press("Replace");
    await visitor.hear(/Imported/);
  }
  await visitor.press("Undo import", "Replace", "Old saves", /^Delete/, "Keep", /^Restore/, "Replace");
}

/** Plays the part of another window, which stores this save. */
async function storeElsewhere(visitor, other, save) {
  await other.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, save]);
  await visitor.frames(5);
}

test("all that is not a game works without the games' code", async () => {
  const save = await saveInTheMiddleOfAFight();
  await visit({ save, ...NO_WORKER }, async (visitor, openTab) => {
    const { page, url } = visitor;
    const other = await openTab();
    await other.page.route(url, (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
    await other.page.goto(url);
    await page.route(GAMES_CODE, () => {});
    await page.goto(url);
    await visitor.press("Help", ...GAMES);
    await visitor.keys("Escape");
    await visitor.press("Feats");
    await visitor.keys("Tab", "Tab", "Enter");
    await page.goto(url);
    await tourTheSettings(visitor, save);
    await storeElsewhere(visitor, other, save);

    await page.goto(url);
    for (const [index, game] of GAMES.entries()) {
      await visitor.press(game);
      await visitor.see(/^Loading the pictures/);
      await storeElsewhere(visitor, other, save + " ".repeat(index + 1));
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await visitor.keys("a", "Escape");
    }
    for (const link of ["voyage&seed=5", "dodge&seed=5&beat=9", "battleship&seed=5", "monster", "forge"]) {
      await page.goto(`${url}?game=${link}`);
      await visitor.see(/^Loading the pictures/);
      await visitor.press("Menu");
      await visitor.button("Feats").waitFor();
    }
  });
});

test("code that fails to load gets a message, and the game opens once it can", () =>
  visit({ expectProblems: true, ...NO_WORKER }, async (visitor) => {
    await visitor.page.route(GAMES_CODE, (route) => route.fulfill({ body: "not WebAssembly" }));
    await visitor.page.goto(`${visitor.url}?game=monster`);
    await visitor.see(/could not load/);
    await visitor.page.unroute(GAMES_CODE);
    await visitor.see("Name: Alien");
    assert.doesNotMatch(visitor.problems.join(), /RuntimeError/);
  }));

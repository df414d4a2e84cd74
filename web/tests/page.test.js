// The page around the game: its size, its mirror, its storage and its failures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { blockStorage } from "./before.js";
import { ROOT, SAVE_KEY, begin } from "./harness.js";

const { visit, end } = await begin();
after(end);

test("Tab moves the real focus and Enter presses", () =>
  visit({}, async (visitor) => {
    const focused = () => visitor.page.evaluate(() => document.activeElement.textContent);
    await visitor.open();
    for (let tabs = 0; tabs < 9 && !(await focused()).startsWith("Monster Maker"); tabs++) await visitor.keys("Tab");
    await visitor.keys("Enter");
    await visitor.see("Name: Alien");
    assert.equal(await visitor.button("RobotDodge").count(), 0);
    assert.ok(await visitor.button("Undo").isDisabled());
  }));

test("Tab goes past the last control and out of the page", () =>
  visit({}, async (visitor) => {
    await visitor.open();
    await visitor.page.evaluate(() => (document.body.appendChild(document.createElement("button")).id = "beyond"));
    for (let tabs = 0; (await visitor.page.evaluate(() => document.activeElement.id)) !== "beyond"; tabs++) {
      assert.ok(tabs < 12, "Tab is trapped");
      await visitor.keys("Tab");
    }
    await visitor.frames(5);
    assert.equal(await visitor.page.evaluate(() => document.activeElement.id), "beyond");
  }));

test("a screen reader's click presses once", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=monster");
    await visitor.button("Fire").evaluate((button) => button.click());
    await visitor.press("Lasers");
    await visitor.see("Name: Firey Alien with Lasers");
  }));

test("the canvas follows the window, pixel for pixel", () =>
  visit({ deviceScaleFactor: 1.5 }, async (visitor) => {
    await visitor.open();
    await visitor.page.setViewportSize({ width: 400, height: 800 });
    await visitor.frames(3);
    assert.deepEqual(await visitor.page.locator("canvas").evaluate(({ width, height }) => [width, height]), [600, 1200]);
    await visitor.press("Settings");
    await visitor.button("Mute").waitFor();
  }));

test("with the largest text in a low window, the wheel brings what is below the window into view", () =>
  visit({ viewport: { width: 568, height: 320 } }, async (visitor) => {
    await visitor.open();
    await visitor.press("Settings", "Largest text");
    const bottom = () => visitor.button("Automatic aim").evaluate((button) => button.getBoundingClientRect().bottom);
    assert.ok((await bottom()) > 320);
    await visitor.page.mouse.wheel(0, 5000);
    await visitor.frames(10);
    assert.ok((await bottom()) <= 320);
  }));

test("shake and flashes start off under reduced motion", () =>
  visit({ reducedMotion: "reduce" }, async (visitor) => {
    await visitor.open();
    await visitor.press("Settings");
    for (const name of ["Shake", "Flashes"]) assert.equal(await visitor.button(name).getAttribute("aria-pressed"), "false");
  }));

function countSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function () {
    if (!this.loop) window.sounds++;
    start.call(this);
  };
}

test("sounds play after the first click, and Mute stops them", () =>
  visit({ before: countSounds }, async (visitor) => {
    const sounds = () => visitor.page.evaluate(() => window.sounds);
    await visitor.open();
    await visitor.press("Monster Maker", "Fire", "Lasers", "Settings", "Mute");
    const heard = await sounds();
    assert.ok(heard > 0);
    await visitor.press("Back to game", "Poison");
    assert.equal(await sounds(), heard);
  }));

test("an unreadable save is kept aside, and the title opens", () =>
  visit({ save: '{"format":' }, async (visitor) => {
    await visitor.open();
    await visitor.hear("could not be read");
    await visitor.button("Battleship").waitFor();
    const stored = Object.entries(await visitor.page.evaluate(() => ({ ...localStorage })));
    assert.deepEqual(stored.filter(([key]) => key.startsWith(`${SAVE_KEY}.unreadable-1`)).map(([, text]) => text), ['{"format":']);
  }));

test("with storage blocked the game runs and says that it cannot save", () =>
  visit({ before: blockStorage }, async (visitor) => {
    await visitor.open();
    await visitor.hear("cannot save");
    await visitor.press("Monster Maker", "Beast", "Fire");
    await visitor.see("Name: Firey Beast");
  }));

function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage[`ballast ${size}`] = "x".repeat(size);
    } catch {
      // A smaller piece may still fit.
    }
  }
}

test("with storage full the game runs and says that it cannot save", () =>
  visit({ before: fillStorage }, async (visitor) => {
    await visitor.open("?game=monster");
    await visitor.press("Beast");
    await visitor.hear(/cannot save.*full/);
    await visitor.see("Name: Beast");
  }));

test("a save of 2 MB is updated within the browser's quota, and imports go on once an old save is deleted", async () => {
  const save = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/save-v1.json")));
  const [{ warrior }] = save.forge.warriors;
  const withWarriors = (enchantment) => {
    warrior.weapon.enchantments = Array(100).fill(enchantment);
    save.forge.warriors = Array.from({ length: 1000 }, (_, n) => ({ id: n + 1, warrior }));
    save.bestiary = save.forge.warriors.map((_, n) => ({ base: "beast", abilities: Array.from({ length: 100 }, (_, place) => ((n >> place % 10) & 1 ? "fire" : enchantment === "speed" ? "poison" : "flying")) }));
    return JSON.stringify(save);
  };
  await visit({ save: withWarriors("lightning") }, async (visitor) => {
    async function importAnother() {
      const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press("Import save")]);
      await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(withWarriors("speed")) });
      await visitor.press("Replace");
    }
    const everything = () => visitor.page.evaluate(() => ({ ...localStorage }));
    await visitor.open();
    assert.equal((await visitor.save()).version, 2);
    await visitor.press("Settings");
    const before = await everything();
    await importAnother();
    await visitor.hear(/full/);
    assert.deepEqual(await everything(), before);
    await visitor.press("Old saves", /^Delete/, "Delete");
    await importAnother();
    await visitor.hear(/Imported/);
  });
});

function grantPersistence() {
  window.timesAsked = 0;
  navigator.storage.persist = async () => ++window.timesAsked > 0;
}

test("the browser is asked to keep the save once there is progress, and Settings tells its answer", () =>
  visit({ before: grantPersistence }, async (visitor) => {
    const timesAsked = () => visitor.page.evaluate(() => window.timesAsked);
    await visitor.open("?game=monster");
    await visitor.press("Settings");
    await visitor.see(/may delete/);
    assert.equal(await timesAsked(), 0);
    await visitor.press("Back to game", "Finish", "Settings");
    await visitor.see(/until its site data is cleared/);
    assert.equal(await timesAsked(), 1);
  }));

test("a second tab sees the first one's monster", () =>
  visit({}, async (first, openTab) => {
    const second = await openTab();
    await second.open();
    await first.open("?game=monster");
    await first.press("Finish");
    await second.button("Monster Maker, 1 monster").waitFor();
  }));

test("no WebGL gets a visible message", () =>
  visit({ before: () => (HTMLCanvasElement.prototype.getContext = () => null) }, async ({ page, url }) => {
    await page.goto(url);
    await page.getByText("WebGL").waitFor();
  }));

test("any missing file, and file://, get a visible message", () =>
  visit({ expectProblems: true }, async ({ page, url }) => {
    for (const file of ["**/*.wasm", "**/title.webp"]) {
      await page.route(file, (route) => route.fulfill({ status: 404 }));
      await page.goto(url);
      await page.getByText("could not load").and(page.locator("#notice-text")).waitFor();
      await page.unroute(file);
    }
    await page.goto(pathToFileURL(join(ROOT, "dist/index.html")).href);
    await page.getByText("could not load from a file").waitFor();
  }));

// WebKit, the engine of Safari: each game's main path, and what it allows only within a press.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { assertOneDownloadEach, isKeptForOffline } from "./downloads.js";
import { ROOT, serve } from "./harness.js";
import { ENTER, inWebKit, until } from "./webkit.js";

/** Under WebDriver a file dialog is cancelled as soon as it opens. One that is refused says nothing. */
function watchFileDialogs() {
  const { click } = HTMLInputElement.prototype;
  window.dialogs = 0;
  HTMLInputElement.prototype.click = function () {
    // WebDriver can give a file only to an input that is in the page.
    window.picker = document.body.appendChild(this);
    this.oncancel = () => window.dialogs++;
    click.call(this);
  };
}

describe("WebKit", { skip: process.platform !== "linux" && "WebKitGTK is for Linux" }, async () => {
  const server = await serve();
  after(server.close);

  test("each game's main path", () =>
    inWebKit(async (tab) => {
      await tab.open(`${server.url}?seed=1`);
      await tab.press("Monster Maker", "Beast", "Fire", "Finish");
      await tab.see("Name: Firey Beast");
      await tab.press("Menu", "Battleship", "Play now", "Random", "Start");
      await tab.see("Your turn");
      await tab.type(`b7${ENTER}`);
      await tab.find("button", /^Target B7: (miss|hit)/);
      await tab.press("Menu", "Forge", "Create warrior", "Sword", "Enchant fire", "Fight", "Pause", "Flee");
      await tab.see("Weapon: Sword of fire");
      await tab.press("Menu", "Voyage", "Set sail", "Random", "Start", "Target C3: unknown");
      await tab.find("button", /^Target C3: (miss|hit)/);
      await tab.press("Menu", "RobotDodge");
      await tab.see("Game over");
    }));

  test("Import save opens the file dialog, by mouse and by key, and takes the file", () =>
    inWebKit(async (tab) => {
      const dialogs = (count) => until(`dialog ${count}`, () => tab.evaluate((count) => window.dialogs === count, count));
      await tab.open(`${server.url}?game=monster`);
      await tab.evaluate(watchFileDialogs);
      await tab.press("Finish", "Settings", "Import save");
      await dialogs(1);
      await tab.type(ENTER);
      await dialogs(2);
      const [picker] = Object.values(await tab.evaluate(() => window.picker));
      await tab.send(`element/${picker}/value`, { text: join(ROOT, "tests/fixtures/save-v1.json") });
      await tab.press("Replace");
      await tab.find("[role=status]", /Imported/);
    }));

  test("Share puts the words and the link on the clipboard", () =>
    inWebKit(async (tab) => {
      await tab.open(`${server.url}?game=monster`);
      await tab.press("Undead", "Lasers", "Finish", "Share");
      const link = await tab.evaluate(() => document.querySelector("input[aria-label=Link]").value);
      assert.match(link, /monster=/);
      const whole = `WANTED in Sink or Swarm: the Undead with Lasers. Can you beat it?\n${link}`;
      await until("the link is copied", async () => (await tab.clipboard()) === whole);
    }));

  test("a first visit downloads each file once", () =>
    inWebKit(async (tab) => {
      server.requests.length = 0;
      await tab.open(server.url);
      await tab.evaluate(isKeptForOffline);
      assertOneDownloadEach(server);
    }));
});

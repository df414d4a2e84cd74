// The main path of each game in Firefox, which has WebGL only with a display.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { Hand, named, onPath, serve, startDisplay } from "./harness.js";

test("each game's main path in Firefox", { skip: process.platform !== "linux" && "Xvfb is for Linux" }, async () => {
  const [server, display, problems] = [await serve(), await startDisplay(), []];
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    headless: false,
    env: display.env,
    defaultViewport: { width: 960, height: 540 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    const middleOf = (tags, source) => {
      const box = [...document.querySelectorAll(tags)].find((node) => new RegExp(source).test(node.textContent))?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    const find = async (tags, name) => (await page.waitForFunction(middleOf, { timeout: 90_000 }, tags, named(name).source)).jsonValue();
    const see = (words) => find("p, h2", words);
    const hand = new Hand();
    async function press(...names) {
      for (const name of names) {
        const spot = await find("button", name);
        await hand.reachFor(name, ...spot);
        await page.mouse.click(...spot);
        // The next name may also be on the screen that is going, in another place.
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      }
    }

    await page.goto(`${server.url}?seed=1`);
    await press("Monster Maker", "Beast", "Fire", "Finish");
    await see("Name: Firey Beast");
    await press("Menu", "Battleship", "Play now", "Random", "Start");
    await see("Your turn");
    await page.keyboard.type("b7\n");
    await find("button", /^Target B7: (miss|hit)/);
    await press("Menu", "Forge", "Create warrior", "Sword", "Enchant fire", "Fight", "Pause", "Flee");
    await see("Weapon: Sword of fire");
    await press("Menu", "Voyage", "Set sail", "Random", "Start", "Target C3: unknown");
    await find("button", /^Target C3: (miss|hit)/);
    await press("Menu", "RobotDodge");
    await page.evaluate(() => {
      window.isSamePage = true;
      document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    });
    await press("Resume");
    assert.ok(await page.evaluate(() => window.isSamePage));
    await see("Game over");
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
    await display.end();
    server.close();
  }
});

// The address, the browser's Back, and sharing a link.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { PHONE, begin } from "./harness.js";

const { visit, end } = await begin();
after(end);

async function back(visitor) {
  await visitor.page.evaluate(() => history.back());
  await visitor.page.waitForTimeout(300);
  await visitor.frames();
}

describe("the browser's Back", () => {
  test("pauses a fight, goes up one screen at a time, and leaves only from the title", () =>
    visit({}, async (visitor) => {
      await visitor.open();
      await visitor.press("RobotDodge");
      await back(visitor);
      await visitor.see("Paused");
      await back(visitor);
      await visitor.press("Settings", "Keys");
      await back(visitor);
      await visitor.button("Mute").waitFor();
      await back(visitor);
      await visitor.button("Battleship").waitFor();
      await visitor.page.goBack();
      assert.equal(visitor.page.url(), "about:blank");
    }));

  test("leaves at once from a title that was reached by Menu, however far the player has been", () =>
    visit({}, async (visitor) => {
      await visitor.open("?game=monster");
      await visitor.press("Menu", "Forge", "Menu", "Help", "Menu");
      await visitor.page.waitForTimeout(300);
      await visitor.page.goBack();
      assert.equal(visitor.page.url(), "about:blank");
    }));

  test("closes the top dialog only, also after a reload", () =>
    visit({}, async (visitor) => {
      await visitor.open("?game=monster");
      await visitor.page.reload();
      await visitor.press("Beast", "Finish", "Share");
      await back(visitor);
      await visitor.see("Name: Beast");
      assert.equal(await visitor.page.getByRole("dialog").count(), 0);
    }));
});

test("a friend's link stays in the address during its game, and is gone for good after it", () =>
  visit({}, async (visitor) => {
    const link = "?game=battleship&seed=5&level=deckhand&rules=usual&beat=40";
    await visitor.open(link);
    await visitor.press("Play now", "Random", "Start");
    assert.equal(visitor.page.url(), visitor.url + link);
    await visitor.press("Resign", "Resign");
    await visitor.page.waitForURL(visitor.url);
    await back(visitor);
    await visitor.button("RobotDodge").waitFor();
    assert.equal(visitor.page.url(), visitor.url);
  }));

test("the game opens, and its address is kept up, where the path starts with two slashes", () =>
  visit({ serviceWorkers: "block", expectProblems: true }, async (visitor) => {
    const doubled = visitor.url.replace("/sub/", "//sub/");
    await visitor.page.route(`${doubled}**`, async (route) => {
      await route.fulfill({ response: await route.fetch({ url: route.request().url().replace("//sub/", "/sub/") }) });
    });
    await visitor.page.goto(`${doubled}?monster=beast-fire`);
    await visitor.press("Menu", "RobotDodge");
    await visitor.page.waitForURL(doubled);
    const isOfThisTest = (problem) => problem.startsWith(`fetched ${doubled}`) || problem.endsWith("blocked by Playwright");
    assert.deepEqual(visitor.problems.filter((problem) => !isOfThisTest(problem)), []);
  }));

describe("Share", () => {
  async function share(visitor) {
    await visitor.open("?game=monster");
    await visitor.press("Undead", "Finish", "Share");
    return visitor.page.getByRole("textbox", { name: "Link" });
  }

  test("copies the words and the link and says so, and Copy does it again", () =>
    visit({ permissions: ["clipboard-read", "clipboard-write"] }, async (visitor) => {
      const clipboard = () => visitor.page.evaluate(() => navigator.clipboard.readText());
      const link = await (await share(visitor)).inputValue();
      const whole = `WANTED in Sink or Swarm: the Undead. Can you beat it?\n${link}`;
      await visitor.see(/^Copied/);
      assert.equal(await clipboard(), whole);
      await visitor.page.evaluate(() => navigator.clipboard.writeText("something else"));
      await visitor.press("Copy");
      await visitor.see(/^Copied/);
      assert.equal(await clipboard(), whole);
    }));

  function forbidCopying() {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    document.execCommand = () => false;
  }

  test("where it cannot copy, says that instead and selects the link", () =>
    visit({ before: forbidCopying }, async (visitor) => {
      const box = await share(visitor);
      for (let times = 0; times < 2; times++) {
        await visitor.see(/cannot copy/);
        assert.equal(await visitor.text(/Copied/).count(), 0);
        const selected = await box.evaluate((box) => document.activeElement === box && box.value.slice(box.selectionStart, box.selectionEnd));
        assert.equal(selected, `${visitor.url}?monster=undead`);
        await visitor.press("Copy");
      }
    }));

  test("gives the public address if the build has one", () =>
    visit({}, async (visitor) => {
      await visitor.open("?game=monster");
      await visitor.page.evaluate(() => document.head.insertAdjacentHTML("afterbegin", '<link rel="canonical" href="https://example.org/game/">'));
      await visitor.press("Undead", "Finish", "Share");
      assert.equal(await visitor.page.getByRole("textbox", { name: "Link" }).inputValue(), "https://example.org/game/?monster=undead");
    }));
});

test("a real double click on a card in the hold is one pick", () =>
  visit({}, async (visitor) => {
    await visitor.open("?seed=1");
    await visitor.sinkAShip();
    await visitor.see("What is in the hold?");
    await visitor.page.mouse.dblclick(...(await visitor.middleOf(/Danger/)), { delay: 40 });
    await visitor.frames(5);
    await visitor.see("Ability 1 of 1");
  }));

test("turning the phone pauses a fight", () =>
  visit(PHONE, async (visitor) => {
    await visitor.open("?game=dodge&seed=217");
    await visitor.page.setViewportSize({ width: 844, height: 390 });
    await visitor.see("Paused");
  }));

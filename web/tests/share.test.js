// Share in a browser: the share sheet, a daily's text, and pictures as downloads.
// The harness fails any test in which a request leaves the page's folder.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { PHONE, ROOT, begin } from "./harness.js";
import { assertIsAPicture, assertIsAPoster } from "./pictures.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const DARE = "WANTED in Sink or Swarm: the Firey Beast. Can you beat it?";
const DAILY = /^Sink or Swarm, daily Voyage \d{4}-\d\d-\d\d\n0 points\n⬜{5}$/u;

const { visit, end } = await begin();
after(end);

const box = ({ page }) => page.getByRole("textbox", { name: "Link" });
const clipboard = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

async function shareAMonster(visitor, monster = "beast-fire") {
  await visitor.open(`?monster=${monster}`);
  await visitor.press("Share");
  await visitor.page.waitForTimeout(600);
}

async function shareAVoyage(visitor, start) {
  await visitor.open("?game=voyage");
  await visitor.press(start, "Random", "Start", "Abandon");
  await visitor.see("Abandon this Voyage?");
  await visitor.page.waitForTimeout(600);
  await visitor.press("Abandon");
  await visitor.see("Turned back");
  await visitor.page.waitForTimeout(1600);
  await visitor.press("Share");
  await visitor.page.waitForTimeout(600);
}

/** With `PHOTOS` set, it is saved to be looked at. */
function keep(name, file) {
  if (!process.env.PHOTOS) return;
  mkdirSync(join(ROOT, "target/photos"), { recursive: true });
  writeFileSync(join(ROOT, "target/photos", `browser-${name}`), file);
}

async function savePicture(visitor) {
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("Save picture")]);
  const name = download.suggestedFilename();
  await visitor.hear(`Saved as ${name}`);
  const file = readFileSync(await download.path());
  keep(name, file);
  return { name, file };
}

/** Runs in the page. The sheet ends with the error that `sheetError` names, if any. */
function haveAShareSheet() {
  window.sent = [];
  navigator.share = async (parcel) => {
    window.sent.push({ ...parcel, isInAPress: navigator.userActivation.isActive });
    if (window.sheetError) throw new DOMException("no", window.sheetError);
  };
}

describe("Send", () => {
  test("is not there without a share sheet", () =>
    visit({ before: () => delete Navigator.prototype.share }, async (visitor) => {
      await shareAMonster(visitor);
      await visitor.button("Copy").waitFor();
      assert.equal(await visitor.button("Send").count(), 0);
    }));

  test("gives the sheet the words and the link, and only a refusal is an error", () =>
    visit({ ...PHONE, painted: true, before: haveAShareSheet }, async (visitor) => {
      const { page } = visitor;
      await shareAMonster(visitor);
      keep("phone.png", await page.screenshot());
      await visitor.audit("Share");
      await visitor.press("Send");
      const url = `${visitor.url}?monster=beast-fire`;
      assert.deepEqual(await page.evaluate(() => window.sent), [{ text: DARE, url, isInAPress: true }]);

      await page.evaluate(() => (window.sheetError = "AbortError"));
      await visitor.press("Send");
      await visitor.frames(5);
      assert.equal(await page.evaluate(() => window.sent.length), 2);
      assert.equal(await visitor.text(/cannot/).count(), 0);

      await page.evaluate(() => (window.sheetError = "NotAllowedError"));
      await visitor.press("Send");
      await visitor.see(/cannot send/);
    }));
});

describe("Copy", () => {
  test("gives the link alone for Enter in the box", () =>
    visit(CLIPBOARD, async (visitor) => {
      await shareAMonster(visitor);
      await box(visitor).focus();
      await visitor.frames();
      await visitor.keys("Enter");
      await visitor.see(/^Copied/);
      assert.equal(await clipboard(visitor), `${visitor.url}?monster=beast-fire`);
    }));

  function refuseTheNewerWay() {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
  }

  test("gives the words too where there is only the older way", () =>
    visit({ ...CLIPBOARD, before: refuseTheNewerWay }, async (visitor) => {
      await shareAMonster(visitor);
      await visitor.see(/^Copied/);
      assert.equal(await clipboard(visitor), `${DARE}\n${visitor.url}?monster=beast-fire`);
    }));
});

test("a daily copies and sends only its text, and has no picture", () =>
  visit({ ...CLIPBOARD, painted: true, before: haveAShareSheet }, async (visitor) => {
    await shareAVoyage(visitor, "Daily Voyage");
    keep("daily.png", await visitor.page.screenshot());
    const text = await clipboard(visitor);
    assert.match(text, DAILY);
    assert.equal(await box(visitor).inputValue(), text.replaceAll("\n", ", "));
    assert.equal(await visitor.button("Save picture").count(), 0);
    await visitor.press("Send");
    assert.deepEqual(await visitor.page.evaluate(() => window.sent), [{ text, isInAPress: true }]);
  }));

test("a link of 500 characters is whole, and its box stays on a phone's screen", () =>
  visit(PHONE, async (visitor) => {
    const monster = `beast${"-bombs".repeat(80)}`;
    await shareAMonster(visitor, monster);
    assert.equal(await box(visitor).inputValue(), `${visitor.url}?monster=${monster}`);
    for (const control of [box(visitor), visitor.button("Done")]) {
      const { x, y, width, height } = await control.boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height);
    }
  }));

describe("Save picture", () => {
  const withALongName = { format: "sink-or-swarm", version: 1, name: "海賊王 Капитан القرصان 🦑🦑" };

  test("downloads a poster, the same each time, and the game goes on", () =>
    visit({ painted: true, save: withALongName, before: haveAShareSheet }, async (visitor) => {
      await shareAMonster(visitor, "beast-fire-poison-flying-fire-lasers");
      const first = await savePicture(visitor);
      assert.equal(first.name, "sink-or-swarm-wanted-beast.png");
      await assertIsAPoster(visitor.page, first.file);
      assert.deepEqual(await savePicture(visitor), first);
      keep("desktop.png", await visitor.page.screenshot());
      await visitor.press("Done");
      await visitor.button("Keep it").waitFor();
    }));

  test("downloads the card of a run, at its full size from a phone too", () =>
    visit({ ...PHONE, painted: true, save: withALongName }, async (visitor) => {
      await shareAVoyage(visitor, "Set sail");
      const { name, file } = await savePicture(visitor);
      assert.equal(name, "sink-or-swarm-voyage-0.png");
      await assertIsAPicture(visitor.page, file);
    }));

  function makeNoFiles() {
    HTMLCanvasElement.prototype.toBlob = (answer) => answer(null);
  }

  test("says so if the browser makes no file", () =>
    visit({ before: makeNoFiles }, async (visitor) => {
      await shareAMonster(visitor);
      await visitor.press("Save picture");
      await visitor.see(/cannot save the picture/);
    }));
});

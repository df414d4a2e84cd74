// What browsers, keyboards, gamepads and clocks really do, and what a home screen or a chat asks for.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import { assertOneDownloadEach, isKeptForOffline } from "./downloads.js";
import { PHONE, ROOT, Visitor, begin, onPath, serve, startDisplay } from "./harness.js";

const { visit, browser, end } = await begin();
after(end);

/** Notes each thing that the page tells the game, and the event that was being handled as a frame ran. */
function overhear() {
  window.told = [];
  window.framesWithin = [];
  const { encode } = TextEncoder.prototype;
  TextEncoder.prototype.encode = function (answer) {
    const news = /^\[[{"]/.test(answer) ? JSON.parse(answer) : [];
    window.told.push(...news);
    if (news.length > 0 && window.event) window.framesWithin.push(window.event.type);
    return encode.call(this, answer);
  };
}

/** The keys that the game takes to be down, and where it takes the gamepad to aim. */
async function held(visitor) {
  await visitor.frames();
  const keys = new Set();
  let aim = [0, 0];
  for (const { Key, Stick } of await visitor.page.evaluate(() => window.told)) {
    if (Key?.down) keys.add(Key.key.Char ?? Key.key);
    else if (Key) keys.delete(Key.key.Char ?? Key.key);
    aim = Stick ?? aim;
  }
  return { keys: [...keys], aim };
}
const NOTHING = { keys: [], aim: [0, 0] };

describe("a press", () => {
  function noteDownloads() {
    window.downloadsWithin = [];
    HTMLAnchorElement.prototype.click = () => window.downloadsWithin.push(window.event?.type);
  }

  test("is carried out while the browser handles it, by mouse, key or screen reader", () =>
    visit({ before: noteDownloads }, async (visitor) => {
      await visitor.open();
      await visitor.press("Settings", "Export save");
      await visitor.keys("Enter", "Space");
      await visitor.button("Export save").evaluate((button) => button.click());
      assert.deepEqual(await visitor.page.evaluate(() => window.downloadsWithin), ["pointerup", "keydown", "keydown", "click"]);
    }));

  test("is carried out within a tap, and no click follows it", () =>
    visit({ ...PHONE, before: overhear }, async (visitor) => {
      await visitor.open();
      await visitor.page.evaluate(() => addEventListener("click", () => (window.wasClicked = true)));
      await visitor.press("Monster Maker", "Beast");
      await visitor.see("Name: Beast");
      assert.deepEqual(await visitor.page.evaluate(() => [window.framesWithin, !!window.wasClicked]), [["pointerup", "pointerup"], false]);
    }));

  test("that aims, fires or dashes costs no extra frame", () =>
    visit({ before: overhear }, async (visitor) => {
      await visitor.open("?game=dodge&seed=217");
      await visitor.page.mouse.click(900, 400, { clickCount: 3 });
      await visitor.keys("Space", "KeyD");
      const { told, framesWithin } = await visitor.page.evaluate(() => ({ told: window.told, framesWithin: window.framesWithin }));
      assert.equal(told.filter(({ Pointer }) => Pointer?.phase === "Up").length, 3);
      assert.deepEqual(framesWithin, []);
    }));

  /** Puts VoiceOver's pointer events in place of the mouse's, and leaves the browser's own click. */
  function mimicVoiceOver(init) {
    for (const type of ["pointerdown", "pointerup"]) {
      const replace = (event) => {
        if (!event.isTrusted) return;
        event.stopPropagation();
        event.target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch", ...init }));
      };
      addEventListener(type, replace, { capture: true });
    }
  }

  for (const [pointer, size] of [["with no size", 0], ["far from its button", 20]]) {
    test(`by VoiceOver, with a pointer ${pointer}, counts once and for the right button`, () =>
      visit({}, async (visitor) => {
        await visitor.open("?game=monster");
        const [clientX, clientY] = await visitor.middleOf("Menu");
        await visitor.page.evaluate(mimicVoiceOver, { clientX, clientY, width: size, height: size });
        await visitor.press("Fire", "Lasers");
        await visitor.see("Name: Firey Alien with Lasers");
      }));
  }
});

describe("the keyboard", () => {
  test("Cmd lets go of a key whose release macOS keeps to itself", () =>
    visit({ before: overhear }, async (visitor) => {
      await visitor.open("?game=dodge&seed=217");
      await visitor.page.keyboard.down("KeyD");
      assert.deepEqual((await held(visitor)).keys, ["D"]);
      await visitor.keys("Meta");
      assert.deepEqual(await held(visitor), NOTHING);
    }));

  test("a key is let go even if a text box has taken the focus since", () =>
    visit({ before: overhear }, async (visitor) => {
      await visitor.open("?game=battleship");
      await visitor.button("Menu").focus();
      await visitor.page.keyboard.down("ArrowLeft");
      assert.deepEqual((await held(visitor)).keys, ["Left"]);
      await visitor.page.getByRole("textbox").focus();
      await visitor.page.keyboard.up("ArrowLeft");
      assert.deepEqual(await held(visitor), NOTHING);
    }));

  test("the game's keys are kept from the browser, and the browser's are not", () =>
    visit({}, async (visitor) => {
      await visitor.open("?game=dodge&seed=217");
      await visitor.page.evaluate(() => addEventListener("keydown", (event) => (window.wasKept = event.defaultPrevented)));
      const keep = { KeyW: true, "Shift+KeyD": true, Digit4: true, ArrowUp: true, Space: true };
      const leave = { "Control+KeyD": false, "Meta+KeyA": false, "Alt+KeyD": false, F2: false, Slash: false, Tab: false };
      for (const [key, isKept] of Object.entries({ ...keep, ...leave })) {
        await visitor.page.keyboard.press(key);
        assert.equal(await visitor.page.evaluate(() => window.wasKept), isKept, key);
      }
    }));
});

describe("a gamepad that the browser does not know", () => {
  /** Plugs it in, and gives a body the means to move it and to see what the game makes of that. */
  function withPad(axes, pressed, body) {
    return visit({ before: overhear }, async (visitor) => {
      const { page } = visitor;
      async function set(axes, pressed = []) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
        await page.evaluate((pad) => (navigator.getGamepads = () => [pad]), { id: "odd", index: 0, mapping: "", axes, buttons });
        return held(visitor);
      }
      async function wait(milliseconds) {
        await page.evaluate((milliseconds) => {
          const now = performance.now.bind(performance);
          performance.now = () => now() + milliseconds;
        }, milliseconds);
        return held(visitor);
      }
      // The title is always moving, so the pad is read in every frame.
      await visitor.open();
      assert.deepEqual(await set(axes, pressed), NOTHING);
      await body({ set, wait, page });
    });
  }

  test("its triggers do nothing, at rest or pulled, and its sticks and buttons work", () =>
    withPad([0, 0, -1, 0, 0, -1], [], async ({ set }) => {
      for (const pull of [0, 1, -1]) assert.deepEqual(await set([0, 0, pull, 0, 0, pull]), NOTHING);
      assert.deepEqual(await set([1, 0, -1, 0, -1, -1], [2]), { keys: ["R", "Right"], aim: [0, -1] });
      assert.deepEqual(await set([0, 0, -1, 0, 0, -1]), NOTHING);
    }));

  test("a trigger that read 0 until it was first pulled does not fire for ever", () =>
    withPad([0, 0, 0, 0, 0, 0], [], async ({ set, wait }) => {
      await set([0, 0, 1, 0, 0, 0]);
      await set([0, 0, -1, 0, 0, 0]);
      assert.deepEqual(await wait(3000), NOTHING);
    }));

  test("a stick that was held as the pad appeared works once it has been let go, however long it is held", () =>
    withPad([-1, 0, -1, 0], [], async ({ set, wait }) => {
      await set([0, 0, 0, 0]);
      await wait(1500);
      await set([-1, 0, -1, 0]);
      assert.deepEqual(await wait(60_000), { keys: ["Left"], aim: [-1, 0] });
    }));

  test("a switch that is on from the start presses nothing until it is worked", () =>
    withPad([0, 0], [2], async ({ set }) => {
      await set([0, 0]);
      assert.deepEqual((await set([0, 0], [2])).keys, ["R"]);
    }));

  test("what is done with it in another window does nothing", () =>
    withPad([0, 0, 0, 0], [], async ({ set, page }) => {
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      assert.deepEqual(await set([1, 0, 1, 0]), NOTHING);
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      assert.deepEqual(await set([1, 0, 1, 0]), { keys: ["Right"], aim: [1, 0] });
    }));
});

test("when the clock leaps a hundred years, the engine's does not, and the date follows", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=voyage");
    const engineSeconds = await visitor.page.evaluate(() => {
      const before = importObject.env.now();
      Date.now = () => Date.UTC(2126, 2, 4, 12);
      return importObject.env.now() - before;
    });
    assert.ok(engineSeconds > 0 && engineSeconds < 2, `${engineSeconds} s`);
    await visitor.button(/^Daily Voyage, 2126-03-04/).waitFor();
  }));

test("a first visit in Chromium downloads each file once, and no PNG", async () => {
  const server = await serve();
  const context = await browser.newContext();
  try {
    const visitor = new Visitor(await context.newPage(), server.url);
    await visitor.open();
    await visitor.page.evaluate(isKeptForOffline);
    assertOneDownloadEach(server);
    assert.deepEqual(server.requests.filter(({ url }) => url.endsWith(".png")), []);
  } finally {
    await context.close();
    server.close();
  }
});

test("a first visit in Firefox downloads each file once", { skip: process.platform !== "linux" && "Xvfb is for Linux" }, async () => {
  const server = await serve();
  const display = await startDisplay();
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    headless: false,
    env: display.env,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  try {
    const page = await firefox.newPage();
    await page.goto(server.url);
    await page.evaluate(isKeptForOffline);
    assertOneDownloadEach(server);
  } finally {
    await firefox.close();
    await display.end();
    server.close();
  }
});

describe("the built site", () => {
  const read = (name) => readFileSync(join(ROOT, "dist", name));
  const sizeOfPng = (name) => `${read(name).readUInt32BE(16)}x${read(name).readUInt32BE(20)}`;
  after(() => build(process.env.PUBLIC_URL ?? ""));

  function build(PUBLIC_URL) {
    return spawnSync("./build.sh", { cwd: ROOT, env: { ...process.env, PUBLIC_URL }, encoding: "utf8" });
  }

  function addressesWith(publicUrl) {
    const { status, stderr } = build(publicUrl);
    assert.equal(status, 0, stderr);
    const page = String(read("index.html"));
    const tags = [/rel="canonical" href="(.*?)"/, /"og:url" content="(.*?)"/, /"og:image" content="(.*?)"/];
    return tags.map((tag) => tag.exec(page)?.[1]);
  }

  test("has PNG icons for a home screen, and a picture for a chat", () => {
    const icons = JSON.parse(read("manifest.webmanifest")).icons.filter(({ type }) => type === "image/png");
    assert.deepEqual(icons.map(({ sizes }) => sizes), ["180x180", "192x192", "512x512"]);
    for (const { src, sizes } of icons) assert.equal(sizeOfPng(src), sizes);
    assert.equal(sizeOfPng(/rel="apple-touch-icon" href="(.*?)"/.exec(read("index.html"))[1]), "180x180");
    assert.equal(sizeOfPng("preview.png"), "1280x720");
  });

  test("names the address in PUBLIC_URL, or none", () => {
    const folder = "https://example.org/game/";
    assert.deepEqual(addressesWith("https://example.org/game"), [folder, folder, `${folder}preview.png`]);
    assert.deepEqual(addressesWith(`${folder}index.html`), [`${folder}index.html`, `${folder}index.html`, `${folder}preview.png`]);
    assert.deepEqual(addressesWith(""), [undefined, undefined, "preview.png"]);
  });

  test("is not built with a PUBLIC_URL that is no web address", () => {
    for (const wrong of ["example.org", "ftp://example.org", "https://", 'https://example.org/"', "https://example.org/?a=1"]) {
      const { status, stderr } = build(wrong);
      assert.equal(status, 2, wrong);
      assert.match(stderr, /PUBLIC_URL must be an http or https address/);
    }
  });
});

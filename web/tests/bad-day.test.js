// Moving the save, sharing, going offline, and things that break.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { blockStorage } from "./before.js";
import { PHONE, ROOT, Visitor, begin, serve } from "./harness.js";

const { visit, browser, end } = await begin();
after(end);

test("an exported save restores everything on another device", async () => {
  const save = readFileSync(join(ROOT, "tests/fixtures/save-v2.json"), "utf8");
  let buffer;
  await visit({ save }, async (visitor) => {
    await visitor.open();
    const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("Settings", "Export save")]);
    buffer = readFileSync(await download.path());
  });
  await visit({}, async (visitor) => {
    await visitor.open("?game=monster");
    const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press("Finish", "Settings", "Import save")]);
    await chooser.setFiles({ name: "copy (2).txt", mimeType: "text/plain", buffer });
    await visitor.press("Replace");
    assert.deepEqual(await visitor.save(), JSON.parse(save));
  });
});

test("a monster's link opens it for a friend", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=monster");
    await visitor.press("Undead", "Lasers", "Finish", "Share");
    await visitor.page.goto(await visitor.page.getByRole("textbox", { name: "Link" }).inputValue());
    await visitor.see("A monster from a friend", "Name: Undead with Lasers");
  }));

async function loseContext({ page }) {
  await page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await page.getByRole("alert").filter({ hasText: "coming back" }).waitFor();
}

test("a lost WebGL context comes back by itself, with the very same picture of the round", () =>
  visit({ expectProblems: true, painted: true }, async (visitor) => {
    const picture = async () => {
      await visitor.see("Paused");
      // A pause stands still once its dialog has sprung in.
      let [before, now] = [null, await visitor.page.screenshot()];
      while (!before?.equals(now)) {
        await visitor.page.waitForTimeout(600);
        [before, now] = [now, await visitor.page.screenshot()];
      }
      return now;
    };
    await visitor.open("?game=dodge&seed=1");
    await visitor.see("Score: 2");
    await visitor.press("Pause");
    const before = await picture();
    for (let times = 0; times < 2; times++) {
      await loseContext(visitor);
      assert.ok(before.equals(await picture()));
    }
    const score = await visitor.number("Score");
    await visitor.press("Resume");
    await visitor.see(`Score: ${score + 1}`);
    assert.deepEqual(visitor.problems.filter((problem) => !problem.includes("CONTEXT_LOST_WEBGL")), []);
  }));

test("a lost WebGL context pauses a trial fight, and loses nothing even where nothing can be stored", () =>
  visit({ expectProblems: true, before: blockStorage }, async (visitor) => {
    await visitor.open("?game=monster");
    await visitor.press("Beast", "Finish", "Fight it");
    await loseContext(visitor);
    await visitor.see("Paused");
    await visitor.press("Leave", "Bestiary");
    await visitor.button("Beast").waitFor();
  }));

function neverRestore() {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    return name === "WEBGL_lose_context" ? Object.assign(extension, { restoreContext() {} }) : extension;
  };
}

test("if the browser keeps the context, the page starts again with the stored fight", () =>
  visit({ expectProblems: true, before: neverRestore }, async (visitor) => {
    await visitor.open();
    await visitor.press("Forge", "Axe", "Fight");
    await Promise.all([visitor.page.waitForEvent("load"), loseContext(visitor)]);
    await visitor.see("Paused", "Weapon: Axe");
  }));

/** Runs in the page, and only on a tab's first load. The game has its context, and has drawn nothing. */
function loseTheContextBeforeTheFirstFrame() {
  if (sessionStorage.hasLostIt) return;
  sessionStorage.hasLostIt = true;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (!window.wasm_exports) return request(callback);
    window.requestAnimationFrame = request;
    document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  };
}

test("a WebGL context that is lost while the game loads comes back too", () =>
  visit({ expectProblems: true, serviceWorkers: "block", before: loseTheContextBeforeTheFirstFrame }, async (visitor) => {
    const { page, url } = visitor;
    await page.goto(`${url}?game=monster`, { waitUntil: "commit" });
    await page.getByText("coming back").waitFor();
    await visitor.see("Name: Alien");
  }));

test("a frame that fails ends in a plain message", () =>
  visit({ expectProblems: true }, async (visitor) => {
    await visitor.open();
    // The game cannot read this, and panics.
    await visitor.page.evaluate(() => Object.defineProperty(window, "devicePixelRatio", { value: "1" }));
    await visitor.page.getByRole("alert").filter({ hasText: "stopped on an error" }).waitFor();
    assert.match(visitor.problems.join(), /panicked/);
  }));

test("a slow load shows progress", () =>
  visit({}, async ({ page, url }) => {
    await page.route("**/*.wasm", () => {});
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction(() => document.querySelector("progress")?.position > 0.05);
    await page.getByRole("progressbar").waitFor({ timeout: 5000 });
  }));

function watchSound() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

test("a hidden tab pauses and falls silent, and sound comes back with the next click", () =>
  visit({ before: watchSound }, async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    await visitor.press("RobotDodge");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await visitor.see("Paused");
    await page.waitForFunction(() => window.audio.state === "suspended");
    await visitor.press("Resume");
    await page.waitForFunction(() => window.audio.state === "running");
  }));

test("sound that the system has stopped, as for a phone call, comes back with the next tap", () =>
  visit({ ...PHONE, before: watchSound }, async (visitor) => {
    await visitor.open("?game=monster");
    for (const name of ["Fire", "Lasers"]) {
      await visitor.press(name);
      await visitor.page.waitForFunction(() => window.audio.state === "running");
      await visitor.page.evaluate(() => window.audio.suspend());
    }
  }));

test("it installs, works offline after one visit, and takes a new release whole or not at all", async () => {
  const site = mkdtempSync(join(tmpdir(), "sink-or-swarm-"));
  cpSync(join(ROOT, "dist"), site, { recursive: true });
  const [server, context] = [await serve(site), await browser.newContext()];
  const visitor = new Visitor(await context.newPage(), server.url);
  const releases = async () => {
    await visitor.open();
    const names = await visitor.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return [...new Set(names.flatMap((name) => name.match(/release-\w+/) ?? []))];
  };
  const kept = async (release) => {
    const isKept = async (release) => (await caches.keys()).map((name) => name.split(" ").pop()).join() === release && !!(await navigator.serviceWorker.getRegistration())?.active;
    for (let tries = 0; !(await visitor.page.evaluate(isKept, release)); tries++) {
      assert.ok(tries < 600, `${release} was never kept`);
      await visitor.page.waitForTimeout(100);
    }
  };
  try {
    const old = readdirSync(site).find((name) => name.startsWith("release-"));
    assert.deepEqual(await releases(), [old]);
    const devTools = await context.newCDPSession(visitor.page);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    // The test's own window is a private one, where nothing installs.
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    const { errors, data } = await devTools.send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
    await kept(old);

    renameSync(join(site, old), join(site, "release-next"));
    for (const file of ["index.html", "service-worker.js"].map((name) => join(site, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "release-next"));
    }
    const stall = new EventTarget();
    server.line.stall = once(stall, "over");
    assert.deepEqual(await releases(), [old]);
    stall.dispatchEvent(new Event("over"));
    await kept("release-next");
    assert.deepEqual(await releases(), ["release-next"]);
    server.close();
    assert.deepEqual(await releases(), ["release-next"]);
    await visitor.open("?game=monster");
    await visitor.see("Name: Alien");
    await visitor.press("Menu", "Battleship", "Play now");
    await visitor.button("Random").waitFor();
  } finally {
    server.close();
    await context.close();
    rmSync(site, { recursive: true });
  }
});

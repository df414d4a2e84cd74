// Serves dist/ from a sub-folder, and plays it in a real browser as a person would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { paintOnePixel } from "./before.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SAVE_KEY = "sink-or-swarm.save";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const GAMES_CODE = /\/games\.wasm$/;
/** What comes behind the title: the other atlases, and the games' code with them. */
export const LATER_ATLASES = /(?<!\/title)\.webp$|\/games\.wasm$/;

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Like some hosts, it gives WebAssembly the wrong type unless `types` says otherwise. */
export async function serve(folder = join(ROOT, "dist"), types = {}) {
  /** WebAssembly is held back while this is a promise. */
  const line = { stall: null };
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request);
    if (request.url.endsWith(".wasm")) await line.stall;
    const name = /^\/sub\/folder\/((?:release-\w+\/)?[\w.-]*)(\?|$)/.exec(request.url)?.[1];
    const file = name !== undefined && join(folder, name || "index.html");
    if (!file || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": { ...TYPES, ...types }[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => (server.closeAllConnections(), server.close());
  return { url: `http://127.0.0.1:${server.address().port}/sub/folder/`, close, line, requests };
}

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch(extra = []) {
  const executablePath = onPath("chromium", "google-chrome");
  const args = [
    ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    ...extra,
  ];
  return chromium.launch(executablePath ? { executablePath, args } : { channel: "chrome", args });
}

export async function startDisplay(...flags) {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", ...flags]);
  const env = { ...process.env, DISPLAY: `:${String(await once(xvfb.stdout, "data")).trim()}` };
  return { env, end: () => (xvfb.kill(), once(xvfb, "exit")) };
}

/** A name, alone or with more after a comma or a bracket. */
export function named(name) {
  if (name instanceof RegExp) return name;
  return new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}($|,| \\()`);
}

/** Waits, as a person would, before it presses another button at the spot that it has just pressed. */
export class Hand {
  static SAME_SPOT_PX = 40;
  static A_LOOK_MS = 600;
  last = { name: "", x: Infinity, y: Infinity };

  async reachFor(name, x, y) {
    const isSameSpot = Math.hypot(x - this.last.x, y - this.last.y) <= Hand.SAME_SPOT_PX;
    const isSameButton = typeof name === "string" && name === this.last.name;
    if (isSameSpot && !isSameButton) await sleep(Hand.A_LOOK_MS);
    this.last = { name, x, y };
  }
}

/** Runs in the page. */
function haveAllAtlasesCome() {
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const wanted = [...Object.keys(window.atlasBytes).map((atlas) => `${atlas}.webp`), "games.wasm"];
  return wanted.every((name) => files.some((file) => file.endsWith(`/${name}`)));
}

/** One tab. It finds things by role and name, and sends real events at their position. */
export class Visitor {
  problems = [];
  hand = new Hand();

  constructor(page, url, byTouch) {
    Object.assign(this, { page, url, byTouch });
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (message) => {
      const isDriverNoise = /GPU stall|GL Driver Message/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !isDriverNoise) this.problems.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(url)) this.problems.push(`fetched ${request.url()}`);
    });
  }

  async open(query = "") {
    await this.page.goto(this.url + query);
    await this.page.getByRole("button").first().waitFor();
    await this.page.waitForFunction(haveAllAtlasesCome);
    await this.frames();
    await this.page.getByRole("dialog", { name: "Loading" }).waitFor({ state: "detached" });
  }

  button(name) {
    return this.page.getByRole("button", { name: named(name) });
  }

  text(words) {
    return this.page.locator("p, h2").filter({ hasText: named(words) });
  }

  async see(...texts) {
    for (const words of texts) await this.text(words).first().waitFor();
  }

  async hear(words) {
    await this.page.getByRole("status").filter({ hasText: words }).waitFor();
  }

  async middleOf(name) {
    const { x, y, width, height } = await (name instanceof RegExp ? this.button(name).first() : this.button(name)).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async press(...names) {
    for (const name of names) {
      const [x, y] = await this.middleOf(name);
      await this.hand.reachFor(name, x, y);
      await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frames();
    }
  }

  /** Sends the fingers that are now on the screen. */
  async touch(type, ...points) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.middleOf(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.middleOf(to)), { steps: 4 });
    await this.page.mouse.up();
    await this.frames();
  }

  /** Holds the button down and sweeps the aim round the middle of the deck, until a text shows. */
  async flail(until) {
    await this.page.mouse.move(800, 400);
    await this.page.mouse.down();
    for (let angle = 0; !(await this.text(until).count()); angle += 0.7) {
      assert.ok(angle < 3000, "the fight never ended");
      await this.page.mouse.move(640 + 250 * Math.cos(angle), 390 + 250 * Math.sin(angle));
      await this.frames(1);
    }
    await this.page.mouse.up();
  }

  /** The two squares of the computer's Destroyer, found in the save. */
  async findDestroyer(game) {
    const { voyage, battleship } = (await this.save()).in_progress;
    const { start, direction } = (game === "voyage" ? voyage.voyage.game : battleship.stage.firing).second_fleet[4];
    const [row, column] = [start.charCodeAt(0), Number(start.slice(1))];
    return [start, direction === "down" ? String.fromCharCode(row + 1) + column : start[0] + (column + 1)];
  }

  /** From the title: sets sail, and sinks the Destroyer. */
  async sinkAShip(look = async () => {}) {
    await this.press("Voyage", "Set sail", "Random", "Start");
    await look("the chart");
    await this.press(...(await this.findDestroyer("voyage")).map((square) => `Target ${square}: unknown`));
  }

  /** Does that, builds a monster and starts the fight. */
  async boardAShip(look = async () => {}) {
    await this.sinkAShip(look);
    for (const step of ["What is in the hold?", "Ability 1 of 1"]) {
      await this.see(step);
      await this.press(/Danger/);
    }
    await this.see("Dare 1 of 3?");
    await look("the hold");
    await this.press("Fight it");
  }

  /** Fails on anything serious that axe-core finds on this screen. */
  async audit(screen) {
    if (!(await this.page.evaluate(() => !!window.axe))) await this.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const { violations } = await this.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(serious.map(({ id, nodes }) => `${screen}: ${id} ${nodes[0].html}`), []);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  async frames(count = 2) {
    await this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async number(label) {
    return Number(/-?\d+/.exec(await this.text(new RegExp(`^${label}: `)).textContent())[0]);
  }

  stored() {
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  }

  async save() {
    return JSON.parse(await this.stored());
  }
}

/** Runs in the page. A large save that is stored from another page may reach this one too late. */
function storeOnce([key, text]) {
  if (location.protocol === "http:" && localStorage.length === 0) localStorage.setItem(key, text);
}

/**
 * Starts a server and a browser. `visit` gives a body a fresh visitor, and fails on any console error.
 * A body that looks at the picture asks for `painted`.
 */
export async function begin(flags) {
  const [server, browser] = await Promise.all([serve(), launch(flags)]);
  async function visit({ save, before, expectProblems, painted, ...options }, body) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
    const visitors = [];
    const tab = async () => {
      visitors.push(new Visitor(await context.newPage(), server.url, options.hasTouch));
      return visitors.at(-1);
    };
    try {
      if (save !== undefined) await context.addInitScript(storeOnce, [SAVE_KEY, typeof save === "string" ? save : JSON.stringify(save)]);
      if (!painted) await context.addInitScript(paintOnePixel);
      if (before) await context.addInitScript(before);
      await body(await tab(), tab);
      if (!expectProblems) assert.deepEqual(visitors.flatMap((visitor) => visitor.problems), []);
    } finally {
      await context.close();
    }
  }
  return { visit, browser, end: () => (server.close(), browser.close()) };
}

/**
 * Opens the page, and adds up the gzipped sizes of the files that it asks for. The title has to
 * come while the other atlases and the games' code are held back, so it cannot be waiting for them.
 */
export async function downloadSizes(visitor) {
  const { page, url } = visitor;
  const names = new Set(["icon.svg", "manifest.webmanifest"]);
  const sizeSoFar = () => [...names].reduce((sum, name) => sum + gzipSync(readFileSync(join(ROOT, "dist", name))).length, 0);
  page.on("response", (response) => names.add(response.url().slice(url.length) || "index.html"));
  const release = await holdBackAtlases(page);
  await page.goto(url);
  await visitor.button("Battleship").waitFor();
  const beforeTitle = sizeSoFar();

  release();
  await page.waitForFunction(haveAllAtlasesCome);
  await visitor.press("Battleship");
  names.add("service-worker.js");
  return { beforeTitle, inAll: sizeSoFar() };
}

/** Keeps all that comes behind the title from the page, until the function that it returns is called. */
export async function holdBackAtlases(page) {
  const line = new EventTarget();
  const released = once(line, "open");
  await page.route(LATER_ATLASES, (route) => released.then(() => route.continue()));
  return () => line.dispatchEvent(new Event("open"));
}

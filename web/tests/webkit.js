// Drives WebKitGTK through WebDriver, with real pointer and key events, on a display of its own.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Hand, named, startDisplay } from "./harness.js";

export const ENTER = "\uE006";

/** Waits until `look` gives something, and returns that. */
export async function until(what, look) {
  for (let tries = 0; ; tries++) {
    const found = await look();
    if (found) return found;
    assert.ok(tries < 900, `never: ${what}`);
    await sleep(100);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${url}: ${JSON.stringify(value)}`);
  return value;
}

function middleOf(selector, pattern) {
  const node = [...document.querySelectorAll(selector)].find(({ textContent }) => new RegExp(pattern).test(textContent));
  const box = node?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

function noteProblems() {
  window.problems = [];
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(String(reason)));
  console.error = (message) => window.problems.push(String(message));
}

class Tab {
  hand = new Hand();

  constructor(session, env) {
    this.session = session;
    this.env = env;
  }

  send(command, body) {
    return request("POST", `${this.session}/${command}`, body);
  }

  /** Runs a function in the page, and waits for its promise if it gives one. */
  evaluate(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async open(url) {
    await this.send("url", { url });
    await this.evaluate(noteProblems);
    await this.find("button", /./);
  }

  find(selector, name) {
    return until(name, () => this.evaluate(middleOf, selector, named(name).source));
  }

  see(words) {
    return this.find("p, h2", words);
  }

  async press(...names) {
    for (const name of names) {
      const spot = await this.find("button", name);
      await this.hand.reachFor(name, spot.x, spot.y);
      const actions = [{ type: "pointerMove", ...spot }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await this.act({ type: "pointer", id: "mouse", actions });
    }
  }

  type(text) {
    const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    return this.act({ type: "key", id: "keyboard", actions });
  }

  async act(device) {
    await this.send("actions", { actions: [device] });
    await this.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  /** What another program would paste. */
  clipboard() {
    const paste = promisify(execFile)("xclip", ["-out", "-selection", "clipboard"], { env: this.env });
    return paste.then(({ stdout }) => stdout, () => "");
  }
}

/** Gives a body a tab in a fresh browser, and fails on any error in the page. */
export async function inWebKit(body) {
  const display = await startDisplay();
  const home = mkdtempSync(join(tmpdir(), "sink-or-swarm-"));
  const port = await freePort();
  const env = { ...display.env, HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home, GDK_BACKEND: "x11" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const driverUrl = `http://127.0.0.1:${port}`;
  let session;
  try {
    await until("the driver answers", () => fetch(`${driverUrl}/status`).catch(() => false));
    const { sessionId } = await request("POST", `${driverUrl}/session`, { capabilities: {} });
    session = `${driverUrl}/session/${sessionId}`;
    const tab = new Tab(session, env);
    await body(tab);
    assert.deepEqual(await tab.evaluate(() => window.problems), []);
  } finally {
    if (session) await fetch(session, { method: "DELETE" }).catch(() => {});
    driver.kill();
    await display.end();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
}

// What the title waits for, and what comes behind it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LATER_ATLASES, ROOT, begin, downloadSizes, holdBackAtlases } from "./harness.js";

const { visit, end } = await begin();
after(end);

test("the page loads at most 900 KB gzipped before the title, and 2 MB in all", () =>
  visit({}, async (visitor) => {
    const { beforeTitle, inAll } = await downloadSizes(visitor);
    assert.ok(beforeTitle > 100_000 && beforeTitle <= 900_000, `${beforeTitle} bytes before the title`);
    assert.ok(inAll > beforeTitle && inAll <= 2_000_000, `${inAll} bytes in all`);
  }));

test("a player who is quicker than the pictures sees progress, and the round starts when they come", () =>
  visit({}, async (visitor) => {
    const release = await holdBackAtlases(visitor.page);
    await visitor.page.goto(visitor.url);
    await visitor.press("RobotDodge");
    await visitor.see(/^Loading the pictures: \d+%$/);
    await visitor.page.waitForTimeout(1200);
    release();
    await visitor.see("Score: 0", "Lives: 5");
  }));

test("pictures that fail to load get a message, and come by themselves once they can", () =>
  visit({ expectProblems: true }, async (visitor) => {
    await visitor.page.route(LATER_ATLASES, (route) => route.abort());
    await visitor.page.goto(`${visitor.url}?game=battleship`);
    await visitor.see(/could not load/);
    await visitor.page.unroute(LATER_ATLASES);
    await visitor.button("Play now").waitFor();
  }));

test("the page names every file of its release, so that the worker takes a new one whole", () => {
  const site = join(ROOT, "dist");
  const release = readdirSync(site).find((name) => name.startsWith("release-"));
  const page = readFileSync(join(site, "index.html"), "utf8");
  const unnamed = readdirSync(join(site, release)).filter((file) => !page.includes(`${release}/${file}`));
  assert.deepEqual(unnamed, []);
});

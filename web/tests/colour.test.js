// Shape says all that colour says. Two states of one place on the screen must differ in where
// their edges lie, which no mere change of colour can make them do.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { begin } from "./harness.js";

const { visit, end } = await begin();
after(end);

/** Fewer stray pixels than this could be a ripple. */
const PLAINLY = 25;

/** Runs in the page: counts the edge pixels of each picture that have none near them in the other. */
async function countStrayEdges(files) {
  async function edges([file, filter]) {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))]));
    const { width, height } = picture;
    const pen = Object.assign(new OffscreenCanvas(width, height).getContext("2d"), { filter });
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const step = (from, to) => Math.max(...[0, 1, 2].map((channel) => Math.abs(data[4 * from + channel] - data[4 * to + channel])));
    const steps = Array.from({ length: width * (height - 1) }, (_, at) => Math.max(step(at, at + 1), step(at, at + width)));
    const near = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
    // A bold edge counts as stray only where the other picture has not even a faint one.
    return { bold: [...steps.keys()].filter((at) => steps[at] > 70), hasAny: (at) => near.some((way) => steps[at + way] > 14) };
  }
  const [one, other] = await Promise.all(files.map(edges));
  return one.bold.filter((at) => !other.hasAny(at)).length + other.bold.filter((at) => !one.hasAny(at)).length;
}

/** What is on the screen at a locator, once it has come to rest. */
async function look(visitor, locator, margin = 0) {
  const { x, y, width, height } = await locator.boundingBox();
  await visitor.page.waitForTimeout(1000);
  const clip = { x: Math.round(x) - margin, y: Math.round(y) - margin, width: Math.round(width) + 2 * margin, height: Math.round(height) + 2 * margin };
  return (await visitor.page.screenshot({ clip })).toString("base64");
}

async function differInShape(visitor, what, one, other, filter = "none") {
  const stray = await visitor.page.evaluate(countStrayEdges, [[one, filter], [other, filter]]);
  assert.ok(stray >= PLAINLY, `${what}: ${stray}`);
}

/** Looks at a place before and after some presses. */
async function change(visitor, locator, ...names) {
  await visitor.page.mouse.move(1, 1);
  const before = await look(visitor, locator, 3);
  await visitor.press(...names);
  await visitor.page.mouse.move(1, 1);
  await differInShape(visitor, names.join(), before, await look(visitor, locator, 3));
}

test("a change of colour alone is not taken for a change of shape", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=battleship");
    const [button, later] = [await look(visitor, visitor.button("Captain"), 3), await look(visitor, visitor.button("Captain"), 3)];
    assert.ok((await visitor.page.evaluate(countStrayEdges, [[button, "none"], [later, "hue-rotate(150deg)"]])) < PLAINLY);
  }));

test("Battleship: choices, switches, a wrong berth, and a ship's state", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=battleship&seed=1");
    await change(visitor, visitor.button("Admiral"), "Admiral");
    await change(visitor, visitor.button("Salvo"), "Salvo");
    await visitor.press("Salvo", "Play now");

    // The Carrier's stern is on A10 both times, but only from A6 does it fit.
    const previews = [];
    for (const square of ["A6", "A7"]) {
      await visitor.page.mouse.move(...(await visitor.middleOf(`Ocean ${square}: empty`)));
      previews.push(await look(visitor, visitor.button("Ocean A10: empty"), 12));
    }
    await differInShape(visitor, "a berth", ...previews);

    await visitor.press("Random", "Start");
    const destroyer = visitor.text(/'s Destroyer: /).last();
    for (const square of await visitor.findDestroyer("battleship")) await change(visitor, destroyer, `Target ${square}: unknown`);
  }));

test("Battleship: a hit and a miss", () =>
  // A peg's points are only a few pixels long, so it looks closely.
  visit({ viewport: { width: 390, height: 700 }, deviceScaleFactor: 3 }, async (visitor) => {
    await visitor.open("?game=battleship&seed=1");
    await visitor.press("Play now", "Random", "Start");
    const [hit] = await visitor.findDestroyer("battleship");
    // The latest peg is ringed, so another shot follows these three.
    await visitor.page.keyboard.type(`${hit}\nJ1\nJ2\nJ3\n`);
    await visitor.button("Target J3: miss").waitFor();
    const pegs = [];
    for (const name of [`${hit}: hit`, "J1: miss", "J2: miss"]) pegs.push([await look(visitor, visitor.button(`Target ${name}`)), "none"]);
    const [unlike, alike] = await Promise.all([pegs.slice(0, 2), pegs.slice(1)].map((pair) => visitor.page.evaluate(countStrayEdges, pair)));
    assert.ok(unlike >= alike + PLAINLY, `${unlike} against ${alike} for two misses`);
  }));

test("the plot of records: the level, and a win against a loss", async () => {
  const plots = [];
  for (const [level, won] of [["captain", true], ["admiral", true], ["captain", false]]) {
    const save = { format: "sink-or-swarm", version: 1, battleship: { recent: [{ level, won, shots: 50 }] } };
    await visit({ save }, async (visitor) => {
      await visitor.open("?game=battleship");
      await visitor.press("Records");
      plots.push(await look(visitor, visitor.text(/ in 50 shots$/), 30));
      if (plots.length > 1) await differInShape(visitor, `${level} ${won}`, plots[0], plots.at(-1));
    });
  }
});

test("the Forge: the weapon held, its condition and a foe's danger", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=forge&seed=1");
    await visitor.press("Create warrior");
    await change(visitor, visitor.button("Sword"), "Sword");
    await change(visitor, visitor.text(/^Condition: /), "Strike 100 times", "Strike 100 times");
    await visitor.press("Choose a foe");
    await change(visitor, visitor.button("Undead"), "Crew of 48");
  }));

test("Monster Maker's base and the Voyage's weapon", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=monster");
    await change(visitor, visitor.button("Beast"), "Beast");
    await visitor.press("Menu", "Voyage");
    await change(visitor, visitor.button("Axe"), "Axe");
  }));

test("RobotDodge: a heart that is lost", () =>
  visit({ reducedMotion: "reduce" }, async (visitor) => {
    await visitor.open("?game=dodge&seed=1");
    // Under a dialog both times, so that nothing moves. The filter undoes its dimming.
    await visitor.press("Pause");
    const full = await look(visitor, visitor.text("Lives: 5"));
    await visitor.press("Resume");
    await visitor.text("Game over").waitFor({ timeout: 120_000 });
    await differInShape(visitor, "hearts", full, await look(visitor, visitor.text("Lives: 0")), "brightness(2.5)");
  }));

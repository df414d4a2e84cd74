import assert from "node:assert/strict";
import { after, test } from "node:test";
import { instrument } from "./before.js";
import { begin } from "./harness.js";

const { visit, end } = await begin();
after(end);

test("a warrior enchants a sword, fights their own monster, levels up and gambles on a repair", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=monster&seed=1");
    await visitor.press("Beast", "Fire", "Flying", "Finish", "Menu", "Forge");
    await visitor.page.getByRole("textbox", { name: "Name" }).fill("Ann");
    await visitor.press("Create warrior", "Sword", ...Array(6).fill("Enchant ice"), ...Array(10).fill("Enchant speed"));
    await visitor.press(...Array(6).fill("Enchant fire"));
    await visitor.see("Ann", "Weapon: Sword of fire", "Damage: 16-20", "Condition: 100", "Level: 1", "Defense: 14");

    await visitor.press("Choose a foe", "Crew of 120", "Choose a deck", "Destroyer", "Flying Firey Beast", "Fight");
    await visitor.see("Destroyer", "Flying Firey Beast, and a crew of 120");
    await visitor.flail(/^(Victory!|Defeat)$/);
    await visitor.see("Victory!", /^Level 2! /);
    await visitor.press("Back to the Forge");
    await visitor.see("Level: 2");

    const worn = await visitor.number("Condition");
    assert.ok(worn < 100);
    await visitor.press("Repair");
    await visitor.hear(`condition ${worn} to ${await visitor.number("Condition")}`);
  }));

test("a busy fight takes at most 10 draw calls a frame", () =>
  visit({ before: instrument }, async (visitor) => {
    await visitor.open("?game=monster");
    await visitor.press("Fire", "Flying", "Lasers", "Poison", "Fight it");
    await visitor.page.mouse.down();
    // Until the crew is close enough to draw blood.
    const [unhurt, counts] = [await visitor.number("Hp"), []];
    while ((await visitor.number("Hp")) === unhurt) {
      counts.push(await visitor.page.evaluate(() => ((window.probe.calls = 0), window.wasm_exports.frame(), window.probe.calls)));
    }
    assert.ok(Math.min(...counts) >= 1 && Math.max(...counts) <= 10 && counts.length > 1, counts.join());
  }));

test("in the Forge digits start typing in the heal box, and letters do not", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=forge");
    await visitor.press("Create warrior");
    const box = visitor.page.getByRole("textbox");
    const before = await box.inputValue();
    await visitor.keys("KeyW", "KeyA", "Digit7");
    assert.equal(await box.inputValue(), `${before}7`);
  }));

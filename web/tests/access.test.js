// Screen readers, a gamepad, thumbs and input methods.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, begin } from "./harness.js";

const { visit, end } = await begin();
after(end);

test("axe-core finds nothing serious on any kind of screen", () =>
  visit({}, async (visitor) => {
    await visitor.open();
    const check = (step) => visitor.audit(step);
    const tour = ["Help", "Menu Feats", "Menu Settings", "Keys", "Menu Battleship", "Records", "Back Play_now", "Random Start", "Resign", "Resign Coach"];
    tour.push("Menu Monster_Maker", "Finish Share", "Done Bestiary", "Menu Forge", "Create_warrior", "Fight Pause", "Menu RobotDodge Pause", "Menu Voyage", "Menu");
    for (const step of tour) {
      await visitor.press(...step.split(" ").map((name) => name.replace("_", " ")));
      await check(step);
    }
    await visitor.boardAShip(check);
    await visitor.press("Pause", "Abandon");
    await visitor.page.waitForTimeout(500);
    await visitor.press("Abandon");
    await visitor.button("Sail again").waitFor();
    await check("the ending");
  }));

test("a screen reader is told what each piece of work in the Forge did", () =>
  visit({}, async (visitor) => {
    const activate = async (name) => {
      await visitor.button(name).focus();
      await visitor.frames();
      await visitor.keys("Enter");
    };
    await visitor.open("?game=forge&seed=1");
    await activate("Create warrior");
    for (const [name, news] of [["Sword", "Sword"], ["Enchant fire", "Sword of fire"], ["Strike 100 times", "100 blows rolled"], ["Repair", /condition \d+ to \d+/]]) {
      await activate(name);
      await visitor.hear(news);
    }
    await activate("Fight");
    await visitor.keys("Escape");
    await activate("Flee");
    await visitor.button("Enchant ice").waitFor();
  }));

test("the keyboard alone plays Battleship in a real grid, and each call is announced once", () =>
  visit({}, async (visitor) => {
    const { page } = visitor;
    await visitor.open("?game=battleship&seed=1");
    await visitor.keys("Enter", "ArrowUp", "Enter", "ArrowDown", "Enter");
    await page.getByRole("status").evaluate((status) => {
      window.heard = [];
      const note = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((node) => window.heard.push(node.textContent)));
      new MutationObserver(note).observe(status, { childList: true });
    });
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Target E5: unknown");
    await visitor.keys("ArrowRight", "ArrowDown", "Enter");
    await visitor.see("Your turn");
    assert.deepEqual((await page.evaluate(() => window.heard)).map((line) => / fires at /.test(line)), [true, true]);
    assert.match(await page.evaluate(() => document.activeElement.textContent), /^Target F6: (miss|hit)/);
    assert.equal(await page.getByRole("grid", { name: "Target grid" }).getByRole("row").count(), 10);
  }));

test("the browser's own keys are left alone, and letters go by their place", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=monster");
    const isTaken = (init) => visitor.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), init);
    for (const init of [{ key: "F5", code: "F5" }, { key: "Tab", code: "Tab" }, { key: "ArrowLeft", altKey: true }]) assert.equal(await isTaken(init), false);
    // On a French keyboard the 2 key types an é.
    await isTaken({ key: "é", code: "Digit2" });
    await visitor.see("Name: Beast");
  }));

/** The browser tells of one key that is never pressed; the others are learned. */
function useFrenchKeyboard() {
  navigator.keyboard.getLayoutMap = async () => new Map([["KeyP", "m"]]);
}

test("on a French keyboard the keys in the place of WASD move, and are called by their own names", () =>
  visit({ before: useFrenchKeyboard }, async (visitor) => {
    await visitor.open("?game=forge");
    await visitor.press("Fight");
    await visitor.page.evaluate(() => {
      for (const [key, code] of [["q", "KeyA"], ["z", "KeyW"]]) dispatchEvent(new KeyboardEvent("keydown", { key, code }));
    });
    await visitor.frames(4);
    await visitor.press("Pause");
    const [x, y] = (await visitor.save()).in_progress.fight.fight.hero.body.position;
    assert.ok(x < 0 && y < 0);
    await visitor.press("Settings", "Keys");
    for (const name of ["Move up, Z", "Move left, Q", "Pause, M"]) await visitor.button(name).waitFor();
  }));

test("everything stays inside the safe area, and a tap still lands", async () => {
  const upright = [{ width: 390, height: 844 }, { top: 47, right: 0, bottom: 34, left: 0 }];
  const sideways = [{ width: 844, height: 390 }, { top: 0, right: 47, bottom: 21, left: 47 }];
  for (const [viewport, insets] of [upright, sideways]) {
    await visit({ ...PHONE, viewport }, async (visitor) => {
      const devTools = await visitor.page.context().newCDPSession(visitor.page);
      await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await visitor.open();
      const { top, left } = insets;
      const safe = { x: left, y: top, width: viewport.width - left - insets.right, height: viewport.height - top - insets.bottom };
      assert.deepEqual(await visitor.page.locator("canvas").boundingBox(), safe);
      for (const name of ["Battleship", "Play now", "Random", "Start", "Target J10: unknown", "Fire", "Menu", "RobotDodge", "Pause"]) {
        await visitor.press(name);
        const boxes = await visitor.page.locator("#mirror .control").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
        const isOutside = (box) => box.left < left || box.top < top || box.right > left + safe.width || box.bottom > top + safe.height;
        assert.deepEqual(boxes.filter(isOutside), [], name);
      }
      assert.equal((await visitor.save()).in_progress.battleship.stage.firing.shots[0], "J10");
    });
  }
});

function plugInGamepad() {
  window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.pad];
}

async function push(visitor, ...buttons) {
  for (const [button, pressed] of buttons.flatMap((button) => [[button, true], [button, false]])) {
    await visitor.page.evaluate(([button, pressed]) => (window.pad.buttons[button].pressed = pressed), [button, pressed]);
    await visitor.frames(1);
  }
}

test("a gamepad goes through the menus, plays and pauses", () =>
  visit({ before: plugInGamepad }, async (visitor) => {
    await visitor.open();
    await push(visitor, 13, 14, 0);
    await visitor.see("Lives: 5");
    await push(visitor, 9);
    await visitor.see("Paused");
    await push(visitor, 0);
    await visitor.button("Pause").waitFor();
  }));

test("a gamepad turns a ship, places it and fires", () =>
  visit({ before: plugInGamepad }, async (visitor) => {
    await visitor.open("?game=battleship");
    await push(visitor, 0, 2);
    await visitor.see(/Carrier, down/);
    await visitor.press("Random", "Start");
    await push(visitor, 15, 13, 0);
    await visitor.hear(/fires at/);
  }));

test("a gamepad's sticks move and strike in the arena, and A dashes", () =>
  visit({ before: plugInGamepad }, async (visitor) => {
    await visitor.open("?game=forge");
    await visitor.press("Fight");
    await visitor.page.evaluate(() => (window.pad.axes = [0, -1, -1, 0]));
    await visitor.frames(8);
    await push(visitor, 0);
    await push(visitor, 9);
    await visitor.see("Paused");
    const { hero, blows } = (await visitor.save()).in_progress.fight.fight;
    assert.ok(hero.body.position[1] < 0 && hero.facing[0] < -0.9 && blows > 0 && hero.dash_way[1] < -0.9);
  }));

test("on a phone a tap on the name opens the keyboard, and a finger drags a ship without scrolling", () =>
  visit(PHONE, async (visitor) => {
    const { page } = visitor;
    await visitor.open("?game=battleship");
    // A phone shows its keyboard when a tap gives a real input the focus.
    await page.getByRole("textbox").tap();
    await visitor.frames();
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
    await visitor.press("Play now");
    await visitor.touch("touchStart", await visitor.middleOf("Cruiser"));
    for (const square of ["H5", "C5"]) await visitor.touch("touchMove", await visitor.middleOf(`Ocean ${square}: empty`));
    await visitor.touch("touchEnd");
    await visitor.button("Ocean C5: Cruiser").waitFor();
    assert.ok(await visitor.button("Rotate").isVisible());
    assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.offsetTop, visualViewport.scale]), [0, 0, 1]);
  }));

test("two thumbs move and strike at once, on a phone on its side, and nothing scrolls", () =>
  visit({ ...PHONE, viewport: { width: 844, height: 390 } }, async (visitor) => {
    await visitor.open("?game=forge");
    await visitor.press("Fight");
    await visitor.touch("touchStart", [120, 300], [720, 300]);
    await visitor.touch("touchMove", [120, 250], [770, 300]);
    await visitor.frames(12);
    await visitor.touch("touchEnd");
    await visitor.press("Pause");
    const { hero, blows } = (await visitor.save()).in_progress.fight.fight;
    assert.ok(hero.body.position[0] === 0 && hero.body.position[1] < -10 && hero.facing[0] > 0.9 && blows > 0);
    assert.deepEqual(await visitor.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
  }));

test("an input method's name is stored whole, and drawn by the browser", () =>
  visit({}, async (visitor) => {
    await visitor.open("?game=battleship");
    await visitor.page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        window.lettered = text;
        fillText.call(this, text, ...rest);
      };
    });
    await visitor.page.getByRole("textbox").click();
    const devTools = await visitor.page.context().newCDPSession(visitor.page);
    await devTools.send("Input.imeSetComposition", { text: "うみ", selectionStart: 2, selectionEnd: 2 });
    await visitor.frames();
    await devTools.send("Input.insertText", { text: "海の子" });
    await visitor.see(/^海の子 against/);
    assert.deepEqual([(await visitor.save()).name, await visitor.page.evaluate(() => window.lettered)], ["海の子", "海の子"]);
  }));

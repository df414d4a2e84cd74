// A save with a large collection.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/harness.js";

export const FEW_ENTRIES = 10;
export const MANY_ENTRIES = 1000;

const ABILITIES = ["fire", "flying", "lasers", "poison"];
/** Five digits in base four tell 1,024 monsters apart. */
const DIGITS = 5;

/**
 * No two monsters of a bestiary may be alike, so its abilities spell out its number, over and over.
 * @param {number} number
 * @param {number} parts
 */
function monster(number, parts) {
  const abilities = [];
  for (let place = 0; place < parts; place++) {
    const placeValue = ABILITIES.length ** (place % DIGITS);
    const digit = Math.floor(number / placeValue) % ABILITIES.length;
    abilities.push(ABILITIES[digit]);
  }
  return { base: "beast", abilities };
}

/**
 * A version 1 save with a game of Battleship and a fight under way.
 * @param {number} entries how many monsters it has, and how many warriors
 * @param {number} parts the abilities of each monster, and the enchantments of each warrior's weapon
 */
export function bigSave(entries, parts) {
  const save = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/save-v1.json"), "utf8"));
  const warrior = save.forge.warriors[0].warrior;
  warrior.weapon.enchantments = Array(parts).fill("lightning");
  save.bestiary = [];
  save.forge.warriors = [];
  for (let number = 0; number < entries; number++) {
    save.bestiary.push(monster(number, parts));
    save.forge.warriors.push({ id: number + 1, warrior });
  }
  return save;
}

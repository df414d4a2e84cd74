// The save, in localStorage.

import { tell } from "./input.js";

const KEY = "sink-or-swarm.save";

addEventListener("storage", ({ key }) => key === KEY && tell("StorageChanged"));

/** @typedef {{ Ok: string | null } | { Err: string }} Outcome */

/**
 * @param {() => string | null} work
 * @returns {Outcome}
 */
function attempt(work) {
  try {
    return { Ok: work() };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { Err: `this browser's storage is ${isFull ? "full" : "blocked"}` };
  }
}

/**
 * @param {string} slot
 * @returns {Outcome}
 */
export function read(slot) {
  return attempt(() => localStorage.getItem(`sink-or-swarm.${slot}`));
}

/**
 * @param {string} slot
 * @param {string} text
 * @returns {Outcome}
 */
export function write(slot, text) {
  return attempt(() => (localStorage.setItem(`sink-or-swarm.${slot}`, text), null));
}

/** @returns {Outcome} the key of the copy */
export function setAside() {
  return attempt(() => {
    let number = 1;
    while (localStorage.getItem(`${KEY}.unreadable-${number}`) !== null) number++;
    const aside = `${KEY}.unreadable-${number}`;
    localStorage.setItem(aside, localStorage.getItem(KEY) ?? "");
    return aside;
  });
}

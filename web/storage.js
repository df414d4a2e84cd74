// The save, in localStorage. src/platform/web/local_storage.rs is the other end.

import { tell } from "./input.js";

const PREFIX = "sink-or-swarm.";

/** @typedef {{ Ok: unknown } | { Err: string }} Outcome */

let isPersistent = false;

addEventListener("storage", ({ key }) => {
  // With no key, everything has been cleared.
  if (key === null || key.startsWith(PREFIX)) tell("StorageChanged");
});
navigator.storage?.persisted?.().then(notePersistence, () => {});

/** @param {boolean} isGranted */
function notePersistence(isGranted) {
  isPersistent = isGranted;
}

export function askToPersist() {
  navigator.storage?.persist?.().then(notePersistence, () => {});
}

/** @returns {string} */
export function durability() {
  return isPersistent ? "Persistent" : "Evictable";
}

/**
 * @param {() => unknown} work
 * @returns {Outcome}
 */
function attempt(work) {
  try {
    return { Ok: work() ?? null };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { Err: `this browser's storage is ${isFull ? "full" : "blocked"}` };
  }
}

/**
 * @param {string} name
 * @returns {Outcome}
 */
export function read(name) {
  return attempt(() => localStorage.getItem(PREFIX + name));
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Outcome}
 */
export function write(name, text) {
  return attempt(() => localStorage.setItem(PREFIX + name, text));
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {Outcome}
 */
export function copy(from, to) {
  return attempt(() => localStorage.setItem(PREFIX + to, localStorage.getItem(PREFIX + from) ?? ""));
}

/**
 * @param {string} name
 * @returns {Outcome}
 */
export function remove(name) {
  return attempt(() => localStorage.removeItem(PREFIX + name));
}

/** @returns {Outcome} */
export function names() {
  return attempt(() => {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  });
}

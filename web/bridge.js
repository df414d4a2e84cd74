// Answers the game's requests. src/platform/web is the other end.

import * as address from "./address.js";
import * as atlases from "./atlases.js";
import * as files from "./files.js";
import * as input from "./input.js";
import { letter } from "./lettering.js";
import * as mirror from "./mirror.js";
import * as share from "./share.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";

/** @type {Record<string, (...parts: any[]) => unknown>} */
const requests = {
  parameters: address.parameters,
  linkTo: address.linkTo,
  pixelRatio: () => devicePixelRatio,
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  crash: (message) => console.error(message),
  events: input.take,
  present(page) {
    mirror.present(page);
    address.follow(page);
  },
  play: sound.play,
  setLoop: sound.setLoop,
  readStored: storage.read,
  writeStored: storage.write,
  copyStored: storage.copy,
  removeStored: storage.remove,
  storedNames: storage.names,
  askToPersist: storage.askToPersist,
  durability: storage.durability,
  download: files.download,
  pickFile: (limit) => files.pick(limit, () => input.tell("FileChosen")),
  takeFile: files.take,
  copy: (text) => void share.copy(text).then((isCopied) => input.tell({ Copied: isCopied })),
  canSend: share.canSend,
  send: (text, url) => void share.send(text, url, () => input.tell("NotSent")),
  letter,
  arrivalOf: atlases.arrivalOf,
  fillAtlas: atlases.fillAtlas,
};

/** @returns {Record<string, Function>} the functions that the WebAssembly imports */
export function connect() {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (start, length) => new Uint8Array(window.wasm_memory.buffer, start, length);

  return {
    // Each frame asks this, so it does without the JSON.
    page_clock: () => Date.now() / 1000,
    /** @type {(start: number, length: number) => number} */
    page_call(start, length) {
      const [name, ...parts] = JSON.parse(decoder.decode(bytes(start, length)));
      const result = requests[name](...parts) ?? null;
      answer = result instanceof Uint8Array ? result : encoder.encode(JSON.stringify(result, whole));
      return answer.length;
    },
    /** @type {(start: number) => void} */
    page_answer: (start) => bytes(start, answer.length).set(answer),
    /** @type {(start: number, length: number) => void} */
    page_random: (start, length) => void crypto.getRandomValues(bytes(start, length)),
    /** @type {(start: number, length: number) => void} */
    page_add_font(start, length) {
      document.fonts.add(new FontFace("Nunito", bytes(start, length).slice(), { weight: "800" }));
    },
    /** @type {(start: number, count: number, rate: number) => number} */
    page_load_sound: (start, count, rate) =>
      sound.load(new Float32Array(window.wasm_memory.buffer, start, count), rate),
    /** @type {(nameStart: number, nameLength: number, start: number, length: number, width: number) => void} */
    page_save_picture(nameStart, nameLength, start, length, width) {
      const name = decoder.decode(bytes(nameStart, nameLength));
      share.savePicture(name, bytes(start, length), width).then((outcome) => input.tell({ PictureSaved: outcome }));
    },
  };
}

/**
 * Replaces half an emoji, which JavaScript's strings can hold and Rust's cannot.
 * @param {string} _key
 * @param {unknown} value
 * @returns {unknown}
 */
function whole(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

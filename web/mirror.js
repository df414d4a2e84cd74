// Keeps an invisible HTML element over each control and text on the canvas, for screen readers
// and for scripts. The shapes are those of src/platform/mirror.rs. Text is only ever set as text.

import { element } from "./notice.js";

/**
 * @typedef {object} Role
 * @property {string} kind
 * @property {number} [percent]
 * @property {string} [value]
 * @property {string} [placeholder]
 * @property {number} [fontSize]
 * @property {string} [typing]
 *
 * @typedef {object} MirrorNode
 * @property {Role} role
 * @property {string} name
 * @property {number[]} rect
 * @property {number | null} id
 * @property {boolean} disabled
 * @property {boolean | null} pressed
 * @property {boolean} tab_stop
 * @property {MirrorNode[]} children
 *
 * @typedef {{ lines: string[], serial: number, rect: number[] | null }} Status
 * @typedef {{ focus: number | null, game: string | null, is_still: boolean }} State
 * @typedef {State & { nodes: MirrorNode[], status: Status, cursor: string }} Mirror
 */

/** @type {Record<string, string>} */
const TAGS = { text: "p", heading: "h2", button: "button", textbox: "input" };

const screen = document.createElement("div");
const status = document.createElement("div");
status.className = "node";
status.setAttribute("role", "status");
// A line that is added to a message is then read out alone.
status.setAttribute("aria-atomic", "false");

let shownSerial = -1;
/** @type {State} */
let latest = { focus: null, game: null, is_still: false };
let isComposing = false;
screen.addEventListener("compositionstart", () => (isComposing = true));
screen.addEventListener("compositionend", () => {
  isComposing = false;
  document.activeElement?.dispatchEvent(new Event("input", { bubbles: true }));
});

/**
 * @param {HTMLElement} target
 * @param {number[]} rect
 */
function place(target, [left, top, width, height]) {
  const box = [left, top, width, height].join();
  if (boxes.get(target) === box) return;
  boxes.set(target, box);
  const size = { width: `${width}px`, height: `${height}px` };
  Object.assign(target.style, { left: `${left}px`, top: `${top}px`, ...size });
}
/** @type {WeakMap<HTMLElement, string>} */
const boxes = new WeakMap();

/**
 * @param {HTMLElement} target
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value nothing removes the attribute
 */
function set(target, name, value) {
  if (value === null || value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/**
 * @param {MirrorNode} node
 * @returns {HTMLElement}
 */
function create({ role: { kind }, id }) {
  const made = document.createElement(TAGS[kind] ?? "div");
  made.className = id === null ? "node" : "node control";
  set(made, "role", kind in TAGS ? null : kind);
  set(made, "data-id", id);
  if (made instanceof HTMLInputElement) {
    Object.assign(made, { type: "text", autocomplete: "off", spellcheck: false, enterKeyHint: "go" });
  }
  return made;
}

/**
 * @param {HTMLElement} target
 * @param {MirrorNode} node
 */
function update(target, { role, name, rect, id, disabled, pressed, tab_stop, children }) {
  place(target, rect);
  if (id !== null) {
    set(target, "tabindex", tab_stop ? 0 : -1);
    set(target, "aria-disabled", disabled || null);
    set(target, "aria-pressed", pressed);
    set(target, "aria-valuenow", role.percent);
  }
  if (target instanceof HTMLInputElement) {
    set(target, "aria-label", name);
    set(target, "placeholder", role.placeholder);
    set(target, "data-clears", role.typing === "command" || null);
    set(target, "inputmode", role.typing === "number" ? "numeric" : null);
    target.readOnly = role.typing === "nothing";
    // Below 16 px, iOS zooms the page when the box is touched.
    target.style.fontSize = `${Math.max(16, role.fontSize ?? 0)}px`;
    if (!isComposing && target.value !== role.value) target.value = role.value ?? "";
  } else if (role.kind in TAGS) {
    if (target.textContent !== name) target.textContent = name;
  } else {
    set(target, "aria-label", name || null);
    reconcile(target, children);
  }
}

/**
 * Reuses the elements that are there, so that the focus and a reader's place survive a change.
 * @param {HTMLElement} parent
 * @param {MirrorNode[]} nodes
 */
function reconcile(parent, nodes) {
  const before = offspring.get(parent) ?? new Map();
  /** @type {Map<string, HTMLElement>} */
  const after = new Map();
  /** @type {Record<string, number>} */
  const counts = {};
  for (const node of nodes) {
    const family = `${node.role.kind} ${node.id}`;
    const key = `${family} ${(counts[family] = (counts[family] ?? 0) + 1)}`;
    const child = before.get(key) ?? create(node);
    after.set(key, child);
    update(child, node);
  }
  for (const [key, child] of before) if (!after.has(key)) child.remove();
  offspring.set(parent, after);

  // Moving an element takes the focus from it, so the others move round the one that has it.
  let next = parent.firstElementChild;
  for (const child of after.values()) {
    if (child === next || child.contains(document.activeElement)) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
/** @type {WeakMap<HTMLElement, Map<string, HTMLElement>>} */
const offspring = new WeakMap();

/** @param {Status} message */
function announce({ lines, serial, rect }) {
  if (serial !== shownSerial) status.replaceChildren();
  shownSerial = serial;
  for (const line of lines.slice(status.childElementCount)) {
    status.appendChild(document.createElement("div")).textContent = `${line} `;
  }
  place(status, rect ?? [0, 0, 1, 1]);
}

/** @param {Mirror} mirror */
export function present(mirror) {
  if (!screen.isConnected) element("mirror").append(screen, status);
  reconcile(screen, mirror.nodes);
  announce(mirror.status);
  element("game").style.cursor = mirror.cursor;
  if (mirror.focus !== latest.focus || document.activeElement === document.body) {
    const wanted = screen.querySelector(`[data-id="${mirror.focus}"]`);
    if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
  }
  latest = mirror;
}

/** @returns {State} */
export function shown() {
  return latest;
}

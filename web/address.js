// The address and the browser's Back.
//
// Away from the title the page keeps one more entry in the history. Back then lands on the page's
// own first entry, and reaches the game as an event. On the title there is none, so Back leaves.

import { tell } from "./input.js";

/** A friend's letter goes in the fragment, which a browser sends to no server. */
const LETTER = "friend";

const FIRST = "the first entry";
const SECOND = "away from the title";

/** What the game last asked for. */
let wanted = { can_go_back: false, is_link_spent: false };
/** The address's parameters, which both entries are to show. */
let search = location.search;
/** The friend's letter that the page was opened with, until it is spent. */
let letter = letterInTheAddress();
/** The page has moved through the history itself, and has not yet arrived. */
let isTravelling = false;
/** The player has gone back, so the second entry lies ahead. */
let isSecondAhead = false;

addEventListener("popstate", () => {
  // A link that differs only in its fragment does not load the page again by itself.
  if (history.state === null && letterInTheAddress()) return location.reload();
  isSecondAhead = !isTravelling && history.state === FIRST;
  isTravelling = false;
  if (isSecondAhead && wanted.can_go_back) tell("Back");
  else follow(wanted);
});

/** @returns {string} the fragment, if it is a letter or as much of one as was left of a cut link */
function letterInTheAddress() {
  const fragment = location.hash.slice(1);
  const start = fragment.slice(0, LETTER.length).toLowerCase();
  return LETTER.startsWith(start) ? fragment : "";
}

/** @returns {string[][]} */
export function parameters() {
  const whole = letter && letter.length < LETTER.length ? LETTER : letter;
  return [...new URLSearchParams(location.search), ...new URLSearchParams(whole)];
}

/**
 * @param {string[][]} parameters
 * @returns {string} an address to share. In a frame, as on itch.io, only the build knows the public one.
 */
export function linkTo(parameters) {
  const canonical = document.querySelector("link[rel=canonical]");
  const address = new URL(canonical instanceof HTMLLinkElement ? canonical.href : location.href);
  const written = new URLSearchParams(parameters);
  address.search = written.has(LETTER) ? "" : String(written);
  address.hash = written.has(LETTER) ? String(written) : "";
  return address.href;
}

/** @param {typeof wanted} page */
export function follow(page) {
  wanted = page;
  if (isTravelling) return;
  if (page.is_link_spent) {
    search = "";
    letter = "";
  }
  const entry = history.state === SECOND ? SECOND : FIRST;
  if (history.state !== entry || location.search !== search || letterInTheAddress() !== letter) {
    // A path alone would be taken for a host's name if it began with two slashes.
    const address = new URL(location.href);
    address.search = search;
    address.hash = letter;
    history.replaceState(entry, "", address);
  }

  if (entry === SECOND && !page.can_go_back) {
    isTravelling = true;
    history.back();
  } else if (entry === FIRST && page.can_go_back && isSecondAhead) {
    // Chrome's Back would skip an entry that is added with no tap since the last Back.
    isTravelling = true;
    history.forward();
  } else if (entry === FIRST && page.can_go_back) {
    history.pushState(SECOND, "");
  }
  isSecondAhead = false;
}

// The address and the browser's Back.
//
// Away from the title the page keeps one more entry in the history. Back then lands on the page's
// own first entry, and reaches the game as an event. On the title there is none, so Back leaves.

import { tell } from "./input.js";

const FIRST = "the first entry";
const SECOND = "away from the title";

/** What the game last asked for. */
let wanted = { can_go_back: false, is_link_spent: false };
/** The address's parameters, which both entries are to show. */
let search = location.search;
/** The page has moved through the history itself, and has not yet arrived. */
let isTravelling = false;
/** The player has gone back, so the second entry lies ahead. */
let isSecondAhead = false;

addEventListener("popstate", () => {
  isSecondAhead = !isTravelling && history.state === FIRST;
  isTravelling = false;
  if (isSecondAhead && wanted.can_go_back) tell("Back");
  else follow(wanted);
});

/** @returns {string[][]} */
export function parameters() {
  return [...new URLSearchParams(location.search)];
}

/**
 * @param {string[][]} parameters
 * @returns {string} an address to share. In a frame, as on itch.io, only the build knows the public one.
 */
export function linkTo(parameters) {
  const canonical = document.querySelector("link[rel=canonical]");
  const address = new URL(canonical instanceof HTMLLinkElement ? canonical.href : location.href);
  address.search = String(new URLSearchParams(parameters));
  address.hash = "";
  return address.href;
}

/** @param {typeof wanted} page */
export function follow(page) {
  wanted = page;
  if (isTravelling) return;
  if (page.is_link_spent) search = "";
  const entry = history.state === SECOND ? SECOND : FIRST;
  if (history.state !== entry || location.search !== search) {
    // A path alone would be taken for a host's name if it began with two slashes.
    const address = new URL(location.href);
    address.search = search;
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

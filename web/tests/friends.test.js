// A friend's link in a browser: its fragment, another browser, a reload, and a tab that is already open.
// The harness fails any test in which a request leaves the page's folder.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { PHONE, begin } from "./harness.js";

const MARKUP = "<img src=x>";

const { visit, end } = await begin();
after(end);

/** Someone else makes it, in a browser of their own. */
async function challengeFrom(name) {
  let link;
  await visit({}, async (sender) => {
    await sender.open("?game=battleship");
    await sender.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await sender.press("Challenge a friend", "Random", "Start");
    link = new URL(await sender.page.getByRole("textbox", { name: "Link" }).inputValue());
  });
  return link;
}

describe("a friend's link", () => {
  test("opens in another browser, keeps a name as text, and gives no fresh try after a reload", async () => {
    const link = await challengeFrom(MARKUP);
    assert.equal(link.search, "");
    assert.match(link.hash, /^#friend=1-[a-z2-7]+$/);
    await visit(PHONE, async (friend) => {
      await friend.open(link.hash);
      await friend.see(`Sink ${MARKUP}'s fleet`);
      assert.equal(await friend.page.locator("img[src=x]").count(), 0);
      await friend.audit("a hunt");
      await friend.press("Target E5: unknown", "Fire");
      await friend.see("Shots: 1");
      await friend.page.reload();
      await friend.see("Shots: 1");
      await friend.press("Leave");
      await friend.button("Challenge a friend").waitFor();
      assert.equal(new URL(friend.page.url()).hash, "");
    });
  });

  test("opens in a tab that has the game open, and says when it is cut", async () => {
    const link = await challengeFrom("Ann");
    await visit({}, async (friend) => {
      await friend.open();
      await friend.page.goto(link.href);
      await friend.see("Sink Ann's fleet");
      for (const cut of [link.href.slice(0, -4), link.href.replace(/end=.*/, "")]) {
        await friend.page.goto("about:blank");
        await friend.page.goto(cut);
        await friend.hear("cut short or altered");
      }
    });
  });
});

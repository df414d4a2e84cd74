// What a first visit asks the server for, in any browser.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./harness.js";

/** Runs in the page, and settles once the service worker has every file. */
export async function isKeptForOffline() {
  await navigator.serviceWorker.ready;
}

/** This server allows no caching, and still no file of the release is asked for twice. */
export function assertOneDownloadEach({ requests }) {
  const release = readdirSync(join(ROOT, "dist")).find((name) => name.startsWith("release-"));
  const ofRelease = requests.filter(({ url }) => url.includes(release));
  const names = ofRelease.map(({ url }) => url.split("/").pop());
  assert.deepEqual(names.sort(), readdirSync(join(ROOT, "dist", release)).sort());
}

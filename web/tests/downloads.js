// What a first visit asks the server for, in any browser.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./harness.js";

/** Runs in the page, and settles once the service worker has every file. */
export async function isKeptForOffline() {
  await navigator.serviceWorker.ready;
}

/** This server allows no caching, so the worker has to ask again for the small files, but for no others. */
export function assertOneDownloadEach({ requests }) {
  const release = readdirSync(join(ROOT, "dist")).find((name) => name.startsWith("release-"));
  const isFromWorker = ({ headers }) => headers.referer.endsWith("service-worker.js");
  const names = (some) => some.map(({ url }) => url.split("/").pop()).sort();
  const ofRelease = requests.filter(({ url }) => url.includes(release));
  const byPage = ofRelease.filter((request) => !isFromWorker(request));
  assert.deepEqual(names(byPage), readdirSync(join(ROOT, "dist", release)).sort());
  assert.deepEqual(names(ofRelease).filter((name) => !/\.(js|css)$/.test(name)), ["hold.webp", "sea.webp", "sink-or-swarm.wasm", "title.webp"]);
}

// Keeps one whole release for playing offline. build.sh fills in the two constants.
//
// A release's files are in a folder named after their contents, and only index.html says which.
// So whichever index.html a visit gets, from the network or from here, it cannot mix two releases.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches are shared by every site on a host, so the name says which this is.
const PREFIX = `sink-or-swarm ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
/** On a poor connection, the kept page is used after this long. */
const PATIENCE_MS = 3000;

/**
 * A release's file never changes, so any copy will do: the one that offline.js has handed over,
 * one that the last worker has fetched, or one in the browser's own cache, however old.
 * @param {string} file
 * @param {Cache} cache
 */
async function keep(file, cache) {
  if (await cache.match(file)) return;
  const copy = await caches.match(file);
  if (copy) await cache.put(file, copy);
  else await cache.add(new Request(file, { cache: "force-cache" }));
}

async function install() {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error("the host is between two releases");
  const cache = await caches.open(CACHE);
  await cache.addAll(["icon.svg", "manifest.webmanifest"]);
  await Promise.all(FILES.split(" ").map((file) => keep(`${RELEASE}/${file}`, cache)));
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * Fetches the page, and with it each file that it names. A new release that arrived in part
 * would leave the player with a progress bar in place of the game that is kept here.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function fetchWhole(request) {
  const page = await fetch(request, { cache: "no-cache" });
  if (page.status >= 400) throw new Error(`the server answered ${page.status}`);
  const files = new Set((await page.clone().text()).match(/release-\w+\/[\w.-]+/g));
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map((file) => keep(file, cache)));
  return page;
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { request } = event;
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  const kept = await caches.match(isPage ? "./" : request, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const fresh = fetchWhole(request).catch(() => kept);
  event.waitUntil(fresh);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));

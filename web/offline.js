// Has the service worker keep the game, without a second download of what the page has fetched.

/** The folder that this script is in. */
const RELEASE = new URL(import.meta.url).pathname.split("/").at(-2);

async function handOver() {
  // service-worker.js gives its cache the same name.
  const cache = await caches.open(`sink-or-swarm ${new URL(".", location.href)} ${RELEASE}`);
  for (const [name, response] of Object.entries(window.downloads)) {
    await cache.put(new URL(name, import.meta.url), await response);
  }
}

export async function keepForOffline() {
  try {
    // A worker that is already in charge has kept the files on their way here.
    if (!navigator.serviceWorker.controller) await handOver();
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without it the game still plays, but only online.
  }
}

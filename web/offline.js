// Has the service worker keep the game, without a second download of what the page has fetched.

async function handOver() {
  // service-worker.js gives its cache the same name.
  const cache = await caches.open(`sink-or-swarm ${new URL(".", location.href)} ${window.release}`);
  for (const [name, response] of Object.entries(window.downloads)) {
    await cache.put(`${window.release}/${name}`, await response);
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

// The large files: fetching each once, and counting its bytes as they come.

/**
 * @param {string} name of a file of this release. index.html may have begun to fetch it.
 * @param {(bytes: number) => void} onProgress
 * @param {string} type
 * @returns {Promise<Response>}
 */
export async function download(name, onProgress, type) {
  window.downloads[name] ??= fetch(`${window.release}/${name}`);
  const response = await window.downloads[name];
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onProgress(chunk.length);
      next.enqueue(chunk);
    },
  });
  // The original stays unread, for offline.js.
  const body = response.clone().body?.pipeThrough(counter);
  // Some hosts give WebAssembly the wrong type, which compiling as it streams would refuse.
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @param {string} name of a file whose download has failed, so that the next asks the server again */
export function forget(name) {
  delete window.downloads[name];
}

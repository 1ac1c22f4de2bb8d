// Fetches the large files, whole or not at all.

import { AntecedeError } from "./error.js";
import { request } from "./platform.js";

/** The service worker knows this cache by name too, and drops what a release no longer needs. */
const CACHE = "antecede-assets";
/** A connection that has been silent for this many milliseconds has been cut off. */
const PATIENCE = 45_000;

/**
 * @param {import("./assets.js").Asset} asset
 * @param {boolean} keep Whether to use Cache Storage. It is a saving only, so its failures are passed over.
 * @param {(loaded: number) => void} onProgress
 * @returns {Promise<Blob>}
 */
export async function download(asset, keep, onProgress) {
  const cache = keep ? await globalThis.caches?.open(CACHE).catch(() => undefined) : undefined;
  const kept = await cache
    ?.match(asset.url)
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (kept?.size === asset.size) return kept;

  const blob = await fetchWhole(asset, onProgress).catch((cause) => {
    throw new AntecedeError("download", `could not fetch ${asset.url}: ${cause.message}`, { cause });
  });
  await cache?.put(asset.url, new Response(blob)).catch(() => {});
  return blob;
}

/** Files that did not load. The browser's own cache may hold the bad copy, so the next try goes past it. */
const suspect = new Set();

/**
 * Drops a file whose content proved to be damaged.
 * @param {import("./assets.js").Asset} asset
 */
export async function discard({ url }) {
  suspect.add(url.href);
  await globalThis.caches
    ?.open(CACHE)
    .then((cache) => cache.delete(url))
    .catch(() => {});
}

/**
 * @param {import("./assets.js").Asset} asset
 * @param {(loaded: number) => void} onProgress
 */
async function fetchWhole({ url, size }, onProgress) {
  const silence = new AbortController();
  const wait = () => setTimeout(() => silence.abort(new Error("the connection went silent")), PATIENCE);
  let timer = wait();
  try {
    onProgress(0);
    const response = await request(url, {
      signal: silence.signal,
      cache: suspect.has(url.href) ? "reload" : "default",
    });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let loaded = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = wait();
      chunks.push(next.value);
      loaded += next.value.length;
      onProgress(Math.min(loaded, size));
    }
    if (loaded !== size) throw new Error(`${loaded} bytes arrived, not ${size}`);
    return new Blob(chunks);
  } catch (error) {
    suspect.add(url.href);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

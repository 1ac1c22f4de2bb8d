// The few things that differ between browsers and Node. Node's modules are not imported, so bundlers leave them be.

/** @type {((name: string) => any) | undefined} */
const builtin = /** @type {any} */ (globalThis).process?.getBuiltinModule;

/**
 * `fetch`, which in Node also reads files.
 * @param {URL} url
 * @param {RequestInit} options
 */
export async function request(url, options) {
  if (builtin && url.protocol === "file:") return new Response(await builtin("node:fs/promises").readFile(url));
  return fetch(url, options);
}

/**
 * @typedef {object} Spawned
 * @property {(message: unknown) => void} send
 * @property {(busy: boolean) => void} hold Whether the thread should keep Node running.
 * @property {() => void} stop
 */

/**
 * Starts worker.js.
 * @param {(message: any) => void} onMessage
 * @param {(message: string) => void} onError
 * @returns {Spawned}
 */
export function spawn(onMessage, onError) {
  if (builtin) {
    const { Worker: NodeWorker } = builtin("node:worker_threads");
    // Spelled so that bundlers do not copy the script a second time.
    const script = import.meta.url.replace(/[^/]*$/, "worker.js");
    const worker = new NodeWorker(new URL(script), { execArgv: [] });
    worker.on("message", onMessage).on("error", (/** @type {Error} */ error) => onError(error.message));
    return {
      send: (message) => worker.postMessage(message),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onError(event.message ?? "the worker did not start");
  };
  return { send: (message) => worker.postMessage(message), hold: () => {}, stop: () => worker.terminate() };
}

/**
 * A worker's way to the thread that started it.
 * @returns {MessagePort}
 */
export function parentPort() {
  return builtin ? builtin("node:worker_threads").parentPort : /** @type {any} */ (self);
}

/** With a text of more UTF-16 units than this, a third thread would take a page past 500 MB. */
const HUGE = 600_000;

/**
 * How many threads to use: one core is left for the page, and each thread holds a copy of the model.
 * @param {number} length That of the text.
 */
export function suitableWorkers(length) {
  const cores = builtin ? builtin("node:os").availableParallelism() : navigator.hardwareConcurrency;
  const gigabytes = /** @type {any} */ (globalThis).navigator?.deviceMemory ?? 4;
  return Math.max(1, Math.min(cores - 1, Math.floor(gigabytes / 2), length > HUGE ? 2 : 3));
}

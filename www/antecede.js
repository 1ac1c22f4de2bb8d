// The public JavaScript interface. The page uses it too.

import { ASSETS } from "./runtime/assets.js";
import { discard, download } from "./runtime/download.js";
import { AntecedeError } from "./runtime/error.js";
import { compile, moduleAsset } from "./runtime/module.js";
import { suitableWorkers } from "./runtime/platform.js";
import { analyzeInSlices } from "./runtime/slices.js";
import { readReport, Thread } from "./runtime/thread.js";

export { AntecedeError };

/** @typedef {import("./report.js").Report} Report */
/** @typedef {import("./report.js").Mention} Mention */
/** @typedef {import("./report.js").Slot} Slot */
/** @typedef {import("./report.js").Engine} Engine */
/** @typedef {import("./report.js").LoadOptions} LoadOptions */
/** @typedef {import("./report.js").AnalyzeOptions} AnalyzeOptions */

/**
 * @typedef {object} Analyzer
 * @property {(text: string, options?: AnalyzeOptions) => Promise<Report>} analyze Calls take turns. Passages
 * that an earlier call has seen come from a cache.
 * @property {(engine: Engine, onProgress?: LoadOptions["onProgress"]) => Promise<void>} prepare Fetches an engine's
 * models ahead of time. `analyze` does so by itself otherwise.
 * @property {() => void} close Stops the workers and frees their memory.
 */

/** A text of fewer UTF-16 units is analysed in one go. */
const SHORT = 4000;

/**
 * Fetches the model and starts it in a worker.
 * @param {LoadOptions} [options]
 * @returns {Promise<Analyzer>}
 */
export async function load({ onProgress, workers, keep = false } = {}) {
  if (workers !== undefined && (!Number.isInteger(workers) || workers < 1)) {
    throw new AntecedeError("options", "workers must be 1 or more");
  }
  const code = moduleAsset().size;
  const total = code + ASSETS.neural.size;
  const module = await compile(keep, (loaded) => onProgress?.({ loaded, total }));
  const model = await download(ASSETS.neural, keep, (loaded) => onProgress?.({ loaded: code + loaded, total }));

  async function start() {
    const started = new Thread();
    await loading(ASSETS.neural, started.call("start", module, model)).catch((error) => {
      started.close();
      throw error;
    });
    return started;
  }

  let thread = await start();
  let closed = false;
  /** @type {Promise<Blob> | undefined} */
  let classical;
  /** @type {WeakSet<Thread>} */
  const equipped = new WeakSet();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * Runs a task after all earlier ones, on a sound thread.
   * @template T
   * @param {() => Promise<T>} task
   */
  function inTurn(task) {
    const result = queue.then(async () => {
      if (!thread.alive && !closed) thread = await start();
      if (closed) thread.close();
      return task();
    });
    queue = Promise.allSettled([result]).then(() => {});
    return result;
  }

  /** @type {Analyzer["prepare"]} */
  async function prepare(engine, onFetched = onProgress) {
    if (engine !== "sieve" && engine !== "pair") return;
    const { size } = ASSETS.classical;
    classical ??= download(ASSETS.classical, keep, (loaded) => onFetched?.({ loaded, total: size }));
    try {
      const models = await classical;
      await inTurn(async () => {
        if (!equipped.has(thread)) await loading(ASSETS.classical, thread.call("addClassical", models));
        equipped.add(thread);
      });
    } catch (error) {
      classical = undefined;
      throw error;
    }
  }

  /** @type {Analyzer["analyze"]} */
  async function analyze(text, options = {}) {
    const { signal, onProgress, onPartial, ...settings } = options;
    if (typeof text !== "string") throw new AntecedeError("options", "the text must be a string");
    await prepare(settings.engine ?? "neural");
    const threads = workers ?? suitableWorkers(text.length);
    const whole = text.length < SHORT || (threads === 1 && !signal && !onProgress && !onPartial);
    const json = await inTurn(() => {
      signal?.throwIfAborted();
      if (whole) return thread.call("analyze", text, settings);
      return analyzeInSlices(thread, Array(threads - 1).fill(start), text, options);
    });
    signal?.throwIfAborted();
    return readReport(json);
  }

  function close() {
    closed = true;
    thread.close();
  }

  return { analyze, prepare, close };
}

/**
 * Waits for a worker to load a file. If the file proves damaged, the next try fetches it afresh.
 * @param {import("./runtime/assets.js").Asset} asset
 * @param {Promise<void>} attempt
 */
async function loading(asset, attempt) {
  try {
    await attempt;
  } catch (error) {
    if (error instanceof AntecedeError && error.code === "model") await discard(asset);
    throw error;
  }
}

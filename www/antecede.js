// The public JavaScript interface. The page uses it too.

import { ASSETS } from "./runtime/assets.js";
import { discard, download } from "./runtime/download.js";
import { AntecedeError } from "./runtime/error.js";
import { compile, moduleAsset } from "./runtime/module.js";
import { suitableWorkers } from "./runtime/platform.js";
import { analyzeInSlices } from "./runtime/slices.js";
import { Thread } from "./runtime/thread.js";

export { AntecedeError };

/** @typedef {import("./report.js").Report} Report */
/** @typedef {import("./report.js").Mention} Mention */
/** @typedef {import("./report.js").Slot} Slot */
/** @typedef {import("./report.js").LoadOptions} LoadOptions */
/** @typedef {import("./report.js").AnalyzeOptions} AnalyzeOptions */

/**
 * @typedef {object} Analyzer
 * @property {(text: string, options?: AnalyzeOptions) => Promise<Report>} analyze Calls are served in order. Passages
 * that an earlier call has seen come from a cache.
 * @property {() => void} close Stops the workers and frees their memory.
 */

/** A text of fewer UTF-16 units is analysed in one go. */
const SHORT = 4000;

/**
 * Fetches the model and starts it in a worker.
 * @param {LoadOptions} [options]
 * @returns {Promise<Analyzer>}
 */
export async function load({ onProgress, workers = suitableWorkers(), keep = false } = {}) {
  if (!Number.isInteger(workers) || workers < 1) throw new AntecedeError("options", "workers must be 1 or more");
  const code = moduleAsset().size;
  const module = await compile(keep, (loaded) => onProgress?.({ loaded, total: code + ASSETS.neural.size }));
  const model = await download(ASSETS.neural, keep, (loaded) =>
    onProgress?.({ loaded: code + loaded, total: code + ASSETS.neural.size }),
  );

  async function start() {
    const started = new Thread();
    try {
      await started.call("start", module, model);
      return started;
    } catch (error) {
      started.close();
      if (error instanceof AntecedeError && error.code === "model") await discard(ASSETS.neural);
      throw error;
    }
  }

  let thread = await start();
  let closed = false;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @type {Analyzer["analyze"]} */
  async function run(text, options = {}) {
    const { signal, onProgress, onPartial, ...settings } = options;
    if (typeof text !== "string") throw new AntecedeError("options", "the text must be a string");
    signal?.throwIfAborted();
    if (!thread.alive && !closed) thread = await start();
    if (closed) thread.close();
    const whole = text.length < SHORT || (workers === 1 && !signal && !onProgress && !onPartial);
    const json = await (whole
      ? thread.call("analyze", text, settings)
      : analyzeInSlices(thread, Array(workers - 1).fill(start), text, options));
    signal?.throwIfAborted();
    return JSON.parse(json);
  }

  return {
    analyze(text, options) {
      const report = queue.then(() => run(text, options));
      queue = report.then(
        () => {},
        () => {},
      );
      return report;
    },
    close() {
      closed = true;
      thread.close();
    },
  };
}

// Analyses a long text a few windows at a time, so that it can report progress, stop, and share out the work.

import { readReport } from "./thread.js";

/** @typedef {import("./thread.js").Thread} Thread */

/** Windows in a slice: a few tenths of a second of work. */
const SLICE = 6;
/** Work that ends within this many milliseconds needs no partial report. A small edit does. */
const MOMENT = 250;
/** More threads are worth starting when this many milliseconds of work remain. */
const LONG = 4000;
/** Each partial report covers this many times more than the last, which keeps their total cost linear. */
const GROWTH = 6;

/**
 * @param {Thread} thread Gathers all windows in its cache, and writes the reports.
 * @param {(() => Promise<Thread>)[]} reinforcements Each starts one more thread.
 * @param {string} text
 * @param {import("../report.js").AnalyzeOptions} options
 * @returns {Promise<Uint8Array>} The report, for `readReport`.
 */
export async function analyzeInSlices(thread, reinforcements, text, { signal, onProgress, onPartial, ...settings }) {
  const windows = await thread.call("plan", text, settings);
  const began = performance.now();
  let taken = 0;
  let done = 0;
  let reported = 0;
  let over = false;
  /** @type {Promise<void>[]} */
  const lent = [];

  /** @returns {[number, number]} */
  const take = () => [taken, (taken = Math.min(taken + SLICE, windows))];
  const finish = (/** @type {[number, number]} */ [from, to]) => over || onProgress?.((done += to - from) / windows);

  /** @param {() => Promise<Thread>} start */
  async function reinforce(start) {
    const extra = await start();
    try {
      await extra.call("plan", text, settings);
      while (taken < windows && !over) {
        const slice = take();
        const shared = extra.call("export", ...slice).then((encoded) => thread.call("import", encoded));
        lent.push(shared.catch(() => {}));
        await shared;
        finish(slice);
      }
    } finally {
      extra.close();
    }
  }

  try {
    while (taken < windows) {
      signal?.throwIfAborted();
      const slice = take();
      await thread.call("encode", ...slice);
      signal?.throwIfAborted();
      finish(slice);
      const elapsed = performance.now() - began;
      if (elapsed < MOMENT) continue;
      if ((elapsed / done) * (windows - done) > LONG) {
        // A report encodes whatever is missing, so a thread that fails costs only time.
        for (const start of reinforcements.splice(0)) reinforce(start).catch(() => {});
      }
      if (onPartial && done >= reported * GROWTH && done * 2 < windows) {
        reported = slice[1];
        const partial = await thread.call("report", reported);
        signal?.throwIfAborted();
        onPartial(readReport(partial));
      }
    }
    await Promise.all(lent);
    signal?.throwIfAborted();
    return await thread.call("report", windows);
  } finally {
    over = true;
  }
}

// Keeps an analysis of the text under way. The newest request wins.

import { AntecedeError } from "../antecede.js";
import { analyzerFor } from "../app/services.js";

/** @typedef {import("../report.js").Report} Report */
/**
 * @typedef {{ state: "waiting" | "done" | "cancelled" } | { state: "working", done?: number }
 *   | { state: "failed", code: string }} Status
 */

/** A progress bar for fewer milliseconds of work would only flicker. */
const NOTICEABLE = 500;

export class Analysis {
  /** @type {Status} "waiting" is for the model. */
  status = { state: "waiting" };
  #current = new AbortController();
  #onChange;
  #onReport;

  /**
   * @param {() => void} onChange
   * @param {(report: Report, whole: boolean) => void} onReport
   */
  constructor(onChange, onReport) {
    this.#onChange = onChange;
    this.#onReport = onReport;
  }

  /**
   * @param {string} text
   * @param {import("../report.js").Settings} settings
   * @param {{ delay: number, partial: boolean }} manner
   */
  async request(text, settings, { delay, partial }) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    const set = (/** @type {Status} */ status) => signal.aborted || this.#set(status);
    if (this.status.state !== "waiting") set({ state: "working" });
    try {
      await new Promise((resume) => setTimeout(resume, delay));
      if (signal.aborted) return;
      const ready = await analyzerFor(settings.engine);
      set({ state: "working" });
      const began = performance.now();
      const report = await ready.analyze(text, {
        ...settings,
        signal,
        onProgress: (done) => performance.now() - began > NOTICEABLE && set({ state: "working", done }),
        onPartial: partial ? (beginning) => this.#onReport(beginning, false) : undefined,
      });
      this.#onReport(report, true);
      set({ state: "done" });
    } catch (error) {
      if (signal.aborted) return;
      const known = error instanceof AntecedeError;
      set({ state: "failed", code: known ? error.code : "crash" });
      if (!known) throw error;
    }
  }

  /** Drops the work on a text that has since changed. */
  drop() {
    this.#current.abort();
  }

  cancel() {
    this.drop();
    this.#set({ state: "cancelled" });
  }

  /** @param {Status} status */
  #set(status) {
    this.status = status;
    this.#onChange();
  }
}

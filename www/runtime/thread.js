// One worker with the model loaded, called like an object.

import { AntecedeError } from "./error.js";
import { spawn } from "./platform.js";

/** @typedef {typeof import("./worker.js").methods} Methods */

export class Thread {
  /** @type {{ resolve: (value: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  /** @type {AntecedeError | undefined} */
  #ended;
  #worker = spawn(
    (reply) => this.#receive(reply),
    (message) => this.#end(new AntecedeError("crash", message)),
  );

  /** Whether it can still be called. A trap leaves the module's memory unsound, so it ends the thread. */
  get alive() {
    return !this.#ended;
  }

  /**
   * Calls a method of worker.js. Calls are answered in order.
   * @template {keyof Methods} Name
   * @param {Name} method
   * @param {Parameters<Methods[Name]>} parameters
   * @returns {Promise<Awaited<ReturnType<Methods[Name]>>>}
   */
  call(method, ...parameters) {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      this.#worker.send({ method, parameters });
      this.#waiting.push({ resolve, reject });
      this.#worker.hold(true);
    });
  }

  close() {
    this.#end(new AntecedeError("closed", "the analyzer is closed"));
  }

  /** @param {{ value?: unknown, code?: import("../report.js").ErrorCode, message: string }} reply */
  #receive({ value, code, message }) {
    if (code === "crash") return this.#end(new AntecedeError(code, message));
    const call = this.#waiting.shift();
    this.#worker.hold(this.#waiting.length > 0);
    if (code) call?.reject(new AntecedeError(code, message));
    else call?.resolve(value);
  }

  /** @param {AntecedeError} reason */
  #end(reason) {
    this.#ended ??= reason;
    this.#worker.stop();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}

/**
 * @param {Uint8Array} json As a worker sent it.
 * @returns {import("../report.js").Report}
 */
export function readReport(json) {
  return JSON.parse(new TextDecoder().decode(json));
}

// Runs the model, off the caller's thread.

import init, { Session } from "./core.js";
import { AntecedeError } from "./error.js";
import { parentPort } from "./platform.js";

/** @typedef {import("../report.js").Settings} Settings */

/** @type {Session} */
let session;

/** @param {Blob} packed */
async function unpack(packed) {
  try {
    return new Uint8Array(
      await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
  } catch (cause) {
    throw new AntecedeError("model", "the model file is damaged", { cause });
  }
}

export const methods = {
  /**
   * @param {WebAssembly.Module} module
   * @param {Blob} model
   */
  async start(module, model) {
    const [weights] = await Promise.all([unpack(model), init({ module_or_path: module })]);
    session = new Session(weights);
  },
  /** @param {Blob} models */
  async addClassical(models) {
    session.add_classical(await unpack(models));
  },
  analyze: (/** @type {string} */ text, /** @type {Settings} */ settings) =>
    session.analyze(text, JSON.stringify(settings)),
  plan: (/** @type {string} */ text, /** @type {Settings} */ settings) => session.plan(text, JSON.stringify(settings)),
  encode: (/** @type {number} */ from, /** @type {number} */ to) => session.encode(from, to),
  export: (/** @type {number} */ from, /** @type {number} */ to) => session.export(from, to),
  import: (/** @type {Uint8Array} */ windows) => session.import(windows),
  report: (/** @type {number} */ windows) => session.report(windows),
};

const port = parentPort();
let queue = Promise.resolve();

port.onmessage = ({ data: { method, parameters } }) => {
  queue = queue.then(async () => {
    try {
      const value = await /** @type {any} */ (methods)[method](...parameters);
      port.postMessage({ value }, value instanceof Uint8Array ? [value.buffer] : []);
    } catch (error) {
      // Errors that the core means to raise carry a code.
      const { code, message } = /** @type {AntecedeError} */ (error);
      port.postMessage({ code: typeof code === "string" ? code : "crash", message });
    }
  });
};

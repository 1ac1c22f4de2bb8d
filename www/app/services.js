// The page's one analyzer and one core, with their downloads shown in the banner.

import { load } from "../antecede.js";
import * as wasm from "../runtime/core.js";
import { compile } from "../runtime/module.js";
import { showBanner } from "./banner.js";
import { h } from "./dom.js";
import { t } from "./wording.js";

/**
 * Runs a download until it succeeds. After a failure it waits for the user, or for the network to return.
 * @template T
 * @param {string} name The banner's name.
 * @param {(onProgress: (progress: import("../report.js").Download) => void) => Promise<T>} download
 * @param {AbortSignal} [signal] Gives up waiting.
 * @returns {Promise<T>}
 */
async function persist(name, download, signal) {
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await download((progress) => showBanner(name, () => progressBar(progress)));
    } catch (error) {
      const { code, message } = /** @type {import("../antecede.js").AntecedeError} */ (error);
      const key = code === "download" || code === "unsupported" ? `download.${code}` : "download.damaged";
      signal?.throwIfAborted();
      await new Promise((retry) => {
        signal?.addEventListener("abort", retry);
        addEventListener("online", retry, { once: true });
        showBanner(name, () => [
          h("span", { role: "alert" }, t(key, { message })),
          code !== "unsupported" && h("button", { class: "button", onclick: retry }, t("download.retry")),
        ]);
      });
    } finally {
      showBanner(name, null);
    }
  }
}

/** @param {import("../report.js").Download} progress */
function progressBar({ loaded, total }) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  return [
    h("span", {}, t("download.progress", { loaded: megabytes(loaded), total: megabytes(total) })),
    h("progress", { value: loaded, max: total, "aria-label": t("download.label") }),
  ];
}

/** @type {Promise<import("../antecede.js").Analyzer> | undefined} */
let analyzing;
/** @type {Promise<typeof wasm> | undefined} */
let loading;

/** The analyzer. The first call fetches the model. */
export function analyzer() {
  // The core comes first: it explains the worked example while the model is still on its way.
  analyzing ??= core().then(() => persist("model", (onProgress) => load({ onProgress, keep: true })));
  return analyzing;
}

/** @type {{ fetched: Promise<void>, unwanted: AbortController } | undefined} */
let classical;

/**
 * The analyzer, once it has the models of this engine.
 * @param {import("../report.js").Engine} [engine]
 */
export async function analyzerFor(engine = "neural") {
  const ready = await analyzer();
  if (engine === "neural") {
    classical?.unwanted.abort();
    classical = undefined;
    return ready;
  }
  if (!classical) {
    const unwanted = new AbortController();
    classical = {
      unwanted,
      fetched: persist("engine", (progress) => ready.prepare(engine, progress), unwanted.signal),
    };
  }
  await classical.fetched;
  return ready;
}

/** The Rust functions that need no model. They run on this thread. */
export function core() {
  loading ??= persist("core", async () => {
    await wasm.default({ module_or_path: await compile(true) });
    return wasm;
  });
  return loading;
}

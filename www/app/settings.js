// The two records that the shell and the checker keep. tests/browser/fixtures holds a sample of each version.

import { stored } from "./store.js";

export const settings = stored("settings", 1, {
  /** "en" or "ja"; empty follows the browser. */
  language: "",
  /** "light" or "dark"; empty follows the system. */
  theme: "",
  layers: { links: true, classes: true, articles: true, information: false },
  hints: false,
  fill: false,
  engine: /** @type {import("../report.js").Engine} */ ("neural"),
  /** Phrases, in lower case, whose articles are never marked. */
  ignoredTerms: /** @type {string[]} */ ([]),
});

export const draft = stored("draft", 1, {
  /** Null until the user has written or chosen a text. */
  text: /** @type {string | null} */ (null),
  corrections: /** @type {import("../report.js").Correction[]} */ ([]),
  /** The head words of findings that were ignored once. */
  ignored: /** @type {import("../report.js").Extent[]} */ ([]),
});

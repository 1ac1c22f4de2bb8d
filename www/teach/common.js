// What the three views load first: their wording, their styles and the core.

import { stylesheet } from "../app/dom.js";
import { core } from "../app/services.js";
import { wording } from "../app/wording.js";

export const [t, wasm] = await Promise.all([
  wording(new URL("./wording/", import.meta.url)),
  core(),
  stylesheet(new URL("./teach.css", import.meta.url)),
  stylesheet(new URL("./sheet.css", import.meta.url)),
]);

/**
 * What the core, the analyzer or the file reader has to tell the user.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// Reads the text of a file that the user opened.

import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { core } from "./services.js";
import { language, t } from "./wording.js";

/**
 * Reads a .txt or .docx file. Where it is not Unicode, the user chooses its encoding, with a preview.
 * @param {File} file
 * @returns {Promise<string>} Rejects with a message for the user.
 */
export async function readText(file) {
  const wasm = await core();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const read = (/** @type {string | undefined} */ encoding) => wasm.readFile(bytes, encoding, language());
  let result = read(undefined);

  if ("problem" in result && result.problem === "encoding") {
    const preview = h("p", { class: "preview", role: "status" });
    const options = wasm.encodings(language()).map(({ label, name }) => h("option", { value: label }, name));
    const choice = h("select", { class: "field", onchange: show }, options);
    function show() {
      const attempt = read(choice.value);
      preview.textContent = "problem" in attempt ? attempt.message : attempt.text.slice(0, 300);
    }
    show();
    const content = [h("p", {}, result.message), h("label", { class: "row" }, t("file.encoding"), choice), preview];
    if (await ask(file.name, content, t("file.open"))) result = read(choice.value);
  }
  if ("problem" in result) throw new Error(result.message);
  return result.text;
}

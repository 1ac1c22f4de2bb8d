// What can be done to the text as a whole: examples, files, copying and spelling out.

import { ask } from "../app/dialog.js";
import { h } from "../app/dom.js";
import { readText } from "../app/files.js";
import { notify } from "../app/notice.js";
import { core } from "../app/services.js";
import { t } from "../app/wording.js";
import { EXAMPLES, WITHOUT_ARTICLES } from "./examples.js";

/** @typedef {import("./checker.js").Checker} Checker */

/** The core's limit, which the page applies before a longer text can choke the browser. */
export const MOST_CHARACTERS = 1_000_000;

/**
 * Says so, if a text is over the limit.
 * @param {string} text
 */
export function refuse(text) {
  const { length } = text;
  const over = length > MOST_CHARACTERS && (length > 2 * MOST_CHARACTERS || [...text].length > MOST_CHARACTERS);
  if (over) notify(t("text.too_long", { most: MOST_CHARACTERS }));
  return over;
}

/**
 * Replaces the text, but asks first if it is the reader's own.
 * @param {Checker} checker
 * @param {string} text
 * @param {boolean} [fill]
 */
async function replace(checker, text, fill) {
  const current = checker.editor.text;
  const own = current.trim() !== "" && !Object.values(EXAMPLES).includes(current);
  if (own && !(await ask(t("replace.title"), [h("p", {}, t("replace.warning"))], t("replace.confirm")))) return;
  // The setting belongs to that example, and would mislead on the next text.
  if (fill || current === EXAMPLES[WITHOUT_ARTICLES]) checker.configure({ fill: Boolean(fill) });
  checker.replaceText(text);
  scrollTo(0, 0);
}

/**
 * @param {Checker} checker
 * @param {keyof typeof EXAMPLES} name
 */
export function openExample(checker, name) {
  return replace(checker, EXAMPLES[name], name === WITHOUT_ARTICLES);
}

/** @param {Checker} checker */
export async function startAfresh(checker) {
  await replace(checker, "");
  checker.editor.input.focus();
}

/**
 * @param {Checker} checker
 * @param {File} file
 */
export async function openFile(checker, file) {
  try {
    const text = await readText(file);
    if (!refuse(text)) await replace(checker, text);
  } catch (error) {
    notify(`${file.name}: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * @param {string} text
 * @returns {Promise<string>} A message that says whether it worked.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return t("text.copied");
  } catch {
    return t("text.uncopied");
  }
}

/**
 * Shows the text with antecedents in the place of its pronouns. The draft changes only if the reader asks.
 * @param {Checker} checker
 */
export async function spellOut(checker) {
  const { text, report } = checker.marks;
  const result = (await core()).spellOut(text, report);
  const { edits } = result;
  if (edits.length === 0) return notify(t("spell.none"));

  const shown = edits.slice(0, 300);
  const end = edits[shown.length]?.start ?? text.length;
  const preview = h(
    "p",
    { class: "preview prose", lang: "en", tabindex: 0 },
    shown.flatMap((edit, index) => [text.slice(shown[index - 1]?.end ?? 0, edit.start), h("mark", {}, edit.text)]),
    text.slice(shown[shown.length - 1].end, end),
    end < text.length && "…",
  );
  const copied = h("span", { role: "status", class: "muted" });
  const onclick = async () => (copied.textContent = await copy(result.text));
  const content = [
    preview,
    h("p", { class: "row" }, h("button", { class: "button", onclick }, t("text.copy")), copied),
  ];
  if ((await ask(t("spell.title"), content, t("spell.apply"))) && checker.editor.text === text)
    checker.editor.apply(edits);
}

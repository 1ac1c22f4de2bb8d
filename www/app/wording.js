// The interface's words: one JSON file for each language.

import { settings } from "./settings.js";

/** @typedef {"en" | "ja"} Language */
/** @typedef {Record<string, string | Record<string, string>>} Messages */

/** @type {Language[]} */
const LANGUAGES = ["en", "ja"];

/** The chosen language, or else the first of the browser's that we have. */
export function language() {
  const wishes = [settings.value.language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.flatMap((wish) => LANGUAGES.filter((known) => known === wish))[0] ?? "en";
}

/**
 * Loads a folder's messages, and returns the function that looks one up.
 * `{name}` stands for a value, and `count` chooses among plural forms.
 * @param {URL} folder
 */
export async function wording(folder) {
  /** @type {Messages[]} */
  const tables = await Promise.all(
    LANGUAGES.map(async (name) => (await fetch(new URL(`${name}.json`, folder))).json()),
  );
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  return (key, values = {}) => {
    const current = language();
    const entry = tables[LANGUAGES.indexOf(current)][key];
    if (entry === undefined) throw new Error(`no ${current} wording for ${key}`);
    const message =
      typeof entry === "string"
        ? entry
        : (entry[new Intl.PluralRules(current).select(Number(values.count))] ?? entry.other);
    return message.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(current));
  };
}

/** The wording of the shell, the checker and the guide. */
export const t = await wording(new URL("../wording/", import.meta.url));

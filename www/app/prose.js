// Draws the styled sentences that the core writes.

import { h } from "./dom.js";

/** @typedef {{ text: string, style: string }[]} Prose */

/** @type {Record<string, "i" | "mark" | "del" | "ins" | undefined>} */
const TAGS = { cited: "i", marked: "mark", struck: "del", added: "ins" };

/**
 * Each styled run has its style as its class.
 * @param {Prose} runs
 */
export function prose(runs) {
  return runs.map(({ text, style }) => {
    if (style === "plain") return text;
    return h(TAGS[style] ?? "span", { class: style, lang: "en" }, text);
  });
}

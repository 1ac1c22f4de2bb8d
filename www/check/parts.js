// Small pieces that the cards and lists share.

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { language, t } from "../app/wording.js";
import { colour } from "./marks.js";

/** @typedef {import("../app/dom.js").Child} Child */

/**
 * @param {string} key Names the button across redraws, so that it keeps the focus.
 * @param {string} style
 * @param {() => unknown} onclick
 * @param {(Child | Child[])[]} label
 */
export function button(key, style, onclick, ...label) {
  return h("button", { class: style, "data-key": key, onclick }, ...label);
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} key The wording of its name.
 * @param {() => unknown} onclick
 */
export function iconButton(name, key, onclick, disabled = false) {
  const attributes = { class: "button quiet square", "data-key": key, "aria-label": t(key), title: t(key) };
  return h("button", { ...attributes, onclick, disabled }, icon(name));
}

/**
 * The user's words, cut short if need be.
 * @param {string} text
 */
export function words(text, most = 60) {
  const characters = [...text.slice(0, 2 * most + 2)];
  return h(
    "span",
    { class: "words", lang: "en" },
    characters.length > most ? `${characters.slice(0, most).join("")}…` : text,
  );
}

/** @param {number} share */
export function percent(share) {
  return share.toLocaleString(language(), { style: "percent" });
}

/**
 * A bar for a figure that is also written out.
 * @param {number} share
 */
export function bar(share) {
  const filled = h("span");
  filled.style.width = `${share * 100}%`;
  return h("span", { class: "bar" }, filled);
}

/**
 * A chain's number, in its colour.
 * @param {import("./marks.js").Chain} chain
 */
export function badge(chain) {
  const element = h("span", { class: "badge" }, chain.number);
  element.style.setProperty("--chain", colour(chain));
  return element;
}

/**
 * The frame of the card about the selection.
 * @param {import("./checker.js").Checker} checker
 * @param {Child} status
 * @param {(Child | Child[])[]} content
 */
export function card(checker, status, ...content) {
  const close = iconButton("close", "app.close", () => checker.select(undefined));
  return h("article", { class: "detail" }, h("div", { class: "eyebrow" }, status, close), ...content);
}

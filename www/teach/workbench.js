// A passage with items in it, beside a panel about the current one. On a phone the panel lies below.

import { fill, h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { t } from "./common.js";

/** @typedef {import("../app/dom.js").Child} Child */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {(index: number) => void} choose Makes an item the current one, and draws again.
 */
export function workbench(choose) {
  const passage = h("div", { class: "card prose passage", lang: "en", onkeydown });
  const panel = h("section", { class: "card stack bench-panel" });
  const items = () => [...passage.querySelectorAll("button")];
  let current = 0;

  /**
   * The passage is one tab stop, and the arrow keys move within it.
   * @param {KeyboardEvent} event
   */
  function onkeydown(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey || !items()[current + step]) return;
    event.preventDefault();
    go(current + step);
    items()[current].focus({ preventScroll: true });
  }

  /** @param {number} index */
  function go(index) {
    choose(index);
    const item = items()[current];
    if (!item) return;
    item.style.scrollMarginBottom = `${getComputedStyle(panel).bottom === "0px" ? panel.offsetHeight + 48 : 48}px`;
    item.scrollIntoView({ block: "nearest" });
  }

  return {
    element: h("div", { class: "bench" }, passage, panel),
    panel,
    go,

    /**
     * An item's place in the passage.
     * @param {number} index
     * @param {string} state Its classes.
     * @param {(Child | Child[])[]} content
     */
    item(index, state, ...content) {
      return h("button", { class: `item ${state}`, "data-key": `item-${index}`, onclick: () => go(index) }, ...content);
    },

    /**
     * The panel's first row: where we are, and the way to the neighbours.
     * @param {number} index
     * @param {number} count
     */
    stepper(index, count) {
      /** @type {(to: number, key: string, shape: "back" | "forward") => HTMLElement} */
      const step = (to, key, shape) =>
        h(
          "button",
          {
            class: "button quiet square",
            "aria-label": t(key),
            "data-key": key,
            onclick: () => go((to + count) % count),
          },
          icon(shape),
        );
      return h(
        "div",
        { class: "row stepper" },
        h("span", { class: "muted" }, t("bench.position", { number: index + 1, count })),
        step(index - 1, "bench.previous", "back"),
        step(index + 1, "bench.following", "forward"),
      );
    },

    /**
     * @param {Child[][]} paragraphs
     * @param {number} index The current item, or -1 for none.
     * @param {string} label The panel's name.
     * @param {(Child | Child[])[]} content The panel's content.
     */
    draw(paragraphs, index, label, ...content) {
      current = index;
      fill(
        passage,
        paragraphs.map((children) => h("p", {}, children)),
      );
      for (const [at, item] of items().entries()) {
        item.tabIndex = at === Math.max(index, 0) ? 0 : -1;
        if (at === index) item.setAttribute("aria-current", "true");
      }
      panel.ariaLabel = label;
      fill(panel, ...content);
    },
  };
}

/**
 * An article in a gap.
 * @param {string} article
 */
export function sign(article) {
  return ["a", "an", "the"].includes(article) ? article : "Ø";
}

/**
 * Words for screen readers alone, in the interface's language though they stand in English text.
 * @param {string} key
 */
export function spoken(key) {
  return h("span", { class: "visually-hidden", lang: document.documentElement.lang }, ` ${t(key)} `);
}

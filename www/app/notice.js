// Short messages, which screen readers hear too.

import { byId, fill, h } from "./dom.js";

const SHOWN_FOR = 7000;
let timer = 0;

/**
 * Shows a passing message.
 * @param {string} message
 */
export function notify(message) {
  const region = byId("notice");
  fill(region, h("p", {}, message));
  clearTimeout(timer);
  timer = window.setTimeout(() => fill(region), SHOWN_FOR);
}

/**
 * Tells screen readers what sighted users can already see.
 * @param {string} message
 */
export function announce(message) {
  fill(byId("announcement"), message);
}

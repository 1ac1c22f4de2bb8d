// Lasting messages about the page as a whole: downloads and updates.

import { byId, fill, h } from "./dom.js";

/** @type {Map<string, () => import("./dom.js").Child[]>} */
const banners = new Map();

/**
 * Shows, replaces or removes the banner of this name.
 * @param {string} name
 * @param {(() => import("./dom.js").Child[]) | null} content
 */
export function showBanner(name, content) {
  if (content) banners.set(name, content);
  else banners.delete(name);
  drawBanners();
}

export function drawBanners() {
  fill(
    byId("banners"),
    [...banners.values()].map((content) => h("div", { class: "banner" }, content())),
  );
}

// Prints the sheets that the core lays out, in place of the page.

import { h } from "../app/dom.js";
import { prose } from "../app/prose.js";

/** @typedef {import("../runtime/core.js").Sheet} Sheet */

/** The faces in sheet.css. A browser does not wait for them once it is printing. */
const FONTS = ["1em Literata", "italic 1em Literata", "600 1em Literata"];

/**
 * Makes these sheets what the browser prints, until the user next does something on the page.
 * @param {Sheet[]} sheets
 */
function stage(sheets) {
  /** @param {Sheet[number]} block */
  const paragraph = ({ kind, prose: runs }) =>
    h("p", { class: `sheet-${kind}`, lang: kind === "text" ? "en" : null }, prose(runs));
  const pages = sheets.map((sheet) => h("section", { class: "sheet" }, sheet.map(paragraph)));
  const printout = h("div", { id: "printout" }, pages);
  document.getElementById("printout")?.remove();
  document.body.append(printout);
  // Safari on iOS reports "afterprint" before it has drawn the pages.
  for (const type of ["pointerdown", "keydown", "hashchange"]) {
    addEventListener(type, () => printout.remove(), { once: true });
  }
}

/** @param {Sheet[]} sheets */
export async function printSheets(sheets) {
  await Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  stage(sheets);
  print();
}

/**
 * Makes the browser's own Print command print sheets while a view is shown.
 * @param {HTMLElement} view
 * @param {() => Sheet[] | null} sheets
 */
export function printInstead(view, sheets) {
  addEventListener("beforeprint", () => {
    const wanted = !view.hidden && !document.getElementById("printout") && sheets();
    if (wanted) stage(wanted);
  });
}

// Small controls that the three views share.

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { t } from "./common.js";

/**
 * A button that keeps the focus when it is drawn again.
 * @param {string} key The key of its label.
 * @param {() => unknown} onclick
 * @param {"primary" | "quiet" | ""} [look]
 */
export function button(key, onclick, look = "") {
  return h("button", { class: `button ${look}`, "data-key": key, onclick }, t(key));
}

/**
 * A button that opens the system's file picker.
 * @param {string} key The key of its label.
 * @param {(files: File[]) => unknown} take
 * @param {{ multiple?: boolean, look?: "primary" | "quiet" | "" }} [options]
 */
export function fileButton(key, take, { multiple = false, look = "" } = {}) {
  const input = h("input", { type: "file", accept: ".txt,.docx,.md", multiple, hidden: true });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  };
  return [button(key, () => input.click(), look), input];
}

/**
 * Lets files be dropped anywhere on a view.
 * @param {HTMLElement} element
 * @param {(files: File[]) => unknown} take
 */
export function acceptDrops(element, take) {
  /** @param {DragEvent} event */
  const handle = (event) => {
    if (element.hidden || !event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    element.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, handle);
}

/**
 * A link to the view that this one was opened from.
 * @param {string} href
 * @param {string} key The key of its label.
 */
export function backLink(href, key) {
  return h("a", { class: "back-link", href }, icon("back"), t(key));
}

/**
 * The name of a topic, linked to the guide if that has an entry for it.
 * @param {{ topic: string, label: string }} named
 */
export function topicLink({ topic, label }) {
  return topic === "reference" || topic === "other"
    ? h("span", {}, label)
    : h("a", { href: `#/guide/${topic}` }, label);
}

// Modal dialogs.

import { h } from "./dom.js";
import { t } from "./wording.js";

/**
 * Opens a dialog, and resolves to whether its action was taken.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {string} [action] The label of the confirming button. Without one, the dialog only informs.
 * @returns {Promise<boolean>}
 */
export function ask(title, content, action) {
  const button = (/** @type {string} */ label, /** @type {string} */ answer) =>
    h("button", { class: answer ? "button primary" : "button", onclick: () => dialog.close(answer) }, label);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h(
      "div",
      { class: "stack" },
      h("h2", {}, title),
      content,
      h(
        "div",
        { class: "row end" },
        button(t(action ? "app.cancel" : "app.close"), ""),
        action && button(action, "yes"),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

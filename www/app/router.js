// Shows the view that the address names: `#/name/argument`.

import { byId, fill, h } from "./dom.js";
import { t } from "./wording.js";

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(argument: string) => unknown} show Called on each entry, and when the language changes.
 */
/** @typedef {Record<string, () => Promise<{ create: () => View | Promise<View> }>>} Views */

/**
 * Starts routing. The first view is the home page. Views stay in the page, so they keep their state.
 * @param {Views} views
 * @returns {() => Promise<void>} Draws the current view again.
 */
export function route(views) {
  const names = Object.keys(views);
  /** @type {Map<string, Promise<View>>} */
  const made = new Map();
  const main = byId("main");

  async function show() {
    const address = location.hash;
    const [, asked, ...rest] = address.split("/");
    const name = names.includes(asked) ? asked : names[0];
    const link = (/** @type {string} */ to) =>
      h("a", { href: `#/${to}`, "data-key": to, "aria-current": to === name ? "page" : null }, t(`nav.${to}`));
    fill(byId("views"), names.map(link));
    document.title = name === names[0] ? t("app.title") : `${t(`nav.${name}`)} · antecede`;

    const making = made.get(name) ?? views[name]().then(({ create }) => create());
    made.set(name, making);
    const view = await making.catch(() => void made.delete(name));
    if (location.hash !== address) return;
    const element = view?.element ?? main.querySelector("#unavailable") ?? unavailable();
    if (!element.isConnected) main.append(element);
    for (const child of main.children) child.toggleAttribute("hidden", child !== element);
    await (view ? view.show(rest.join("/")) : making);
  }

  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    show();
  });
  show();
  return show;
}

function unavailable() {
  return h(
    "div",
    { id: "unavailable", class: "page stack" },
    h("h1", {}, t("app.unavailable")),
    h("p", {}, h("button", { class: "button primary", onclick: () => location.reload() }, t("download.retry"))),
  );
}

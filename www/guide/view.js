// The guide to the reasons. Its content comes from the core, which also writes the explanations on the cards.

import { fill, h, stylesheet } from "../app/dom.js";
import { prose } from "../app/prose.js";
import { core } from "../app/services.js";
import { language, t } from "../app/wording.js";

export async function create() {
  const [wasm] = await Promise.all([core(), stylesheet(new URL("guide.css", import.meta.url))]);
  const element = h("div", { class: "page stack guide" });

  /** @param {string} chosen A reason. */
  function show(chosen) {
    const { title, introduction, entries } = wasm.guide(language());
    const cards = entries.map(({ reason, label, article, rule, examples, caution }) =>
      h(
        "section",
        { class: "card", tabindex: -1, "aria-current": reason === chosen || null },
        h("header", {}, h("h2", {}, label), h("span", { class: "article" }, article)),
        h("p", {}, prose(rule)),
        h(
          "ul",
          { lang: "en" },
          examples.map((example) => h("li", {}, prose(example))),
        ),
        h("p", { class: "muted" }, prose(caution)),
        reason === chosen && h("a", { href: "#/check", class: "no-print" }, t("guide.back")),
      ),
    );
    fill(
      element,
      h("h1", {}, title),
      h("p", { class: "lead" }, prose(introduction)),
      h("div", { class: "reasons" }, cards),
    );
    const current = cards.find((card) => card.ariaCurrent);
    current?.focus({ preventScroll: true });
    current?.scrollIntoView({ block: "center" });
  }

  return { element, show };
}

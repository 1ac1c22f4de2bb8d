// The list of the people and things that the text mentions more than once, and the key to the marks.

import { h, svg } from "../app/dom.js";
import { settings } from "../app/settings.js";
import { t } from "../app/wording.js";
import { arrow, bracket } from "./arcs.js";
import { badge, button, words } from "./parts.js";

/** How many the list shows at first, and how many more at each request. */
export const PAGE = 20;

/**
 * @param {import("./checker.js").Checker} checker
 * @param {number} shown
 * @param {() => void} onMore
 */
export function entities(checker, shown, onMore) {
  const { marks, selected } = checker;
  const chains = marks.chains.filter(({ members }) => members.some(({ gone }) => !gone));
  const entries = chains.slice(0, shown).map((chain) => {
    const members = chain.members.filter(({ gone }) => !gone);
    const named = (/** @type {string} */ kind) => members.find(({ data }) => data.kind === kind);
    const { data } = named("name") ?? named("nominal") ?? members.reduce(shorter);
    const entry = button(
      `chain-${chain.number}`,
      "entry",
      () => checker.select(members.find((mark) => mark.data.antecedent !== null) ?? members[0], "reveal"),
      badge(chain),
      " ",
      words(marks.quote(data), 40),
      " ",
      h("span", { class: "muted" }, `${t(`class.${data.subclass ?? data.class}`)} ×${members.length}`),
    );
    if (selected?.type === "mention" && selected.chain === chain) entry.ariaCurrent = "true";
    return h("li", {}, entry);
  });
  return [
    h("h2", {}, t("entities.title")),
    entries.length > 0 ? h("ul", { class: "entries" }, entries) : h("p", { class: "tip" }, t("entities.none")),
    chains.length > shown && button("more", "link", onMore, t("entities.more", { count: chains.length - shown })),
    key(),
  ];
}

/**
 * Of two pronouns, the shorter makes the better name: "I", not "myself".
 * @param {import("./marks.js").MentionMark} a
 * @param {import("./marks.js").MentionMark} b
 */
function shorter(a, b) {
  return b.data.end - b.data.start < a.data.end - a.data.start ? b : a;
}

function key() {
  const [to, from] = [4, 36].map((x) => ({ left: x, right: x, middle: 16 }));
  const entry = (/** @type {string} */ name, /** @type {string} */ style, /** @type {Element[]} */ shapes) =>
    h(
      "li",
      {},
      svg("svg", { class: "overlay", "aria-hidden": true }, svg("g", { class: style }, shapes)),
      t(`key.${name}`),
    );
  const box = () => [svg("rect", { class: "wash", x: 4, y: 2, width: 32, height: 14, rx: 4 })];
  return h(
    "ul",
    { class: "key", "aria-label": t("key.title") },
    settings.value.layers.information
      ? [entry("given", "mention given", box()), entry("new", "mention new", box())]
      : [
          entry("refers", "arc", arrow(from, to, 0.1)),
          entry("equals", "arc", bracket(from, to, 0.1)),
          entry("doubtful", "arc doubtful", arrow(from, to, 0.1)),
        ],
    entry("either", "slot either", [svg("path", { class: "underline", d: "M4 11H36" })]),
  );
}

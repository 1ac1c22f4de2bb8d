// The card about one mention: its class, its link, and the way to correct that link.

import { h } from "../app/dom.js";
import { t } from "../app/wording.js";
import { candidates } from "./candidates.js";
import { doubtful } from "./marks.js";
import { badge, button, card, iconButton, percent, words } from "./parts.js";

/** @typedef {import("./checker.js").Checker} Checker */
/** @typedef {import("./marks.js").MentionMark} MentionMark */

/** How many earlier things the card offers as the right antecedent. Any other can be picked in the text. */
const CHOICES = 8;

/**
 * @param {Checker} checker
 * @param {MentionMark} mark
 */
export function mentionCard(checker, mark) {
  const { marks } = checker;
  const { chain, data } = mark;
  const antecedent = marks.antecedentOf(mark);
  const corrected = checker.isCorrected(mark);
  const slot = marks.counterpartOf(mark);
  const classes = [data.class, data.subclass].flatMap((name) => (name ? t(`class.${name}`) : []));
  const status = h(
    "span",
    { class: "row" },
    chain && badge(chain),
    [...classes, t(`information.${data.information}`)].join(" · "),
  );
  const title = h(
    "h3",
    {},
    words(marks.quote(data)),
    antecedent &&
      !checker.relinking && [
        h("span", { class: "becomes" }, data.link === "appositive" || data.link === "predicative" ? " = " : " → "),
        words(marks.quote(antecedent.data)),
      ],
  );
  if (checker.relinking) return card(checker, status, title, chooser(checker, mark));

  const link = data.link ?? (data.chain === null ? "nothing" : data.kind === "pronoun" ? "unknown" : "first");
  const sureness = doubtful(mark) ? "mention.doubtful" : "mention.confidence";
  return card(
    checker,
    status,
    title,
    h(
      "div",
      { class: "explanation" },
      h("p", {}, t(`link.${link}`)),
      h("p", { class: "muted" }, corrected ? t("mention.corrected") : t(sureness, { share: percent(data.confidence) })),
    ),
    h(
      "div",
      { class: "row" },
      button("relink", "button", () => checker.setRelinking(true), t("mention.correct")),
      corrected && button("reset", "button quiet", () => checker.relink(undefined), t("mention.reset")),
      chain && walker(checker, chain.members, chain.members.indexOf(mark)),
    ),
    (data.kind === "pronoun" || data.sieve) && candidates(checker, mark),
    slot &&
      h(
        "div",
        { class: "further" },
        button("other", "link", () => checker.select(slot), t("mention.article")),
      ),
  );
}

/**
 * Steps through the mentions of a chain.
 * @param {Checker} checker
 * @param {MentionMark[]} members
 * @param {number} index
 */
function walker(checker, members, index) {
  const go = (/** @type {number} */ step) => () =>
    checker.select(members.at((index + step) % members.length), "reveal");
  return h(
    "span",
    { class: "stepper" },
    iconButton("back", "mention.previous", go(-1)),
    t("stepper.place", { index: index + 1, count: members.length }),
    iconButton("forward", "mention.next", go(1)),
  );
}

/**
 * @param {Checker} checker
 * @param {MentionMark} mark
 */
function chooser(checker, mark) {
  const { marks } = checker;
  /** @type {Map<number | null, MentionMark>} The nearest mention of each thing, by name where it has one nearby. */
  const nearest = new Map();
  for (const other of marks.mentions.slice(Math.max(0, mark.index - 60), mark.index).reverse()) {
    const { chain, kind } = other.data;
    const known = nearest.get(chain)?.data.kind;
    if (chain !== null && !other.gone && (!known || (known === "pronoun" && kind !== "pronoun")))
      nearest.set(chain, other);
  }
  const choices = [...nearest.values()]
    .slice(0, CHOICES)
    .map((other) =>
      button(`choice-${other.index}`, "button", () => checker.relink(other), words(marks.quote(other.data), 28)),
    );
  return [
    h("div", { class: "explanation" }, h("p", {}, t("mention.choose"))),
    h("div", { class: "row choices" }, choices),
    h(
      "div",
      { class: "row" },
      button("nothing", "button", () => checker.relink(null), t("mention.nothing")),
      button("relink", "button quiet", () => checker.setRelinking(false), t("app.cancel")),
    ),
  ];
}

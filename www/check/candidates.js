// The antecedents that an engine weighed for a pronoun, each put in its place in the sentence.

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { settings } from "../app/settings.js";
import { t } from "../app/wording.js";
import { button, percent } from "./parts.js";

/** @typedef {import("./marks.js").MentionMark} MentionMark */

/** How many characters of the sentence to show on each side. */
const CONTEXT = 36;

/** The reader's choice holds from card to card. A small screen has no room at first. */
let open = matchMedia("(min-width: 56rem)").matches;

/**
 * @param {import("./checker.js").Checker} checker
 * @param {MentionMark} mark
 */
export function candidates(checker, mark) {
  const { marks } = checker;
  const { candidates = [], sieve, antecedent } = mark.data;
  if (!checker.explains)
    return h(
      "p",
      {},
      button("explain", "link", () => checker.explainAll(), t("candidates.show")),
    );
  if (candidates.length === 0 && !sieve) return null;

  const figure = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("div", {}, h("dt", {}, t(`candidates.${name}`)), h("dd", {}, value));
  const entries = candidates.map(({ mention, substitutability, class_agreement, score }) =>
    h(
      "li",
      { class: mention === antecedent ? "chosen" : null },
      mention === antecedent && [icon("check"), h("span", { class: "visually-hidden" }, t("candidates.chosen"))],
      substituted(marks, mark, marks.mentions[mention]),
      h(
        "dl",
        {},
        substitutability !== null && figure("substitutability", percent(substitutability)),
        figure("agreement", percent(class_agreement)),
        settings.value.engine !== "sieve" && figure("score", score.toFixed(2)),
      ),
    ),
  );
  /** @type {HTMLDetailsElement} */
  const details = h(
    "details",
    { class: "candidates", open, ontoggle: () => (open = details.open) },
    h("summary", { "data-key": "candidates" }, t("candidates.title")),
    sieve && h("p", {}, t("candidates.sieve", { sieve: t(`sieve.${sieve}`) })),
    h("ul", {}, entries),
  );
  return details;
}

/**
 * The words around a pronoun, with a candidate in its place.
 * @param {import("./marks.js").Marks} marks
 * @param {MentionMark} pronoun
 * @param {MentionMark} candidate
 */
function substituted(marks, { data }, candidate) {
  const sentence = marks.sentenceAt(data.start);
  const [start, end] = [Math.max(sentence.start, data.start - CONTEXT), Math.min(sentence.end, data.end + CONTEXT)];
  const [before, after] = [marks.quote({ start, end: data.start }), marks.quote({ start: data.end, end })];
  return h(
    "span",
    { class: "words", lang: "en" },
    start > sentence.start ? before.replace(/^\S*/, "…") : before,
    h("mark", {}, marks.quote(candidate.data.end - candidate.data.start > CONTEXT ? candidate.extent : candidate.data)),
    end < sentence.end ? after.replace(/\S*$/, "…") : after,
  );
}

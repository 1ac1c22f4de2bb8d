// The card about one article slot: the verdict, its reason, the fixes and the odds.

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { prose } from "../app/prose.js";
import { settings } from "../app/settings.js";
import { language, t } from "../app/wording.js";
import { bar, button, card, percent, words } from "./parts.js";

/** @typedef {import("./checker.js").Checker} Checker */
/** @typedef {import("./marks.js").SlotMark} SlotMark */
/** @typedef {typeof import("../runtime/core.js")} Core */

/**
 * The core's explanation. It gets only what it reads, since a long text's report would take a second to hand over.
 * @param {Core} core
 * @param {import("./marks.js").Marks} marks
 * @param {SlotMark} mark
 */
export function explain(core, marks, mark) {
  const antecedent = marks.antecedentOf(mark)?.data;
  const mentions = antecedent ? [{ ...antecedent, antecedent: null, candidates: [] }] : [];
  const articles = [{ ...mark.data, antecedent: antecedent ? 0 : null }];
  return core.explain(marks.text, { ...marks.report, mentions, articles }, 0, language());
}

/**
 * @param {Checker} checker
 * @param {SlotMark} mark
 * @param {ReturnType<typeof explain>} explanation
 */
export function slotCard(checker, mark, explanation) {
  const { marks } = checker;
  const { data } = mark;
  const finding = checker.isFinding(mark);
  const ignored = marks.changes.includes(mark) && !finding;
  const [reason, answer] = [checker.shows(mark, "reason"), checker.shows(mark, "answer")];
  const verdict = finding ? "change" : ignored ? "ignored" : data.verdict;
  const mention = marks.counterpartOf(mark);
  const [best] = explanation.fixes;

  const fixes = explanation.fixes.map((label, index) =>
    button(
      index === 0 ? "go" : `fix-${index}`,
      finding && index === 0 ? "button primary" : "button",
      () => checker.accept(mark, index),
      h("span", {}, t("slot.use.before"), words(label), t("slot.use.after")),
    ),
  );
  const hint = button("go", "button primary", () => checker.nextHint(), t(reason ? "hint.answer" : "hint.reason"));

  return card(
    checker,
    h("span", { class: `verdict ${verdict}` }, verdict === "ok" && icon("check"), t(`verdict.${verdict}`)),
    h(
      "h3",
      {},
      words(marks.quote(data.phrase)),
      finding && answer && best && [h("span", { class: "becomes" }, " → "), h("ins", {}, words(best))],
    ),
    h(
      "div",
      { class: "explanation" },
      !reason && h("p", {}, prose(explanation.place)),
      reason && h("p", {}, prose(explanation.why)),
      // For a finding, the heading and the button say it already.
      answer && !(finding && best) && h("p", {}, prose(explanation.answer)),
    ),
    answer && explanation.contrasts.length > 0 && contrasts(explanation.contrasts),
    h(
      "div",
      { class: "row" },
      answer ? fixes : hint,
      finding && button("ignore", "button quiet", () => checker.ignore(mark, "once"), t("slot.ignore")),
      ignored && button("ignore", "button quiet", () => checker.heed([mark]), t("findings.heed")),
    ),
    answer && odds(data),
    h(
      "div",
      { class: "further" },
      reason &&
        data.reason &&
        h("a", { href: `#/guide/${data.reason}` }, t("slot.guide", { label: explanation.label })),
      mention && settings.value.layers.links && button("other", "link", () => checker.select(mention), t("slot.link")),
      finding &&
        button("always", "link", () => checker.ignore(mark, "always"), t("slot.always", { term: checker.term(mark) })),
    ),
  );
}

/** @param {{ phrase: string, meaning: import("../app/prose.js").Prose }[]} forms */
function contrasts(forms) {
  const entries = forms.flatMap(({ phrase, meaning }) => [h("dt", {}, words(phrase)), h("dd", {}, prose(meaning))]);
  return h("dl", { class: "contrasts" }, entries);
}

/** @param {import("../report.js").Slot} slot */
function odds({ probabilities }) {
  const entries = Object.entries(probabilities).map(([article, share]) =>
    h("li", {}, h("span", {}, t(`article.${article}`)), " ", h("span", {}, percent(share)), bar(share)),
  );
  return h("ul", { class: "odds", "aria-label": t("slot.odds") }, entries);
}

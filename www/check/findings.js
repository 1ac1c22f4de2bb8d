// The bar that counts the findings and steps through them, and their list.

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { settings } from "../app/settings.js";
import { t } from "../app/wording.js";
import { button, iconButton, percent, words } from "./parts.js";
import { MOST_CHARACTERS } from "./text-actions.js";

/** @typedef {import("./checker.js").Checker} Checker */

/** The list shows this many. The stepper reaches the rest. */
const LISTED = 8;

/**
 * What the analysis has found, in a few words.
 * @param {Checker} checker
 */
export function summary({ findings, analysis, editor, marks }) {
  const { state } = analysis.status;
  if (editor.text.length === 0) return t("findings.empty");
  if (findings.length > 0) return t("findings.count", { count: findings.length });
  if (state === "failed" || state === "cancelled") return t("findings.unchecked");
  const settled = marks.covered === Infinity && (state === "working" || marks.text === editor.text);
  if (settled && marks.slots.some(({ gone }) => !gone)) return t("findings.none");
  return t(state === "done" ? "findings.none" : `status.${state}`);
}

/** @param {Checker} checker */
export function findingsBar(checker) {
  const { findings, selected } = checker;
  const place = selected?.type === "slot" ? findings.indexOf(selected) : -1;
  const text = summary(checker);
  return [
    h("h2", {}, text === t("findings.none") && icon("check"), text),
    findings.length > 0 &&
      h(
        "span",
        { class: "stepper" },
        iconButton("back", "findings.previous", () => checker.step(-1)),
        place >= 0 && t("stepper.place", { index: place + 1, count: findings.length }),
        iconButton("forward", "findings.next", () => checker.step(1)),
      ),
  ];
}

/**
 * The progress of a long analysis, or what stopped it.
 * @param {Checker} checker
 */
export function statusLine(checker) {
  const { analysis } = checker;
  const { status } = analysis;
  const again = (/** @type {string} */ key) => button("run", "button", () => checker.analyze(), t(key));
  if (status.state === "working" && status.done !== undefined) {
    return [
      h("progress", { value: status.done, "aria-label": t("status.working") }),
      h("span", {}, percent(status.done)),
      button("run", "button", () => analysis.cancel(), t("status.cancel")),
    ];
  }
  if (status.state === "cancelled") return [h("span", {}, t("status.cancelled")), again("status.resume")];
  if (status.state !== "failed") return [];
  if (status.code === "too_long") return [h("span", { role: "alert" }, t("text.too_long", { most: MOST_CHARACTERS }))];
  return [h("span", { role: "alert" }, t("status.failed")), again("download.retry")];
}

/** @param {Checker} checker */
export function findingsList(checker) {
  const { findings, marks } = checker;
  const entries = findings.slice(0, LISTED).map((mark) => {
    const { phrase, written, suggested } = mark.data;
    const change = written === "none" ? "add" : suggested === "none" ? "remove" : "swap";
    const advice = checker.shows(mark, "answer") && t(`findings.${change}`, { written, suggested });
    const entry = button(
      `finding-${mark.index}`,
      "entry",
      () => checker.select(mark, "reveal"),
      words(marks.quote(phrase)),
    );
    if (advice) entry.append(" ", h("span", { class: "advice" }, advice));
    return h("li", {}, entry);
  });
  const rest = findings.length - entries.length;
  return [
    entries.length > 0 && h("ul", { class: "entries" }, entries),
    rest > 0 && h("p", { class: "tip" }, t("findings.more", { count: rest })),
    h("p", { class: "tip" }, t(checker.editor.text ? "findings.tip" : "findings.start")),
  ];
}

/**
 * What can be done to all findings at once.
 * @param {Checker} checker
 */
export function bulkActions(checker) {
  const { findings, marks } = checker;
  const ignored = marks.changes.filter((mark) => !mark.gone && checker.isIgnored(mark));
  return [
    findings.length > 1 &&
      !settings.value.hints &&
      button("all", "button", () => checker.acceptAll(), t("findings.accept_all", { count: findings.length })),
    ignored.length > 0 &&
      button("heed", "link", () => checker.heed(ignored), t("findings.ignored", { count: ignored.length })),
  ];
}

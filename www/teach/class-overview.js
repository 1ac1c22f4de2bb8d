// The class as a whole: the table of students and reasons, and the commonest errors.

import { h } from "../app/dom.js";
import { prose } from "../app/prose.js";
import { t } from "./common.js";
import { topicLink } from "./controls.js";

/** @typedef {import("../runtime/core.js").Summary} Summary */

/** @param {Summary} summary */
export function table({ topics, students }) {
  const most = Math.max(3, ...students.flatMap((student) => student.counts));
  /** @param {number} count */
  function cell(count) {
    const shaded = h("td", { class: count ? "count" : "count zero" }, count);
    shaded.style.setProperty("--heat", String(count / most));
    return shaded;
  }
  /** @param {"words" | "errors"} field */
  const sum = (field) => students.reduce((total, student) => total + student[field], 0);
  const headings = [t("class.student"), t("class.words"), t("class.errors"), ...topics.map(({ label }) => label)];
  const rows = students.map(({ name, words, errors, counts }, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("a", { href: `#/class/${index + 1}`, "data-key": `student-${index}` }, name)),
      h("td", { class: "muted" }, words),
      h("td", { class: "sum" }, errors),
      counts.map(cell),
    ),
  );
  const totals = [sum("words"), sum("errors"), ...topics.map(({ errors }) => errors)];
  return h(
    "div",
    { class: "card class-table", role: "region", tabindex: 0, "aria-label": t("class.table"), "data-key": "table" },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", {}, rows),
      h(
        "tfoot",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "row" }, t("class.total")),
          totals.map((total) => h("td", {}, total)),
        ),
      ),
    ),
  );
}

/** @param {Summary} summary */
export function commonest({ topics, commonest: order, students }) {
  /** @param {[number, number]} example */
  const sentence = ([index, finding]) =>
    h(
      "li",
      {},
      h("span", { class: "sentence", lang: "en" }, prose(students[index].findings[finding].sentence)),
      " ",
      h("a", { href: `#/class/${index + 1}` }, students[index].name),
    );
  /** @param {Summary["topics"][number]} topic */
  const card = (topic) =>
    h(
      "li",
      { class: "card stack common-error" },
      h(
        "div",
        { class: "row apart" },
        h("h3", {}, topicLink(topic)),
        h(
          "span",
          { class: "muted" },
          `${t("class.count", { count: topic.errors })} · ${t("class.spread", { count: topic.students })}`,
        ),
      ),
      h("ul", {}, topic.examples.map(sentence)),
    );
  if (order.length === 0) return h("p", { class: "muted" }, t("class.clean"));
  return h(
    "ol",
    { class: "cards" },
    order.map((index) => card(topics[index])),
  );
}

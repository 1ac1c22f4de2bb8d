// The view in which a teacher marks a class: `#/class`, and `#/class/3` for the third student.

import { ask } from "../app/dialog.js";
import { fill, h, saveFile } from "../app/dom.js";
import { announce } from "../app/notice.js";
import { language } from "../app/wording.js";
import { essayPage } from "./class-essay.js";
import { commonest, table } from "./class-overview.js";
import { t, wasm } from "./common.js";
import { acceptDrops, button, fileButton } from "./controls.js";
import { Essays } from "./essays.js";
import { printSheets } from "./print.js";

/** @typedef {import("../runtime/core.js").Summary} Summary */

export function create() {
  const element = h("div", { class: "page stack teach" });
  const essays = new Essays(draw);
  let student = -1;

  /** @param {File[]} files */
  async function add(files) {
    await essays.add(files);
    announce(headline(essays.set.summary(language())));
  }

  async function addSamples() {
    /** @type {Record<string, string>} */
    const samples = await (await fetch(new URL("./samples.json", import.meta.url))).json();
    await add(Object.entries(samples).map(([name, text]) => new File([text], name)));
  }

  async function printPractice() {
    const pairs = (await essays.practice()).map((exercise) => wasm.worksheet(exercise, language()));
    await printSheets([...pairs.map(([worksheet]) => worksheet), ...pairs.map(([, key]) => key)]);
  }

  async function clear() {
    if (await ask(t("class.clear"), [h("p", {}, t("class.clear_warning"))], t("class.clear"))) essays.clear();
  }

  function intake() {
    const { done, total } = essays.progress;
    /** @param {import("./essays.js").Problem} problem */
    const problem = ({ file, message, needsEncoding }) =>
      h(
        "li",
        { class: "problem row apart" },
        h("span", {}, h("b", {}, file.name), " ", message),
        needsEncoding && button("class.encoding", () => essays.chooseEncoding(file)),
      );
    const label = t("class.progress", { done, total });
    return [
      total > 0 &&
        h("p", { class: "stack muted" }, label, h("progress", { value: done, max: total, "aria-label": label })),
      essays.problems.length > 0 &&
        h("ul", { class: "stack", "aria-label": t("class.problems") }, essays.problems.map(problem)),
    ];
  }

  function invitation() {
    return [
      h("p", { class: "lead" }, t("class.lead")),
      h(
        "div",
        { class: "drop-zone stack" },
        h("h2", {}, t("class.drop")),
        h("p", { class: "muted" }, t("class.naming")),
        h(
          "div",
          { class: "row" },
          fileButton("class.choose", add, { multiple: true, look: "primary" }),
          button("class.samples", addSamples),
        ),
      ),
      ...intake(),
    ];
  }

  /** @param {Summary} summary */
  function overview(summary) {
    /** @type {(name: string, isTable: boolean) => () => void} */
    const csv = (name, isTable) => () => saveFile(name, "text/csv", essays.set.csv(isTable, language()));
    return [
      h("p", { class: "lead" }, t("class.how", { headline: headline(summary) })),
      h(
        "div",
        { class: "row toolbar" },
        button("class.hints", () => printSheets(essays.set.marked("hints", language())), "primary"),
        button("class.answers", () => printSheets(essays.set.marked("answers", language()))),
        button("class.practice", printPractice),
        button("class.table_csv", csv("class.csv", true)),
        button("class.findings_csv", csv("findings.csv", false)),
        h(
          "span",
          { class: "row" },
          fileButton("class.add", add, { multiple: true, look: "quiet" }),
          button("class.clear", clear, "quiet"),
        ),
      ),
      ...intake(),
      table(summary),
      h("section", { class: "stack shelf" }, h("h2", {}, t("class.commonest")), commonest(summary)),
    ];
  }

  function draw() {
    const summary = essays.set.summary(language());
    if (student in summary.students) return fill(element, essayPage(essays, summary.students, student));
    fill(
      element,
      h("h1", { tabindex: -1 }, t("class.title")),
      summary.students.length > 0 ? overview(summary) : invitation(),
    );
  }

  /** @param {string} argument */
  function show(argument) {
    student = Number(argument) - 1;
    draw();
    if (document.activeElement === document.body) element.querySelector("h1")?.focus({ preventScroll: true });
  }

  acceptDrops(element, add);
  return { element, show };
}

/** @param {Summary} summary */
function headline({ students }) {
  const errors = students.reduce((total, student) => total + student.errors, 0);
  return t("class.headline", {
    essays: t("class.essays", { count: students.length }),
    errors: t("class.count", { count: errors }),
  });
}

// One student's essay, with findings that the teacher can reject.

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { prose } from "../app/prose.js";
import { language } from "../app/wording.js";
import { t, wasm } from "./common.js";
import { backLink, button, topicLink } from "./controls.js";
import { printSheets } from "./print.js";
import { share } from "./share.js";

/**
 * @param {import("./essays.js").Essays} essays
 * @param {import("../runtime/core.js").Student[]} students
 * @param {number} index
 */
export function essayPage(essays, students, index) {
  const { name, words, errors, findings } = students[index];
  /** @param {"hints" | "answers"} marking */
  const marked = (marking) => essays.set.marked(marking, language())[index];
  const practice = async () => (await essays.practice())[index];

  function remove() {
    essays.remove(index);
    location.hash = "#/class";
  }

  /** @type {(to: number, key: string, shape: "back" | "forward") => HTMLElement | false} */
  const neighbour = (to, key, shape) =>
    to in students &&
    h(
      "a",
      { class: "button quiet square", href: `#/class/${to + 1}`, "aria-label": t(key), "data-key": key },
      icon(shape),
    );

  // The numbers are those in the text, where rejected findings have none.
  let number = 0;
  /** @param {import("../runtime/core.js").Finding} finding */
  const card = (finding) =>
    h(
      "li",
      { class: finding.rejected ? "card essay-finding rejected" : "card essay-finding" },
      h(
        "div",
        { class: "row apart" },
        h("span", {}, h("b", {}, finding.rejected ? t("class.rejected") : ++number), topicLink(finding)),
        h(
          "button",
          { class: "button", "data-key": `finding-${finding.number}`, onclick: () => essays.toggle(index, finding) },
          t(finding.rejected ? "class.restore" : "class.reject"),
          h("span", { class: "visually-hidden", lang: "en" }, ` ${finding.correction}`),
        ),
      ),
      h("p", { class: "sentence", lang: "en" }, prose(finding.sentence)),
      !finding.rejected && h("p", { class: "muted" }, prose(finding.why)),
    );

  const paragraphs = marked("answers").filter(({ kind }) => kind === "text");
  return [
    h(
      "div",
      {},
      backLink("#/class", "class.back"),
      h(
        "div",
        { class: "row stepper" },
        h("h1", { tabindex: -1 }, name),
        neighbour(index - 1, "class.previous", "back"),
        neighbour(index + 1, "class.following", "forward"),
      ),
    ),
    h("p", { class: "lead" }, `${t("class.length", { count: words })} · ${t("class.count", { count: errors })}`),
    h(
      "div",
      { class: "row toolbar" },
      button("class.hints", () => printSheets([marked("hints")]), "primary"),
      button("class.answers", () => printSheets([marked("answers")])),
      button("class.practice", async () => printSheets(wasm.worksheet(await practice(), language()))),
      button("class.share", async () => share(await practice())),
      button("class.remove", remove, "quiet"),
    ),
    h(
      "div",
      { class: "bench" },
      h(
        "div",
        { class: "card prose passage", lang: "en" },
        paragraphs.map((block) => h("p", {}, prose(block.prose))),
      ),
      findings.length > 0
        ? h("ul", { class: "stack essay-findings", "aria-label": t("class.findings") }, findings.map(card))
        : h("p", { class: "card muted" }, t("class.clean")),
    ),
  ];
}

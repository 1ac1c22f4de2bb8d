// An exercise being edited: items are switched on and off, and their answers changed.

import { fill, h } from "../app/dom.js";
import { prose } from "../app/prose.js";
import { language } from "../app/wording.js";
import { t, wasm } from "./common.js";
import { sign, spoken, workbench } from "./workbench.js";

/** @typedef {import("../runtime/core.js").Exercise} Exercise */
/** @typedef {import("../runtime/core.js").Gap} Gap */
/** @typedef {import("../runtime/core.js").Question} Question */

/** @type {Gap["answers"]} */
const ARTICLES = ["a", "an", "the", "none"];

/**
 * @param {() => Exercise} read
 * @param {(exercise: Exercise) => void} write Keeps a change, and draws again.
 */
export function editor(read, write) {
  let current = 0;
  const filters = h("fieldset", { class: "row filters" });
  const bench = workbench((index) => {
    current = index;
    draw();
  });

  /**
   * A check box or radio button whose change is an edit.
   * @param {string} key
   * @param {import("../app/dom.js").Attributes} attributes
   * @param {(checked: boolean) => unknown} edit
   */
  function control(key, attributes, edit) {
    const input = h("input", { type: "checkbox", "data-key": key, ...attributes });
    input.onchange = () => {
      edit(input.checked);
      write(read());
    };
    return input;
  }

  /** @param {import("../runtime/core.js").Tally} tally */
  function filter({ topic, label, asked, offered }) {
    const input = h("input", { type: "checkbox", "data-key": topic, checked: asked > 0 });
    input.onchange = () => write(wasm.switchTopic(read(), topic, input.checked));
    const count = asked === offered || asked === 0 ? offered : `${asked}/${offered}`;
    return h("label", { class: "chip" }, input, label, h("small", {}, count));
  }

  /** @param {Gap} gap */
  function gapAnswers(gap) {
    const choices = ARTICLES.map((article) => {
      const checked = gap.answers.includes(article);
      /** @param {boolean} on */
      const edit = (on) => (gap.answers = on ? [...gap.answers, article] : gap.answers.filter((it) => it !== article));
      // A gap needs an answer, so the last one cannot be struck out.
      const input = control(`answer-${article}`, { checked, disabled: checked && gap.answers.length === 1 }, edit);
      return h("label", { class: "chip" }, input, article === "none" ? t("editor.none") : article);
    });
    return [
      h("fieldset", { class: "row" }, h("legend", {}, t("editor.answers")), choices),
      gap.grounds.reason
        ? h("p", { class: "feedback" }, prose(wasm.explainGap(gap, language())))
        : h("p", { class: "feedback doubt" }, t("editor.doubt")),
    ];
  }

  /** @param {Question} question */
  function questionAnswers(question) {
    const choices = question.choices.map((text, index) => {
      const attributes = { type: "radio", name: "referent", checked: index === question.answer };
      const input = control(`answer-${index}`, attributes, () => (question.answer = index));
      return h("label", { class: "chip", lang: "en" }, input, text);
    });
    return [h("fieldset", { class: "row" }, h("legend", {}, t("editor.referent")), choices)];
  }

  function draw() {
    const exercise = read();
    /** @type {(Gap | Question)[]} */
    const items = [];
    /** @param {Exercise["paragraphs"][number][number][number]} part */
    function place(part) {
      if ("text" in part) return [part.text];
      const item = "gap" in part ? part.gap : part.question;
      const index = items.push(item) - 1;
      if (!item.on) return [bench.item(index, "off", item.written, spoken("editor.off"))];
      if (!("grounds" in item)) return [bench.item(index, "pronoun on", item.written)];
      return [bench.item(index, "gap on", item.answers.map(sign).join(" / ")), ` ${item.grounds.noun}`];
    }
    const paragraphs = exercise.paragraphs.map((sentences) => sentences.flat().flatMap(place));
    current = Math.min(current, items.length - 1);
    const item = items[current];

    fill(filters, h("legend", {}, t("editor.filter")), wasm.tallies(exercise, language()).map(filter));
    bench.draw(
      paragraphs,
      current,
      t("editor.panel"),
      bench.stepper(current, items.length),
      h(
        "div",
        { class: "row apart" },
        h("h2", { lang: "en" }, item.written),
        h(
          "label",
          { class: "chip" },
          control("ask", { checked: item.on }, (on) => (item.on = on)),
          t("editor.ask"),
        ),
      ),
      "grounds" in item ? gapAnswers(item) : questionAnswers(item),
    );
  }

  return { elements: [filters, bench.element], draw };
}

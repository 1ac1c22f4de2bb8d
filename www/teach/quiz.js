// An exercise being answered: one item at a time, with the reason at once, then a score by reason.

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { announce } from "../app/notice.js";
import { prose } from "../app/prose.js";
import { language } from "../app/wording.js";
import { t, wasm } from "./common.js";
import { button, topicLink } from "./controls.js";
import { sign, spoken, workbench } from "./workbench.js";

/** @typedef {import("../runtime/core.js").Exercise} Exercise */
/** @typedef {import("../runtime/core.js").Item} Item */

const RESULTS = -1;

/** @param {Exercise} whole */
export function quiz(whole) {
  let exercise = whole;
  /** @type {(number | null)[]} */
  let responses = [];
  let current = 0;
  let practice = wasm.practise(exercise, responses, language());
  const bench = workbench((index) => {
    current = index;
    draw();
  });

  /** @param {string} selector */
  const focus = (selector) =>
    /** @type {HTMLElement | null} */ (bench.panel.querySelector(selector))?.focus({ preventScroll: true });

  /** @param {number} choice */
  function answer(choice) {
    if (practice.items[current].response !== null) return;
    responses = practice.items.map((item, index) => (index === current ? choice : item.response));
    bench.go(current);
    announce(practice.items[current].feedback.map((run) => run.text).join(""));
    focus(".primary");
  }

  /** Goes to the next open item, or else to the results. */
  function advance() {
    const open = [...practice.items.keys()].filter((index) => practice.items[index].response === null);
    bench.go(open.find((index) => index > current) ?? open[0] ?? RESULTS);
    focus("h2");
    if (current === RESULTS) bench.panel.scrollIntoView({ block: "nearest" });
  }

  /** @param {Exercise} next */
  function restart(next) {
    [exercise, responses] = [next, []];
    bench.go(0);
    focus("h2");
  }

  bench.element.addEventListener("keydown", (event) => {
    const choice = Number(event.key) - 1;
    if (!event.ctrlKey && !event.metaKey && !event.altKey && practice.items[current]?.choices[choice]) answer(choice);
  });

  /**
   * An item in the passage. A wrong answer is struck out beside the right one.
   * @param {number} index
   * @param {string} pronoun Empty for a gap.
   */
  function place(index, pronoun) {
    const { response, right, choices, answers } = practice.items[index];
    const number = h("sup", {}, index + 1);
    const kind = pronoun ? "pronoun" : "gap";
    if (response === null) return bench.item(index, `${kind} open`, number, pronoun || spoken("quiz.blank"));
    const shown = pronoun || [
      !right && h("del", { class: "struck" }, sign(choices[response])),
      sign(choices[right ? response : answers[0]]),
    ];
    const mark = (right || Boolean(pronoun)) && icon(right ? "check" : "close");
    return bench.item(
      index,
      `${kind} ${right ? "right" : "wrong"}`,
      number,
      shown,
      mark,
      spoken(right ? "quiz.right" : "quiz.wrong"),
    );
  }

  /** @param {Item} item */
  function question(item) {
    const answered = item.response !== null;
    const choices = item.choices.map((text, index) => {
      const state = !answered
        ? ""
        : item.answers.includes(index)
          ? "right"
          : index === item.response
            ? "wrong"
            : "idle";
      return h(
        "button",
        { class: `button choice ${state}`, "aria-disabled": answered, onclick: () => answer(index) },
        (state === "right" || state === "wrong") && [
          icon(state === "right" ? "check" : "close"),
          spoken(`quiz.${state}`),
        ],
        text,
      );
    });
    const isLast = practice.items.every(({ response }) => response !== null);
    return [
      bench.stepper(current, practice.items.length),
      h("h2", { tabindex: -1 }, prose(item.prompt)),
      h("div", { class: `choices ${item.topic === "reference" ? "phrases" : ""}` }, choices),
      answered && h("p", { class: `feedback ${item.right ? "right" : "wrong"}` }, prose(item.feedback)),
      answered &&
        h(
          "div",
          { class: "row apart" },
          topicLink(item),
          button(isLast ? "quiz.finish" : "quiz.next", advance, "primary"),
        ),
    ];
  }

  function results() {
    const [right, count] = [practice.items.filter((item) => item.right).length, practice.items.length];
    const rows = practice.scores.map((score) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, topicLink(score)),
        h("td", {}, h("progress", { value: score.right, max: score.answered, "aria-hidden": true })),
        h("td", {}, `${score.right} / ${score.answered}`),
      ),
    );
    return [
      h("h2", { class: "score", tabindex: -1 }, t(right === count ? "quiz.perfect" : "quiz.score", { right, count })),
      h(
        "table",
        { class: "scores" },
        h("caption", { class: "visually-hidden" }, t("quiz.reasons")),
        h("tbody", {}, rows),
      ),
      h(
        "div",
        { class: "row" },
        right < count && button("quiz.retry", () => restart(wasm.keepMissed(exercise, responses)), "primary"),
        button("quiz.again", () => restart(whole)),
      ),
    ];
  }

  function draw() {
    practice = wasm.practise(exercise, responses, language());
    let index = 0;
    const paragraphs = practice.passage.map((runs) =>
      runs.map(({ style, text }) => (style === "plain" ? text : style !== "number" && place(index++, text))),
    );
    const item = practice.items[current];
    bench.panel.classList.toggle("finished", !item);
    bench.draw(paragraphs, current, t("quiz.panel"), item ? question(item) : results());
  }

  return { element: bench.element, draw, title: () => practice.title };
}

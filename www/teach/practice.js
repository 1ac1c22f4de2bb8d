// The practice view: the built-in texts, one of them, or an exercise from a share link.

import { fill, h } from "../app/dom.js";
import { language } from "../app/wording.js";
import { messageOf, t, wasm } from "./common.js";
import { backLink } from "./controls.js";
import { exerciseFrom, LEVELS, STORIES } from "./library.js";
import { quiz } from "./quiz.js";

export function create() {
  const element = h("div", { class: "page stack teach" });
  /**
   * Exercises that have been opened keep their answers, so that the guide can be read in between.
   * @type {Map<string, ReturnType<typeof quiz>>}
   */
  const opened = new Map();
  let shown = "";

  /** @param {string} argument A text's id, or the code of a shared exercise. */
  async function show(argument) {
    shown = argument;
    if (!argument) return fill(element, shelves());
    const story = STORIES.find(({ id }) => id === argument);
    /** @type {(title: string, ...content: Node[]) => void} */
    const draw = (title, ...content) => {
      if (shown !== argument) return;
      const heading = h("h1", { tabindex: -1 }, title);
      fill(element, h("div", {}, backLink("#/practice", "practice.all"), heading), content);
      if (document.activeElement === document.body) heading.focus({ preventScroll: true });
    };
    try {
      if (story && !opened.has(argument)) draw(story.title, h("p", { class: "muted", role: "status" }, t("working")));
      const running =
        opened.get(argument) ?? quiz(story ? await exerciseFrom(story.text) : wasm.openLink(argument, language()));
      opened.set(argument, running);
      running.draw();
      draw(running.title(), h("p", { class: "lead" }, t("practice.how")), running.element);
    } catch (error) {
      draw(t("practice.failed"), h("p", { class: "problem", role: "alert" }, messageOf(error)));
    }
  }

  return { element, show };
}

function shelves() {
  const labels = new Map(wasm.topicLabels(language()));
  /** @param {(typeof STORIES)[number]} story */
  const card = ({ id, title, text, focus }) =>
    h(
      "li",
      { class: "card story" },
      h("h3", { lang: "en" }, h("a", { href: `#/practice/${id}` }, title)),
      h("p", { class: "opening", lang: "en" }, text.slice(title.length).trim()),
      h(
        "p",
        { class: "row" },
        focus.map((reason) => h("span", { class: "topic" }, labels.get(reason))),
      ),
    );
  /** @param {string} level */
  const shelf = (level) =>
    h(
      "section",
      { class: "stack shelf" },
      h("h2", {}, t(`level.${level}`)),
      h("ul", { class: "cards" }, STORIES.filter((story) => story.level === level).map(card)),
    );
  return [h("h1", {}, t("practice.title")), h("p", { class: "lead" }, t("practice.lead")), ...LEVELS.map(shelf)];
}

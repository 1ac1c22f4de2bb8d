// The view in which a teacher turns a text into an exercise, and prints, shares or exports it.

import { fill, h, saveFile } from "../app/dom.js";
import { readText } from "../app/files.js";
import { notify } from "../app/notice.js";
import { draft } from "../app/settings.js";
import { stored } from "../app/store.js";
import { language } from "../app/wording.js";
import { messageOf, t, wasm } from "./common.js";
import { acceptDrops, button, fileButton } from "./controls.js";
import { editor } from "./editor.js";
import { exerciseFrom, LEVELS, STORIES } from "./library.js";
import { printInstead, printSheets } from "./print.js";
import { linkTo, share } from "./share.js";

/** @typedef {import("../runtime/core.js").Exercise} Exercise */

/** Every click redraws the whole passage, and no class could do a longer exercise. */
const LONGEST = 20_000;

const work = stored("exercise", 1, {
  /** What is in the text box. */
  text: "",
  /** The text that the exercise was made from. While the two agree, the teacher's edits are kept. */
  source: "",
  exercise: /** @type {Exercise | null} */ (null),
  editing: false,
});

export function create() {
  const element = h("div", { class: "page stack teach" });
  const exercise = () => /** @type {Exercise} */ (work.value.exercise);
  const edited = editor(exercise, (changed) => {
    work.save({ exercise: changed });
    edited.draw();
  });
  const status = h("p", { class: "muted", role: "status" });
  if (!isWhole(work.value.exercise)) work.save({ exercise: null, source: "", editing: false });

  /** @param {string} text */
  function setText(text) {
    work.save({ text, editing: false });
    show();
  }

  /** @param {File[]} files */
  const open = ([file]) => readText(file).then(setText, (error) => notify(`${file.name}: ${messageOf(error)}`));

  async function make() {
    const { text, source } = work.value;
    if (text.length > LONGEST) return void (status.textContent = t("exercise.too_long", { limit: LONGEST }));
    status.textContent = t("working");
    try {
      const made = text === source || !text.trim() ? work.value.exercise : await exerciseFrom(text);
      if (!text.trim() || !isWhole(made)) return void (status.textContent = t("exercise.nothing"));
      work.save({ exercise: made, source: text, editing: true });
      show();
      element.querySelector("h1")?.focus();
    } catch (error) {
      status.textContent = messageOf(error);
    }
  }

  function textForm() {
    const box = h("textarea", { id: "exercise-text", class: "field prose", lang: "en", rows: 9 }, work.value.text);
    box.oninput = () => work.save({ text: box.value });
    /** @param {string} level */
    const group = (level) =>
      h(
        "optgroup",
        { label: t(`level.${level}`) },
        STORIES.filter((story) => story.level === level).map(({ id, title }) => h("option", { value: id }, title)),
      );
    const stories = h(
      "select",
      { class: "field", "aria-label": t("exercise.story"), "data-key": "story" },
      h("option", { value: "" }, t("exercise.story")),
      LEVELS.map(group),
    );
    stories.onchange = () => {
      box.value = STORIES.find(({ id }) => id === stories.value)?.text ?? box.value;
      work.save({ text: box.value });
    };
    const { text: checked } = draft.value;
    status.textContent = "";
    return [
      h("p", { class: "lead" }, t("exercise.lead")),
      h(
        "div",
        { class: "card stack" },
        h("label", { for: box.id, class: "caption" }, t("exercise.text")),
        box,
        h(
          "div",
          { class: "row" },
          button("exercise.make", make, "primary"),
          fileButton("exercise.open", open),
          checked && button("exercise.draft", () => setText(checked)),
          stories,
        ),
        status,
      ),
    ];
  }

  /**
   * An action that needs at least one item.
   * @param {(exercise: Exercise) => unknown} action
   */
  const withItems = (action) => () =>
    wasm.tallies(exercise(), language()).some(({ asked }) => asked > 0)
      ? action(exercise())
      : notify(t("exercise.empty"));

  /** @type {(write: typeof wasm.moodle, ending: string, type: string) => () => unknown} */
  const exporter = (write, ending, type) =>
    withItems((it) => saveFile(`${it.title.trim() || "exercise"}${ending}`, type, write(it, language())));

  /** @param {Exercise} it */
  function tryOut(it) {
    const link = linkTo(it);
    if (link) location.hash = new URL(link).hash;
  }

  const sheets = () => wasm.worksheet(exercise(), language());

  function editing() {
    const title = h("input", { class: "field", value: exercise().title });
    title.oninput = () => work.save({ exercise: { ...exercise(), title: title.value } });
    edited.draw();
    return [
      h("p", { class: "lead" }, t("exercise.how")),
      h(
        "div",
        { class: "row toolbar" },
        button(
          "exercise.print",
          withItems(() => printSheets(sheets())),
          "primary",
        ),
        button("exercise.share", withItems(share)),
        button("exercise.try", withItems(tryOut)),
        button("exercise.moodle", exporter(wasm.moodle, ".moodle.xml", "application/xml")),
        button("exercise.anki", exporter(wasm.anki, ".anki.txt", "text/plain")),
        button("exercise.change", () => setText(work.value.text), "quiet"),
      ),
      h("label", { class: "row title-field" }, h("span", { class: "caption" }, t("exercise.name")), title),
      ...edited.elements,
    ];
  }

  function show() {
    fill(element, h("h1", { tabindex: -1 }, t("exercise.title")), work.value.editing ? editing() : textForm());
  }

  acceptDrops(element, open);
  printInstead(element, () => (work.value.editing ? sheets() : null));
  return { element, show };
}

/**
 * Whether the core can read an exercise, and it has an item to edit.
 * @param {Exercise | null} exercise
 */
function isWhole(exercise) {
  try {
    return (
      !!exercise && !!wasm.tallies(exercise, language()) && exercise.paragraphs.flat(2).some((it) => !("text" in it))
    );
  } catch {
    return false;
  }
}

// The controls above and below the text.

import { ask } from "../app/dialog.js";
import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { notify } from "../app/notice.js";
import { settings } from "../app/settings.js";
import { t } from "../app/wording.js";
import { EXAMPLES } from "./examples.js";
import { SHORTCUTS } from "./keys.js";
import { button, iconButton, words } from "./parts.js";
import { copy, openExample, openFile, spellOut, startAfresh } from "./text-actions.js";

/** @typedef {import("./checker.js").Checker} Checker */

const LAYERS = /** @type {const} */ (["links", "classes", "articles", "information"]);
const ENGINES = /** @type {const} */ (["neural", "sieve", "pair"]);

/**
 * Where a text comes from, and where it goes.
 * @param {Checker} checker
 */
export function textBar(checker) {
  const picker = h("input", {
    type: "file",
    accept: ".txt,.md,.tex,.docx,text/plain",
    hidden: true,
    onchange() {
      const [file] = picker.files ?? [];
      if (file) openFile(checker, file);
      picker.value = "";
    },
  });
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  const choose = (/** @type {(typeof names)[number]} */ name) => () => {
    examples.open = false;
    examples.querySelector("summary")?.focus();
    openExample(checker, name);
  };
  const examples = h(
    "details",
    { class: "menu" },
    h("summary", { class: "button quiet" }, t("text.examples"), icon("down")),
    h(
      "div",
      {},
      names.map((name) => button(name, "entry", choose(name), t(`example.${name}`))),
    ),
  );
  return [
    button("new", "button quiet", () => startAfresh(checker), t("text.new")),
    button("open", "button quiet", () => picker.click(), t("text.open")),
    picker,
    examples,
    h("span", { class: "spacer" }),
    iconButton("undo", "text.undo", () => checker.editor.undo()),
    iconButton("copy", "text.copy", async () => notify(await copy(checker.editor.text))),
  ];
}

/**
 * What is drawn on the text.
 * @param {Checker} checker
 */
export function layerBar(checker) {
  const { layers, hints } = settings.value;
  const chip = (/** @type {string} */ name, /** @type {boolean} */ on, /** @type {() => void} */ onclick) =>
    h(
      "button",
      { class: "chip", "data-key": name, "aria-pressed": on, onclick },
      on && icon("check"),
      t(`layer.${name}`),
    );
  const toggle = (/** @type {(typeof LAYERS)[number]} */ name) => () => {
    const next = { ...layers, [name]: !layers[name] };
    // Both colour the same words.
    if (name === "information") next.links = !next.information;
    else if (next.links) next.information = false;
    checker.configure({ layers: next });
  };
  return [
    ...LAYERS.map((name) => chip(name, layers[name], toggle(name))),
    h("span", { class: "spacer" }),
    chip("hints", hints, () => checker.configure({ hints: !hints })),
  ];
}

/**
 * How the text is analysed, and the rarer tools.
 * @param {Checker} checker
 */
export function toolBar(checker) {
  const { engine, fill } = settings.value;
  /** @type {HTMLSelectElement} */
  const engines = h(
    "select",
    {
      class: "field",
      "data-key": "engine",
      onchange: () => checker.configure({ engine: ENGINES[engines.selectedIndex] }),
    },
    ENGINES.map((name) => h("option", { value: name, selected: name === engine }, t(`engine.${name}`))),
  );
  const onchange = () => checker.configure({ fill: !fill });
  const spell = () => {
    if (checker.marks.text === checker.editor.text && checker.marks.covered === Infinity) spellOut(checker);
    else notify(t("spell.wait"));
  };
  return [
    button("spell", "button", spell, t("spell.title")),
    h("label", {}, t("engine.label"), engines),
    h("label", {}, h("input", { type: "checkbox", "data-key": "fill", checked: fill, onchange }), t("text.fill")),
    h("span", { class: "spacer" }),
    settings.value.ignoredTerms.length > 0 && button("terms", "link", () => showTerms(checker), t("terms.title")),
    button("keys", "link keys", showShortcuts, t("keys.title")),
  ];
}

function showShortcuts() {
  const rows = SHORTCUTS.flatMap(({ name, label }) => [
    h("dt", {}, h("kbd", {}, label)),
    h("dd", {}, t(`keys.${name}`)),
  ]);
  ask(t("keys.title"), [h("dl", { class: "shortcuts" }, rows), h("p", { class: "muted" }, t("keys.caret"))]);
}

/** @param {Checker} checker */
async function showTerms(checker) {
  const terms = settings.value.ignoredTerms;
  const boxes = terms.map(() => h("input", { type: "checkbox", checked: true }));
  const rows = terms.map((term, index) => h("label", { class: "row" }, boxes[index], words(term)));
  if (await ask(t("terms.title"), [h("p", {}, t("terms.help")), ...rows], t("terms.save"))) {
    checker.configure({ ignoredTerms: terms.filter((_, index) => boxes[index].checked) });
  }
}

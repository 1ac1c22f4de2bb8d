// The checker's page: lays out its parts, and redraws them when the state changes.

import { fill, h, stylesheet } from "../app/dom.js";
import { announce } from "../app/notice.js";
import { core } from "../app/services.js";
import { draft, settings } from "../app/settings.js";
import { t } from "../app/wording.js";
import { Checker } from "./checker.js";
import { entities, PAGE } from "./entities.js";
import { EXAMPLES } from "./examples.js";
import { bulkActions, findingsBar, findingsList, statusLine, summary } from "./findings.js";
import { press } from "./keys.js";
import { live } from "./marks.js";
import { mentionCard } from "./mention-card.js";
import { Overlay } from "./overlay.js";
import { watchPointing } from "./pointing.js";
import { explain, slotCard } from "./slot-card.js";
import { openFile, refuse } from "./text-actions.js";
import { layerBar, textBar, toolBar } from "./toolbars.js";

/** Here the panel is a sheet at the foot of the screen. check.css has the same width. */
const narrow = matchMedia("(max-width: 56rem)");

export async function create() {
  const sheets = ["check.css", "overlay.css", "panel.css"].map((name) => stylesheet(new URL(name, import.meta.url)));
  const [example] = await Promise.all([opening() === EXAMPLES.essay && workedExample(), ...sheets]);
  return new CheckView(example || undefined);
}

function opening() {
  return draft.value.text ?? EXAMPLES.essay;
}

/** @returns {Promise<import("../report.js").Report | undefined>} */
function workedExample() {
  return fetch(new URL("worked-example.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => undefined);
}

class CheckView {
  #checker = new Checker((what) => this.#schedule(what));
  #overlay = new Overlay(this.#checker);
  #intro = h("div", { class: "intro" });
  #textBar = h("div", { class: "toolbar" });
  #layerBar = h("div", { class: "toolbar layers", role: "group" });
  #toolBar = h("div", { class: "toolbar tools" });
  #bar = h("div", { class: "findings-bar" });
  #status = h("div", { class: "status" });
  #body = h("div", { class: "panel-body" });
  #bulk = h("div", { class: "bulk" });
  #panel = h("section", { class: "panel", tabindex: -1 }, this.#bar, this.#status, this.#body);
  #entities = h("section", { class: "entities" });
  #entitiesShown = PAGE;
  /** @type {import("./slot-card.js").Core | undefined} */
  #core;
  /** @type {Set<string>} What the next frame must do. */
  #due = new Set();
  /** What each part last showed. */
  #shown = { settings: settings.value, spoken: "" };

  /** @param {import("../report.js").Report | undefined} example */
  constructor(example) {
    const checker = this.#checker;
    const { input, mirror } = checker.editor;
    const editor = h("div", { class: "editor", lang: "en" }, mirror.element, this.#overlay.element, input);
    this.element = h(
      "div",
      { class: "checker" },
      this.#intro,
      h("div", { class: "sheet" }, this.#textBar, this.#layerBar, editor, this.#toolBar),
      h("div", { class: "side" }, this.#panel, this.#bulk, this.#entities),
    );
    this.#listen();

    checker.open(opening());
    if (example) {
      checker.receive(example, true);
      const { findings } = checker;
      if (!narrow.matches) checker.select(findings.find(({ data }) => data.antecedent !== null) ?? findings[0]);
    }
    core().then((loaded) => {
      this.#core = loaded;
      this.#schedule("all");
    });
  }

  show() {
    const { input } = this.#checker.editor;
    input.ariaLabel = t("text.label");
    input.placeholder = t("text.placeholder");
    this.#layerBar.ariaLabel = t("layer.label");
    this.#panel.ariaLabel = t("findings.label");
    fill(this.#intro, h("h1", {}, t("intro.title")), h("p", { class: "lead" }, t("intro.lead")));
    fill(this.#textBar, textBar(this.#checker));
    this.#drawSettings();
    this.#schedule("all");
  }

  #listen() {
    const checker = this.#checker;
    const { input, mirror } = checker.editor;
    const overlay = this.#overlay;
    watchPointing(checker, overlay);
    new ResizeObserver(() => this.#schedule("overlay")).observe(mirror.element);
    document.fonts.addEventListener("loadingdone", () => this.#schedule("overlay"));
    addEventListener(
      "scroll",
      () => Math.abs(scrollY - overlay.drawnAt) > innerHeight / 2 && this.#schedule("overlay"),
    );
    new ResizeObserver(() => {
      const covered = narrow.matches ? this.#panel.offsetHeight : 0;
      document.documentElement.style.setProperty("--sheet-height", `${covered}px`);
    }).observe(this.#panel);

    addEventListener("pagehide", () => checker.flush());
    addEventListener("hashchange", () => checker.flush(), { capture: true });
    document.addEventListener("visibilitychange", () => checker.flush());
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#closeMenu();
      if (!this.element.hidden && !document.querySelector("dialog[open]")) press(checker, event);
    });
    addEventListener(
      "click",
      ({ target }) => target instanceof Element && !target.closest(".menu") && this.#closeMenu(),
    );

    input.addEventListener("paste", (event) => {
      const { value, selectionStart, selectionEnd } = input;
      const pasted = event.clipboardData?.getData("text/plain").replaceAll("\r\n", "\n") ?? "";
      if (refuse(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd))) event.preventDefault();
    });
    this.element.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    this.element.ondrop = (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      openFile(checker, file);
    };
  }

  #closeMenu() {
    this.#textBar.querySelector("details")?.removeAttribute("open");
  }

  /** @param {"all" | "status" | "reveal" | "overlay"} what */
  #schedule(what) {
    if (this.#due.size === 0) requestAnimationFrame(() => this.#draw());
    this.#due.add(what);
  }

  #draw() {
    const due = this.#due;
    this.#due = new Set();
    if (this.element.hidden || !this.element.isConnected) return;
    const checker = this.#checker;
    const all = due.has("all") || due.has("reveal");
    const focused = document.activeElement?.closest(".side");

    if (this.#shown.settings !== settings.value) this.#drawSettings();
    if (all || due.has("status")) {
      this.element.dataset.state = checker.analysis.status.state;
      fill(this.#bar, findingsBar(checker));
      this.#drawStatus();
    }
    if (all) this.#drawPanel();
    if (focused && document.activeElement === document.body) {
      const next = this.#panel.querySelector('[data-key="go"]') ?? this.#panel;
      /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
    }
    if (due.has("reveal")) this.#reveal();
    if (all || due.has("overlay")) this.#overlay.draw();
    this.#speak();
  }

  #drawSettings() {
    this.#shown.settings = settings.value;
    fill(this.#layerBar, layerBar(this.#checker));
    fill(this.#toolBar, toolBar(this.#checker));
  }

  /** A running bar is updated in place: a click is lost if its button is replaced between press and release. */
  #drawStatus() {
    const line = statusLine(this.#checker);
    const running = line[0] instanceof HTMLProgressElement && this.#status.querySelector("progress");
    if (running) for (const index of [0, 1]) this.#status.children[index].replaceWith(line[index]);
    else fill(this.#status, line);
  }

  #drawPanel() {
    const checker = this.#checker;
    const { selected, marks } = checker;
    const card =
      selected?.type === "mention"
        ? mentionCard(checker, selected)
        : selected && this.#core && slotCard(checker, selected, explain(this.#core, marks, selected));
    fill(this.#body, card ?? h("div", { class: "overview" }, findingsList(checker)));
    fill(this.#bulk, bulkActions(checker));
    const more = () => {
      this.#entitiesShown += PAGE;
      this.#schedule("all");
    };
    fill(this.#entities, entities(checker, this.#entitiesShown, more));
  }

  /** Scrolls the selection into the part of the screen that no bar covers. */
  #reveal() {
    const { selected, editor } = this.#checker;
    const [line] = selected ? editor.mirror.lines(live(selected)) : [];
    if (!line) return;
    const y = editor.mirror.element.getBoundingClientRect().top + line.middle;
    const bottom = innerHeight - (narrow.matches ? this.#panel.offsetHeight : 0);
    if (y < 90 || y > bottom - 40) scrollBy(0, y - bottom * 0.6);
  }

  /** Tells screen readers about the card, or else about the finished analysis. */
  #speak() {
    const parts = [...this.#body.querySelectorAll(".detail :is(.verdict, h3, .explanation p)")];
    const done = this.#checker.analysis.status.state === "done";
    const message = parts.map((part) => part.textContent).join(". ") || (done && summary(this.#checker));
    if (message && message !== this.#shown.spoken) announce((this.#shown.spoken = message));
  }
}

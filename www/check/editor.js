// A native textarea, so that input methods, undo and screen readers work as they do anywhere.

import { h } from "../app/dom.js";
import { difference, disjoint, merge } from "./edits.js";
import { Mirror } from "./mirror.js";

/** @typedef {import("./edits.js").Edit} Edit */

/** Browsers take time quadratic in the lines of an `insertText`, so longer changes go past their undo history. */
const LONGEST_INSERTION = 5000;

export class Editor {
  input = h("textarea", { id: "text", lang: "en", spellcheck: "false", autocomplete: "off", "data-gramm": "false" });
  mirror = new Mirror();
  text = "";
  /** An input method is at work, and the text must be left alone. */
  composing = false;
  /** @type {Edit[] | undefined} The parts of the change being made, where they are known. */
  #applying;
  /** @type {{ before: string, after: string }[]} Changes that the browser's history does not hold. */
  #bypassed = [];
  #onEdit;

  /** @param {(edits: Edit[]) => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
    this.mirror.update("", { start: 0, end: 0, text: "" });
    const { input } = this;
    input.addEventListener("input", () => this.#applying || this.#notice());
    input.addEventListener("scroll", () => input.scrollTo(0, 0));
    input.addEventListener("compositionstart", () => (this.composing = true));
    input.addEventListener("compositionend", () => {
      this.composing = false;
      onEdit([]);
    });
    input.addEventListener("keydown", (event) => {
      const undo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
      if (undo && this.#undoBypassed()) event.preventDefault();
    });
  }

  /**
   * Sets the text that the page opens with.
   * @param {string} text
   */
  open(text) {
    this.input.value = text;
    this.input.setSelectionRange(0, 0);
    this.#notice();
  }

  /**
   * Makes edits as one step that can be undone.
   * @param {Edit[]} wanted
   */
  apply(wanted) {
    const edits = disjoint(wanted);
    if (this.composing || edits.length === 0) return;
    const { start, end, text } = merge(this.text, edits);
    const before = this.text;
    let bypassed = Math.max(end - start, text.length) > LONGEST_INSERTION;
    this.#applying = edits;
    this.#borrowFocus(() => {
      this.input.setSelectionRange(start, end);
      bypassed ||= !document.execCommand(text || start === end ? "insertText" : "delete", false, text);
      if (bypassed) this.input.setRangeText(text, start, end, "start");
    });
    this.#notice();
    if (bypassed) this.#bypassed = [...this.#bypassed.slice(-9), { before, after: this.text }];
  }

  undo() {
    if (this.composing || this.#undoBypassed()) return;
    this.#borrowFocus(() => {
      document.execCommand("undo");
      // Left selected, the restored text would go at the next key.
      this.input.selectionStart = this.input.selectionEnd;
    });
  }

  #undoBypassed() {
    const last = this.#bypassed.at(-1);
    if (last?.after !== this.text) return false;
    this.#bypassed.pop();
    this.open(last.before);
    return true;
  }

  /**
   * Editing commands act on the focused field. This leaves the focus, the scroll and a phone's keyboard as they were.
   * @param {() => unknown} command
   */
  #borrowFocus(command) {
    const { input } = this;
    const [focused, top] = [document.activeElement, scrollY];
    if (focused !== input) input.inputMode = "none";
    input.focus({ preventScroll: true });
    command();
    if (focused !== input) input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    input.inputMode = "text";
    scrollTo(scrollX, top);
  }

  #notice() {
    const [before, parts] = [this.text, this.#applying];
    this.#applying = undefined;
    this.text = this.input.value;
    if (this.text === before) return;
    const edit = difference(before, this.text, this.input.selectionEnd);
    this.mirror.update(this.text, edit);
    this.#onEdit(parts ?? [edit]);
  }
}

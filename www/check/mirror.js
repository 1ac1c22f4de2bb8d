// An invisible copy of the text, laid out as the textarea lays it out. It tells where each character is.

import { h } from "../app/dom.js";
import { firstWhere } from "./edits.js";

/** The copy is cut at line ends into blocks of about this length, so a keystroke lays out only one again. */
const BLOCK = 2000;

/** @typedef {{ left: number, right: number, middle: number }} Line Part of one line, relative to the mirror. */

export class Mirror {
  element = h("div", { class: "mirror", "aria-hidden": true });
  /** @type {{ start: number, node: Text }[]} */
  #blocks = [];
  #length = 0;
  #range = document.createRange();

  /**
   * @param {string} text The text after the edit.
   * @param {import("./edits.js").Edit} edit
   */
  update(text, edit) {
    const growth = text.length - this.#length;
    const first = Math.max(0, this.#blockAt(edit.start));
    const after = this.#blockAt(edit.end) + 1;
    const following = this.#blocks.slice(after);
    for (const block of following) block.start += growth;

    // A final line break makes a last, empty line only if something follows it.
    const whole = `${text}\n`;
    const made = [];
    const blocks = document.createDocumentFragment();
    const end = following[0]?.start ?? whole.length;
    for (let start = this.#blocks[first]?.start ?? 0; start < end;) {
      const stop = end - start < 2 * BLOCK ? end : whole.indexOf("\n", start + BLOCK) + 1;
      const node = new Text(whole.slice(start, stop));
      made.push({ start, node });
      blocks.append(h("div", {}, node));
      start = stop;
    }
    for (const { node } of this.#blocks.slice(first, after)) node.parentElement?.remove();
    this.element.insertBefore(blocks, following[0]?.node.parentElement ?? null);
    this.#blocks = [...this.#blocks.slice(0, first), ...made, ...following];
    this.#length = text.length;
  }

  /**
   * Where a stretch of the text lies: one entry for each line that it is on.
   * @param {import("./edits.js").Extent} extent
   * @returns {Line[]}
   */
  lines({ start, end }) {
    const origin = this.element.getBoundingClientRect();
    /** @type {Line[]} */
    const lines = [];
    for (const box of this.#boxes(start, end).filter(({ width }) => width > 0)) {
      const [left, right] = [box.left - origin.left, box.right - origin.left];
      const middle = box.top + box.height / 2 - origin.top;
      const last = lines.at(-1);
      // A further box on the same line is the space at which it broke, if it is narrow.
      if (!last || Math.abs(last.middle - middle) > box.height / 2) lines.push({ left, right, middle });
      else if (box.width > box.height / 3) last.right = Math.max(last.right, right);
    }
    return lines;
  }

  /**
   * The stretch of text that is on the screen, or within a margin of it.
   * @param {number} margin In pixels.
   */
  visible(margin) {
    const reaches = (/** @type {number} */ y) =>
      firstWhere(this.#length, (offset) => (this.#boxes(offset, offset + 1)[0]?.bottom ?? y) >= y);
    return { start: reaches(-margin), end: reaches(innerHeight + margin) };
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #boxes(start, end) {
    const boxes = [];
    for (let index = this.#blockAt(start); this.#blocks[index]?.start < end; index++) {
      const block = this.#blocks[index];
      this.#range.setStart(block.node, Math.max(0, start - block.start));
      this.#range.setEnd(block.node, Math.min(block.node.length, end - block.start));
      boxes.push(...this.#range.getClientRects());
    }
    return boxes;
  }

  /** @param {number} offset */
  #blockAt(offset) {
    return firstWhere(this.#blocks.length, (index) => this.#blocks[index].start > offset) - 1;
  }
}

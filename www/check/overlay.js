// Draws the marks behind the text. Only those near the screen are drawn, so the cost does not grow with the text.
//
// Above each line runs the lane of the articles, and below it the lane of the links and classes.

import { fill, svg } from "../app/dom.js";
import { settings } from "../app/settings.js";
import { t } from "../app/wording.js";
import { arrow, bracket, centre } from "./arcs.js";
import { colour, doubtful, live } from "./marks.js";

/** @typedef {import("./marks.js").Mark} Mark */
/** @typedef {import("./marks.js").MentionMark} MentionMark */
/** @typedef {import("./marks.js").SlotMark} SlotMark */
/** @typedef {import("./mirror.js").Line} Line */

export class Overlay {
  element = svg("svg", { class: "overlay", "aria-hidden": true });
  /** The scroll position at the last drawing. */
  drawnAt = 0;
  /** @type {Mark[]} */
  #near = [];
  /** Half the height of a mark. */
  #half = 0;
  #ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  #checker;
  #mirror;

  /** @param {import("./checker.js").Checker} checker */
  constructor(checker) {
    this.#checker = checker;
    this.#mirror = checker.editor.mirror;
  }

  draw() {
    const { marks } = this.#checker;
    const { layers } = settings.value;
    const view = this.#mirror.visible(innerHeight);
    const near = (/** @type {Mark} */ { gone, extent, shift }) =>
      !gone && extent.end + shift >= view.start && extent.start + shift <= view.end;
    const [mentions, slots] = [marks.mentions.filter(near), marks.slots.filter(near)];
    this.#near = [...mentions, ...slots];
    this.#half = parseFloat(getComputedStyle(this.#mirror.element).fontSize) * 0.66;
    const { fontSize, fontFamily } = getComputedStyle(this.element);
    this.#ruler.font = `${fontSize} ${fontFamily}`;
    this.drawnAt = scrollY;

    const labelled = { right: 0, middle: 0 };
    fill(
      this.element,
      this.#selection(mentions),
      mentions.map((mark) => this.#mention(mark, labelled)),
      layers.articles && slots.map((mark) => this.#slot(mark)),
    );
  }

  /**
   * The marks at a point of the screen, with room for a finger.
   * @param {{ clientX: number, clientY: number }} point
   */
  marksAt({ clientX, clientY }) {
    const origin = this.#mirror.element.getBoundingClientRect();
    const [x, y] = [clientX - origin.left, clientY - origin.top];
    const holds = (/** @type {Line} */ { left, right, middle }) =>
      x > left - 3 && x < right + 3 && Math.abs(y - middle) < this.#half * 1.85;
    return this.#near.filter((mark) => this.#lines(mark).some(holds));
  }

  /**
   * @param {MentionMark} mark
   * @param {{ right: number, middle: number }} labelled Where the last label ended.
   */
  #mention(mark, labelled) {
    const { layers } = settings.value;
    const { chain, data } = mark;
    const linked = layers.links && chain;
    const classed = layers.classes && data.kind === "pronoun";
    if (!linked && !classed && !layers.information) return null;
    const lines = this.#lines(mark);
    const last = lines.at(-1);
    if (!last) return null;

    const unsure = linked && doubtful(mark);
    const words = [
      unsure && "?",
      layers.information && t(`information.${data.information}`),
      classed && t(`class.${data.subclass ?? data.class}`),
    ];
    const label = words.filter(Boolean).join(" ");
    // The number stands in a tag of its own: bare, "4 person" would read as a count.
    const tag = linked ? 7 + 6 * String(chain.number).length : 0;
    const indent = tag && label ? tag + 3 : tag;
    const width = indent + this.#ruler.measureText(label).width;
    const crowded = Math.abs(labelled.middle - last.middle) < this.#half;
    const x = Math.max(centre(last) - width / 2, crowded ? labelled.right + 5 : 4);
    const y = last.middle + this.#half + 12;
    Object.assign(labelled, { right: x + width, middle: last.middle });

    const style = layers.information ? data.information : unsure ? "doubtful" : "linked";
    const group = svg(
      "g",
      { class: `mention ${style}` },
      (linked || layers.information) && lines.map((line) => this.#box(line, "wash")),
      linked && [
        svg("rect", { class: "tag", x, y: y - 10, width: tag, height: 13, rx: 6.5 }),
        svg("text", { class: "number", x: x + tag / 2, y }, chain.number),
      ],
      label && svg("text", { x: x + indent, y }, label),
    );
    if (!layers.information) group.style.color = colour(linked || undefined);
    return group;
  }

  /** @param {SlotMark} mark */
  #slot(mark) {
    const { data } = mark;
    const finding = this.#checker.isFinding(mark);
    if (!finding && (data.verdict !== "either" || settings.value.hints)) return null;
    const lines = this.#lines(mark);
    if (lines.length === 0) return null;
    const under = (/** @type {Line} */ { left, right, middle }) => `M${left} ${middle + this.#half}H${right}`;
    const [first] = lines;
    const [written] = this.#mirror.lines(live(mark, data));
    if (!finding) {
      const place = written ?? { ...first, left: first.left - 7, right: first.left + 3 };
      return svg("g", { class: "slot either" }, svg("path", { class: "underline", d: under(place) }));
    }

    const underline = svg("path", { d: lines.map(under).join("") });
    const above = (/** @type {number} */ x, /** @type {string} */ text) =>
      svg("text", { x, y: first.middle - this.#half - 2 }, text);
    if (!this.#checker.shows(mark, "answer")) {
      return svg("g", { class: "slot change" }, underline, above(centre(first), "?"));
    }
    const caret = { x: first.left - 3.5, y: first.middle + this.#half * 0.6 };
    return svg(
      "g",
      { class: "slot change" },
      underline,
      written
        ? svg("path", { d: `M${written.left - 2} ${written.middle + 4}L${written.right + 2} ${written.middle - 1}` })
        : svg("path", { d: `M${caret.x - 4} ${caret.y + 8}l4 -8l4 8` }),
      above(written ? centre(written) : caret.x, data.suggested === "none" ? "∅" : data.suggested),
    );
  }

  /** @param {MentionMark[]} near */
  #selection(near) {
    const { selected, marks } = this.#checker;
    if (!selected) return [];
    const target = marks.antecedentOf(selected);
    const outline = (/** @type {Mark} */ mark, /** @type {string} */ style) =>
      mark.gone
        ? []
        : this.#lines(mark, mark === selected && mark.type === "mention" ? mark.data : mark.extent).map((l) =>
            this.#box(l, style),
          );

    const group = svg("g", { class: "selection" }, outline(selected, "ring"));
    if (selected.type === "slot") {
      group.style.color = this.#checker.isFinding(selected) ? "var(--wrong)" : "var(--accent)";
      if (target && this.#checker.shows(selected, "reason")) {
        group.append(...outline(target, "ring target"), this.#arc(selected));
      }
    } else {
      group.style.color = colour(selected.chain);
      const others = near.filter((mark) => mark !== selected && mark.chain && mark.chain === selected.chain);
      group.append(
        svg(
          "g",
          { class: "faint" },
          others.map((mark) => this.#arc(mark)),
        ),
        this.#arc(selected),
      );
    }
    return [group];
  }

  /** @param {Mark} mark */
  #arc(mark) {
    const target = this.#checker.marks.antecedentOf(mark);
    const [from] = this.#lines(mark);
    const to = target && !target.gone && this.#lines(target).at(-1);
    if (!from || !to) return svg("g");
    const link = mark.type === "mention" ? mark.data.link : mark.data.reason;
    const shape = link === "appositive" || link === "predicative" ? bracket : arrow;
    const unsure = mark.type === "mention" && doubtful(mark);
    // A suggested article stands over the start of its phrase.
    const origin = mark.type === "slot" ? { ...from, left: Math.max(from.left, from.right - 16) } : from;
    return svg("g", { class: `arc ${link}${unsure ? " doubtful" : ""}` }, shape(origin, to, this.#half));
  }

  /**
   * @param {Mark} mark
   * @param {import("./marks.js").Extent} [extent]
   */
  #lines(mark, extent) {
    return this.#mirror.lines(live(mark, extent));
  }

  /**
   * @param {Line} line
   * @param {string} style
   */
  #box({ left, right, middle }, style) {
    const half = this.#half;
    return svg("rect", {
      class: style,
      x: left - 2,
      y: middle - half,
      width: right - left + 4,
      height: 2 * half,
      rx: 5,
    });
  }
}

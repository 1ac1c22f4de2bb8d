// The state of the checker, and everything that the reader can do to it. It draws nothing.

import { notify } from "../app/notice.js";
import { draft, settings } from "../app/settings.js";
import { t } from "../app/wording.js";
import { Analysis } from "./analysis.js";
import { Editor } from "./editor.js";
import { follower, same, shifted } from "./edits.js";
import { live, Marks } from "./marks.js";

/** @typedef {import("./marks.js").Extent} Extent */
/** @typedef {import("./marks.js").Mark} Mark */
/** @typedef {import("./marks.js").MentionMark} MentionMark */
/** @typedef {import("./marks.js").SlotMark} SlotMark */

/** Milliseconds of quiet after which the text is analysed, and saved. A long text waits up to a second more. */
const ANALYSIS_DELAY = 150;
const SAVE_DELAY = 500;
/** Candidates make a report several times larger, so on a longer text they wait until they are asked for. */
const LONGEST_EXPLAINED = 50_000;
/** What hint mode gives away, in turn. */
const STAGES = /** @type {const} */ (["place", "reason", "answer"]);

export class Checker {
  editor = new Editor((edits) => this.#edited(edits));
  marks = new Marks();
  /** @type {Mark | undefined} */
  selected;
  /** Whether the next mention chosen becomes the antecedent of the selected one. */
  relinking = false;
  corrections = draft.value.corrections;
  #ignored = draft.value.ignored;
  /** @type {SlotMark[] | undefined} Worked out once after each change. */
  #findings;
  #stage = 0;
  #explainAll = false;
  #opened = false;
  /** @type {number | undefined} */
  #saving;
  #warned = false;
  #onChange;

  /** @param {(what: "all" | "status" | "reveal") => void} onChange "reveal" also asks to scroll to the selection. */
  constructor(onChange) {
    this.#onChange = (/** @type {Parameters<typeof onChange>[0]} */ what) => {
      this.#findings = undefined;
      onChange(what);
    };
    this.analysis = new Analysis(
      () => onChange("status"),
      (report, whole) => this.receive(report, whole),
    );
  }

  /** @param {string} text */
  open(text) {
    this.editor.open(text);
    this.#opened = true;
    this.marks.covered = 0;
    this.analyze();
  }

  analyze(delay = 0) {
    const { text, composing } = this.editor;
    if (composing) return this.analysis.drop();
    const { fill, engine } = settings.value;
    const options = { fill, engine, explain: this.explains, corrections: this.corrections };
    this.analysis.request(text, options, { delay, partial: this.marks.covered < Infinity });
  }

  /**
   * Shows a report on the text as it stands, or on its beginning.
   * @param {import("./marks.js").Report} report
   * @param {boolean} whole
   */
  receive(report, whole) {
    const covered = whole ? Infinity : (report.sentences.at(-1)?.end ?? 0);
    if (covered < this.marks.covered) return;
    this.marks = new Marks(this.editor.text, report, covered);
    this.selected &&= this.marks.successorOf(this.selected);
    this.relinking &&= Boolean(this.selected);
    this.#onChange("all");
  }

  get explains() {
    return this.#explainAll || this.editor.text.length <= LONGEST_EXPLAINED;
  }

  explainAll() {
    this.#explainAll = true;
    this.analyze();
  }

  /** @param {Partial<typeof settings.value>} changes */
  configure(changes) {
    settings.save(changes);
    if ("engine" in changes || "fill" in changes) this.analyze();
    this.#onChange("all");
  }

  // Findings

  /** The slots that need changing and have not been ignored, in order. */
  get findings() {
    return (this.#findings ??= this.marks.changes.filter((mark) => this.isFinding(mark)));
  }

  /** @param {SlotMark} mark */
  isFinding(mark) {
    const { verdict, suggested, written } = mark.data;
    return (verdict === "change" || suggested !== written) && !mark.gone && !this.isIgnored(mark);
  }

  /** @param {SlotMark} mark */
  isIgnored(mark) {
    const { ignoredTerms } = settings.value;
    return (
      this.#ignored.some((head) => same(head, live(mark, mark.data.head))) ||
      (ignoredTerms.length > 0 && ignoredTerms.includes(this.term(mark)))
    );
  }

  /**
   * A slot's phrase without its article.
   * @param {SlotMark} mark
   */
  term({ data }) {
    return this.marks.quote({ start: data.end, end: data.phrase.end }).trim().toLowerCase();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { findings, selected } = this;
    const here = selected ? live(selected).start : -direction * Infinity;
    const ahead = findings.filter((mark) => direction * (live(mark).start - here) > 0);
    this.select((ahead.length > 0 ? ahead : findings).at(direction > 0 ? 0 : -1), "reveal");
  }

  /**
   * @param {SlotMark} mark
   * @param {number} fix An index into its fixes.
   */
  accept(mark, fix) {
    if (mark.gone || this.editor.composing) return;
    this.editor.apply(fixOf(mark, fix));
    this.selected = mark;
    this.step(1);
  }

  acceptAll() {
    const { findings } = this;
    this.editor.apply(findings.flatMap((mark) => fixOf(mark, 0)));
    notify(t("findings.accepted", { count: findings.length }));
  }

  /**
   * @param {SlotMark} mark
   * @param {"once" | "always"} how
   */
  ignore(mark, how) {
    if (how === "always") settings.save({ ignoredTerms: [...settings.value.ignoredTerms, this.term(mark)] });
    else this.#ignored = [...this.#ignored, live(mark, mark.data.head)];
    this.#findings = undefined;
    this.save();
    this.step(1);
  }

  /**
   * Marks ignored findings again.
   * @param {SlotMark[]} marks
   */
  heed(marks) {
    const terms = new Set(marks.map((mark) => this.term(mark)));
    const heads = new Set(marks.map((mark) => live(mark, mark.data.head).start));
    this.#ignored = this.#ignored.filter(({ start }) => !heads.has(start));
    this.save();
    this.configure({ ignoredTerms: settings.value.ignoredTerms.filter((term) => !terms.has(term)) });
  }

  // Hints

  /**
   * Whether hint mode lets this much be seen of a slot.
   * @param {SlotMark} mark
   * @param {(typeof STAGES)[number]} stage
   */
  shows(mark, stage) {
    if (!settings.value.hints || !this.isFinding(mark)) return true;
    return (mark === this.selected ? this.#stage : 0) >= STAGES.indexOf(stage);
  }

  nextHint() {
    this.#stage++;
    this.#onChange("all");
  }

  // Selection

  /**
   * @param {Mark | undefined} mark
   * @param {"all" | "reveal"} [change]
   */
  select(mark, change = "all") {
    if (mark !== this.selected) this.#stage = 0;
    this.selected = mark;
    this.relinking = false;
    this.#onChange(change);
  }

  /**
   * Of the marks in one place, the one that the reader most likely means.
   * @param {Mark[]} marks
   */
  likeliest(marks) {
    const { layers } = settings.value;
    const rank = (/** @type {Mark} */ mark) => {
      if (mark.type === "slot") return this.relinking ? 0 : !layers.articles ? 1 : this.isFinding(mark) ? 5 : 3;
      return mark.data.kind === "pronoun" ? 6 : layers.links && mark.chain && mark.data.kind === "name" ? 4 : 2;
    };
    const size = (/** @type {Mark} */ { extent }) => extent.end - extent.start;
    return marks.toSorted((a, b) => rank(b) - rank(a) || size(a) - size(b)).at(0);
  }

  /**
   * Acts on the place that the reader pointed at.
   * @param {Mark[]} marks The marks there.
   */
  point(marks) {
    const mark = this.likeliest(marks);
    if (!this.relinking) this.select(mark);
    else if (mark?.type === "mention" && mark !== this.selected) this.relink(mark);
  }

  /** @param {number} offset */
  marksAt(offset) {
    const holds = (/** @type {Mark} */ { gone, extent, shift }) =>
      !gone && extent.start + shift <= offset && offset <= extent.end + shift;
    return [...this.marks.slots.filter(holds), ...this.marks.mentions.filter(holds)];
  }

  // Links

  /** @param {boolean} relinking */
  setRelinking(relinking) {
    this.relinking = relinking;
    this.#onChange("all");
  }

  /** @param {MentionMark} mark */
  isCorrected(mark) {
    return this.corrections.some(({ mention }) => same(mention, live(mark, mark.data.head)));
  }

  /**
   * Sets the antecedent of the selected mention. Null says that it has none; undefined leaves it to the model again.
   * @param {MentionMark | null | undefined} antecedent
   */
  relink(antecedent) {
    if (!this.selected) return;
    const mention = live(this.selected, this.selected.data.head);
    this.corrections = this.corrections.filter((correction) => !same(correction.mention, mention));
    if (antecedent !== undefined) {
      this.corrections.push({ mention, antecedent: antecedent && live(antecedent, antecedent.data.head) });
    }
    this.save();
    this.setRelinking(false);
    this.analyze();
  }

  // The text

  /** @param {string} text */
  replaceText(text) {
    this.select(undefined);
    this.editor.apply([{ start: 0, end: this.editor.text.length, text }]);
  }

  /** Saves at once what was waiting to be saved. */
  flush() {
    if (this.#saving !== undefined) this.save();
  }

  save() {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const kept = draft.save({ text: this.editor.text, corrections: this.corrections, ignored: this.#ignored });
    if (!kept && !this.#warned) notify(t("text.unsaved"));
    this.#warned = !kept;
  }

  /** @param {import("./edits.js").Edit[]} edits */
  #edited(edits) {
    if (!this.#opened) return;
    const move = follower(edits);
    const moved = (/** @type {Extent} */ extent) => {
      const by = move(extent.start, extent.end);
      return by === undefined ? [] : [shifted(extent, by)];
    };
    this.#ignored = this.#ignored.flatMap(moved);
    this.corrections = this.corrections.flatMap((correction) => {
      const antecedents = correction.antecedent ? moved(correction.antecedent) : [null];
      return moved(correction.mention).flatMap((mention) => antecedents.map((antecedent) => ({ mention, antecedent })));
    });
    this.marks.follow(edits);
    if (this.selected?.gone) this.select(undefined);

    clearTimeout(this.#saving);
    this.#saving = window.setTimeout(() => this.save(), SAVE_DELAY);
    this.analyze(ANALYSIS_DELAY + this.editor.text.length / 1000);
    this.#onChange("all");
  }
}

/**
 * @param {SlotMark} mark
 * @param {number} fix
 */
function fixOf(mark, fix) {
  return (mark.data.fixes[fix] ?? []).map((edit) => ({ ...edit, ...live(mark, edit) }));
}

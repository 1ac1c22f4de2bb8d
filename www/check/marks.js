// A report, arranged for drawing. Its marks move with the text until the next report replaces them.

import { firstWhere, follower, shifted } from "./edits.js";

/** @typedef {import("../report.js").Extent} Extent */
/** @typedef {import("../report.js").Mention} Mention */
/** @typedef {import("../report.js").Report} Report */

/**
 * @template Data
 * @typedef {object} Anchored
 * @property {number} index Its place in the report.
 * @property {Data} data
 * @property {Extent} extent The words that carry the mark, as the report counts.
 * @property {number} shift How far edits have moved it since.
 * @property {boolean} gone Whether an edit has touched it.
 */
/** @typedef {Anchored<import("../report.js").Slot> & { type: "slot" }} SlotMark */
/** @typedef {Anchored<Mention> & { type: "mention", chain?: Chain }} MentionMark */
/** @typedef {SlotMark | MentionMark} Mark */
/** @typedef {{ number: number, members: MentionMark[] }} Chain Two mentions or more, numbered from 1. */

/** A link of lower confidence is drawn as doubtful. */
const DOUBTFUL = 0.6;
/** A longer mention is marked only at its head. */
const LONGEST_MARK = 32;
/** After a longer insertion, the text from there on counts as not yet analysed. */
const LARGE_EDIT = 1000;

/** @type {Report} */
const NOTHING = { version: 1, offsets: "utf16", sentences: [], mentions: [], articles: [] };

export class Marks {
  /**
   * @param {string} text
   * @param {Report} report
   * @param {number} covered How much of the text the report is about.
   */
  constructor(text = "", report = NOTHING, covered = Infinity) {
    this.text = text;
    this.report = report;
    this.covered = covered;
    /** @type {SlotMark[]} */
    this.slots = report.articles.map((data, index) => {
      return { type: "slot", index, data, extent: data.phrase, shift: 0, gone: false };
    });
    /** @type {MentionMark[]} */
    this.mentions = report.mentions.map((data, index) => {
      return { type: "mention", index, data, extent: data.head, shift: 0, gone: false, chain: undefined };
    });
    this.changes = this.slots.filter(({ data }) => data.suggested !== data.written || data.verdict === "change");
    this.chains = gatherChains(this.mentions);
    widen(this.mentions, text);
  }

  /** @param {import("./edits.js").Edit[]} edits */
  follow(edits) {
    const move = follower(edits);
    for (const marks of [this.slots, this.mentions]) {
      for (const mark of marks) {
        // An article typed before a phrase, or an ending typed after it, changes it too.
        const margin = mark.type === "slot" ? 1 : 0;
        const by = move(mark.extent.start + mark.shift - margin, mark.extent.end + mark.shift + margin);
        if (by === undefined) mark.gone = true;
        else mark.shift += by;
      }
    }
    this.covered = Math.min(this.covered, edits.find(({ text }) => text.length > LARGE_EDIT)?.start ?? Infinity);
  }

  /**
   * The words of an extent of the report, on one line.
   * @param {Extent} extent
   */
  quote({ start, end }) {
    return this.text.slice(start, end).replace(/\s+/g, " ");
  }

  /**
   * The sentence that holds an offset of the report.
   * @param {number} offset
   */
  sentenceAt(offset) {
    const { sentences } = this.report;
    return sentences[firstWhere(sentences.length - 1, (index) => sentences[index].end > offset)];
  }

  /**
   * The mention that a mark points at.
   * @param {Mark} mark
   */
  antecedentOf({ data }) {
    return data.antecedent === null ? undefined : this.mentions[data.antecedent];
  }

  /**
   * The slot of a mention, or the mention of a slot.
   * @param {Mark} mark
   * @returns {Mark | undefined}
   */
  counterpartOf(mark) {
    const { start } = mark.data.head;
    return (mark.type === "slot" ? this.mentions : this.slots).find(({ data }) => data.head.start === start);
  }

  /**
   * The mark that stands where one of an older report has come to be.
   * @param {Mark} old
   * @returns {Mark | undefined}
   */
  successorOf(old) {
    const { start } = live(old, old.data.head);
    /** @type {Mark[]} */
    const marks = old.type === "slot" ? this.slots : this.mentions;
    const there = marks.filter(({ data }) => data.head.start === start);
    return there.find(({ data }) => data.end === old.data.end + old.shift) ?? there[0];
  }
}

/**
 * Where a mark, or some part of it, is in the text now.
 * @param {Mark} mark
 * @param {Extent} [extent]
 */
export function live(mark, extent = mark.extent) {
  return shifted(extent, mark.shift);
}

/** @param {MentionMark} mark */
export function doubtful({ data }) {
  return data.antecedent !== null && data.confidence < DOUBTFUL;
}

/**
 * The CSS colour of a chain.
 * @param {Chain | undefined} chain
 */
export function colour(chain) {
  return chain ? `var(--chain-${(chain.number - 1) % 8})` : "var(--muted)";
}

/** @param {MentionMark[]} mentions */
function gatherChains(mentions) {
  /** @type {MentionMark[][]} */
  const groups = [];
  for (const mark of mentions) if (mark.data.chain !== null) (groups[mark.data.chain] ??= []).push(mark);
  /** @type {Chain[]} */
  const chains = groups.filter(({ length }) => length > 1).map((members, index) => ({ number: index + 1, members }));
  for (const chain of chains) for (const member of chain.members) member.chain = chain;
  return chains;
}

/**
 * Spreads each mark from its head over as much of its phrase as is short and holds no other mention.
 * @param {MentionMark[]} mentions
 * @param {string} text
 */
function widen(mentions, text) {
  const drawn = (/** @type {MentionMark | undefined} */ mark) => mark?.chain || mark?.data.kind === "pronoun";
  for (const mark of mentions) {
    const { head, kind } = mark.data;
    const [before, after] = [mentions[mark.index - 1], mentions[mark.index + 1]];
    // "Nina and Oscar" has the head of "Nina", so only its whole span tells the two apart.
    if (before?.data.head.start === head.start) {
      mark.extent = { start: mark.data.start, end: mark.data.end };
      continue;
    }
    const nearby = mentions.slice(Math.max(0, mark.index - 4), mark.index);
    const crowded = nearby.some((other) => drawn(other) && other.data.head.start >= mark.data.start);
    const start = crowded || head.end - mark.data.start > LONGEST_MARK ? head.start : mark.data.start;
    // A name runs on past its head, up to an appositive.
    const comma = text.slice(head.end, head.end + LONGEST_MARK).indexOf(",");
    const end = kind === "name" && comma >= 0 ? Math.min(head.end + comma, mark.data.end) : mark.data.end;
    const nested = after?.data.head.start < end && (kind !== "name" || drawn(after));
    mark.extent = { start, end: nested || end - start > LONGEST_MARK ? head.end : end };
  }
}

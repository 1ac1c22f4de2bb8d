// Arithmetic on replacements in a text.

/** @typedef {import("../report.js").Edit} Edit */
/** @typedef {import("../report.js").Extent} Extent */

/**
 * The one replacement that turns `before` into `after`.
 * @param {string} before
 * @param {string} after
 * @param {number} [caret] Where the typing ended. It tells "a |apple" from "a a|pple".
 * @returns {Edit}
 */
export function difference(before, after, caret = 0) {
  const shorter = Math.min(before.length, after.length);
  const most = Math.min(shorter, after.length - caret);
  let tail = 0;
  while (tail < most && before.charCodeAt(before.length - tail - 1) === after.charCodeAt(after.length - tail - 1)) {
    tail++;
  }
  let start = 0;
  while (start < shorter - tail && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/**
 * Puts edits in order, and drops any that overlaps an earlier one.
 * @param {Edit[]} edits
 */
export function disjoint(edits) {
  let reached = 0;
  return edits
    .toSorted((a, b) => a.start - b.start)
    .filter((edit) => edit.start >= reached && (reached = edit.end) >= 0);
}

/**
 * Joins disjoint edits into one, which is one step to undo.
 * @param {string} text
 * @param {Edit[]} edits
 * @returns {Edit}
 */
export function merge(text, edits) {
  const parts = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? edit.start, edit.start) + edit.text);
  return { start: edits[0].start, end: edits[edits.length - 1].end, text: parts.join("") };
}

/**
 * Follows stretches of text through disjoint edits.
 * @param {Edit[]} edits
 * @returns {(start: number, end: number) => number | undefined} How far a stretch moves, unless an edit cuts into it.
 */
export function follower(edits) {
  const moved = [0];
  for (const { start, end, text } of edits) moved.push(moved[moved.length - 1] + text.length - (end - start));
  const [first, last] = [edits[0]?.start, edits.at(-1)?.end ?? 0];
  return (start, end) => {
    if (start >= last) return moved[edits.length];
    if (end <= first) return 0;
    const passed = firstWhere(edits.length, (index) => edits[index].end > start);
    return edits[passed]?.start < end ? undefined : moved[passed];
  };
}

/**
 * Binary search: the least index that passes a test which, once passed, stays passed. `length` if none does.
 * @param {number} length
 * @param {(index: number) => boolean} test
 */
export function firstWhere(length, test) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * @param {Extent} extent
 * @param {number} by
 * @returns {Extent}
 */
export function shifted({ start, end }, by) {
  return { start: start + by, end: end + by };
}

/**
 * @param {Extent} a
 * @param {Extent} b
 */
export function same(a, b) {
  return a.start === b.start && a.end === b.end;
}

// The line from a phrase to the words that it points at.

import { svg } from "../app/dom.js";

/** @typedef {import("./mirror.js").Line} Line */
/** @typedef {[number, number]} Point */

/**
 * A curve with an arrowhead, for a phrase that points at another.
 * @param {Line} from
 * @param {Line} to
 * @param {number} half Half the height of a mark.
 */
export function arrow(from, to, half) {
  const down = Math.sign(Math.round((to.middle - from.middle) / half));
  const rightwards = centre(to) > centre(from);
  // A mark's label stands under its middle, so the curve meets it nearer its corner.
  const beside = (/** @type {Line} */ line, /** @type {boolean} */ right) => (right ? line.right - 5 : line.left + 5);
  /** @type {Point} */
  const start = down > 0 ? [beside(from, rightwards), from.middle + half] : [centre(from), from.middle - half];
  /** @type {Point} */
  const end = down < 0 ? [beside(to, !rightwards), to.middle + half + 1] : [centre(to), to.middle - half - 1];
  const rise = down
    ? Math.min(90, 14 + Math.abs(end[1] - start[1]) / 3)
    : Math.min(32, 16 + Math.abs(end[0] - start[0]) / 14);
  const lean = (end[0] - start[0]) * 0.1;
  /** @type {Point} */
  const leaving = [start[0] + lean, start[1] + (down > 0 ? rise : -rise)];
  /** @type {Point} */
  const arriving = [end[0] - lean, end[1] + (down < 0 ? rise : -rise)];

  const heading = Math.atan2(arriving[1] - end[1], arriving[0] - end[0]);
  const barb = (/** @type {number} */ turn) => [
    end[0] + 7 * Math.cos(heading + turn),
    end[1] + 7 * Math.sin(heading + turn),
  ];
  return [
    svg("path", { class: "shaft", d: `M${start}C${leaving} ${arriving} ${end}` }),
    svg("path", { class: "tip", d: `M${barb(0.45)}L${end}L${barb(-0.45)}z` }),
  ];
}

/**
 * A square bracket with an equals sign, for a phrase that renames or describes another.
 * @param {Line} from
 * @param {Line} to
 * @param {number} half
 */
export function bracket(from, to, half) {
  const [upper, lower] = to.middle < from.middle ? [to, from] : [from, to];
  const level = lower.middle - half - 9;
  const edge = upper.middle + (upper.middle + half < level ? half : -half);
  const x = (centre(upper) + centre(lower)) / 2;
  return [
    svg("path", { class: "shaft", d: `M${centre(lower)} ${lower.middle - half}V${level}H${centre(upper)}V${edge}` }),
    svg("rect", { class: "gap", x: x - 8, y: level - 4, width: 16, height: 8 }),
    svg("path", { d: `M${x - 4} ${level - 2}h8m-8 4h8` }),
  ];
}

/** @param {Line} line */
export function centre({ left, right }) {
  return (left + right) / 2;
}

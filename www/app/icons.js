// Line icons on a 20-unit grid. They decorate: the control that holds one carries the name.

import { svg } from "./dom.js";

const PATHS = {
  back: "M12 4l-6 6 6 6",
  check: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
  down: "M5 8l5 5 5-5",
  forward: "M8 4l6 6-6 6",
  moon: "M16.5 11.5a6.8 6.8 0 0 1-8-8 6.8 6.8 0 1 0 8 8z",
  sun: "M13 10a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM10 2v2m0 12v2M2 10h2m12 0h2M4.3 4.3l1.5 1.5m8.4 8.4l1.5 1.5m0-11.4l-1.5 1.5m-8.4 8.4l-1.5 1.5",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}

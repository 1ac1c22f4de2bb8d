import { frame } from "./app/frame.js";
import { workOffline } from "./app/offline.js";
import { route } from "./app/router.js";

/** @type {import("./app/router.js").Views} */
const VIEWS = {
  check: () => import("./check/view.js"),
  practice: () => import("./teach/practice.js"),
  exercise: () => import("./teach/exercise.js"),
  class: () => import("./teach/class.js"),
  guide: () => import("./guide/view.js"),
};

frame(route(VIEWS));
workOffline();

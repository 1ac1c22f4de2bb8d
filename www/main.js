import { frame } from "./app/frame.js";
import { workOffline } from "./app/offline.js";
import { route } from "./app/router.js";

/** @type {import("./app/router.js").Views} */
const VIEWS = {
  check: () => import("./check/view.js"),
  guide: () => import("./guide/view.js"),
};

frame(route(VIEWS));
workOffline();

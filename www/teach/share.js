// The dialog that shares an exercise by link or QR code.

import { ask } from "../app/dialog.js";
import { h, svg } from "../app/dom.js";
import { notify } from "../app/notice.js";
import { language } from "../app/wording.js";
import { messageOf, t, wasm } from "./common.js";
import { button } from "./controls.js";

/**
 * The link to an exercise, or null once the user has been told why there is none.
 * @param {import("../runtime/core.js").Exercise} exercise
 */
export function linkTo(exercise) {
  try {
    return wasm.shareLink(exercise, location.origin + location.pathname, language());
  } catch (error) {
    notify(messageOf(error));
    return null;
  }
}

/** @param {import("../runtime/core.js").Exercise} exercise */
export async function share(exercise) {
  const link = linkTo(exercise);
  if (!link) return;
  const field = h("input", { class: "field", readonly: true, value: link, "aria-label": t("share.link") });
  field.onfocus = () => field.select();
  const status = h("p", { class: "muted", role: "status" }, t("share.private"));
  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = t("share.copied");
    } catch {
      // A page that is served without https has no clipboard.
      field.focus();
      status.textContent = t("share.by_hand");
    }
  }
  await ask(t("share.title"), [
    h("div", { class: "row share-link" }, button("share.copy", copy, "primary"), field),
    status,
    code(link),
  ]);
}

/** @param {string} link */
function code(link) {
  try {
    const { size, path } = wasm.qrCode(link, language());
    const drawing = svg(
      "svg",
      { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("share.qr") },
      svg("path", { d: path }),
    );
    const frame = h("div", { class: "qr" }, drawing);
    const enlarge = document.fullscreenEnabled && button("share.enlarge", () => frame.requestFullscreen(), "quiet");
    frame.onclick = () => document.fullscreenElement && document.exitFullscreen();
    return h("div", { class: "share-code" }, frame, enlarge);
  } catch (error) {
    return h("p", { class: "problem" }, messageOf(error));
  }
}

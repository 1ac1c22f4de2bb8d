// The header and footer: language, theme, and the button for shared computers.

import { drawBanners } from "./banner.js";
import { ask } from "./dialog.js";
import { byId, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { settings } from "./settings.js";
import { erase } from "./store.js";
import { language, t } from "./wording.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * Draws the frame and keeps it current.
 * @param {() => unknown} onLanguage
 */
export function frame(onLanguage) {
  function draw() {
    const dark = settings.value.theme ? settings.value.theme === "dark" : systemDark.matches;
    const other = language() === "en" ? "ja" : "en";
    document.documentElement.lang = language();
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    byId("views").ariaLabel = t("nav.label");
    fill(byId("skip"), t("app.skip"));

    const switchLanguage = () => {
      settings.save({ language: other });
      draw();
      onLanguage();
    };
    const switchTheme = () => {
      settings.save({ theme: dark ? "light" : "dark" });
      draw();
    };
    const themeLabel = t(dark ? "app.light" : "app.dark");
    fill(
      byId("preferences"),
      h(
        "button",
        { class: "button quiet", lang: other, "data-key": "language", onclick: switchLanguage },
        t("app.other"),
      ),
      h(
        "button",
        { class: "button quiet square", "aria-label": themeLabel, "data-key": "theme", onclick: switchTheme },
        icon(dark ? "sun" : "moon"),
      ),
    );
    fill(
      byId("footer"),
      h("p", {}, t("app.privacy")),
      h("a", { href: "licences.txt" }, t("app.licences")),
      h("button", { class: "link", onclick: confirmErase }, t("erase.button")),
    );
    drawBanners();
  }

  byId("skip").onclick = () => byId("main").focus();
  systemDark.onchange = draw;
  draw();
}

async function confirmErase() {
  if (await ask(t("erase.button"), [h("p", {}, t("erase.warning"))], t("erase.confirm"))) erase();
}

// Registers the service worker, and offers an update once all its files have arrived.

import { showBanner } from "./banner.js";
import { h } from "./dom.js";
import { t } from "./wording.js";

export async function workOffline() {
  // Plain HTTP and some private windows have no service workers. The page then works online only.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;

  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    // Every open tab restarts, or its old code would go on to import new files.
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    showBanner("update", () => [
      h("span", { role: "status" }, t("update.ready")),
      h("button", { class: "button", onclick: () => waiting.postMessage("activate") }, t("update.reload")),
    ]);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
}

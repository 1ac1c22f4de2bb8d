// How the page reaches a classroom: slow and broken networks, second visits, no network, and updates.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { rewrite, stampRelease } from "../../scripts/release.js";
import { DIST, serve } from "../../scripts/server.js";
import { count, heading, point, press, settled, write } from "./checker.js";
import { checkAccessibility, visit } from "./harness.js";

const isModel = (path) => path.startsWith("assets/neural-");
const assets = (site) =>
  site.served.filter(({ path }) => path.startsWith("assets/")).map(({ path }) => path.split(/[/-]/)[1]);
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function works(page) {
  await write(page, "Ken ate a apple.");
  assert.deepEqual(await page.locator(".editor .change text").allTextContents(), ["an"]);
}

test("the worked example is usable before the model arrives, and a bad download can be retried", async (t) => {
  const held = [];
  const before = ({ site }) => {
    site.send = (path, body, response) => {
      if (!isModel(path)) return response.end(body);
      response.write(body.subarray(0, body.length / 2));
      held.push(response);
    };
  };
  const { page, site } = await visit(t, { before });
  await page.waitForFunction(() => document.querySelector(".banner progress")?.position > 0.45);
  await point(page, "[She] bought");
  assert.equal(await heading(page), "She → Emma");
  await press(page, "Next finding");
  assert.notEqual(await page.locator(".explanation").textContent(), "");
  await checkAccessibility(page);

  held[0].destroy();
  await page.getByRole("alert").getByText("The download did not finish").waitFor();
  site.send = (path, body, response) => response.end(isModel(path) ? Buffer.alloc(body.length) : body);
  await press(page, "Try again");
  await page.getByRole("alert").getByText("the model file is damaged").waitFor();
  site.send = (_, body, response) => response.end(body);
  await press(page, "Try again");
  await works(page);
  assert.equal(await count(page, ".banner"), 0);
});

test("a first visit fetches one module and one model, a second nothing large, and then it works offline", async (t) => {
  const { page, site } = await visit(t, { serviceWorkers: "allow" });
  await settled(page);
  await controlled(page);
  assert.deepEqual(assets(site), ["relaxed", "neural"]);
  const total = [...new Map(site.served.map(({ path, size }) => [path, size])).values()].reduce((a, b) => a + b);
  assert.ok(total < 20e6, `${total} bytes`);

  site.served.length = 0;
  await page.reload();
  await settled(page);
  assert.deepEqual(
    site.served.filter(({ path }) => path !== "service-worker.js"),
    [],
  );
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);

  site.close();
  await page.reload();
  await works(page);
  await page.getByRole("link", { name: "Guide", exact: true }).click();
  await page.locator(".guide .card").first().waitFor();
});

test("an update is taken whole or not at all", async (t) => {
  const next = mkdtempSync(join(tmpdir(), "antecede-"));
  t.after(() => rmSync(next, { recursive: true }));
  cpSync(DIST, next, { recursive: true });
  rewrite(join(next, "wording/en.json"), /Can your reader[^"]*/, "The next release");
  const model = readdirSync(join(next, "assets")).find((name) => name.startsWith("neural-"));
  renameSync(join(next, "assets", model), join(next, "assets/neural-next.bin"));
  rewrite(join(next, "runtime/assets.js"), new RegExp(model), "neural-next.bin");
  appendFileSync(join(next, "main.js"), "// The next release\n");
  stampRelease(next);

  const { page, site } = await visit(t, { serviceWorkers: "allow" });
  await works(page);
  await controlled(page);
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
    });
  const title = () => page.locator(".intro h1").textContent();

  site.folder = next;
  site.send = (path, body, response) => response.end(path === "main.js" ? "// Still being uploaded" : body);
  assert.equal(await update(), "redundant");
  site.send = (_, body, response) => response.end(body);
  assert.equal(await update(), "installed");
  await page.reload();
  assert.match(await title(), /^Can your reader/);

  site.close();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  assert.equal(await title(), "The next release");
  assert.equal(await page.locator("#text").inputValue(), "Ken ate a apple.");
  await works(page);
  await controlled(page);
  const kept = await page.evaluate(async () =>
    (await (await caches.open("antecede-assets")).keys()).map(({ url }) => url),
  );
  assert.ok(!kept.some((url) => url.endsWith(model)), "the old model is dropped");
});

test("the Content-Security-Policy stops a request to another origin", async (t) => {
  const elsewhere = await serve();
  t.after(() => elsewhere.close());
  const { page } = await visit(t, { path: "#/guide", watch: false });
  const outcome = await page.evaluate(
    (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "sent",
        () => "stopped",
      ),
    elsewhere.url,
  );
  assert.equal(outcome, "stopped");
  assert.deepEqual(elsewhere.served, []);
});

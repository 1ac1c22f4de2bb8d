// Opens the built site in Chromium. Every visit fails its test on a page error or a request to another origin.

import assert from "node:assert/strict";
import { after } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { LAUNCH } from "../../scripts/chromium.js";
import { serve } from "../../scripts/server.js";

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true },
};

let launching;
after(async () => (await launching)?.close());

/**
 * Opens the page in a fresh profile. `before({ context, site })` runs first; `watch: false` turns
 * off the two checks above; other options go to Playwright.
 * `requests` holds every address asked for, and `site.served` what reached the server.
 */
export async function visit(t, { path = "", size = SIZES.desktop, folder, before, watch = true, ...options } = {}) {
  const site = await serve(folder);
  t.after(() => site.close());
  const browser = await (launching ??= chromium.launch(LAUNCH));
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...size, ...options });
  context.setDefaultTimeout(120_000);

  const requests = [];
  const faults = [];
  context.on("request", (request) => requests.push(request.url()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  t.after(async () => {
    await context.close();
    if (!watch) return;
    assert.deepEqual(faults, []);
    const { origin } = new URL(site.url);
    const foreign = requests.filter((url) => !url.startsWith("data:") && new URL(url).origin !== origin);
    assert.deepEqual(foreign, []);
  });

  await before?.({ context, site });
  const page = await context.newPage();
  await page.goto(site.url + path);
  return { page, context, site, requests };
}

/** Fails on any violation that axe-core finds in the page as it stands. */
export async function checkAccessibility(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}

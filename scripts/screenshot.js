// Draws the images that are made from the page: the README's screenshot, and the app's icons.

import { chromium } from "playwright-core";

import { LAUNCH } from "./chromium.js";
import { serve } from "./server.js";

const site = await serve();
const browser = await chromium.launch(LAUNCH);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5, locale: "en" });
  await page.goto(site.url);
  await page.locator('.checker[data-state="done"] .detail').waitFor({ timeout: 120_000 });
  await page.screenshot({ path: "docs/screenshot.png" });

  for (const size of [192, 512]) {
    const icon = await browser.newPage({ viewport: { width: size, height: size } });
    await icon.goto(`${site.url}icons/icon.svg`);
    // Each system rounds the corners in its own way.
    await icon.evaluate(() => document.querySelector("rect")?.removeAttribute("rx"));
    await icon.screenshot({ path: `www/icons/icon-${size}.png` });
  }
} finally {
  await browser.close();
  site.close();
}

// Times the page itself in Chromium, from a first visit to the longest text that it takes.

import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { LAUNCH } from "../scripts/chromium.js";
import { serve } from "../scripts/server.js";
import { CLIPBOARD, frame, paste, settled } from "../tests/browser/checker.js";
import { downloadSize } from "./size.js";
import { compose, composeCharacters } from "./text.js";
import { time } from "./timing.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */

/**
 * The memory of the largest renderer process, which holds the page and its workers, without the browser's own
 * program files. Only Linux tells this, and elsewhere it is 0.
 * @param {import("playwright-core").CDPSession} browser
 */
async function ownMemory(browser) {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const statuses = await Promise.all(renderers.map(({ id }) => readFile(`/proc/${id}/status`, "utf8").catch(() => "")));
  return Math.max(...statuses.map((status) => 1024 * Number(status.match(/RssAnon:\s*(\d+)/)?.[1] ?? 0)));
}

/**
 * The median time from a key to the next frame, while each key sets off a new analysis.
 * @param {Page} page
 */
async function timeTyping(page) {
  const delays = await page.evaluateHandle(() => {
    const found = /** @type {number[]} */ ([]);
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => found.push(performance.now() - timeStamp))),
    );
    return found;
  });
  await page.keyboard.type(" She saw a dog.", { delay: 60 });
  await settled(page);
  const sorted = (await delays.jsonValue()).sort((a, b) => a - b);
  return sorted[sorted.length >> 1];
}

/**
 * Pastes a text over an empty editor, and times its first marks and its last.
 * @param {Page} page
 * @param {string} text
 */
async function timePaste(page, text) {
  await page.locator("#text").fill("");
  await settled(page);
  const first = await time(async () => {
    await paste(page, text);
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator(".editor .overlay .change").first().waitFor({ state: "attached" });
  });
  return { first, all: first + (await time(() => settled(page))) };
}

/**
 * As `timePaste`, with the tab's peak memory meanwhile.
 * @param {Browser} browser
 * @param {Page} page
 * @param {string} text
 */
async function weighPaste(browser, page, text) {
  const session = await browser.newBrowserCDPSession();
  /** @type {Promise<number>[]} */
  const samples = [];
  const sampling = setInterval(() => samples.push(ownMemory(session)), 200);
  const times = await timePaste(page, text).finally(() => clearInterval(sampling));
  return { ...times, memory: Math.max(...(await Promise.all(samples)), await ownMemory(session)) };
}

/** @param {Browser} browser */
async function newPage(browser) {
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block", permissions: CLIPBOARD });
  page.setDefaultTimeout(600_000);
  return page;
}

/**
 * The page as it runs on a device with cores and memory to spare.
 * @param {Browser} browser
 * @param {string} url
 */
async function pageOnLargeDevice(browser, url) {
  const page = await newPage(browser);
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { hardwareConcurrency: { value: 8 }, deviceMemory: { value: 8 } }),
  );
  await page.goto(url);
  await settled(page);
  return page;
}

/** @param {string[]} sentences */
export async function timePage(sentences) {
  const site = await serve();
  const browser = await chromium.launch(LAUNCH);
  try {
    const page = await newPage(browser);
    const visit = async () => {
      site.served.length = 0;
      const loading = await time(() => page.goto(site.url).then(() => settled(page)));
      return { loading, paths: [...new Set(site.served.map(({ path }) => path))] };
    };
    const first = await visit();
    const second = await visit();

    // The mistake gives the first screen a mark to wait for.
    const opening = "I ate a apple. ";
    const essay = await timePaste(page, opening + compose(sentences, 5000));
    const typing = await timeTyping(page);
    const scrolling = await time(() => page.evaluate(() => scrollTo(0, 0)).then(() => frame(page)));

    const ofLength = (/** @type {number} */ length) =>
      (opening + composeCharacters(sentences, length)).slice(0, length);
    const tenth = await timePaste(page, ofLength(100_000));
    const limit = await weighPaste(browser, page, ofLength(1_000_000));
    await page.close();
    const crowded = await weighPaste(browser, await pageOnLargeDevice(browser, site.url), ofLength(1_000_000));

    const fetched = (/** @type {string[]} */ paths) => downloadSize(paths.map((path) => join(site.folder, path)));
    return {
      first: { loading: first.loading, bytes: fetched(first.paths) },
      second: { loading: second.loading, bytes: fetched(second.paths) },
      ...{ essay, typing, scrolling, tenth, limit, crowded },
    };
  } finally {
    await browser.close();
    site.close();
  }
}

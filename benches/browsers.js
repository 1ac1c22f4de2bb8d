// Opens index.html in a browser, and waits for what it measured.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";

import { chromium } from "playwright-core";

import { findProgram, LAUNCH } from "../scripts/chromium.js";
import { serve } from "../scripts/server.js";

/** @typedef {(url: string) => Promise<{ name: string, close: () => Promise<unknown> }>} Opener */

const PATIENCE = 600_000;
/** @type {Record<string, string>} The peers need these types. */
const TYPES = { ".mjs": "text/javascript", ".wasm": "application/wasm" };
const FIREFOX = findProgram(
  process.env.FIREFOX,
  ["firefox", "firefox-esr"],
  ["/Applications/Firefox.app/Contents/MacOS/firefox"],
);

/** @type {Opener} */
export async function openChromium(url) {
  const browser = await chromium.launch(LAUNCH);
  await (await browser.newPage()).goto(url);
  return { name: `Chromium ${parseInt(browser.version())}`, close: () => browser.close() };
}

/** @type {Opener | undefined} Playwright drives only its own build of Firefox, so this starts the installed one. */
export const openFirefox = FIREFOX
  ? async (url) => {
      const [version] = execFileSync(FIREFOX, ["--version"], { encoding: "utf8" }).match(/\d+/) ?? [];
      const profile = mkdtempSync(join(tmpdir(), "antecede-firefox-"));
      const browser = spawn(FIREFOX, ["--headless", "--no-remote", "--profile", profile, url], { stdio: "ignore" });
      const closed = once(browser, "close").then(() => rmSync(profile, { recursive: true, maxRetries: 5 }));
      return { name: `Firefox ${version}`, close: () => (browser.kill(), closed) };
    }
  : undefined;

/**
 * @param {Opener} open
 * @param {boolean} quick
 * @returns {Promise<import("./library.js").LibraryTimes & { name: string }>}
 */
export async function timeLibrary(open, quick) {
  const site = await serve(".");
  const posted = new Promise((resolve) => {
    setTimeout(resolve, PATIENCE, { error: "the browser sent no results" }).unref();
    site.send = async (path, body, response) => {
      if (response.req.method === "POST") resolve(await json(response.req));
      if (extname(path) in TYPES) response.setHeader("Content-Type", TYPES[extname(path)]);
      response.end(body);
    };
  });
  const { name, close } = await open(`${site.url}benches/index.html${quick ? "?quick" : ""}`);
  const result = await posted;
  await close();
  site.close();
  if (result.error) throw new Error(`${name}: ${result.error}`);
  return { name, ...result };
}

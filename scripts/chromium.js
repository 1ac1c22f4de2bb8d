// Finds the browser for tests, benchmarks and screenshots. Run as a program, it prints the path or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
const executablePath = (process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, ...MAC]).find(existsSync);

/** What Playwright needs to start it. */
export const LAUNCH = { executablePath, args: ["--disable-gpu", "--disable-quic"] };

if (process.argv[1] === import.meta.filename) {
  if (executablePath) console.log(executablePath);
  else process.exitCode = 1;
}

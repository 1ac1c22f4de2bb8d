// Finds the browser for tests, benchmarks and screenshots. Run as a program, it prints the path or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/**
 * The program at the chosen path, or else the first that is on PATH or in one of the other places.
 * @param {string | undefined} chosen
 * @param {string[]} names
 * @param {string[]} places
 */
export function findProgram(chosen, names, places) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (chosen ? [chosen] : [...onPath, ...places]).find(existsSync);
}

const executablePath = findProgram(process.env.CHROMIUM, NAMES, MAC);

/** What Playwright needs to start it. */
export const LAUNCH = { executablePath, args: ["--disable-gpu", "--disable-quic"] };

if (process.argv[1] === import.meta.filename) {
  if (executablePath) console.log(executablePath);
  else process.exitCode = 1;
}

// Times the release build of the command line, as whole processes.

import { execFileSync } from "node:child_process";
import { openSync, closeSync } from "node:fs";
import { availableParallelism, devNull } from "node:os";

import { compose, composeCharacters } from "./text.js";
import { race } from "./timing.js";

/** @param {string[]} sentences */
export async function timeCommandLine(sentences) {
  const cores = availableParallelism();
  const nowhere = openSync(devNull, "w");
  /** @type {(threads: number, input: string) => () => unknown} */
  const analyze = (threads, input) => () =>
    execFileSync("target/release/antecede", ["analyze", "--format", "json"], {
      input,
      stdio: ["pipe", nowhere, "inherit"],
      env: { ...process.env, RAYON_NUM_THREADS: `${threads}` },
    });
  const words = 20_000;
  const text = compose(sentences, words);
  const times = {
    ...(await race(10, { start: analyze(cores, "My sister has dog. She walks it.") })),
    ...(await race(2, { oneCore: analyze(1, text), allCores: analyze(cores, text) })),
    ...(await race(1, {
      tenth: analyze(cores, composeCharacters(sentences, 100_000)),
      limit: analyze(cores, composeCharacters(sentences, 1_000_000)),
    })),
  };
  closeSync(nowhere);
  return { cores, words, ...times };
}

// `make bench`: prints the tables of docs/performance.md. With --quick, only Chromium's main figures.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, type } from "node:os";
import { basename } from "node:path";
import { parseArgs } from "node:util";

import { openChromium, openFirefox, timeLibrary } from "./browsers.js";
import { timeCommandLine } from "./command-line.js";
import { timePage } from "./page.js";
import { sizes } from "./size.js";
import { commandLineTable, encoderTable, libraryTable, pageTable, sizeTable } from "./tables.js";
import { sentencesOf } from "./text.js";

const PEER_MODEL = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main";
const STORIES = "src/teach/library";

async function fetchPeerModel() {
  mkdirSync("build/bench", { recursive: true });
  for (const path of ["onnx/model_quantized.onnx", "tokenizer.json", "tokenizer_config.json"]) {
    const file = `build/bench/${basename(path)}`;
    if (existsSync(file)) continue;
    const response = await fetch(`${PEER_MODEL}/${path}`);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    writeFileSync(file, await response.bytes());
  }
}

/**
 * Says on standard error what is under way.
 * @type {<T>(name: string, work: () => Promise<T>) => Promise<T>}
 */
function stage(name, work) {
  console.error(`bench: ${name}`);
  return work();
}

const { quick = false } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
await stage("fetching the peer's model, unless it is in build/bench", fetchPeerModel);
const browsers = [await stage("the library in Chromium", () => timeLibrary(openChromium, quick))];
const tables = [];
if (!quick) {
  const open = openFirefox;
  if (open) browsers.push(await stage("the library in Firefox", () => timeLibrary(open, quick)));
  else console.error("bench: skipping Firefox. Install it, or give its path as FIREFOX.");

  const stories = readdirSync(STORIES).filter((name) => name.endsWith(".txt"));
  const sentences = sentencesOf(stories.map((name) => readFileSync(`${STORIES}/${name}`, "utf8")));
  const native = await stage("the command line", () => timeCommandLine(sentences));
  const page = await stage("the page, up to 1,000,000 characters", () => timePage(sentences));
  tables.push(pageTable(page), commandLineTable(native, browsers[0]), sizeTable(sizes(), page));
}

const { dependencies } = JSON.parse(readFileSync("benches/package.json", "utf8"));
const peers = ["onnxruntime-web", "harper.js"].map((name) => `${name} ${dependencies[name]}`).join(" and ");
const machine = `Measured on ${availableParallelism()} cores (${cpus()[0].model}, ${type()}), beside ${peers}.\n`;
console.log([machine, encoderTable(browsers), libraryTable(browsers), ...tables].join("\n"));

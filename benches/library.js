// Runs in a browser: times the built library and its peers, and posts the milliseconds to run.js.

import { miniLm } from "./minilm.js";
import { harper, onnx } from "./peers.js";
import { compose, sentencesOf } from "./text.js";
import { race, time } from "./timing.js";

const built = (/** @type {string} */ path) => import(`../dist/${path}`);
/** The pieces in one round of the encoders: enough for Firefox's clock, which counts whole milliseconds. */
const ROUND = 256;
const quick = location.search === "?quick";

/**
 * One of the two shipped modules, on this thread.
 * @param {"relaxed" | "simd128"} flavour
 * @returns {Promise<typeof import("../build/types/runtime/core.js")>}
 */
async function core(flavour) {
  const { ASSETS } = await built("runtime/assets.js");
  const bindings = await built(`runtime/core.js?${flavour}`);
  await bindings.default({ module_or_path: await (await fetch(ASSETS[flavour].url)).arrayBuffer() });
  return bindings;
}

/**
 * @param {Awaited<ReturnType<typeof onnx>>} peer
 * @param {Awaited<ReturnType<typeof core>>[]} modules
 */
async function timeEncoders(peer, modules) {
  const file = await miniLm();
  const [relaxed, simd128] = modules.map(({ BareEncoder }) => new BareEncoder(file));
  const results = [];
  for (const length of quick ? [128] : [32, 128, 256]) {
    const windows = Array(ROUND / length).fill(Array.from({ length }, (_, index) => index));
    /** @type {(encode: (window: number[]) => unknown) => () => Promise<void>} */
    const each = (encode) => async () => {
      for (const window of windows) await encode(window);
    };
    const entrants = {
      relaxed: each((window) => relaxed.encode(Uint16Array.from(window))),
      simd128: each((window) => simd128.encode(Uint16Array.from(window))),
      onnx: each(peer.encode),
    };
    results.push({ length, pieces: ROUND, ...(await race(length === 128 ? 16 : 8, entrants)) });
  }
  return results;
}

/**
 * @param {import("../www/antecede.js").Analyzer} analyzer
 * @param {string[]} sentences
 */
async function timeEdits(analyzer, sentences) {
  let text = compose(sentences, 5000);
  const first = await time(() => analyzer.analyze(text));
  const edits = [];
  for (let tenth = 1; tenth < 10; tenth++) {
    const at = text.indexOf(" the ", (text.length * tenth) / 10) + " the ".length;
    text = `${text.slice(0, at)}old ${text.slice(at)}`;
    edits.push(await time(() => analyzer.analyze(text)));
  }
  // Edits differ in how many windows they touch, so the least time would flatter.
  return { first, edit: edits.sort((a, b) => a - b)[4] };
}

/**
 * @param {import("../www/antecede.js").Analyzer} analyzer
 * @param {Awaited<ReturnType<typeof core>>} wasm
 * @param {string[]} sentences
 */
async function timeTeaching(analyzer, wasm, sentences) {
  const text = compose(sentences, 2000);
  const report = await analyzer.analyze(text);
  const essays = Array.from({ length: 40 }, () => compose(sentences, 250));
  const set = new wasm.ClassSet();
  const marking = await time(async () => {
    for (const [index, essay] of essays.entries())
      set.insert(index, `${index}.txt`, essay, await analyzer.analyze(essay));
  });
  const entrants = { exercise: () => wasm.makeExercise(text, report), summary: () => set.summary("en") };
  return { marking, ...(await race(5, entrants)) };
}

async function measure() {
  const modules = [await core("relaxed"), await core("simd128")];
  const sentences = sentencesOf(modules[0].stories().map((story) => story.text));
  /** @type {typeof import("../www/antecede.js")} */
  const { load } = await built("antecede.js");
  let began = performance.now();
  const analyzer = await load({ workers: 1 });
  await analyzer.analyze(compose(sentences, 100));
  const start = performance.now() - began;

  const peer = await onnx();
  const encoders = await timeEncoders(peer, modules);
  const unseen = () => {
    const text = compose(sentences, 2000);
    return { text, pieces: peer.tokenize(text) };
  };
  /** @type {(engine: import("../www/report.js").Engine) => (input: { text: string }) => unknown} */
  const analyzeBy = (engine) => (input) => analyzer.analyze(input.text, { engine });
  const whole = await race(6, { neural: analyzeBy("neural"), onnx: ({ pieces }) => peer.encodeAll(pieces) }, unseen);
  const edits = await timeEdits(analyzer, sentences);
  if (quick) return { start, encoders, whole, edits };

  began = performance.now();
  const linter = await harper();
  const lint = (/** @type {{ text: string }} */ { text }) => linter.lint(text, { language: "plaintext" });
  await lint({ text: compose(sentences, 100) });
  const harperStart = performance.now() - began;
  const others = await race(3, { sieve: analyzeBy("sieve"), pair: analyzeBy("pair"), harper: lint }, unseen);
  const teaching = await timeTeaching(analyzer, modules[0], sentences);
  return { start, encoders, whole, edits, more: { harperStart, ...others, ...teaching } };
}

/** @typedef {Awaited<ReturnType<typeof measure>>} LibraryTimes */

const result = await measure().catch((error) => ({ error: `${error}\n${error.stack}` }));
await fetch(location.href, { method: "POST", body: JSON.stringify(result) });

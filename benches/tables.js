// The measurements as the Markdown tables of docs/performance.md.

/** @typedef {Awaited<ReturnType<typeof import("./browsers.js").timeLibrary>>} Browser */

const whole = (/** @type {number} */ value) => Math.round(value).toLocaleString("en");
const times = (/** @type {number} */ ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0)} MB`;
const duration = (/** @type {number} */ ms) =>
  ms < 1000 ? `${Math.max(1, Math.round(ms))} ms` : `${(ms / 1000).toFixed(1)} s`;
/** @type {(count: number, ms: number) => string} To three figures. */
const rate = (count, ms) => whole(Number(((count / ms) * 1000).toPrecision(3)));

/** @type {(title: string, header: string[], rows: string[][]) => string} */
function table(title, header, rows) {
  const lines = [header, header.map((_, column) => (column ? "--:" : "---")), ...rows];
  return `### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("")}`;
}

/** @param {Browser[]} browsers */
export function encoderTable(browsers) {
  const rows = browsers.flatMap(({ name, encoders }) =>
    encoders.map(({ length, pieces, relaxed, simd128, onnx }) => [
      ...[name, `${length}`, rate(pieces, onnx)],
      ...[relaxed, simd128].map((ours) => `${rate(pieces, ours)} (${times(onnx / ours)})`),
    ]),
  );
  const header = ["Pieces a second", "Window", "onnxruntime-web", "antecede, relaxed SIMD", "antecede, simd128"];
  return table("The encoder alone", header, rows);
}

/** @param {Browser[]} browsers */
export function libraryTable(browsers) {
  /** @type {Record<string, (browser: Browser) => string | undefined>} */
  const cells = {
    "`analyze()`, words a second": ({ whole }) => rate(2000, whole.neural),
    "onnxruntime-web's bare encoder, words a second": ({ whole }) => rate(2000, whole.onnx),
    "**`analyze()` against that encoder**": ({ whole }) => `**${times(whole.onnx / whole.neural)}**`,
    "The sieve engine, words a second": ({ more }) => more && rate(2000, more.sieve),
    "The pair engine, words a second": ({ more }) => more && rate(2000, more.pair),
    "harper.js, words a second": ({ more }) => more && rate(2000, more.harper),
    "5,000 words, first pass": ({ edits }) => duration(edits.first),
    "The same after a one-word edit": ({ edits }) => `${duration(edits.edit)} (${times(edits.first / edits.edit)})`,
    "Loading, to a first report": ({ start }) => duration(start),
    "The same for harper.js": ({ more }) => more && duration(more.harperStart),
    "An exercise from a report on 2,000 words": ({ more }) => more && duration(more.exercise),
    "Analysing a class's 40 essays of 250 words": ({ more }) => more && duration(more.marking),
    "That class's summary": ({ more }) => more && duration(more.summary),
  };
  const rows = Object.entries(cells).map(([label, cell]) => [label, ...browsers.map((browser) => cell(browser) ?? "")]);
  const measured = rows.filter((row) => row[1]);
  return table("The library, on one thread", ["", ...browsers.map(({ name }) => name)], measured);
}

/** @param {Awaited<ReturnType<typeof import("./page.js").timePage>>} page */
export function pageTable({ first, second, essay, typing, scrolling, tenth, limit, crowded }) {
  const peak = (/** @type {{ memory: number }} */ { memory }) => (memory ? megabytes(memory) : "not measured");
  /** @type {(label: string, paste: typeof essay) => string[]} */
  const pasted = (label, paste) => [
    `Pasting ${label}: first marks; all`,
    `${duration(paste.first)}; ${duration(paste.all)}`,
  ];
  return table(
    "The page",
    ["", "Chromium"],
    [
      ["First visit, to a finished analysis", duration(first.loading)],
      ["Second visit", duration(second.loading)],
      pasted("5,000 words", essay),
      ["A key in that text, to the next frame", duration(typing)],
      ["A jump to its top, to the frame after next", duration(scrolling)],
      pasted("100,000 characters", tenth),
      pasted("1,000,000 characters", limit),
      ["The tab's peak memory on that text", peak(limit)],
      ["The same on a device with eight cores", peak(crowded)],
    ],
  );
}

/**
 * @param {Awaited<ReturnType<typeof import("./command-line.js").timeCommandLine>>} native
 * @param {Browser} browser
 */
export function commandLineTable({ cores, words, start, oneCore, allCores, tenth, limit }, browser) {
  const lead = words / oneCore / (2000 / browser.whole.neural);
  return table(
    "The command line",
    ["", "`antecede analyze`"],
    [
      ["One sentence, from start to exit", duration(start)],
      ["Words a second on one core", `${rate(words, oneCore)} (${times(lead)} ${browser.name})`],
      [`Words a second on ${cores} cores`, rate(words, allCores)],
      ["100,000 characters", duration(tenth)],
      ["1,000,000 characters", `${duration(limit)} (${times(limit / tenth)})`],
    ],
  );
}

/**
 * @param {ReturnType<typeof import("./size.js").sizes>} sizes
 * @param {Awaited<ReturnType<typeof import("./page.js").timePage>>} page
 */
export function sizeTable({ code, model, onnx, harper }, { first, second }) {
  return table(
    "The download",
    ["", "Size"],
    [
      ["**The page, to its first result**", `**${megabytes(first.bytes)}**`],
      ["Of that, the model", megabytes(model)],
      ["Of that, the WebAssembly module", megabytes(code)],
      ["A second visit, with no service worker or HTTP cache", megabytes(second.bytes)],
      ["onnxruntime-web with its encoder", megabytes(onnx)],
      ["harper.js", megabytes(harper)],
    ],
  );
}

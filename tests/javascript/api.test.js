// dist/antecede.js, in Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { load } from "../../dist/antecede.js";
import { Thread } from "../../dist/runtime/thread.js";

const progress = [];
const analyzer = await load({ workers: 1, onProgress: (step) => progress.push(step) });
after(() => analyzer.close());

const story = (name, days) =>
  Array.from({ length: days }, (_, day) => `${name} opened the shop on day ${day}. She counted the coins.`).join(
    "\n\n",
  );

test("download progress rises to the total", () => {
  assert.ok(progress.every(({ loaded }, index) => loaded >= (progress[index - 1]?.loaded ?? 0)));
  assert.equal(progress.at(-1).loaded, progress.at(-1).total);
});

test("offsets count UTF-16 units, past emoji, a byte order mark and lone surrogates", async () => {
  const text = "\ufeff😀 \ud83d \udc00\n\nEmma ate a apple.";
  const { offsets, articles } = await analyzer.analyze(text);
  const { phrase } = articles.find(({ verdict }) => verdict === "change");
  assert.equal(offsets, "utf16");
  assert.equal(text.slice(phrase.start, phrase.end), "a apple");
});

test("bad input gets a coded error, and the analyzer goes on", async () => {
  await assert.rejects(analyzer.analyze("a".repeat(1_000_001)), { code: "too_long" });
  await assert.rejects(analyzer.analyze("Hello.", { engine: "oracle" }), { code: "options" });
  await assert.rejects(analyzer.analyze(7), { code: "options" });
  await assert.rejects(load({ workers: 0 }), { code: "options" });
  assert.deepEqual((await analyzer.analyze("")).mentions, []);
});

test("a cancelled analysis rejects, and the next gives what a fresh analyzer gives", async (t) => {
  const text = story("Greta", 120);
  const stop = new AbortController();
  await assert.rejects(analyzer.analyze(text, { signal: stop.signal, onProgress: () => stop.abort() }), {
    name: "AbortError",
  });
  const shares = [];
  const resumed = await analyzer.analyze(text, { onProgress: (done) => shares.push(done) });
  assert.equal(shares.at(-1), 1);

  const fresh = await load({ workers: 1 });
  t.after(() => fresh.close());
  assert.deepEqual(resumed, await fresh.analyze(text));
});

test("several workers give what one gives, and partial reports cover beginnings", async (t) => {
  const text = story("Hanna", 500);
  const team = await load({ workers: 2 });
  t.after(() => team.close());
  // The work seems slow, however fast this machine is.
  let now = 0;
  t.mock.method(performance, "now", () => (now += 5000));
  const calls = t.mock.method(Thread.prototype, "call").mock;
  const ends = [];
  const report = await team.analyze(text, { onPartial: ({ sentences }) => ends.push(sentences.at(-1).end) });
  const imports = calls.calls.filter((call) => call.arguments[0] === "import");
  assert.ok((await Promise.all(imports.map(({ result }) => result))).length > 0, "the second worker did some of it");
  assert.ok(ends.length > 0 && ends.every((end) => end < text.length));
  assert.deepEqual(report, await analyzer.analyze(text));
});

test("an engine whose relaxed SIMD is faulty, as Node 20's is, gives the same report", async () => {
  const node = (...parameters) => execFileSync(process.execPath, parameters, { encoding: "utf8" });
  const flags = node("--v8-options").match(/--experimental-wasm-relaxed-simd/) ?? [];
  const text = story("Greta", 2);
  const script = `import { load } from "${new URL("../../dist/antecede.js", import.meta.url)}";
    console.log(JSON.stringify(await (await load()).analyze(process.argv[1])));`;
  assert.deepEqual(JSON.parse(node(...flags, "--input-type=module", "-e", script, text)), await analyzer.analyze(text));
});

test("a closed analyzer refuses work", async () => {
  const closing = await load();
  const pending = closing.analyze("She left.");
  closing.close();
  await assert.rejects(pending, { code: "closed" });
});

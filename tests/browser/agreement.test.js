// The page's two modules against the command line.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { EXAMPLES } from "../../www/check/examples.js";
import { visit } from "./harness.js";

const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target"), "debug/antecede");
const TEXT = [...Object.values(EXAMPLES), "𠮷田 sent me 😀 and ａ photo of 富士山. He took it from a airplane."].join(
  "\n\n",
);

/** Each finding as a line, with offsets in UTF-16 units. */
function findings({ offsets, mentions, articles }) {
  const characters = [...TEXT];
  const at = (offset) => (offsets === "utf16" ? offset : characters.slice(0, offset).join("").length);
  const span = (extent) => extent && `${at(extent.start)}-${at(extent.end)}`;
  return new Set([
    ...mentions.map((m) => [span(m), m.class, m.link, span(mentions[m.antecedent])].join()),
    ...articles.map((slot) => [span(slot.phrase), slot.suggested, slot.verdict, slot.reason].join()),
  ]);
}

for (const [module, engines] of Object.entries({ relaxed: ["neural", "sieve", "pair"], simd128: ["neural"] })) {
  test(`the ${module} module agrees with the command line on 97% of findings`, async (t) => {
    const { page, site } = await visit(t, { path: "#/guide" });
    await page.addInitScript((hidden) => {
      const { validate } = WebAssembly;
      WebAssembly.validate = (bytes) => !(hidden && bytes.includes(0x93)) && validate(bytes);
    }, module === "simd128");
    await page.reload();
    await page.evaluate(async () => (globalThis.analyzer = await (await import("./antecede.js")).load()));
    assert.match(site.served.findLast(({ path }) => path.endsWith(".wasm")).path, new RegExp(module));

    for (const engine of engines) {
      const output = execFileSync(PROGRAM, ["analyze", "--format", "json", "--engine", engine], { input: TEXT });
      const native = findings(JSON.parse(output));
      const browser = findings(
        await page.evaluate(([text, engine]) => globalThis.analyzer.analyze(text, { engine }), [TEXT, engine]),
      );
      const [shared, all] = [
        [...native].filter((line) => browser.has(line)).length,
        new Set([...native, ...browser]).size,
      ];
      t.diagnostic(`${engine}: ${shared} of ${all} findings`);
      assert.ok(all > 100 && shared / all >= 0.97);
    }
  });
}

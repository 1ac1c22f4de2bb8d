// The npm package, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { build } from "vite";

import { EXAMPLES } from "../../www/check/examples.js";
import { visit } from "./harness.js";

const root = join(import.meta.dirname, "../..");
const project = mkdtempSync(join(tmpdir(), "antecede-"));
after(() => rmSync(project, { recursive: true }));

const run = (program, ...parameters) => execFileSync(program, parameters, { cwd: project, encoding: "utf8" }).trim();
const save = (name, content) => writeFileSync(join(project, name), content);

save("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", run("npm", "pack", "--silent", "--ignore-scripts", root));

const MAIN = `import { load } from "antecede";
const analyzer = await load();
const { articles } = await analyzer.analyze("Ken ate a apple.");
const advice = articles.find((slot) => slot.verdict === "change")?.suggested;`;

test("it runs in Node, which then exits by itself", () => {
  save("node.js", `${MAIN} console.log(advice);`);
  assert.equal(run(process.execPath, "node.js"), "an");
});

test("its types fit a real report, field for field", () => {
  const options = JSON.stringify([Object.values(EXAMPLES).join("\n\n"), { explain: true, engine: "sieve" }]);
  save("report.js", `${MAIN} console.log(JSON.stringify(await analyzer.analyze(...${options})));`);
  save(
    "typed.ts",
    `${MAIN}
    export const report: import("antecede").Report = ${run(process.execPath, "report.js")};
    // @ts-expect-error: there is no such engine.
    analyzer.analyze("", { engine: "oracle" });`,
  );
  const tsc = join(root, "node_modules/.bin/tsc");
  assert.equal(run(tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts"), "");
});

test("it runs in a page that Vite has bundled", async (t) => {
  save("page.js", `${MAIN} document.body.innerHTML = "<output>" + advice + "</output>";`);
  save("index.html", '<!doctype html><script type="module" src="./page.js"></script>');
  await build({ root: project, base: "./", configFile: false, logLevel: "warn" });
  const { page } = await visit(t, { folder: join(project, "dist") });
  assert.equal(await page.locator("output").textContent(), "an");
});

// Trunk's last step: adds to the staged site everything that is generated.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";

import { EXAMPLES } from "../www/check/examples.js";
import { rewrite, sha256, stampRelease } from "./release.js";

const site = /** @type {string} */ (process.env.TRUNK_STAGING_DIR);
const FONTS = "node_modules/@fontsource";

const ASSETS = {
  simd128: "build/core/simd128/antecede_bg.wasm",
  relaxed: "build/core/relaxed/antecede_bg.wasm",
  neural: "models/antecede.bin",
  classical: "models/classical.bin",
};

/** The large files are named by their hashes, so no cache can serve a stale one. */
function addAssets() {
  mkdirSync(join(site, "assets"));
  const entries = Object.entries(ASSETS).map(([role, source]) => {
    const content = readFileSync(source);
    const path = `assets/${role}-${sha256(content).toString("hex", 0, 6)}${extname(source)}`;
    writeFileSync(join(site, path), content);
    // Bundlers find the files by this very form.
    return `  ${role}: { url: new URL("../${path}", import.meta.url), size: ${content.length} },\n`;
  });
  writeFileSync(join(site, "runtime/assets.js"), `export const ASSETS = {\n${entries.join("")}};\n`);
}

/** Both modules have the same interface, so they share one set of bindings. */
function addBindings() {
  cpSync("build/core/simd128/antecede.js", join(site, "runtime/core.js"));
  // A bundler would look for this default file, which is never used.
  rewrite(join(site, "runtime/core.js"), /new URL\('antecede_bg\.wasm', import\.meta\.url\)/, "undefined");
  cpSync("build/core/simd128/antecede.d.ts", "build/types/runtime/core.d.ts");
  execFileSync("tsc", ["--project", "www/tsconfig.api.json", "--outDir", site], { stdio: "inherit" });
}

function addFonts() {
  const sheet = readFileSync("www/styles/tokens.css", "utf8");
  for (const [file, family] of sheet.matchAll(/([\w-]+)-latin-[\w-]+\.woff2/g)) {
    cpSync(`${FONTS}/${family}/files/${file}`, join(site, "fonts", file));
  }
}

function addLicences() {
  const tree = "tree --locked --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none --format";
  const lines = execFileSync("cargo", [...tree.split(" "), "{p}: {l}"], { encoding: "utf8" }).split("\n");
  const crates = [...new Set(lines.slice(1).map((line) => line.replace(" (*)", "")))].filter(Boolean).sort();
  const sections = {
    "The code: MIT, or at your choice Apache-2.0": readFileSync("LICENSE-MIT", "utf8"),
    "The models": readFileSync("models/README.md", "utf8"),
    "The Literata typeface": readFileSync(`${FONTS}/literata/LICENSE`, "utf8"),
    "The Source Sans typeface": readFileSync(`${FONTS}/source-sans-3/LICENSE`, "utf8"),
    "Rust libraries in the WebAssembly modules": crates.join("\n"),
  };
  const text = Object.entries(sections).map(([title, body]) => `${title}\n${"=".repeat(title.length)}\n\n${body}\n`);
  // The byte order mark names the encoding where the server does not.
  writeFileSync(join(site, "licences.txt"), `\ufeff${text.join("\n")}`);
}

/** The page shows this until the model has arrived. */
async function addWorkedExample() {
  const { load } = await import(pathToFileURL(join(site, "antecede.js")).href);
  const analyzer = await load();
  const report = await analyzer.analyze(EXAMPLES.essay, { explain: true });
  analyzer.close();
  writeFileSync(join(site, "check/worked-example.json"), JSON.stringify(report));
}

addAssets();
addBindings();
addFonts();
addLicences();
await addWorkedExample();
stampRelease(site);

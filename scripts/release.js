// Tells the service worker which files make up a release.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {Buffer | string} content */
export const sha256 = (content) => createHash("sha256").update(content).digest();

/**
 * Lists a finished site's files, with their hashes, in its service worker.
 * @param {string} site
 */
export function stampRelease(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile() && !/\.d\.ts$|^service-worker\.js$/.test(path))
    .sort();
  const hashes = (/** @type {boolean} */ large) =>
    Object.fromEntries(
      paths
        .filter((path) => path.startsWith("assets/") === large)
        .map((path) => [path, `sha256-${sha256(readFileSync(join(site, path))).toString("base64")}`]),
    );
  const files = hashes(false);
  const release = { id: sha256(JSON.stringify(files)).toString("hex", 0, 6), files, assets: hashes(true) };
  rewrite(join(site, "service-worker.js"), /^const RELEASE = .*/m, `const RELEASE = ${JSON.stringify(release)};`);
}

/**
 * Replaces a passage of a file, and fails if it is not there.
 * @param {string} file
 * @param {RegExp} passage
 * @param {string} replacement
 */
export function rewrite(file, passage, replacement) {
  const source = readFileSync(file, "utf8");
  if (!passage.test(source)) throw new Error(`${file} has nothing like ${passage}`);
  writeFileSync(
    file,
    source.replace(passage, () => replacement),
  );
}

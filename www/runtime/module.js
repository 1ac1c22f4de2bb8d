// Picks, fetches and compiles the WebAssembly module. One that holds an unknown instruction would not load at all.

import { ASSETS } from "./assets.js";
import { discard, download } from "./download.js";
import { AntecedeError } from "./error.js";

/** i32.const, i8x16.splat */
const splat = (/** @type {number} */ byte) => [0x41, byte, 0xfd, 0x0f];
/** i32x4.relaxed_dot_i8x16_i7x16_add_s */
const RELAXED_DOT = [0xfd, 0x93, 0x02];

/**
 * Runs instructions that leave a vector, and gives its first 32 bits. Undefined if this engine does not know them.
 * @param {number[]} instructions
 * @returns {number | undefined}
 */
function evaluate(instructions) {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 5, 1, 0x60, 0, 1, 0x7f];
  const functions = [3, 2, 1, 0];
  const exports = [7, 5, 1, 1, "f".charCodeAt(0), 0, 0];
  const body = [0, ...instructions, 0xfd, 0x1b, 0, 0x0b];
  const code = [10, body.length + 2, 1, body.length, ...body];
  const bytes = new Uint8Array([...header, ...types, ...functions, ...exports, ...code]);
  if (!globalThis.WebAssembly?.validate(bytes)) return undefined;
  return /** @type {() => number} */ (new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.f)();
}

/** The fastest module that runs here. */
export function moduleAsset() {
  // Accepting the instruction is not enough: the baseline compiler of V8 11.3 loses its third operand.
  if (evaluate([...splat(2), ...splat(3), ...splat(1), ...RELAXED_DOT]) === 4 * 2 * 3 + 0x01010101)
    return ASSETS.relaxed;
  if (evaluate(splat(0)) === 0) return ASSETS.simd128;
  throw new AntecedeError("unsupported", "antecede needs WebAssembly with SIMD");
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/**
 * The compiled module, which all threads share.
 * @param {boolean} keep
 * @param {(loaded: number) => void} [onProgress]
 */
export function compile(keep, onProgress = () => {}) {
  const asset = moduleAsset();
  compiling ??= download(asset, keep, onProgress)
    .then(async (blob) => WebAssembly.compile(await blob.arrayBuffer()))
    .catch(async (cause) => {
      compiling = undefined;
      if (cause instanceof AntecedeError) throw cause;
      await discard(asset);
      throw new AntecedeError("model", `${asset.url} did not compile: ${cause.message}`, { cause });
    });
  return compiling;
}

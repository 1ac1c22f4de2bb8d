// Picks, fetches and compiles the WebAssembly module. One that holds an unknown instruction would not load at all.

import { ASSETS } from "./assets.js";
import { discard, download } from "./download.js";
import { AntecedeError } from "./error.js";

const ZERO_VECTOR = [0x41, 0x00, 0xfd, 0x0f]; // i32.const 0, i8x16.splat
const RELAXED_DOT = [0xfd, 0x93, 0x02]; // i32x4.relaxed_dot_i8x16_i7x16_add_s

/**
 * Whether this engine accepts a function that runs these instructions and returns a vector.
 * @param {number[]} instructions
 */
function supports(instructions) {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 5, 1, 0x60, 0, 1, 0x7b];
  const functions = [3, 2, 1, 0];
  const body = [0, ...instructions, 0x0b];
  const code = [10, body.length + 2, 1, body.length, ...body];
  return globalThis.WebAssembly?.validate(new Uint8Array([...header, ...types, ...functions, ...code]));
}

/** The fastest module that runs here. */
export function moduleAsset() {
  if (supports([...ZERO_VECTOR, ...ZERO_VECTOR, ...ZERO_VECTOR, ...RELAXED_DOT])) return ASSETS.relaxed;
  if (supports(ZERO_VECTOR)) return ASSETS.simd128;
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

// What a first result costs to download, from a host that compresses text and WebAssembly and nothing else.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const COMPRESSED = /\.(css|html|m?js|json|svg|txt|wasm|webmanifest)$/;

/** @param {string[]} files */
export function downloadSize(files) {
  const sizes = files.map((file) => (COMPRESSED.test(file) ? gzipSync(readFileSync(file)) : readFileSync(file)).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** @type {(folder: string, names: RegExp) => string[]} */
const filesIn = (folder, names) => readdirSync(folder).flatMap((name) => (names.test(name) ? `${folder}/${name}` : []));

export function sizes() {
  const onnx = filesIn("benches/node_modules/onnxruntime-web/dist", /^ort(\.wasm\.min\.mjs|-wasm-simd-threaded\.\w+)$/);
  const harper = filesIn("benches/node_modules/harper.js/dist", /^(index\.js|binary\.js|BinaryModule|harper_wasm_bg)/);
  return {
    code: downloadSize(filesIn("dist/assets", /^relaxed/)),
    model: downloadSize(filesIn("dist/assets", /^neural/)),
    onnx: downloadSize([...onnx, "build/bench/model_quantized.onnx"]),
    harper: downloadSize(harper),
  };
}

// A model file with the shape of the peer's encoder, all-MiniLM-L6-v2, and random weights.

import { random } from "./text.js";

const [LAYERS, WIDTH, UNITS] = [6, 384, 1536];

/** @returns {Promise<Uint8Array>} A safetensors file. */
export async function miniLm() {
  /** @type {Record<string, unknown>} */
  const index = {};
  /** @type {BlobPart[]} */
  const parts = [];
  let size = 0;

  /** @type {(name: string, dtype: string, shape: number[], data: ArrayBufferView<ArrayBuffer>) => void} */
  const add = (name, dtype, shape, data) => {
    index[`encoder.${name}`] = { dtype, shape, data_offsets: [size, (size += data.byteLength)] };
    parts.push(data);
  };
  /** @type {(name: string, length: number, value: number) => void} */
  const floats = (name, length, value) => add(name, "F32", [length], new Float32Array(length).fill(value));
  /** @type {(name: string, rows: number, cols: number) => void} */
  const matrix = (name, rows, cols) => {
    // Some kernels are quicker on small weights. These have the spread of the shipped ones, about 4.
    const codes = new Int8Array(rows * cols).map(() => random(15) - 7);
    add(`${name}.weight`, "I8", [rows, cols], codes);
    floats(`${name}.scale`, rows, 0.001);
    floats(`${name}.bias`, rows, 0.01);
  };
  const norm = (/** @type {string} */ name) => ["weight", "bias"].map((part) => floats(`${name}.${part}`, WIDTH, 1));

  for (const table of ["pieces", "positions", "cues"]) matrix(table, 256, WIDTH);
  norm("norm");
  for (let layer = 0; layer < LAYERS; layer++) {
    matrix(`layers.${layer}.qkv`, 3 * WIDTH, WIDTH);
    matrix(`layers.${layer}.mix`, WIDTH, WIDTH);
    matrix(`layers.${layer}.expand`, UNITS, WIDTH);
    matrix(`layers.${layer}.contract`, WIDTH, UNITS);
    norm(`layers.${layer}.attention_norm`);
    norm(`layers.${layer}.output_norm`);
  }
  const header = JSON.stringify(index);
  return new Uint8Array(await new Blob([BigUint64Array.of(BigInt(header.length)), header, ...parts]).arrayBuffer());
}

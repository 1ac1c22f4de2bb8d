// The programs that antecede is measured beside, as a browser runs them.

/** Where run.js keeps the files of Xenova/all-MiniLM-L6-v2. */
const MODEL = "../build/bench";
/** The peer's encoder reads a text in windows of this many pieces, which is where it is quickest. */
const WINDOW = 128;

const installed = (/** @type {string} */ path) => import(`./node_modules/${path}`);
const json = async (/** @type {string} */ file) => (await fetch(`${MODEL}/${file}`)).json();

/** onnxruntime-web with the int8 MiniLM-L6 encoder, on one thread. */
export async function onnx() {
  const { env, InferenceSession, Tensor } = await installed("onnxruntime-web/dist/ort.wasm.min.mjs");
  const { Tokenizer } = await installed("@huggingface/tokenizers/dist/tokenizers.min.mjs");
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(`${MODEL}/model_quantized.onnx`);
  const tokenizer = new Tokenizer(await json("tokenizer.json"), await json("tokenizer_config.json"));
  const tensor = (/** @type {number[]} */ row) => new Tensor("int64", row.map(BigInt), [1, row.length]);

  /** @param {number[]} pieces */
  const encode = (pieces) =>
    session.run({
      input_ids: tensor(pieces),
      attention_mask: tensor(pieces.map(() => 1)),
      token_type_ids: tensor(pieces.map(() => 0)),
    });

  return {
    encode,
    /** @type {(text: string) => number[]} */
    tokenize: (text) => tokenizer.encode(text).ids,
    /** @param {number[]} pieces */
    async encodeAll(pieces) {
      for (let start = 0; start < pieces.length; start += WINDOW) await encode(pieces.slice(start, start + WINDOW));
    },
  };
}

/**
 * harper.js with its default rules.
 * @returns {Promise<{ lint: (text: string, options: object) => Promise<unknown> }>}
 */
export async function harper() {
  const { LocalLinter } = await installed("harper.js/dist/index.js");
  const { binary } = await installed("harper.js/dist/binary.js");
  const linter = new LocalLinter({ binary });
  await linter.setup();
  return linter;
}

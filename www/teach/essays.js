// The essays of a class, as they are read, analysed and corrected. They are never stored.

import { readText } from "../app/files.js";
import { analyzer } from "../app/services.js";
import { language } from "../app/wording.js";
import { messageOf, wasm } from "./common.js";
import { library } from "./library.js";

/** @typedef {{ file: File, message: string, needsEncoding: boolean }} Problem */

/** "2 Ken" comes before "10 Aya". */
const ORDER = new Intl.Collator(undefined, { numeric: true });

export class Essays {
  set = new wasm.ClassSet();
  /** @type {Problem[]} */
  problems = [];
  /** How far the files that are being analysed have got. */
  progress = { done: 0, total: 0 };
  /** @type {string[]} */
  #names = [];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * Adds files in the order of their names. One that fails is noted, and the rest go on.
   * @param {File[]} files
   */
  async add(files) {
    this.progress.total += files.length;
    this.#changed();
    for (const file of files) {
      await this.#attempt(file, async () => {
        const result = wasm.readFile(new Uint8Array(await file.arrayBuffer()), undefined, language());
        if ("text" in result) return result.text;
        throw new Error(result.message, { cause: result.problem });
      });
      if (++this.progress.done === this.progress.total) this.progress = { done: 0, total: 0 };
      this.#changed();
    }
  }

  /**
   * Asks for the encoding of a file that is not Unicode, and tries it again.
   * @param {File} file
   */
  async chooseEncoding(file) {
    await this.#attempt(file, () =>
      readText(file).catch((error) => Promise.reject(new Error(messageOf(error), { cause: "encoding" }))),
    );
    this.#changed();
  }

  /**
   * @param {File} file
   * @param {() => Promise<string>} read
   */
  async #attempt(file, read) {
    /** @type {Problem[]} */
    const found = [];
    try {
      // macOS gives "が" as two characters, which Excel would show apart.
      const [name, text] = [file.name.normalize(), await read()];
      const report = await (await analyzer()).analyze(text);
      if (!this.set.has(name, text)) {
        const index = this.#names.filter((other) => ORDER.compare(other, name) <= 0).length;
        this.set.insert(index, name, text, report);
        this.#names.splice(index, 0, name);
      }
    } catch (error) {
      found.push({
        file,
        message: messageOf(error),
        needsEncoding: error instanceof Error && error.cause === "encoding",
      });
    }
    this.problems = [...this.problems.filter((problem) => problem.file.name !== file.name), ...found];
  }

  /** @param {number} index */
  remove(index) {
    this.set.remove(index);
    this.#names.splice(index, 1);
  }

  clear() {
    while (this.#names.length > 0) this.remove(this.#names.length - 1);
    this.problems = [];
    this.#changed();
  }

  /**
   * @param {number} index
   * @param {import("../runtime/core.js").Finding} finding
   */
  toggle(index, finding) {
    this.set.reject(index, finding.number, !finding.rejected);
    this.#changed();
  }

  /** An exercise for each student, on that student's commonest errors. */
  async practice() {
    return this.set.practice(await library(), language());
  }
}

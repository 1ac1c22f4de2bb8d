// Exercises from texts. The built-in ones are analysed on first use.

import { analyzer } from "../app/services.js";
import { wasm } from "./common.js";

export const STORIES = wasm.stories().map((story) => ({ ...story, title: story.text.split("\n")[0] }));
export const LEVELS = [...new Set(STORIES.map((story) => story.level))];

/** @param {string} text */
export async function exerciseFrom(text) {
  return wasm.makeExercise(text, await (await analyzer()).analyze(text));
}

/** An exercise for every built-in text. The analyzer's cache makes a second call quick. */
export function library() {
  return Promise.all(STORIES.map((story) => exerciseFrom(story.text)));
}

// The text that is measured: sentences of the built-in stories in a seeded random order, so no cache has seen it.

let seed = 2014;

/** @param {number} below */
export function random(below) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
}

/** @param {string[]} stories Each starts with a title. */
export const sentencesOf = (stories) =>
  stories.flatMap((story) => story.slice(story.indexOf("\n")).match(/[A-Z][^\n]*?[.!?]["”]?(?=\s|$)/g) ?? []);

/**
 * A new text of exactly so many words, in paragraphs of five sentences.
 * @param {string[]} sentences
 * @param {number} length
 */
export function compose(sentences, length) {
  const words = [];
  for (let count = 1; words.length < length; count++) {
    const sentence = sentences[random(sentences.length)] + (count % 5 ? " " : "\n\n");
    words.push(...sentence.split(/(?<= )/));
  }
  return words.slice(0, length).join("");
}

/**
 * A new text of exactly so many characters.
 * @param {string[]} sentences
 * @param {number} length
 */
export const composeCharacters = (sentences, length) => compose(sentences, length / 4).slice(0, length);

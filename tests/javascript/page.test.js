// The parts of the page that need no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { difference, disjoint, follower, merge } from "../../www/check/edits.js";

/** A seeded source of whole numbers below a bound. */
function seeded(state) {
  return (bound) => (state = (state * 48271) % 0x7fffffff) % bound;
}

const applied = (text, { start, end, text: inserted }) => text.slice(0, start) + inserted + text.slice(end);

test("merged edits, their difference and the stretches that follow them all agree", () => {
  const random = seeded(1);
  const letters = (length) => Array.from({ length }, () => "ab \n"[random(4)]).join("");
  for (let round = 0; round < 2000; round++) {
    const text = letters(20);
    const edit = (start) => ({ start, end: start + random(3), text: letters(random(4)) });
    const edits = disjoint(Array.from({ length: 1 + random(4) }, () => edit(random(18))));
    const after = edits.reduceRight(applied, text);
    assert.equal(applied(text, merge(text, edits)), after);
    assert.equal(applied(text, difference(text, after, random(after.length + 1))), after);

    const start = random(17);
    const by = follower(edits)(start, start + 3);
    const cut = edits.some((other) => other.start < start + 3 && other.end > start);
    assert.equal(by === undefined, cut);
    if (!cut) assert.equal(after.slice(start + by, start + by + 3), text.slice(start, start + 3));
  }
});

test("the caret places an insertion that could lie in two places", () => {
  assert.deepEqual(difference("I ate apple", "I ate an apple", 9), { start: 6, end: 6, text: "an " });
  assert.deepEqual(difference("a b", "a a b", 4), { start: 2, end: 2, text: "a " });
});

test("both languages have the same messages, with the same values in them", () => {
  const [english, japanese] = ["en", "ja"].map((language) => {
    const messages = JSON.parse(readFileSync(new URL(`../../www/wording/${language}.json`, import.meta.url)));
    return Object.entries(messages).map(([key, entry]) => [key, (entry.other ?? entry).match(/\{\w+\}/g)?.sort()]);
  });
  assert.deepEqual(japanese, english);
});

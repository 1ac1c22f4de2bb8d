import assert from "node:assert/strict";
import { test } from "node:test";

import { CLIPBOARD, count, frame, paste, press, settled, textOf } from "./checker.js";
import { visit } from "./harness.js";

/** Paragraphs that differ, so that none comes from the cache. */
const story = (paragraphs) =>
  Array.from({ length: paragraphs }, (_, day) => `On day ${day}, Greta ate a apple. She counted the coins.`).join("\n");

test("a long text shows first results, can be stopped, and takes typing meanwhile", async (t) => {
  const { page } = await visit(t, { permissions: CLIPBOARD });
  await settled(page);
  await paste(page, story(8000));
  await page.evaluate(() => scrollTo(0, 0));
  await page.locator(".status progress").waitFor();
  await page.getByText(/\d\d articles to check/).waitFor();
  await frame(page);
  assert.ok((await count(page, ".editor .change")) > 3);
  assert.ok((await count(page, ".editor .overlay *")) < 2000, "only marks near the screen are drawn");

  await page.keyboard.type(" End.");
  await press(page, "Stop");
  await page.getByText("Stopped before the end.").waitFor();
  assert.ok((await textOf(page)).endsWith("coins. End."));
});

test("accepting all in a long text is one step to undo", async (t) => {
  const { page } = await visit(t, { permissions: CLIPBOARD });
  await paste(page, story(150));
  await settled(page);
  await press(page, /^Accept all/);
  assert.doesNotMatch(await textOf(page), /\ba apple/);
  assert.equal((await textOf(page)).match(/apple/g).length, 150);
  await page.locator("#text").press("ControlOrMeta+z");
  assert.equal(await textOf(page), story(150));
});

test("a paste past the limit is refused, and the text stays", async (t) => {
  const { page } = await visit(t, { permissions: CLIPBOARD });
  const before = await textOf(page);
  await paste(page, "a".repeat(1_000_001));
  await page.getByText("The limit is 1,000,000 characters").waitFor();
  assert.equal(await textOf(page), before);
});

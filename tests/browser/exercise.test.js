// A teacher makes an exercise from a text, and a student does it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { checkAccessibility, SIZES, visit } from "./harness.js";
import { download, fitsWidth, fixture, press, printout } from "./teacher.js";

const TEXT = "Lunch\n\nI bought an apple. The apple was sweet. I gave a sandwich to Emma, and she typed <b>.";
const SHARED = new URL(readFileSync(fixture("exercise-1.link"), "utf8")).hash;

const passage = (page) => page.locator(".passage:visible");
const feedback = (page) => page.locator(".feedback:visible").textContent();
const choose = (page, name) => page.locator(".choices").getByRole("button", { name, exact: true }).click();

for (const [name, size] of Object.entries(SIZES)) {
  test(`a teacher edits, prints, exports and shares an exercise (${name})`, async (t) => {
    const { page } = await visit(t, { path: "#/exercise", size });
    await page.getByLabel("Your text").fill(TEXT);
    await checkAccessibility(page);
    await press(page, "Make the exercise");
    assert.equal(await page.getByLabel("Title").inputValue(), "Lunch");

    // Whatever was advised, leave only the two gaps before "apple".
    const filters = page.getByRole("group", { name: "Ask about" });
    for (const filter of await filters.getByRole("checkbox").all()) await filter.uncheck();
    await press(page, "Print with key");
    await page.getByText("Every item is switched off.").waitFor();
    await filters.getByLabel("Already mentioned").check();
    await passage(page).getByRole("button", { name: "an apple" }).click();
    await page.getByLabel("Ask this").check();
    await page.getByLabel("the", { exact: true }).uncheck();
    await page.getByLabel("no article").check();
    await checkAccessibility(page);
    assert.ok(await fitsWidth(page));

    await page.reload();
    const { sheets, pages } = await printout(page, "Print with key");
    assert.match(sheets[0], /I bought 1 apple\. 2 apple was sweet\. I gave a sandwich to Emma, and she typed <b>\./);
    assert.match(sheets[1], /^Answer key: Lunch1 an \/ × apple/);
    assert.equal(pages, 2);

    const moodle = await download(page, "Moodle XML");
    assert.equal(moodle.name, "Lunch.moodle.xml");
    const question = await page.evaluate(
      (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("[type=cloze] questiontext").textContent,
      moodle.text,
    );
    assert.match(question, /I bought \{1:MULTICHOICE:a#[^~]*~=an#[^~]*~the#[^~]*~=no article#[^}]*\} apple/);
    assert.match((await download(page, "Anki cards")).text, /\nI bought _____ apple\.\t<b>an \/ ×<\/b> apple/);

    await press(page, "Share link or QR");
    await page.getByRole("img", { name: "QR code" }).waitFor();
    await checkAccessibility(page);
    const link = await page.getByLabel("Link", { exact: true }).inputValue();

    const student = await visit(t, { path: new URL(link).hash, size });
    await choose(student.page, "a");
    assert.match(await feedback(student.page), /^The answer is an apple\. apple starts with a vowel sound/);
    await checkAccessibility(student.page);
    await press(student.page, "Next");
    await choose(student.page, "the");
    assert.match(await feedback(student.page), /^Right\. an apple came up in the first sentence/);
    await press(student.page, "See your score");
    await student.page.getByRole("heading", { name: "1 of 2 right" }).waitFor();
    assert.equal(
      await student.page.getByRole("row", { name: "Already mentioned" }).textContent(),
      "Already mentioned1 / 1",
    );
    await checkAccessibility(student.page);

    await press(student.page, "Retry the missed ones");
    assert.match(await passage(student.page).textContent(), /apple\. The apple was sweet/);
    await choose(student.page, "no article");
    await press(student.page, "See your score");
    await student.page.getByRole("heading", { name: "1 of 1" }).waitFor();

    const largest = (requests) => requests.filter((url) => /\.bin$/.test(url));
    assert.deepEqual(largest(student.requests), [], "a shared exercise needs no model");
  });
}

test("a built-in text can be done by keyboard alone, in Japanese and in the dark", async (t) => {
  const { page, requests } = await visit(t, { path: "#/practice", locale: "ja", colorScheme: "dark" });
  await page.getByRole("heading", { name: "上級" }).waitFor();
  assert.equal(await page.locator(".story").count(), 12);
  await checkAccessibility(page);
  await page.getByRole("link", { name: "The Kitten in the Box" }).press("Enter");
  await passage(page).waitFor();
  assert.ok(requests.some((url) => /\.bin$/.test(url)));

  const count = await passage(page).getByRole("button").count();
  await page.keyboard.press("Tab");
  for (let item = 0; item < count; item++) {
    await page.keyboard.press("1");
    assert.match(await feedback(page), /正解|違います/);
    if (item === 2) await checkAccessibility(page);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("heading", { name: `${count} 問中` }).waitFor();
  await checkAccessibility(page);
});

test("a link of version 1 opens, keeps its answers across the guide, and follows the language", async (t) => {
  const { page } = await visit(t, { path: SHARED });
  await page.getByRole("heading", { name: "To a Market 市場" }).waitFor();
  await choose(page, "the");
  await page.locator(".bench-panel").getByRole("link").click();
  await page.getByRole("heading", { name: "Why this article?" }).waitFor();
  await page.goBack();
  await press(page, "日本語");
  await page.getByText("正解は an artist です。").first().waitFor();
});

test("a link that was cut short says so", async (t) => {
  const { page } = await visit(t, { path: SHARED.slice(0, -20) });
  assert.match(await page.getByRole("alert").textContent(), /damaged or cut short/);
});

test("work saved in version 1 opens whole, and damaged work keeps its text", async (t) => {
  const { exercise } = JSON.parse(readFileSync(fixture("exercise-1.json"), "utf8"));
  const { page } = await visit(t, { path: "#/exercise" });
  async function reloadWith(exercise) {
    const record = JSON.stringify({ version: 1, text: "Mine.", source: "Mine.", exercise, editing: true });
    await page.evaluate((record) => localStorage.setItem("antecede.exercise", record), record);
    await page.reload();
  }
  await reloadWith(exercise);
  assert.equal(await page.getByLabel("Title").inputValue(), exercise.title);
  assert.equal(await passage(page).locator(".on").count(), 15);
  await reloadWith({ paragraphs: 3 });
  assert.equal(await page.getByLabel("Your text").inputValue(), "Mine.");
});

test("the teacher's wording has the same keys in both languages", () => {
  const keys = (name) =>
    Object.keys(JSON.parse(readFileSync(new URL(`../../www/teach/wording/${name}.json`, import.meta.url))));
  assert.deepEqual(keys("ja"), keys("en"));
});

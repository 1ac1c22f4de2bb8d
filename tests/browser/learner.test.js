// A learner checks an essay.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { CLIPBOARD, count, frame, heading, point, press, settled, textOf, write } from "./checker.js";
import { checkAccessibility, SIZES, visit } from "./harness.js";

const ESSAY = "Emma bought a umbrella. She loves it. My brother is an student. He waited for a hour.";
const MENDED = "Emma bought an umbrella. She loves it. My brother is a student. He waited for an hour.";

const summary = (page) => page.locator(".findings-bar h2").textContent();

for (const [name, size] of Object.entries(SIZES)) {
  test(`${name}: from hints to a mended, copied essay`, async (t) => {
    const { page } = await visit(t, { size, permissions: CLIPBOARD });
    await write(page, ESSAY);
    assert.equal(await summary(page), "3 articles to check");
    assert.deepEqual(await page.locator(".editor .change text").allTextContents(), ["an", "a", "an"]);
    await checkAccessibility(page);

    await press(page, "Hints");
    assert.deepEqual(await page.locator(".editor .change text").allTextContents(), ["?", "?", "?"]);
    await press(page, "Next finding");
    const place = await page.locator(".explanation").textContent();
    await press(page, "Show the reason");
    assert.notEqual(await page.locator(".explanation").textContent(), place);
    assert.doesNotMatch(await page.locator(".panel").textContent(), /an umbrella/);
    await press(page, "Show the answer");
    assert.equal(await heading(page), "a umbrella → an umbrella");
    assert.equal(await count(page, ".detail"), 1);
    await checkAccessibility(page);

    await press(page, "Use “an umbrella”");
    assert.equal(await textOf(page), ESSAY.replace("a umbrella", "an umbrella"));
    assert.equal(await heading(page), "an student");
    await press(page, "Undo");
    assert.equal(await textOf(page), ESSAY);

    await press(page, "Hints");
    await settled(page);
    await page.keyboard.press("Escape");
    await press(page, "Accept all 3");
    assert.equal(await textOf(page), MENDED);
    await settled(page);
    assert.equal(await summary(page), "No article to change");
    await press(page, "Copy the text");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), MENDED);
    await press(page, "Undo");
    assert.equal(await textOf(page), ESSAY);

    await settled(page);
    await point(page, "[She] loves");
    assert.equal(await heading(page), "She → Emma");
    assert.equal(await count(page, ".editor .selection > .arc"), 1);
    assert.match(await page.locator(".candidates .chosen").textContent(), /Emma loves it/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "no sideways scroll");
    await checkAccessibility(page);
  });

  test(`${name}: in Japanese and the dark, from a card to the guide and back`, async (t) => {
    const { page } = await visit(t, { size, locale: "ja-JP", colorScheme: "dark" });
    await write(page, "We stayed at a hotel. The hotel was quiet.");
    assert.equal(await page.getAttribute("html", "lang"), "ja");
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    await point(page, "[The] hotel");
    assert.match(await page.locator(".explanation").textContent(), /a hotel.*読み手もどれか分か/);
    assert.equal(await count(page, ".editor .arc.mentioned"), 1);
    await checkAccessibility(page);

    await page.locator('.detail a[href="#/guide/mentioned"]').click();
    await page.locator(".guide [aria-current]").waitFor();
    await checkAccessibility(page);
    await page.getByRole("link", { name: "文章に戻る" }).click();
    await press(page, "English");
    assert.equal(await heading(page), "The hotel");
    assert.match(await page.locator(".explanation").textContent(), /reader/);
  });
}

test("the keyboard steps through findings, and ignored ones stay ignored", async (t) => {
  const { page } = await visit(t);
  await write(page, ESSAY);
  const key = async (keys) => {
    await page.keyboard.press(keys);
    await frame(page);
  };
  await page.locator("#text").focus();
  await key("Control+,");
  assert.match(await heading(page), /^a hour/);
  assert.match(await page.locator("#announcement").textContent(), /Needs a change.*an hour/);
  await key("Control+.");
  await key("Control+Enter");
  assert.match(await textOf(page), /an umbrella/);
  await key("Control+i");
  await press(page, "Always ignore “hour”");
  await settled(page);
  assert.equal(await summary(page), "No article to change");

  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.type("I slept for a hour. ");
  await page.reload();
  await settled(page);
  assert.equal(await summary(page), "No article to change");
  await press(page, "Show 3 ignored");
  assert.equal(await summary(page), "3 articles to check");
});

test("a corrected link holds through edits, and the article's reason follows it", async (t) => {
  const { page } = await visit(t);
  await write(page, "Ken bought a camera and a bicycle. The gift was expensive.");
  await point(page, "The [gift]");
  await press(page, "See its link");
  await press(page, "Change the link");
  await checkAccessibility(page);
  await point(page, "a [camera]");
  await settled(page);
  assert.equal(await heading(page), "The gift → a camera");

  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.type("It rained. ");
  await settled(page);
  await point(page, "The [gift]");
  assert.match(await page.locator(".explanation").textContent(), /a camera/);
  assert.equal(await count(page, '.detail a[href="#/guide/mentioned"]'), 1);
});

test("pronouns are spelled out, and markup stays text", async (t) => {
  const { page } = await visit(t);
  await write(page, "Emma opened the door. She lost her key. <img src=x onerror=alert(1)>");
  await press(page, "Spell out pronouns");
  await page.locator("dialog").waitFor();
  await checkAccessibility(page);
  assert.equal(await count(page, "img"), 0);
  await press(page, "Use this text");
  assert.match(await textOf(page), /^Emma opened the door\. Emma lost Emma['’]s key\. <img/);
});

test("the papers' engines are fetched when chosen, and show why they linked", async (t) => {
  const { page, site } = await visit(t);
  const fetched = () => site.served.filter(({ path }) => path.includes("classical")).length;
  await write(page, "Emma, a dentist, opened the door. She smiled.");
  assert.equal(fetched(), 0);
  await page.getByLabel("Engine").selectOption("sieve");
  await settled(page);
  await point(page, "[She]");
  assert.match(await page.locator(".candidates").textContent(), /Sieve that fired: pronoun match/);
  assert.equal(await count(page, ".editor .arc.appositive"), 1);
  await page.getByLabel("Engine").selectOption("pair");
  await settled(page);
  assert.match(await page.locator(".candidates").textContent(), /Emma.* smiled.*Substitutability.*Score/);
  assert.equal(fetched(), 1);
});

test("layers switch on and off", async (t) => {
  const { page } = await visit(t);
  await write(page, "Emma bought a umbrella. She smiled.");
  const labels = () => page.locator(".editor text").allTextContents();
  assert.deepEqual(await labels(), ["1", "1", "person", "an"]);
  await press(page, "Links");
  assert.deepEqual(await labels(), ["person", "an"]);
  await press(page, "Articles");
  await press(page, "Classes");
  assert.deepEqual(await labels(), []);
  await press(page, "Given/new");
  assert.deepEqual(await labels(), ["given", "new", "given"]);
});

test("a crash is reported, and a new worker takes over with the text intact", async (t) => {
  const { page } = await visit(t);
  await settled(page);
  await page.workers()[0].evaluate(() => {
    JSON.stringify = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.locator("#text").fill(ESSAY);
  await page.getByRole("alert").getByText("The analysis failed").waitFor();
  await press(page, "Try again");
  await settled(page);
  assert.equal(await textOf(page), ESSAY);
  assert.equal(await summary(page), "3 articles to check");
});

test("no fix touches the text while an input method is composing", async (t) => {
  const { page, context } = await visit(t);
  await write(page, ESSAY);
  await press(page, "Next finding");
  await page.locator("#text").press("ControlOrMeta+End");
  await page.keyboard.press("Control+.");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "すし", selectionStart: 2, selectionEnd: 2 });
  await frame(page);
  await page.locator('.detail [data-key="go"]').dispatchEvent("click");
  await session.send("Input.insertText", { text: "寿司" });
  await settled(page);
  assert.equal(await textOf(page), `${ESSAY}寿司`);
});

test("the mirror breaks its lines as the textarea does", async (t) => {
  const { page } = await visit(t, { size: SIZES.phone });
  const odd = `Tabs\tand  spaces, 日本語の文、😀 ﬁ ${"long".repeat(30)} well-known words.\n\n`;
  await write(page, odd.repeat(40));
  await page.locator("#text").press("Enter");
  const [copy, real] = await page.evaluate(() => {
    const input = document.querySelector("#text");
    input.style.height = "0";
    return [document.querySelector(".mirror").offsetHeight, input.scrollHeight];
  });
  assert.ok(Math.abs(copy - real) <= 1, `${copy} against ${real}`);
});

test("a file in Shift_JIS asks for its encoding, and the reader's own text is not replaced unasked", async (t) => {
  const { page } = await visit(t);
  await write(page, "Mine.");
  const buffer = Buffer.concat([Buffer.from("I ate "), Buffer.from("8ef58e69", "hex"), Buffer.from(".\r\nYes.")]);
  await page
    .locator('.checker input[type="file"]')
    .setInputFiles({ name: "essay.txt", mimeType: "text/plain", buffer });
  await page.getByLabel("Encoding").selectOption("shift_jis");
  assert.match(await page.locator(".preview").textContent(), /寿司/);
  await press(page, "Open");
  assert.equal(await textOf(page), "Mine.");
  await press(page, "Replace");
  assert.equal(await textOf(page), "I ate 寿司.\nYes.");
});

test("version 1 of the draft and settings opens whole, and one button clears every tab", async (t) => {
  const { page, context, site } = await visit(t, { path: "licences.txt" });
  const records = JSON.parse(readFileSync(new URL("fixtures/stored-1.json", import.meta.url)));
  await page.evaluate((all) => {
    for (const [key, record] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
  await page.goto(site.url);
  await settled(page);
  assert.equal(await textOf(page), records["antecede.draft"].text);
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  assert.deepEqual(await page.locator('.chip[aria-pressed="true"]').allTextContents(), ["つながり", "冠詞", "ヒント"]);
  assert.equal(await page.locator(".bulk").textContent(), "無視した 2 件を戻す");
  await point(page, "[She]");
  assert.equal(await heading(page), "She → Nina");

  const other = await context.newPage();
  await other.goto(site.url);
  await press(other, "データを消去");
  await Promise.all([
    page.waitForEvent("load"),
    other.waitForEvent("load"),
    other.getByText("すべて消去", { exact: true }).click(),
  ]);
  for (const tab of [page, other]) assert.match(await textOf(tab), /^Last summer/);
  assert.equal(await other.evaluate(() => localStorage.length), 0);
});

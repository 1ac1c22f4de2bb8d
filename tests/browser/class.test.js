// A teacher marks a class. Only errors that no model could miss, such as "a apple", are relied on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { checkAccessibility, SIZES, visit } from "./harness.js";
import { download, fitsWidth, fixture, press, printout } from "./teacher.js";

const FILES = ["class/Ken.txt", "shift-jis.txt", "class/佐藤美香.docx", "class/=Lin.txt"].map(fixture);

/** The table's "a or an" column, by student. */
async function soundErrors(page) {
  const column = (await page.locator(".class-table thead th").allTextContents()).indexOf("a or an");
  const rows = page.locator(".class-table tbody tr");
  return rows.evaluateAll(
    (rows, at) => rows.map(({ cells }) => `${cells[0].textContent} ${cells[at].textContent}`),
    column,
  );
}

for (const [name, size] of Object.entries(SIZES)) {
  test(`a teacher reviews, exports and prints a class set (${name})`, async (t) => {
    const { page } = await visit(t, { path: "#/class", size });
    await page.getByRole("heading", { name: "Drop the essays here" }).waitFor();
    await checkAccessibility(page);
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose files")]);
    await picker.setFiles(FILES);
    await page.locator(".lead", { hasText: "3 essays" }).waitFor();
    assert.match(await page.locator(".problem").textContent(), /^shift-jis\.txt This file is not valid UTF-8/);
    assert.deepEqual(await soundErrors(page), ["=Lin 1", "Ken 2", "佐藤美香 2"]);
    assert.match(await page.locator(".common-error").first().textContent(), /^a or an5 errors · 3 students/);
    await checkAccessibility(page);
    assert.ok(await fitsWidth(page));

    await press(page, "Choose its encoding");
    await page.getByRole("dialog").getByText("味噌").waitFor();
    await press(page, "Open");
    await page.locator(".lead", { hasText: "4 essays" }).waitFor();
    assert.equal(await page.locator(".problem").count(), 0);

    await page.getByRole("table").getByRole("link", { name: "Ken" }).click();
    await press(page, "Reject an apple");
    await page.getByRole("button", { name: "Restore an apple" }).waitFor();
    await checkAccessibility(page);
    assert.ok(await fitsWidth(page));
    const [hints] = (await printout(page, "Print with hints")).sheets;
    assert.match(hints, /He eats a apple every day\. ?He has \dan big car.*big starts with a consonant sound/);
    assert.doesNotMatch(hints, /a big car/);
    assert.match((await printout(page, "Print practice")).sheets[1], /^Answer key: Practice for Ken: /);

    await page.getByRole("link", { name: "Whole class" }).click();
    await page.getByRole("table").waitFor();
    assert.deepEqual(await soundErrors(page), ["=Lin 1", "Ken 1", "shift-jis 1", "佐藤美香 2"]);
    const answers = await printout(page, "Print with answers");
    assert.equal(answers.pages, 4);
    assert.match(answers.sheets[3], /visited Kyoto\..*Write an hour\./);
    assert.doesNotMatch(answers.sheets[3], /Nara|Check this sentence/);

    assert.match((await download(page, "Table (CSV)")).text, /^\ufeff"Student",.*\r\n"'=Lin",.*\r\n"佐藤美香",/s);
    const findings = (await download(page, "Findings (CSV)")).text;
    assert.ok(findings.includes('"an big car","a big car"') && !findings.includes('"an apple"'));
  });
}

test("forty dropped files are marked in order, once each, and a damaged one is named", async (t) => {
  const { page } = await visit(t, { path: "#/class", locale: "ja", colorScheme: "dark" });
  await page.getByRole("heading", { name: "ここに作文をドロップ" }).waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["PK\x03\x04 cut"], "broken.docx"));
    for (const number of [7, ...Array.from({ length: 40 }, (_, index) => 40 - index)]) {
      dataTransfer.items.add(new File(["I ate a egg."], `${number} <i>.txt`));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.locator(".lead", { hasText: "作文 40 本、誤り 40 件。" }).waitFor();
  const names = await page.locator(".class-table tbody th").allTextContents();
  assert.deepEqual(
    names,
    Array.from({ length: 40 }, (_, index) => `${index + 1} <i>`),
  );
  assert.match(await page.locator(".problem").textContent(), /^broken\.docx この Word ファイルは壊れて/);
  await checkAccessibility(page);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /egg/);
});

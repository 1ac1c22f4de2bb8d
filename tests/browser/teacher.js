// What the tests of the teacher's views share.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The name and text of the file that a button saves. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** The text of each sheet that a button prints, and the pages that they take on Letter paper, the shorter kind. */
export async function printout(page, button) {
  await page.evaluate(() => void (globalThis.printed = new Promise((resolve) => (globalThis.print = resolve))));
  await press(page, button);
  await page.evaluate(() => globalThis.printed);
  const sheets = await page.locator("#printout .sheet").allTextContents();
  const pdf = await page.pdf({ format: "Letter" });
  return { sheets, pages: pdf.toString("latin1").match(/\/Type \/Page\b/g).length };
}

/** Whether nothing makes the page scroll sideways. */
export const fitsWidth = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth);

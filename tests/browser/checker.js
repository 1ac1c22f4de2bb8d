// Drives the checker as a reader does.
// @ts-nocheck: tests have no types, and the benchmarks, which do, import this.

/** Waits until the page shows a finished analysis of its present text. */
export async function settled(page) {
  await frame(page);
  await page.locator('.checker[data-state="done"]').waitFor();
  await frame(page);
}

/** Waits until the page has drawn what is due. */
export function frame(page) {
  return page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

export async function write(page, text) {
  await page.locator("#text").fill(text);
  await page.locator("#text").blur();
  await settled(page);
}

/** Pastes through the real clipboard. The context needs the clipboard permissions. */
export async function paste(page, text) {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.locator("#text").press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

export const CLIPBOARD = ["clipboard-read", "clipboard-write"];

export function textOf(page) {
  return page.locator("#text").inputValue();
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await frame(page);
}

/** Clicks or taps the word in brackets: "She walks [it]." */
export async function point(page, marked) {
  const { x, y, touch } = await page.evaluate((wanted) => {
    const node = document.querySelector(".mirror div").firstChild;
    const at = node.data.indexOf(wanted.replace(/[[\]]/g, ""));
    const range = new Range();
    range.setStart(node, at + wanted.indexOf("["));
    range.setEnd(node, at + wanted.indexOf("]") - 1);
    scrollBy(0, range.getBoundingClientRect().y - 150);
    const box = range.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, touch: navigator.maxTouchPoints > 0 };
  }, marked);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await frame(page);
}

export function heading(page) {
  return page.locator(".detail h3").textContent();
}

export function count(page, selector) {
  return page.locator(selector).count();
}

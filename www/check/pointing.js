// Turns clicks, taps and caret moves in the text into a selection.

/**
 * @param {import("./checker.js").Checker} checker
 * @param {import("./overlay.js").Overlay} overlay
 */
export function watchPointing(checker, overlay) {
  const { input } = checker.editor;
  const collapsed = () => input.selectionStart === input.selectionEnd;

  // A click inside selected text collapses it only after this event.
  input.addEventListener("click", (event) => setTimeout(() => collapsed() && checker.point(overlay.marksAt(event))));
  input.addEventListener("keyup", ({ key, isComposing }) => {
    const moved = /^(Arrow|Page|Home|End)/.test(key) && !isComposing;
    if (moved && collapsed() && !checker.relinking) checker.point(checker.marksAt(input.selectionStart));
  });

  // The first tap on a mark opens its card and not the keyboard, which would cover it. A second tap edits.
  let dragged = false;
  input.addEventListener("touchstart", () => (dragged = false), { passive: true });
  input.addEventListener("touchmove", () => (dragged = true), { passive: true });
  input.addEventListener("touchend", (event) => {
    if (dragged || !event.cancelable || document.activeElement === input) return;
    const marks = overlay.marksAt(event.changedTouches[0]);
    const mark = checker.likeliest(marks);
    if (!mark || mark === checker.selected) return;
    event.preventDefault();
    if (checker.relinking) checker.point(marks);
    else checker.select(mark, "reveal");
  });
}

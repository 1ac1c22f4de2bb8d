// Keyboard shortcuts. They work while typing, and none makes a character on any common layout.

/** @typedef {import("./checker.js").Checker} Checker */

/**
 * @param {(checker: Checker, mark: import("./marks.js").SlotMark) => void} act
 * @returns {(checker: Checker) => void}
 */
const onFinding = (act) => (checker) => {
  const { selected } = checker;
  if (selected?.type === "slot" && checker.isFinding(selected)) act(checker, selected);
};

/** @type {{ name: string, label: string, key: string, act: (checker: Checker) => void }[]} */
export const SHORTCUTS = [
  { name: "next", label: "Ctrl + .", key: ".", act: (checker) => checker.step(1) },
  { name: "previous", label: "Ctrl + ,", key: ",", act: (checker) => checker.step(-1) },
  {
    name: "accept",
    label: "Ctrl + Enter",
    key: "Enter",
    act: onFinding((checker, mark) => (checker.shows(mark, "answer") ? checker.accept(mark, 0) : checker.nextHint())),
  },
  { name: "ignore", label: "Ctrl + I", key: "i", act: onFinding((checker, mark) => checker.ignore(mark, "once")) },
  { name: "close", label: "Esc", key: "Escape", act: (checker) => checker.select(undefined) },
];

/**
 * @param {Checker} checker
 * @param {KeyboardEvent} event
 */
export function press(checker, event) {
  const { key, ctrlKey, altKey, isComposing } = event;
  const shortcut = SHORTCUTS.find((candidate) => candidate.key === key);
  if (!shortcut || isComposing || altKey || ctrlKey === (key === "Escape")) return;
  event.preventDefault();
  shortcut.act(checker);
}

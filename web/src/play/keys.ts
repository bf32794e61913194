/** The keyboard of the Play page. */

import { cells } from "sudoku-kit";
import { afterKey } from "../board/selection.ts";
import { digitOf, runShortcut } from "../ui/keyboard.ts";
import { type Controls, PENS } from "./Controls.ts";

/** For the player to read. */
export const KEY_HELP: [keys: string, action: string][] = [
  ["Arrows", "Move. With Shift, select more cells"],
  ["1 to 9", "Write with the chosen pen"],
  ["Shift + digit", "A note, in the corner"],
  ["Ctrl or Alt + digit", "A mark, in the centre"],
  ["Z, X, C, Space", "Digit pen, note pen, mark pen, the next pen"],
  ["Delete, Backspace, 0", "Erase"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
  ["Ctrl + A", "Select all cells"],
  ["H", "A hint, and then more of it"],
  ["Enter", "Play the hint"],
  ["Esc", "Close the hint, or select nothing"],
  ["K", "Check for mistakes"],
  ["F, A", "Fill the marks once, or automatically"],
  ["P", "Pause"],
  ["N, G, S", "New puzzle, your games, share"],
  ["?", "These keys"],
];

/** Acts on a key, and says whether it has a meaning here. */
export function handleKey(controls: Controls, event: KeyboardEvent): boolean {
  if (runShortcut(pageShortcuts(controls), event)) return true;
  if (controls.paused.value) return false;

  const selection = afterKey(controls.selection.value, event);
  const digit = digitOf(event);
  if (selection) controls.select(selection);
  else if (!digit || event.metaKey) return runShortcut(boardShortcuts(controls), event);
  else if (event.ctrlKey || event.altKey) controls.write(digit, "mark");
  else if (event.shiftKey) controls.write(digit, "note");
  else controls.write(digit);
  return true;
}

function pageShortcuts({ open, togglePause }: Controls) {
  return {
    p: togglePause,
    n: () => open("new"),
    g: () => open("games"),
    s: () => open("share"),
    "?": () => open("keys"),
  };
}

function boardShortcuts(controls: Controls) {
  const { adviser, choosePen, erase, redo, select } = controls;
  return {
    z: () => choosePen("digit"),
    x: () => choosePen("note"),
    c: () => choosePen("mark"),
    " ": () => choosePen(PENS[PENS.indexOf(controls.pen.value) + 1] ?? "digit"),
    delete: erase,
    backspace: erase,
    0: erase,
    "ctrl+z": controls.undo,
    "ctrl+y": redo,
    "ctrl+shift+z": redo,
    "ctrl+a": () => select(cells.map(({ index }) => index)),
    h: () => adviser.reveal(),
    enter: () => adviser.follow(),
    escape: () => (adviser.advice.value ? adviser.close() : select([])),
    k: () => adviser.check(),
    f: controls.fillMarks,
    a: controls.toggleAutoMarks,
  };
}

// The keyboard.

import "../coach/play.js";
import * as tabs from "../coach/tabs.js";
import { isCovered } from "../dom.js";
import * as session from "../game/session.js";
import * as board from "./board.js";
import * as cursor from "./cursor.js";
import * as entry from "./entry.js";
import { digitKey, onOwnBoard, tools } from "./keypad.js";
import * as pen from "./pen.js";
import { toggleRule } from "./rules.js";

/** @typedef {Partial<Record<string, (isShifted: boolean) => unknown>>} Keys */

/** With a pen, Shift draws along. @type {(down: number, right: number) => (isShifted: boolean) => void} */
const arrow = (down, right) => (isShifted) => {
  const next = session.game.layout.beside(cursor.cell, down, right);
  if (isShifted && pen.held) pen.stroke()(next);
  else cursor.moveTo(next);
  board.focus();
};

function hint() {
  if (tabs.isOpen("hint")) tabs.press("next");
  else tabs.open("hint");
}

/** @type {Keys} */
const ANYWHERE = { backspace: tools.erase, delete: onOwnBoard(() => entry.erase(false)), 0: digitKey(0) };
/** @type {Keys} */
const ON_OWN_BOARD = {
  arrowleft: arrow(0, -1),
  arrowright: arrow(0, 1),
  arrowup: arrow(-1, 0),
  arrowdown: arrow(1, 0),
};
/** @type {Keys} */
const ON_PICTURE = { arrowleft: () => tabs.press("back"), arrowright: () => tabs.press("next") };
/** @type {Keys} */
const TYPING = {
  " ": () => (pen.held ? onOwnBoard(pen.tap) : tools.skip)(),
  ".": digitKey(0),
  c: tools["cage-pen"],
  r: tools["region-pen"],
  d: onOwnBoard(() => toggleRule("diagonals")),
  w: onOwnBoard(() => toggleRule("windows")),
};
/** Holding one of these down would run through a hint unread. @type {Keys} */
const ONCE = { p: tools.pencil, f: tools.candidates, c: tools.check, h: hint, b: () => tabs.press("back") };

/** @param {KeyboardEvent} event */
function actionOf({ key: written, code, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
  const key = written.toLowerCase();
  if (ctrlKey || metaKey) return { z: shiftKey ? tools.redo : tools.undo, y: tools.redo }[key];
  if (altKey) return undefined;
  if (key === "escape") return tabs.dismiss;
  // Shift changes a digit key's character but not its code. Some keyboards need Shift for the digit itself.
  const digit = Number(/^(?:Digit)?([1-9])$/.exec(shiftKey ? code : key)?.[1]);
  if (digit) return digitKey(digit, shiftKey && key !== String(digit));
  const arrows = tabs.showsOwnBoard() ? ON_OWN_BOARD : tabs.isOpen("solution") ? ON_PICTURE : {};
  const others = session.game.settings.typing ? TYPING : repeat ? {} : ONCE;
  return { ...ANYWHERE, ...arrows, ...others }[key];
}

document.addEventListener("keydown", (event) => {
  const act = event.defaultPrevented || isCovered() || !session.hasGame() ? undefined : actionOf(event);
  if (!act) return;
  event.preventDefault();
  // Firefox presses a focused button when Space comes up, whatever became of its going down.
  if (event.key === " ") board.focus();
  act(event.shiftKey);
});

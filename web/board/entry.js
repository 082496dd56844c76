// What a digit, Erase and Skip do at the cursor, from the keypad or the keyboard.

import { say } from "../dom.js";
import * as moves from "../game/moves.js";
import * as session from "../game/session.js";
import * as cursor from "./cursor.js";
import * as pen from "./pen.js";

/** @type {(move: moves.Move, digit?: number) => void} */
function make(move, digit = 0) {
  const outcome = move(session.game, cursor.cell, digit);
  if (typeof outcome === "string") say(outcome);
  else session.play(outcome);
}

/** Passes over a cell while the givens are typed. */
export function skip() {
  const next = cursor.along(1);
  cursor.moveTo(next, next ? "on" : "off");
}

/** @param {number} digit 0 leaves a blank. */
function type(digit) {
  if (cursor.carried === "off") return say("That was the last cell. Erase steps back.");
  if (pen.held) pen.type(digit);
  else make(moves.give, digit);
  skip();
}

/** As in a line of text, it takes back the last key. On a given that the player has gone to, it takes that. */
function backspace() {
  const isOnTarget = cursor.carried ? cursor.carried === "off" : session.game.position.at(cursor.cell).given;
  cursor.moveTo(isOnTarget ? cursor.cell : cursor.along(-1));
  make(moves.give);
}

/** @param {number} digit @param {boolean} asMark */
export function enter(digit, asMark) {
  const { settings, layout } = session.game;
  if (digit > layout.size) return;
  if (pen.held === "cages") pen.type(digit);
  else if (settings.typing) type(digit);
  else make(digit ? (asMark ? moves.pencil : moves.write) : moves.erase, digit);
}

/** @param {boolean} stepsBack */
export function erase(stepsBack) {
  if (!session.game.settings.typing) make(moves.erase);
  else if (pen.held) {
    // After a region's name was typed, the cursor is past it.
    if (stepsBack && pen.held === "regions" && cursor.carried === "on") cursor.moveTo(cursor.along(-1));
    pen.erase();
  } else if (stepsBack) backspace();
  else make(moves.give);
}

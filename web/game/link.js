// A position as the end of an address. The library reads the same links: see src/formats/links.rs.

import { coordinates } from "./layout.js";

/** @import { Game, Settings } from "./game.js" */
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} Link
 * @prop {string} puzzle Text in any form.
 * @prop {number} [size]
 * @prop {Partial<Settings>} settings
 * @prop {(cell: string, layout: Layout) => {notes: number[], crossed: number[]}} marks Those that a digit hides too.
 */

/** @param {Game} game */
export function linkTo({ position, layout, settings }) {
  const squares = layout.cells.map((cell) => ({ cell, ...position.at(cell) }));
  const digits = squares.map(({ digit, given }) => (digit ? `${given ? "" : "+"}${digit}` : ".")).join("");
  const gone = squares.flatMap(({ cell, crossed }) => crossed.map((digit) => digit + coordinates(cell).join("")));
  const notes = squares.map((square) => square.notes.join("")).join("-");
  // HoDoKu's notation
  const fields = new URLSearchParams({ puzzle: `:0000:x:${digits}:${gone.join(" ")}::` });
  if (layout.size !== 9) fields.set("size", String(layout.size));
  if (layout.rules) fields.set("rules", JSON.stringify(layout.rules));
  if (settings.typing || settings.candidates) fields.set("mode", settings.typing ? "typing" : "candidates");
  if (/\d/.test(notes)) fields.set("notes", notes);
  if (settings.label) fields.set("label", settings.label);
  return `#${fields}`.replaceAll("%3A", ":");
}

/** @param {string} address @returns {Link | undefined} */
export function readLink(address) {
  const fragment = /^\S*?#(\S*)$/.exec(address.trim())?.[1];
  const { puzzle, size, rules, mode, notes = "", label } = Object.fromEntries(new URLSearchParams(fragment));
  if (puzzle === undefined) return undefined;
  const gone = /^:0000:x:[^:]*:([\d ]*)::$/.exec(puzzle)?.[1].split(" ");
  const noted = notes.split("-");
  return {
    puzzle: rules ? `{"puzzle": ${JSON.stringify(puzzle)}, "rules": ${rules}}` : puzzle,
    size: Number(size) || undefined,
    settings: {
      ...((gone || mode) && { candidates: mode === "candidates", typing: mode === "typing" }),
      ...(label && { label }),
    },
    marks: (cell, { cells, digits }) => ({
      notes: digits.filter((digit) => noted[cells.indexOf(cell)]?.includes(String(digit))),
      crossed: digits.filter((digit) => gone?.includes(digit + coordinates(cell).join(""))),
    }),
  };
}

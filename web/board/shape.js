// What a cell shows of the grid's shape: the edges of boxes of any outline, and a variant's further rules.

import { make } from "../dom.js";

/** @import { Layout } from "../game/layout.js" */

const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };

/** The components that are drawn, each with its class and its name. Windows 5 to 9 only follow from the first four. */
const FURTHER = [
  { names: ["d1"], className: "falling", name: "diagonal 1" },
  { names: ["d2"], className: "rising", name: "diagonal 2" },
  { names: ["w1", "w2", "w3", "w4"], className: "window", name: "a window" },
];

/** @type {(layout: Layout, cell: string) => typeof FURTHER} */
const further = (layout, cell) =>
  FURTHER.filter(({ names }) => layout.components[cell].some((own) => names.includes(own)));

/** A class for each side on which the cell's group ends. @type {(layout: Layout, cell: string, groupOf: (cell: string) => unknown) => string[]} */
function edges(layout, cell, groupOf) {
  return Object.entries(SIDES).flatMap(([side, [down, right]]) => {
    const other = layout.beside(cell, down, right);
    return other && groupOf(other) === groupOf(cell) ? [] : `edge-${side}`;
  });
}

/** The cell's classes. @param {Layout} layout @param {string} cell */
export function shapeOf(layout, cell) {
  const boxEdges = edges(layout, cell, (other) => layout.boxOf(other));
  return [...boxEdges, ...further(layout, cell).map(({ className }) => className)].join(" ");
}

/** The cell's part of its cage's outline. The first cell has the sum. @param {Layout} layout @param {string} cell */
export function cageOutline(layout, cell) {
  const cage = layout.cageOf(cell);
  if (!cage) return undefined;
  const className = ["cage", ...edges(layout, cell, (other) => layout.cageOf(other))].join(" ");
  return make("div", { className }, cage.cells[0] === cell && make("b", {}, String(cage.sum)));
}

/** The same for a screen reader. @param {Layout} layout @param {string} cell */
export function rulesOn(layout, cell) {
  const cage = layout.cageOf(cell);
  const region = layout.rules?.regions && `region ${layout.boxOf(cell)?.slice(1)}`;
  const caged = cage && `a cage of ${cage.sum}: ${cage.cells.join(" ")}`;
  const all = [region, ...further(layout, cell).map(({ name }) => name), caged].filter(Boolean);
  return all.length ? `In ${all.join(", and ")}` : "";
}

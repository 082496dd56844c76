// The grid's shape, as the engine reports it.

export class Layout {
  /**
   * @param {Record<string, string[]>} components Those of each cell, by its name, in reading order.
   * @param {import("ergoku").Rules} [rules] A variant's.
   */
  constructor(components, rules) {
    this.components = components;
    this.rules = rules;
    this.cells = Object.keys(components);
    this.size = Math.sqrt(this.cells.length);
    this.digits = Array.from({ length: this.size }, (_, n) => n + 1);
    const peersOf = (/** @type {string} */ cell) =>
      [...this.cellsIn(components[cell]), ...(this.cageOf(cell)?.cells ?? [])].filter((other) => other !== cell);
    /** The other cells that share a component or a cage with each. */
    this.peers = Object.fromEntries(this.cells.map((cell) => [cell, peersOf(cell)]));
  }

  /** @param {Layout} other */
  equals(other) {
    return this.size === other.size && JSON.stringify(this.rules) === JSON.stringify(other.rules);
  }

  /** @param {string[]} components */
  cellsIn(components) {
    return this.cells.filter((cell) => this.components[cell].some((own) => components.includes(own)));
  }

  /** @param {string} cell */
  boxOf(cell) {
    return this.components[cell].find((name) => name.startsWith("b"));
  }

  /** @param {string} cell */
  cageOf(cell) {
    return this.rules?.cages?.find(({ cells }) => cells.includes(cell));
  }

  /** The cell so many rows down and columns to the right. @type {(cell: string, down: number, right: number) => string | undefined} */
  beside(cell, down, right) {
    const [row, column] = coordinates(cell);
    const name = `r${row + down}c${column + right}`;
    return name in this.components ? name : undefined;
  }
}

/** The row and the column of a cell such as `r4c7`. @param {string} cell */
export const coordinates = (cell) => cell.slice(1).split("c").map(Number);

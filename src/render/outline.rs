//! SVG paths for areas of any shape.

use itertools::{Itertools, iproduct};

use super::geometry::{CELL, Point};
use crate::board::{Cell, CellSet};

/// Whether these cells fill a rectangle.
pub(super) fn is_rectangle(cells: CellSet) -> bool {
    let span = |along: fn(Cell) -> u8| {
        let ends = cells.iter().map(along).minmax().into_option();
        ends.map_or(0, |(low, high)| usize::from(high - low) + 1)
    };
    span(Cell::row) * span(Cell::column) == cells.len()
}

/// A path to fill, which covers these cells.
pub(super) fn squares(cells: CellSet) -> String {
    let corner = |cell| Point::from(cell) - Point::new(0.5, 0.5) * CELL;
    cells.iter().map(|cell| format!("M{}h{CELL}v{CELL}h-{CELL}z", corner(cell))).collect()
}

/// A path to stroke, which runs round these cells, `inset` inside their edges.
pub(super) fn outline(cells: CellSet, inset: f32) -> String {
    let sides = iproduct!(cells, [(-1, 0), (0, 1), (1, 0), (0, -1)]);
    let edges = sides.filter_map(|(cell, (down, right)): (Cell, (i8, i8))| {
        let has = |down: i8, right: i8| {
            let [row, column] = [(cell.row(), down), (cell.column(), right)]
                .map(|(line, step)| line.wrapping_add_signed(step));
            Cell::new(row, column).is_some_and(|other| cells.contains(other))
        };
        let outwards = Point::new(right.into(), down.into());
        // An edge stops short of an outer corner, and runs on past an inner one.
        let end = |way: i8| {
            let (along_down, along_right) = (right * way, -down * way);
            let overrun = match has(along_down, along_right) {
                false => -inset,
                true if has(along_down + down, along_right + right) => inset,
                true => 0.0,
            };
            Point::from(cell)
                + outwards * (CELL / 2.0 - inset)
                + Point::new(along_right.into(), along_down.into()) * (CELL / 2.0 + overrun)
        };
        (!has(down, right)).then(|| format!("M{}L{}", end(-1), end(1)))
    });
    edges.collect()
}

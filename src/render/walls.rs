//! The characters that show a variant's regions, diagonals and windows in a terminal.

use crate::board::{Cell, ComponentKind, Layout};

/// Whether a region's wall runs between two places, each a row and a column from 0 to 10. The
/// first and the last of those lie outside the grid.
pub(super) fn is_wall(layout: &Layout, places: [(u8, u8); 2]) -> bool {
    let [one, other] = places.map(|(row, column)| {
        Cell::new(row, column).and_then(|cell| layout.component(ComponentKind::Box, cell))
    });
    one != other
}

/// Where walls may meet, at the top left of this place.
pub(super) fn corner(layout: &Layout, row: u8, column: u8) -> char {
    const BY_ARMS: [char; 16] =
        [' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
    let around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)];
    // Up, right, down and left.
    let arm = |n: usize| usize::from(is_wall(layout, [around[n], around[(n + 1) % 4]])) << n;
    BY_ARMS[(0..4).map(arm).sum::<usize>()]
}

/// What fills the room around a cell's content.
pub(super) fn ground(layout: &Layout, cell: Cell) -> char {
    let window = layout.component(ComponentKind::Window, cell);
    if window.is_some_and(|window| !window.is_implied()) { '░' } else { ' ' }
}

/// The sign of a cell's diagonals.
pub(super) fn slant(layout: &Layout, cell: Cell) -> Option<char> {
    let diagonals = layout.components_in(layout.components_of(cell) & ComponentKind::Diagonal);
    let numbers: u8 = diagonals.map(|diagonal| diagonal.number()).sum();
    [None, Some('╲'), Some('╱'), Some('╳')][usize::from(numbers)]
}

/// What the key says of those.
pub(super) fn key(layout: &Layout) -> impl Iterator<Item = &'static str> {
    let rules = layout.rules();
    rules
        .diagonals
        .then_some("╲╱ diagonals")
        .into_iter()
        .chain(rules.windows.then_some("░ windows"))
}

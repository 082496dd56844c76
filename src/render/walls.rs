//! The characters that show a variant's regions, cages, diagonals and windows in a terminal.

use super::cages::labels;
use crate::board::{Cell, ComponentKind, Layout};

/// Whether a layout's walls wind about, so that there must be room for one on every side of a cell.
pub(super) fn are_irregular(layout: &Layout) -> bool {
    layout.rules().regions.is_some() || layout.has_cages()
}

/// What runs between two places, each a row and a column from 0 to 10, of which the first and the last
/// lie outside the grid. It is given upright and then lying.
pub(super) fn between(layout: &Layout, places: [(u8, u8); 2]) -> [char; 2] {
    let (cells, cages) =
        (places.map(|(row, column)| Cell::new(row, column)), &layout.rules().cages);
    let boxes = cells.map(|cell| layout.component(ComponentKind::Box, cell?));
    let [one, other] = cells
        .map(|cell| cages.iter().position(|cage| cell.is_some_and(|it| cage.cells.contains(it))));
    match (boxes[0] != boxes[1], one != other) {
        (false, false) => [' ', ' '],
        (true, _) if cages.is_empty() || cells.contains(&None) => ['│', '─'],
        (false, true) => ['│', '─'],
        (true, true) => ['┃', '━'],
        (true, false) => ['┊', '┈'],
    }
}

/// The wall above a place, with the sum of any cage that starts there.
pub(super) fn above(layout: &Layout, row: u8, column: u8, width: usize) -> String {
    let [_, wall] = between(layout, [(row - 1, column), (row, column)]);
    let label = labels(layout).into_iter().find(|&(cell, _)| Some(cell) == Cell::new(row, column));
    let sum = label.map(|(_, text)| text).unwrap_or_default();
    sum.chars().chain(std::iter::repeat(wall)).take(width).collect()
}

/// Where walls may meet, at the top left of this place.
pub(super) fn corner(layout: &Layout, row: u8, column: u8) -> char {
    const BY_ARMS: [char; 16] =
        [' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
    let around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)];
    // Up, right, down and left.
    let walls = [0, 1, 2, 3].map(|n| between(layout, [around[n], around[(n + 1) % 4]])[n % 2]);
    let arm = |n: usize| usize::from(matches!(walls[n], '│' | '┃' | '─' | '━')) << n;
    match walls {
        ['┃', ' ', '┃', ' '] => '┃',
        [' ', '━', ' ', '━'] => '━',
        _ => BY_ARMS[(0..4).map(arm).sum::<usize>()],
    }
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
        .chain(layout.has_cages().then_some("│ cage  ┊ box  ┃ both"))
}

//! Search: counting solutions, and the last resort when reasoning stalls.

pub(crate) mod backtracking;
pub(crate) mod canonical;
mod diagnosis;
pub(crate) mod disguise;
pub(crate) mod minlex;
mod plain;
mod planes;
#[cfg(test)]
mod tests;
mod tuned;

use crate::board::{Board, CandidateSet, Grid, Layout};

/// How many ways there are to complete a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
}

/// Completes a grid without using the `erased` candidates. Its digits may clash.
pub(crate) fn solutions(layout: &Layout, grid: &Grid, erased: &CandidateSet) -> Solutions {
    search(layout, grid, erased, false)
}

#[inline]
fn search(layout: &Layout, grid: &Grid, erased: &CandidateSet, first_only: bool) -> Solutions {
    match layout.is_classic() {
        true => tuned::Search::run(grid, erased, first_only).found,
        false => plain::solutions(layout, grid, erased),
    }
}

/// A board's solution. Only a board under a false assumption lacks one.
pub(crate) fn solution_of(board: &Board) -> Option<Grid> {
    let erased = CandidateSet::of(board.open(), board.layout().digits()) - *board.all_candidates();
    match solutions(board.layout(), board.grid(), &erased) {
        Solutions::One(solution) => Some(solution),
        Solutions::None | Solutions::Several(..) => None,
    }
}

/// Some way to complete a grid. On a classic one it spares the search for a second.
pub(crate) fn first_solution(layout: &Layout, grid: &Grid, erased: &CandidateSet) -> Option<Grid> {
    match search(layout, grid, erased, true) {
        Solutions::None => None,
        Solutions::One(solution) | Solutions::Several(solution, _) => Some(solution),
    }
}

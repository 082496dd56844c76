//! Search: counting solutions, and the last resort when reasoning stalls.

pub(crate) mod backtracking;
mod cage_faults;
pub(crate) mod canonical;
mod diagnosis;
pub(crate) mod disguise;
mod fingerprint;
mod killer;
pub(crate) mod minlex;
mod plain;
mod planes;
#[cfg(test)]
mod tests;
mod tuned;
mod variant;

use crate::board::{Board, CandidateSet, Grid, Layout};
use crate::techniques::{Halt, Meter};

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

/// The same within a work limit. A grid with no further rule takes too little work to count.
#[inline]
pub(crate) fn solutions_within(
    layout: &Layout,
    grid: &Grid,
    erased: &CandidateSet,
    meter: &mut Meter,
) -> Result<Solutions, Halt> {
    match layout.is_plain() {
        true => Ok(solutions(layout, grid, erased)),
        false => untuned(layout, grid, erased, 2, meter),
    }
}

#[inline]
fn search(layout: &Layout, grid: &Grid, erased: &CandidateSet, first_only: bool) -> Solutions {
    if layout.is_classic() {
        return tuned::Search::run(grid, erased, first_only).found;
    }
    let (most, mut meter) = (2 - usize::from(first_only), Meter::new(u64::MAX, None));
    untuned(layout, grid, erased, most, &mut meter).expect("there is no limit")
}

fn untuned(
    layout: &Layout,
    grid: &Grid,
    erased: &CandidateSet,
    most: usize,
    meter: &mut Meter,
) -> Result<Solutions, Halt> {
    match layout.is_plain() || layout.has_cages() {
        true => plain::solutions(layout, grid, erased, most, meter),
        false => variant::solutions(layout, grid, erased, most, meter),
    }
}

/// A board's solution. Only a board under a false assumption lacks one.
pub(crate) fn solution_of(board: &Board) -> Option<Grid> {
    let erased = CandidateSet::of(board.open(), board.layout().digits()) - *board.all_candidates();
    first_solution(board.layout(), board.grid(), &erased)
}

/// Some way to complete a grid. It spares the search for a second.
pub(crate) fn first_solution(layout: &Layout, grid: &Grid, erased: &CandidateSet) -> Option<Grid> {
    match search(layout, grid, erased, true) {
        Solutions::None => None,
        Solutions::One(solution) | Solutions::Several(solution, _) => Some(solution),
    }
}

//! Cages: the sums of a killer.
//!
//! A cage's digits all differ and add up to its sum, so they are one of a few *combinations*. Every
//! house adds up to 45, which gives further groups of cells a known *total*.

mod combination;
mod conflicts;
mod explain;
mod fillings;
mod forty_five;
mod min_max;
mod pointing;
mod total;
mod ways;

pub(crate) use combination::{CageCombination, LastInCage};
pub(crate) use conflicts::{CageBlocking, CageClaiming, CagePair};
pub(crate) use explain::remaining;
pub(crate) use forty_five::{RuleOf45, totals_in, totals_of_45};
pub(crate) use min_max::MinMax;
pub(crate) use pointing::CagePointing;
pub(crate) use total::Total;
pub(crate) use ways::combinations;

use crate::board::Board;

/// The cages that still have open cells.
#[inline]
pub(crate) fn open_cages(board: &Board) -> impl Iterator<Item = Total> {
    let cages = board.layout().rules().cages.iter();
    cages.filter(|cage| cage.cells.meets(board.open())).map(|&cage| cage.into())
}

//! Finds the almost locked sets of a position.

use crate::board::{Board, CellSet, ComponentKind, DigitSet, ones};

/// So many cells of a component, with one digit more between them.
#[derive(Clone, Copy)]
pub(super) struct AlmostLockedSet {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Every almost locked set of two cells or more, smallest first.
///
/// A set that holds a naked subset is left out: it says no more than its two parts do.
#[inline(always)]
pub(super) fn almost_locked_sets(board: &Board) -> Vec<AlmostLockedSet> {
    let (layout, mut sets) = (board.layout(), Vec::with_capacity(320));
    // The cells and the digits of every choice of a component's open cells, by bit mask.
    let (mut cells, mut digits) = ([CellSet::EMPTY; 512], [0u16; 512]);
    let mut naked = Vec::new();
    for component in layout.components() {
        let mut choices = 1;
        for cell in component.cells() & board.open() {
            for n in 0..choices {
                cells[(choices + n) % 512] = cells[n] | cell;
                digits[(choices + n) % 512] = digits[n] | board.candidates(cell).0;
            }
            choices *= 2;
        }
        naked.clear();
        for (word, digits_of_word) in digits[..choices - 1].chunks(64).enumerate() {
            let tight = digits_of_word.iter().enumerate().fold(0u64, |tight, (n, digits)| {
                tight | u64::from(digits.count_ones() <= (64 * word + n).count_ones() + 1) << n
            });
            for choice in ones(tight).map(|n| 64 * word + n).filter(|&choice| choice != 0) {
                let (cells, digits) = (cells[choice], DigitSet(digits[choice]));
                if naked.iter().any(|&subset| subset & !choice == 0) {
                    continue;
                }
                let in_box =
                    cells.first().and_then(|cell| layout.component(ComponentKind::Box, cell));
                let is_new = in_box.is_none_or(|b| b == component || !b.cells().contains(cells));
                if digits.len() <= cells.len() {
                    naked.push(choice);
                } else if cells.len() >= 2 && is_new {
                    sets.push(AlmostLockedSet { cells, digits });
                }
            }
        }
    }
    sets.sort_by_key(|set| set.digits.len());
    sets
}

/// The sets that one more cell makes of these, by bending them from a box into a line or from a line
/// into a box. The cell brings one new digit, and sees all the set's places for its two or more
/// others, so no digit can appear twice in the larger set either.
#[inline(always)]
pub(super) fn bent_sets(board: &Board, straight: &[AlmostLockedSet]) -> Vec<AlmostLockedSet> {
    let (layout, mut sets) = (board.layout(), Vec::new());
    for set in straight {
        let (mut once, mut twice, mut spoilt) = (CellSet::EMPTY, CellSet::EMPTY, set.cells);
        for digit in set.digits {
            let seeing = layout.common_peers(set.cells & board.places(digit)) & board.places(digit);
            twice |= once & seeing;
            once |= seeing;
            spoilt |= board.places(digit) - seeing;
        }
        for cell in twice - spoilt - layout.common_peers(set.cells) {
            let digits = set.digits | board.candidates(cell);
            if digits.len() == set.digits.len() + 1 {
                sets.push(AlmostLockedSet { cells: set.cells | cell, digits });
            }
        }
    }
    sets
}

//! The combinations of a cage, and where their digits can go.

use std::sync::LazyLock;

use super::fillings::Allowed;
use super::total::{Total, value};
use crate::board::{Board, CandidateSet, CellSet, DigitSet, Layout};

/// Every set of `size` different digits that adds up to `sum`, with the lowest digits first.
#[inline]
pub(crate) fn combinations(size: usize, sum: i32) -> &'static [DigitSet] {
    static TABLE: LazyLock<[[Vec<DigitSet>; 46]; 10]> = LazyLock::new(|| {
        let mut table: [[Vec<_>; 46]; 10] = std::array::from_fn(|_| [const { Vec::new() }; 46]);
        // With the 1 as the highest bit, counting down puts the lowest digits first.
        for digits in (0..0x200_u16).rev().map(|bits| DigitSet(bits.reverse_bits() >> 7)) {
            table[digits.len()][digits.iter().map(value).sum::<i32>() as usize].push(digits);
        }
        table
    });
    TABLE.get(size).and_then(|sums| sums.get(sum as usize)).map_or(&[], Vec::as_slice)
}

/// A combination that fits in the open cells of a cage.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub digits: DigitSet,
    /// The candidates that some arrangement of those digits uses.
    pub options: CandidateSet,
}

impl Way {
    /// All that it rules out, in the cage and beyond: each of its digits is in one of its places.
    pub fn rules_out(&self, layout: &Layout) -> CandidateSet {
        let mut victims = CandidateSet([self.options.cells(); 9]) - self.options;
        for digit in self.digits {
            victims[digit] |= layout.common_peers(self.options[digit]);
        }
        victims
    }
}

impl Total {
    /// The combinations that fit what is left of a cage, or of a total that is like one.
    pub(super) fn ways(self, board: &Board) -> Vec<Way> {
        self.left(board).ways_among(&|cell| board.candidates(cell)).collect()
    }

    /// People start with the small cages, and with those that have few combinations.
    pub(super) fn cost(self, board: &Board) -> u32 {
        ((self.cells() & board.open()).len() + self.ways(board).len()) as u32
    }

    pub(super) fn ways_among(self, allowed: Allowed) -> impl Iterator<Item = Way> + use<> {
        let mut cells = [(CellSet::EMPTY, DigitSet::EMPTY); 9];
        cells.iter_mut().zip(self.added).for_each(|(it, cell)| *it = (cell.into(), allowed(cell)));
        let on_offer: DigitSet = cells.iter().map(|&(_, digits)| digits).collect();
        let possible = combinations(self.added.len(), self.amount).iter();
        possible.filter(move |&&digits| on_offer.contains(digits)).filter_map(move |&digits| {
            let mut arrangements = Arrangements::default();
            let fits = arrangements.fit(&cells[..self.added.len()], digits);
            fits.then_some(Way { digits, options: arrangements.options })
        })
    }
}

/// The search for every way to put some digits in as many cells.
#[derive(Default)]
struct Arrangements {
    options: CandidateSet,
    /// Cells are filled in order, so the digits that are left say all. A bit for each such set.
    tried: [u64; 8],
    fit: [u64; 8],
}

impl Arrangements {
    fn fit(&mut self, cells: &[(CellSet, DigitSet)], digits: DigitSet) -> bool {
        let &[(cell, allowed), ref rest @ ..] = cells else { return true };
        let (word, bit) = (usize::from(digits.0) / 64, 1 << (digits.0 % 64));
        if self.tried[word] & bit == 0 {
            self.tried[word] |= bit;
            for digit in allowed & digits {
                if self.fit(rest, digits - digit) {
                    self.options[digit] |= cell;
                    self.fit[word] |= bit;
                }
            }
        }
        self.fit[word] & bit != 0
    }
}

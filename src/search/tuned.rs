//! The solution counter for classic grids: prune, guess, and back up.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::Solutions;
use super::planes::{Bands, Planes, Stored};
use crate::board::{CandidateSet, Cell, CellSet, Digit, Grid, Layout};
use crate::simd::vectorised;

/// So many guesses settle nearly every real puzzle. A search that needs more starts again.
const PATIENCE: u64 = 512;

/// One search for the solutions of a grid.
pub(super) struct Search {
    layout: &'static Layout,
    pub found: Solutions,
    pub guesses: u64,
    /// For each cell, how often a guess there has failed at once.
    failures: [u64; 81],
}

impl Search {
    /// Searches until it has two solutions, or with `first_only` one.
    pub fn run(grid: &Grid, erased: &CandidateSet, first_only: bool) -> Self {
        let mut search = Self {
            layout: Layout::classic(),
            found: Solutions::None,
            guesses: 0,
            failures: [0; 81],
        };
        vectorised!(simd => search.explore(simd, &start(simd, grid, erased), first_only));
        search
    }

    /// A sparse grid can hide a small contradiction in a corner, which a plain search meets anew
    /// under each of millions of ways to fill the rest. So a long search starts again, each time
    /// with twice the patience, and guesses first where guesses have failed.
    #[inline(always)]
    fn explore<S: Simd>(&mut self, simd: S, start: &Stored, first_only: bool) {
        let mut planes = Planes::load(simd, start);
        if !planes.prune() {
            return;
        }
        let (start, mut untried, mut patience) = (planes.store(), Vec::new(), PATIENCE);
        loop {
            if self.guesses == patience {
                (planes, patience) = (Planes::load(simd, &start), 2 * patience);
                untried.clear();
            }
            let ((open, bivalue), position) = (planes.open_and_bivalue(), planes.store());
            if open.is_empty() {
                let solution = filled(simd, self.layout, &position);
                match self.found {
                    // After a fresh start, the first solution comes round again.
                    Solutions::One(first) if first != solution => {
                        return self.found = Solutions::Several(first, solution);
                    }
                    _ => self.found = Solutions::One(solution),
                }
                if first_only {
                    return;
                }
            } else {
                let bands = position.by_band();
                let cell = if self.guesses < PATIENCE && !bivalue.is_empty() {
                    // Conjugate pairs repay the trouble only where every guess must be tried.
                    let linked = planes.linked(!first_only);
                    most_telling(simd, &bands, &position, &linked, bivalue)
                } else {
                    self.most_troubled(simd, &bands, open)
                };
                self.guesses += 1;
                let digit = bands.digits_in(simd, cell).first().expect("the cell is open");
                let mut other = planes.split(cell, digit);
                let [is_alive, other_is_alive] = planes.prune_with(&mut other);
                self.failures[cell.index()] += u64::from(!is_alive) + u64::from(!other_is_alive);
                if other_is_alive {
                    untried.push(other.store());
                }
                if is_alive {
                    continue;
                }
            }
            let Some(position) = untried.pop() else { return };
            planes = Planes::load(simd, &position);
        }
    }

    /// The open cell with the most failures for its number of candidates.
    #[inline(always)]
    fn most_troubled<S: Simd>(&self, simd: S, bands: &Bands, open: CellSet) -> Cell {
        /// 840 / (candidates - 1), which is always whole.
        const WEIGHTS: [u64; 10] = [0, 0, 840, 420, 280, 210, 168, 140, 120, 105];
        let mut best = Best::default();
        for cell in open {
            let weight = WEIGHTS[bands.digits_in(simd, cell).len()];
            best.offer(cell, (1 + self.failures[cell.index()]) * weight);
        }
        best.cell()
    }
}

/// The bivalue cell where either digit removes much, above all of what is `linked`.
#[inline(always)]
fn most_telling<S: Simd>(
    simd: S,
    bands: &Bands,
    position: &Stored,
    linked: &Stored,
    bivalue: CellSet,
) -> Cell {
    let mut best = Best::default();
    for cell in bivalue {
        let (digits, mut score) = (bands.digits_in(simd, cell).0, 1);
        for digit in [digits, digits & (digits - 1)] {
            let digit = Digit::from_index(digit.trailing_zeros() as usize);
            score *= position.count_around(cell, digit) + 2 * linked.count_around(cell, digit);
        }
        best.offer(cell, score.into());
    }
    best.cell()
}

/// The cell with the highest score, kept without a branch that the processor would mispredict.
#[derive(Default)]
struct Best(u64);

impl Best {
    #[inline(always)]
    fn offer(&mut self, cell: Cell, score: u64) {
        self.0 = self.0.max(score << 8 | cell.index() as u64);
    }

    #[inline(always)]
    fn cell(&self) -> Cell {
        Cell::from_index(self.0 as usize & 0xff)
    }
}

/// Each digit's own cells and the empty ones. The first round of pruning clears its peers.
#[inline(always)]
fn start<S: Simd>(simd: S, grid: &Grid, erased: &CandidateSet) -> Stored {
    let (empty, mut places) = (grid.cells_valued_with(simd, 0), CandidateSet::EMPTY);
    for digit in (0..9).map(Digit::from_index) {
        places[digit] = grid.cells_valued_with(simd, digit.value()) | (empty - erased[digit]);
    }
    Stored::new(&places)
}

/// The grid of a position that has one digit in each cell.
#[inline(always)]
fn filled<S: Simd>(simd: S, layout: &Layout, position: &Stored) -> Grid {
    let mut grid = Grid::empty(layout);
    for first in [0, 81 - 64] {
        let mut values = u8x64::splat(simd, 0);
        for digit in (0..9).map(Digit::from_index) {
            let cells = SimdMask::from_bitmask(simd, (position.places(digit).0 >> first) as u64);
            values = simd.select_u8x64(cells, u8x64::splat(simd, digit.value()), values);
        }
        values.store_slice(&mut grid.values[first..][..64]);
    }
    grid
}

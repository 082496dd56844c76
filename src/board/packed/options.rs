use std::ops::{Index, IndexMut};

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::{Lanes, PremiseId, Tables};
use crate::board::{Candidate, Cell, Digit, DigitSet};

/// Each cell's own index, in the shape of the table of cells' candidates.
const CELL_INDICES: [Lanes; 3] = {
    let (mut indices, mut index) = ([Lanes::ZERO; 3], 0);
    while index < 96 {
        indices[index / 32].0[index % 32] = index as u16;
        index += 1;
    }
    indices
};

/// The options of every cell, and of every digit in the components that have lanes. A premise that is met has none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Options(pub [Lanes; 12]);

/// A window of nine onto this has all ones for a single digit.
static ONE_OF_NINE: [Lanes; 17] = {
    let mut strip = [Lanes::ZERO; 17];
    strip[8] = Lanes([u16::MAX; 32]);
    strip
};

impl Options {
    /// Makes a digit an option of a cell, and the cell an option for the digit in a component.
    pub(super) fn allow(&mut self, Candidate { cell, digit }: Candidate, lane: usize, slot: usize) {
        self[PremiseId::cell(cell)] |= DigitSet::from(digit).0;
        self[PremiseId::in_lane(lane, digit)] |= 1 << slot;
    }

    /// As an assignment, which would be a call.
    #[inline(always)]
    pub fn copy_from<S: Simd>(&mut self, simd: S, other: &Self) {
        for row in 0..12 {
            other.0[row].vector(simd).store_array(&mut self.0[row].0);
        }
    }

    /// Where each digit fits in every component.
    #[inline(always)]
    pub fn by_digit(&self) -> &[Lanes; 9] {
        self.0.first_chunk().expect("nine of twelve")
    }

    /// What fits in every cell.
    #[inline(always)]
    pub fn by_cell(&self) -> &[Lanes; 3] {
        self.0.last_chunk().expect("three of twelve")
    }

    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "zipped iterators here end up on the stack")]
    pub fn place<S: Simd>(
        &mut self,
        simd: S,
        tables: &Tables,
        Candidate { cell, digit }: Candidate,
    ) {
        // Every row is written whole and at a fixed place, or the next read of it would stall.
        let own = tables.own_slots[cell.index()].vector(simd);
        let peers = tables.peer_slots[cell.index()].vector(simd);
        let bit = u16x32::splat(simd, DigitSet::from(digit).0);
        for (slots, if_digit) in
            self.0.iter_mut().zip(&ONE_OF_NINE[8 - digit.index().min(8)..][..9])
        {
            slots.remove(simd, own | (peers & if_digit.vector(simd)));
        }
        for n in 0..3 {
            let is_own = CELL_INDICES[n].vector(simd).simd_eq(cell.index() as u16);
            let peers = tables.peer_cells[cell.index()][n].vector(simd);
            self.0[9 + n].remove(simd, is_own.select(u16x32::splat(simd, u16::MAX), peers & bit));
        }
    }

    #[inline(always)]
    pub fn eliminate<S: Simd>(&mut self, simd: S, tables: &Tables, cell: Cell, digit: Digit) {
        self.0[digit.index()].remove(simd, tables.own_slots[cell.index()].vector(simd));
        self[PremiseId::cell(cell)] &= !DigitSet::from(digit).0;
    }
}

impl Index<PremiseId> for Options {
    type Output = u16;

    #[inline(always)]
    fn index(&self, premise: PremiseId) -> &u16 {
        &self.0[premise.index() / 32].0[premise.index() % 32]
    }
}

impl IndexMut<PremiseId> for Options {
    #[inline(always)]
    fn index_mut(&mut self, premise: PremiseId) -> &mut u16 {
        &mut self.0[premise.index() / 32].0[premise.index() % 32]
    }
}

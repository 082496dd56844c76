//! The nodes of each digit, sixteen to a vector, to be looked up by their cells.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::chain::Node;
use crate::board::{CellSet, Digit, ones};

/// A set of cells is kept as three words. An empty slot has every bit, which no set of cells does.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Shelf {
    words: [[u32; 16]; 3],
    numbers: [u32; 16],
}

/// The first shelf of each digit, then the second of each, and so on.
pub(super) struct Shelves {
    shelves: Vec<Shelf>,
    counts: [usize; 9],
}

#[inline(always)]
fn words(cells: CellSet) -> [u32; 3] {
    [cells.0 as u32, (cells.0 >> 32) as u32, (cells.0 >> 64) as u32]
}

impl Shelves {
    pub fn new() -> Self {
        Self { shelves: Vec::new(), counts: [0; 9] }
    }

    #[inline(always)]
    pub fn add(&mut self, Node { digit, cells }: Node, number: u32) {
        let count = self.counts[digit.index()];
        self.counts[digit.index()] += 1;
        if self.shelves.len() <= count / 16 * 9 {
            self.shelves.extend([Shelf { words: [[u32::MAX; 16]; 3], numbers: [0; 16] }; 9]);
        }
        let shelf = &mut self.shelves[count / 16 * 9 + digit.index()];
        for (slots, word) in shelf.words.iter_mut().zip(words(cells)) {
            slots[count % 16] = word;
        }
        shelf.numbers[count % 16] = number;
    }

    /// A node's number, if it has been added.
    #[inline(always)]
    pub fn find<S: Simd>(&self, simd: S, Node { digit, cells }: Node) -> Option<u32> {
        let [a, b, c] = words(cells);
        for row in 0..self.counts[digit.index()].div_ceil(16) {
            let shelf = &self.shelves[9 * row + digit.index()];
            let [x, y, z] = shelf.vectors(simd);
            let same = ((x ^ a) | (y ^ b) | (z ^ c)).simd_eq(0).to_bitmask();
            if same != 0 {
                return Some(shelf.numbers[same.trailing_zeros() as usize % 16]);
            }
        }
        None
    }

    /// Visits the numbers of a digit's nodes that lie within some cells.
    #[inline(always)]
    pub fn each_within<S: Simd>(
        &self,
        simd: S,
        digit: Digit,
        cells: CellSet,
        mut visit: impl FnMut(u32),
    ) {
        let ([a, b, c], rows) = (words(cells), self.counts[digit.index()].div_ceil(16));
        // Four shelves share a loop, since it is the end of a loop that takes time.
        for first in (0..rows).step_by(4) {
            let (shelves, mut within) = (&self.shelves[9 * first + digit.index()..], 0);
            for row in 0..(rows - first).min(4) {
                let [x, y, z] = shelves[9 * row].vectors(simd);
                within |= ((x & !a) | (y & !b) | (z & !c)).simd_eq(0).to_bitmask() << (16 * row);
            }
            for slot in ones(within) {
                visit(shelves[slot / 16 * 9].numbers[slot % 16]);
            }
        }
    }
}

impl Shelf {
    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S) -> [u32x16<S>; 3] {
        let [x, y, z] = &self.words;
        [
            u32x16::load_array_ref(simd, x),
            u32x16::load_array_ref(simd, y),
            u32x16::load_array_ref(simd, z),
        ]
    }
}

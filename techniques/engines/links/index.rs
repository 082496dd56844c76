//! The nodes of each digit, sixteen to a vector, to be looked up by their cells.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::link::Node;
use crate::board::{CellSet, Digit, ones};

/// Sixteen nodes of one digit. A set of cells is kept as three words. An unused place has every bit, which no set of cells does.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), repr(align(64)))]
struct Block {
    words: [[u32; 16]; 3],
    numbers: [u32; 16],
}

/// The first block of each digit, then the second of each, and so on.
#[derive(Default)]
pub(super) struct NodeIndex {
    blocks: Vec<Block>,
    counts: [usize; 9],
}

#[inline(always)]
fn words(cells: CellSet) -> [u32; 3] {
    [cells.0 as u32, (cells.0 >> 32) as u32, (cells.0 >> 64) as u32]
}

impl NodeIndex {
    #[inline(always)]
    pub fn add(&mut self, Node { digit, cells }: Node, number: u32) {
        let count = self.counts[digit.index()];
        self.counts[digit.index()] += 1;
        if self.blocks.len() <= count / 16 * 9 {
            self.blocks.extend([Block { words: [[u32::MAX; 16]; 3], numbers: [0; 16] }; 9]);
        }
        let block = &mut self.blocks[count / 16 * 9 + digit.index()];
        for (lanes, word) in block.words.iter_mut().zip(words(cells)) {
            lanes[count % 16] = word;
        }
        block.numbers[count % 16] = number;
    }

    /// A node's number, if it has been added.
    #[inline(always)]
    pub fn find<S: Simd>(&self, simd: S, Node { digit, cells }: Node) -> Option<u32> {
        let [a, b, c] = words(cells);
        for row in 0..self.counts[digit.index()].div_ceil(16) {
            let block = &self.blocks[9 * row + digit.index()];
            let [x, y, z] = block.vectors(simd);
            let same = ((x ^ a) | (y ^ b) | (z ^ c)).simd_eq(0).to_bitmask();
            if same != 0 {
                return Some(block.numbers[same.trailing_zeros() as usize % 16]);
            }
        }
        None
    }

    /// Visits the numbers, `below` a bound, of a digit's nodes that lie within some cells.
    #[inline(always)]
    pub fn each_within<S: Simd>(
        &self,
        simd: S,
        digit: Digit,
        cells: CellSet,
        below: u32,
        mut visit: impl FnMut(u32),
    ) {
        let ([a, b, c], rows) = (words(cells), self.counts[digit.index()].div_ceil(16));
        // Four blocks share a loop, since it is the end of a loop that takes time.
        for first in (0..rows).step_by(4) {
            let (blocks, mut within) = (&self.blocks[9 * first + digit.index()..], 0);
            for row in 0..(rows - first).min(4) {
                let [x, y, z] = blocks[9 * row].vectors(simd);
                let is_early =
                    u32x16::load_array_ref(simd, &blocks[9 * row].numbers).simd_lt(below);
                let is_within = ((x & !a) | (y & !b) | (z & !c)).simd_eq(0);
                within |= (is_early & is_within).to_bitmask() << (16 * row);
            }
            for place in ones(within) {
                visit(blocks[place / 16 * 9].numbers[place % 16]);
            }
        }
    }
}

impl Block {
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

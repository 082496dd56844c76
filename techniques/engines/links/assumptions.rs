//! A search assumes every candidate true at once, each in its own bit of a vector.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::link::Node;
use crate::board::{Board, CandidateSet, CellSet, Digit, ones};

/// Some of the candidates of one batch, each assumed true on its own.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), repr(align(32)))]
pub(crate) struct Assumptions([u64; 4]);

impl Assumptions {
    pub const NONE: Self = Self([0; 4]);
    pub const ROOM: usize = 256;

    /// The one with this number, or none if there is no room for it.
    #[inline(always)]
    pub fn only(bit: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(bit / 64 == word) << (bit % 64)))
    }

    /// Their numbers, lowest first.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..4).flat_map(move |word| ones(self.0[word]).map(move |bit| 64 * word + bit))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        let Self([a, b, c, d]) = self;
        a | b | c | d != 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        let Self([a, b, c, d]) = self;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $how:expr) => {
        impl $trait for Assumptions {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (Self([a, b, c, d]), Self([w, x, y, z])) = (self, other);
                Self([$how(a, w), $how(b, x), $how(c, y), $how(d, z)])
            }
        }
    };
}
operator!(BitOr bitor, |a, b| a | b);
operator!(BitAnd bitand, |a, b| a & b);
operator!(Sub sub, |a: u64, b: u64| a & !b);

impl BitOrAssign for Assumptions {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// As many of a board's candidates as fit a vector, which is usually all of them.
pub(crate) struct Batch {
    members: CandidateSet,
    bits: [[u8; 81]; 9],
    /// For each node of the graph, the assumptions of its own digit that see all of it.
    pub(super) rivals: Vec<Assumptions>,
}

impl Batch {
    /// Shares out the board's candidates, a digit at a time.
    #[inline(always)]
    pub(super) fn all(board: &Board) -> Vec<Self> {
        let (mut batches, mut count) = (Vec::with_capacity(1), usize::MAX);
        for digit in board.layout().digits() {
            let places = board.places(digit);
            if count > Assumptions::ROOM - places.len() {
                let rivals = Vec::new();
                batches.push(Self { members: CandidateSet::EMPTY, bits: [[0; 81]; 9], rivals });
                count = 0;
            }
            let batch = batches.last_mut().expect("the first digit starts one");
            batch.members[digit] = places;
            for cell in places {
                batch.bits[digit.index()][cell.index()] = count as u8;
                count += 1;
            }
        }
        batches
    }

    /// The candidates that some of its assumptions stand for.
    pub fn candidates(&self, Assumptions(words): Assumptions) -> CandidateSet {
        let members = self.members.iter().enumerate();
        members
            .filter(|(bit, _)| words[bit / 64] >> (bit % 64) & 1 == 1)
            .map(|(_, it)| it)
            .collect()
    }

    /// Notes the next node's rivals, which are a digit's candidates in some cells.
    #[inline(always)]
    pub(super) fn add_rivals(&mut self, digit: Digit, cells: CellSet) {
        let bits = &self.bits[digit.index()];
        let rivals = (cells & self.members[digit])
            .iter()
            .map(|cell| Assumptions::only(bits[cell.index()].into()));
        self.rivals.push(rivals.fold(Assumptions::NONE, BitOr::bitor));
    }

    /// Adds the other candidates of a node's cell, if it has only one cell.
    #[inline(always)]
    pub(super) fn add_cell_mates(&self, assumptions: &mut Assumptions, board: &Board, node: Node) {
        if let Some(cell) = node.cells.only() {
            for digit in board.candidates(cell) - node.digit {
                let bit = self.bits[digit.index()][cell.index()];
                let member = u64::from(self.members[digit].contains(cell));
                assumptions.0[usize::from(bit / 64)] |= member << (bit % 64);
            }
        }
    }
}

//! A 9x9 position as nine bit planes, and the four rules that prune all of them at once.
//!
//! A digit's *plane* is the cells where it is or may go. It takes 128 bits, a word for each band:
//!
//! ```text
//! | rows 1-3 | rows 4-6 | rows 7-9 | rows 1-3 again |     bits of a word    0  1  2 |  3  4  5 |  6  7  8
//!                                                                           9 10 11 | 12 13 14 | 15 16 17
//!                                                                          18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! So in octal, each figure is the three cells that a row shares with a box, and three figures are a
//! row. The fourth word repeats the first so that no lane is padding, which every test would have to mask.
//!
//! A vector holds one, two or four planes, as the processor allows. The first eight digits fill whole
//! vectors, and the ninth is repeated across one more. With AVX-512: `|1 2 3 4| |5 6 7 8| |9 9 9 9|`.
//! A rule treats all digits in the same instant, so no result depends on the width.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x4};

use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet};

const BAND: u32 = 0o777_777_777;
const ROW_STARTS: u32 = 0o001_001_001;

/// For each cell, the plane that has it alone.
static CELL_PLANES: [[u32; 4]; 81] = {
    let (mut planes, mut cell) = ([[0; 4]; 81], 0);
    while cell < 81 {
        planes[cell] = words(CellSet(1 << cell));
        cell += 1;
    }
    planes
};

/// Planes in memory, with the ninth four times over so that any vector can load it.
#[derive(Clone, Copy)]
pub(super) struct Stored([[u32; 4]; 12]);

impl Stored {
    /// From the cells where each digit is or may go.
    #[inline(always)]
    pub fn new(places: &CandidateSet) -> Self {
        let mut planes = [[0; 4]; 12];
        for (n, plane) in planes.iter_mut().enumerate() {
            *plane = words(places.0[n.min(8)]);
        }
        Self(planes)
    }

    #[inline(always)]
    pub fn places(&self, digit: Digit) -> CellSet {
        cells(&self.0[digit.index()])
    }

    #[inline(always)]
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        let (band, bit, mut digits) = (cell.index() / 27 % 4, cell.index() % 27, 0);
        for (n, plane) in self.0[..9].iter().enumerate() {
            digits |= (plane[band] >> bit & 1) << n;
        }
        DigitSet(digits as u16)
    }
}

#[inline(always)]
const fn words(CellSet(cells): CellSet) -> [u32; 4] {
    let top = cells as u32 & BAND;
    [top, (cells >> 27) as u32 & BAND, (cells >> 54) as u32, top]
}

#[inline(always)]
fn cells(words: &[u32]) -> CellSet {
    CellSet(
        u128::from(u64::from(words[0]) | u64::from(words[1]) << 27) | u128::from(words[2]) << 54,
    )
}

/// Planes in registers. Only the first `VECTORS` of the nine are used, and the compiler drops the rest.
#[derive(Clone, Copy)]
pub(super) struct Planes<S: Simd> {
    simd: S,
    vectors: [S::u32s; 9],
}

/// Repeats a block for each vector in use. A loop might not be unrolled, and would then spill them all.
macro_rules! each_vector {
    ($n:ident => $body:expr) => { each_vector!($n, $body, 0 1 2 3 4 5 6 7 8) };
    ($n:ident, $body:expr, $($index:literal)*) => {
        $(if $index < Self::VECTORS { let $n: usize = $index; $body; })*
    };
}

impl<S: Simd> Planes<S> {
    const WORDS: usize = <S::u32s as SimdBase<S>>::LEN;
    const VECTORS: usize = 8 * 4 / Self::WORDS + 1;

    #[inline(always)]
    pub fn load(simd: S, stored: &Stored) -> Self {
        let (words, mut vectors) = (stored.0.as_flattened(), [S::u32s::splat(simd, 0); 9]);
        each_vector!(n => vectors[n] = S::u32s::from_slice(simd, &words[n * Self::WORDS..][..Self::WORDS]));
        Self { simd, vectors }
    }

    #[inline(always)]
    pub fn store(&self) -> Stored {
        let mut stored = Stored([[0; 4]; 12]);
        let words = stored.0.as_flattened_mut();
        each_vector!(n => self.vectors[n].store_slice(&mut words[n * Self::WORDS..][..Self::WORDS]));
        stored
    }

    /// The cells with several candidates, and those among them with just two.
    #[inline(always)]
    pub fn open_and_bivalue(&self) -> (CellSet, CellSet) {
        let Tally { twice, thrice, .. } = self.tally();
        (cells(twice.as_slice()), cells((twice & !thrice).as_slice()))
    }

    /// For each digit, the ends of its conjugate pairs in rows and columns.
    #[inline(always)]
    pub fn conjugates(&self) -> Stored {
        let (simd, mut ends) = (self.simd, *self);
        each_vector!(n => {
            let places = self.vectors[n];
            let all_but_first = places & (places - ROW_STARTS);
            let (several, starts) = rows_meeting::<S>(all_but_first);
            let rows = several & !rows_meeting::<S>(all_but_first & (all_but_first - starts)).0;
            let band = Tally::of(simd, places).plus(Tally::of(simd, places >> 9)).plus(Tally::of(simd, places >> 18));
            let Tally { twice, thrice, .. } = band.plus(band.below(simd)).plus(band.below(simd).below(simd));
            ends.vectors[n] = places & (rows | columns_from::<S>(twice & !thrice));
        });
        ends.store()
    }

    /// The lowest and the highest digit of an open cell.
    #[inline(always)]
    pub fn outer_digits(&self, cell: Cell) -> [Digit; 2] {
        let in_cell = S::u32s::block_splat(u32x4::simd_from(self.simd, CELL_PLANES[cell.index()]));
        let mut words = 0;
        each_vector!(n => words |= (self.vectors[n] & in_cell).simd_ne(0).to_bitmask() << (n * Self::WORDS));
        words &= (1 << (9 * 4)) - 1;
        [words.trailing_zeros(), (words | 1).ilog2()]
            .map(|word| Digit::from_index(word as usize / 4))
    }

    /// Puts a digit in a cell, and returns the position in which it is removed from there instead.
    #[inline(always)]
    pub fn split(&mut self, cell: Cell, digit: Digit) -> Self {
        const DIGIT_OF_WORD: Stored = {
            let (mut planes, mut n) = ([[8; 4]; 12], 0);
            while n < 8 {
                planes[n] = [n as u32; 4];
                n += 1;
            }
            Stored(planes)
        };
        let (simd, mut without) = (self.simd, *self);
        let (digits, nothing) = (Self::load(simd, &DIGIT_OF_WORD), S::u32s::splat(simd, 0));
        let in_cell = S::u32s::block_splat(u32x4::simd_from(simd, CELL_PLANES[cell.index()]));
        each_vector!(n => {
            let guess = digits.vectors[n].simd_eq(digit.index() as u32).select(in_cell, nothing);
            without.vectors[n] &= !guess;
            self.vectors[n] &= !in_cell | guess;
        });
        without
    }

    /// Applies the rules until nothing changes. False means that the position has no solution.
    ///
    /// If it ends with one candidate in each cell, those are a solution: every digit is then in every
    /// row, column and box, and 81 cells leave no room for a repeat.
    #[inline(always)]
    pub fn prune(&mut self) -> bool {
        let mut open = self.tally().twice;
        loop {
            let Round { is_alive, is_last } = self.round(&mut open);
            if is_last {
                return is_alive;
            }
        }
    }

    /// Prunes both sides of a guess. A round waits on its own results, so two at once take little longer than one.
    #[inline(always)]
    pub fn prune_with(&mut self, other: &mut Self) -> [bool; 2] {
        let mut open = [self.tally().twice, other.tally().twice];
        loop {
            let (one, two) = (self.round(&mut open[0]), other.round(&mut open[1]));
            if one.is_last | two.is_last {
                return [
                    if one.is_last { one.is_alive } else { self.prune() },
                    if two.is_last { two.is_alive } else { other.prune() },
                ];
            }
        }
    }

    /// Applies each rule once. `open` has the cells with several candidates.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn round(&mut self, open: &mut S::u32s) -> Round {
        let before = *self;
        each_vector!(n => {
            let places = clear_rows_of_naked_singles::<S>(self.vectors[n], *open);
            self.vectors[n] = places & fitting_band::<S>(places) & fitting_stacks(self.simd, places);
        });
        // Counting before the hidden singles costs a few more rounds, but lets the two run side by side.
        let (tally, mut least) = (self.tally(), self.vectors[0]);
        each_vector!(n => least = least.min(self.vectors[n]));
        self.clear_cells_of_hidden_singles();
        let is_alive = !(least.simd_eq(0) | tally.once.simd_ne(BAND)).any_true();
        let mut changes = std::mem::replace(open, tally.twice) ^ tally.twice;
        each_vector!(n => changes |= before.vectors[n] ^ self.vectors[n]);
        Round { is_alive, is_last: !is_alive | !changes.simd_ne(0).any_true() }
    }

    /// A digit's last place in a row holds no other digit.
    ///
    /// The rules for bands and stacks turn a last place in a box or column into a last place in a row.
    #[inline(always)]
    fn clear_cells_of_hidden_singles(&mut self) {
        let mut singles = *self;
        each_vector!(n => {
            let places = self.vectors[n];
            let all_but_first = places & (places - ROW_STARTS);
            singles.vectors[n] = places & !rows_meeting::<S>(all_but_first).0;
        });
        let Tally { once: claimed, twice: contested, .. } = singles.tally();
        each_vector!(n => self.vectors[n] &= (singles.vectors[n] | !claimed) & !contested);
    }

    /// Counts the digits in each cell. Every plane of the result holds the same counts.
    #[inline(always)]
    fn tally(&self) -> Tally<S> {
        let mut tally = Tally::of(self.simd, S::u32s::splat(self.simd, 0));
        each_vector!(n => {
            if n == Self::VECTORS - 1 && Self::WORDS > 8 {
                tally = tally.plus(tally.rotated::<8>());
            }
            if n == Self::VECTORS - 1 && Self::WORDS > 4 {
                tally = tally.plus(tally.rotated::<4>());
            }
            tally = tally.plus(Tally::of(self.simd, self.vectors[n]));
        });
        tally
    }
}

/// What came of one round of the rules.
struct Round {
    is_alive: bool,
    is_last: bool,
}

/// The cells that have been met at least once, twice and three times.
#[derive(Clone, Copy)]
struct Tally<S: Simd> {
    once: S::u32s,
    twice: S::u32s,
    thrice: S::u32s,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    fn of(simd: S, once: S::u32s) -> Self {
        Self { once, twice: S::u32s::splat(simd, 0), thrice: S::u32s::splat(simd, 0) }
    }

    #[inline(always)]
    fn below(self, simd: S) -> Self {
        let Self { once, twice, thrice } = self;
        Self {
            once: band_below(simd, once),
            twice: band_below(simd, twice),
            thrice: band_below(simd, thrice),
        }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | self.once & other.once,
            thrice: self.thrice | other.thrice | self.twice & other.once | self.once & other.twice,
        }
    }

    #[inline(always)]
    fn rotated<const WORDS: usize>(self) -> Self {
        Self {
            once: self.once.rotate_elements_left::<WORDS>(),
            twice: self.twice.rotate_elements_left::<WORDS>(),
            thrice: self.thrice.rotate_elements_left::<WORDS>(),
        }
    }
}

/// The rows that hold any of these cells: all their cells, and their first cells.
#[inline(always)]
fn rows_meeting<S: Simd>(cells: S::u32s) -> (S::u32s, S::u32s) {
    // Any of a row's first eight cells carries into its ninth.
    let ends = (((cells & 0o377_377_377) + 0o377_377_377) | cells) & 0o400_400_400;
    ((ends << 1) - (ends >> 8), ends >> 8)
}

/// A cell's last candidate goes nowhere else in its row. Of two in a row the first stays, and the
/// second cell is left empty.
#[inline(always)]
fn clear_rows_of_naked_singles<S: Simd>(places: S::u32s, open: S::u32s) -> S::u32s {
    let singles = places & !open;
    let (rows, starts) = rows_meeting::<S>(singles);
    places & !(rows & (open | (singles - starts)))
}

/// In a band, a digit pairs off the three rows with the three boxes. These are the intersections
/// that belong to such a pairing, which covers pointing and claiming along rows.
#[inline(always)]
fn fitting_band<S: Simd>(places: S::u32s) -> S::u32s {
    let firsts = paired::<S>(
        places | places >> 1 | places >> 2,
        #[inline(always)]
        |table| turned::<S>(table, 0o000_777_777, 9),
        #[inline(always)]
        |table| turned::<S>(table, 0o077_077_077, 3),
    ) & 0o111_111_111;
    (firsts << 3) - firsts
}

/// Likewise in each stack it pairs off the three boxes with the three columns.
#[inline(always)]
fn fitting_stacks<S: Simd>(simd: S, places: S::u32s) -> S::u32s {
    columns_from::<S>(paired::<S>(
        places | places >> 9 | places >> 18,
        #[inline(always)]
        |table| band_below(simd, table),
        #[inline(always)]
        |table| turned::<S>(table, 0o333, 1),
    ))
}

/// The columns of the cells in each band's top row.
#[inline(always)]
fn columns_from<S: Simd>(cells: S::u32s) -> S::u32s {
    let tops = cells & 0o777;
    tops | tops << 9 | tops << 18
}

/// Moves each band of a plane up one, wrapping around.
#[inline(always)]
fn band_below<S: Simd>(simd: S, planes: S::u32s) -> S::u32s {
    let next = u8x16::simd_from(simd, [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7]);
    planes.swizzle_dyn_within_blocks(S::u8s::block_splat(next))
}

/// The entries of a 3x3 table whose other two rows can be paired with its other two columns.
///
/// `below` and `beside` move each entry's neighbour into its place, wrapping around.
#[inline(always)]
fn paired<S: Simd>(
    table: S::u32s,
    below: impl Fn(S::u32s) -> S::u32s,
    beside: impl Fn(S::u32s) -> S::u32s,
) -> S::u32s {
    let right = beside(table);
    let squares_with_a_diagonal = table & below(right) | right & below(table);
    below(beside(squares_with_a_diagonal))
}

/// Rotates groups of three fields of this width. `first_two` covers each group's first two fields.
#[inline(always)]
fn turned<S: Simd>(bits: S::u32s, first_two: u32, width: u32) -> S::u32s {
    (bits >> width & first_two) | (bits << (2 * width) & !first_two)
}

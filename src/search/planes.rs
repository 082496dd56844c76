//! A 9x9 position as nine bit planes, and the four rules that prune all of them at once.
//!
//! A digit's *plane* is the cells where it is or may go. It takes 128 bits, a word for each band:
//!
//! ```text
//! | rows 1-3 | rows 4-6 | rows 7-9 | rows 1-3 again |     bits of a word    0  1  2 |  3  4  5 |  6  7  8    9
//!                                                                          10 11 12 | 13 14 15 | 16 17 18   19
//!                                                                          20 21 22 | 23 24 25 | 26 27 28   29
//! ```
//!
//! So in octal, each figure of a row is the three cells that it shares with a box. The spare bit after
//! a row catches its carry. The fourth word repeats the first so that no lane is padding, which every
//! test would have to mask.
//!
//! A vector holds one, two or four planes, as the processor allows. The first eight digits fill whole
//! vectors, and the ninth is repeated across one more. With AVX-512: `|1 2 3 4| |5 6 7 8| |9 9 9 9|`.
//! A rule treats all digits in the same instant, so no result depends on the width.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x4, u32x8};

use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet};

const ROW: u32 = 0o777;
const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
const BOX_STARTS: u32 = 0o111 * ROW_STARTS;
const BAND: u32 = ROW * ROW_STARTS;
const CARRIES: u32 = ROW_STARTS << 9;

/// For each cell, its bit in its band's word, and its peers in each band.
static CELLS: [(u32, [u32; 3]); 81] = {
    let (mut cells, mut cell) = ([(0, [0; 3]); 81], 0);
    while cell < 81 {
        let (row, column) = (cell / 9 % 3 * 10, cell % 9);
        let (bit, mut peers) = (1 << (row + column), [ROW_STARTS << column; 3]);
        peers[cell / 27] = (ROW << row | (0o7 * ROW_STARTS) << (column / 3 * 3)) ^ bit;
        cells[cell] = (bit, peers);
        cell += 1;
    }
    cells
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

    /// How many of a cell's peers have a digit.
    #[inline(always)]
    pub fn count_around(&self, cell: Cell, digit: Digit) -> u32 {
        let ([a, b, c, _], (_, [x, y, z])) = (self.0[digit.index()], CELLS[cell.index()]);
        let two = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        (two(a, b) & two(x, y)).count_ones() + (c & z).count_ones()
    }

    #[inline(always)]
    pub fn by_band(&self) -> Bands {
        let mut bands = [[0; 9]; 3];
        for (digit, plane) in self.0[..9].iter().enumerate() {
            for (band, words) in bands.iter_mut().enumerate() {
                words[digit] = plane[band];
            }
        }
        Bands(bands)
    }
}

/// The same words band by band, so that one vector has a cell's digits.
pub(super) struct Bands([[u32; 9]; 3]);

impl Bands {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn digits_in<S: Simd>(&self, simd: S, cell: Cell) -> DigitSet {
        let (words, (bit, _)) = (&self.0[cell.index() / 27], CELLS[cell.index()]);
        let eight = (u32x8::from_slice(simd, &words[..8]) & bit).simd_eq(bit).to_bitmask();
        DigitSet(eight as u16 | u16::from(words[8] & bit != 0) << 8)
    }
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn words(CellSet(cells): CellSet) -> [u32; 4] {
    let word = |band: u32| band & ROW | (band & ROW << 9) << 1 | (band & ROW << 18) << 2;
    let top = word(cells as u32);
    [top, word((cells >> 27) as u32), word((cells >> 54) as u32), top]
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn cells(words: &[u32]) -> CellSet {
    let band = |word: u32| u64::from(word & ROW | word >> 1 & ROW << 9 | word >> 2 & ROW << 18);
    CellSet(u128::from(band(words[0]) | band(words[1]) << 27) | u128::from(band(words[2])) << 54)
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

    /// The candidates of bivalue cells and, if asked, the ends of conjugate pairs in rows and columns.
    #[inline(always)]
    pub fn linked(&self, with_conjugates: bool) -> Stored {
        let (simd, mut ends, Tally { twice, thrice, .. }) = (self.simd, *self, self.tally());
        let bivalue = twice & !thrice;
        each_vector!(n => {
            let places = self.vectors[n];
            ends.vectors[n] &= if with_conjugates { bivalue | lines_with_two(simd, places) } else { bivalue };
        });
        ends.store()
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
        let in_band = u32x4::simd_from(simd, [0, 1, 2, 0]).simd_eq(cell.index() as u32 / 27);
        let bit = u32x4::splat(simd, CELLS[cell.index()].0);
        let in_cell = S::u32s::block_splat(in_band.select(bit, u32x4::splat(simd, 0)));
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
        let mut progress = self.progress();
        loop {
            let Round { is_alive, is_last } = self.round(&mut progress);
            if is_last {
                return is_alive;
            }
        }
    }

    /// Prunes both sides of a guess. A round waits on its own results, so two at once take little longer than one.
    #[inline(always)]
    pub fn prune_with(&mut self, other: &mut Self) -> [bool; 2] {
        let (mut own, mut others) = (self.progress(), other.progress());
        loop {
            let (one, two) = (self.round(&mut own), other.round(&mut others));
            if one.is_last | two.is_last {
                return [
                    if one.is_last { one.is_alive } else { self.prune() },
                    if two.is_last { two.is_alive } else { other.prune() },
                ];
            }
        }
    }

    #[inline(always)]
    fn progress(&self) -> Progress<S> {
        Progress { open: self.tally().twice, sum: self.sum() }
    }

    #[inline(always)]
    fn sum(&self) -> S::u32s {
        let mut sum = S::u32s::splat(self.simd, 0);
        each_vector!(n => sum += self.vectors[n]);
        sum
    }

    /// Applies each rule once.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn round(&mut self, progress: &mut Progress<S>) -> Round {
        let before = *progress;
        each_vector!(n => self.vectors[n] = clear_rows_of_naked_singles::<S>(self.vectors[n], before.open));
        self.pair_off();
        // Counting before the hidden singles lets the two run side by side.
        let (tally, mut least) = (self.tally(), self.vectors[0]);
        each_vector!(n => least = least.min(self.vectors[n]));
        let claimed = self.clear_cells_of_hidden_singles();
        *progress = Progress { open: tally.twice & !claimed, sum: self.sum() };
        // A cell that two digits claimed in the last round has kept both.
        let faults = tally.once ^ BAND | tally.twice & !before.open;
        let is_alive = !(least.simd_eq(0) | faults.simd_ne(0)).any_true();
        let changes = before.open ^ progress.open | before.sum ^ progress.sum;
        Round { is_alive, is_last: !is_alive | !changes.simd_ne(0).any_true() }
    }

    /// In a band, a digit pairs off the three rows with the three boxes, and in a stack the three boxes
    /// with the three columns. It loses the intersections that belong to no such pairing, which covers
    /// pointing and claiming.
    ///
    /// A word's table of intersections takes nine of its bits, so three vectors share one of tables.
    #[inline(always)]
    fn pair_off(&mut self) {
        let (simd, nothing) = (self.simd, S::u32s::splat(self.simd, 0));
        let (mut bands, mut stacks) = ([nothing; 3], [nothing; 3]);
        each_vector!(n => {
            let (places, third) = (self.vectors[n], n as u32 % 3);
            bands[n / 3] |= ((places | places >> 1 | places >> 2) & BOX_STARTS) << third;
            stacks[n / 3] |= ((places | places >> 10 | places >> 20) & ROW) << (10 * third);
        });
        each_vector!(n => {
            let third = n as u32 % 3;
            if third == 0 {
                bands[n / 3] = fitting_bands::<S>(bands[n / 3]);
                stacks[n / 3] = fitting_stacks(simd, stacks[n / 3]);
            }
            let starts = bands[n / 3] >> third & BOX_STARTS;
            self.vectors[n] &= ((starts << 3) - starts) & columns_from::<S>(stacks[n / 3] >> (10 * third));
        });
    }

    /// A digit's last place in a row holds no other digit. It gives those places.
    ///
    /// The rules for bands and stacks turn a last place in a box or column into a last place in a row.
    #[inline(always)]
    fn clear_cells_of_hidden_singles(&mut self) -> S::u32s {
        let mut singles = *self;
        each_vector!(n => singles.vectors[n] &= !rows_meeting::<S>(all_but_first::<S>(self.vectors[n])));
        let claimed = singles.tally().once;
        each_vector!(n => self.vectors[n] = self.vectors[n] & !claimed | singles.vectors[n]);
        claimed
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

/// What one round leaves for the next.
#[derive(Clone, Copy)]
struct Progress<S: Simd> {
    /// The cells with several candidates.
    open: S::u32s,
    /// The vectors added up, which spares keeping them to compare. While each cell keeps a digit, a
    /// word loses less than eight full bands, so no loss wraps around to nothing.
    sum: S::u32s,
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

/// All the cells of the rows that hold any of these.
#[inline(always)]
fn rows_meeting<S: Simd>(cells: S::u32s) -> S::u32s {
    let carries = (cells + BAND) & CARRIES;
    carries - (carries >> 9)
}

/// These cells without the first in each row. Adding a full row takes one from it, and never borrows.
#[inline(always)]
fn all_but_first<S: Simd>(cells: S::u32s) -> S::u32s {
    cells & (cells + BAND)
}

/// All the cells of the rows and columns that hold just two of these.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn lines_with_two<S: Simd>(simd: S, cells: S::u32s) -> S::u32s {
    let others = all_but_first::<S>(cells);
    let rows = rows_meeting::<S>(others) & !rows_meeting::<S>(all_but_first::<S>(others));
    let band = Tally::of(simd, cells)
        .plus(Tally::of(simd, cells >> 10))
        .plus(Tally::of(simd, cells >> 20));
    let Tally { twice, thrice, .. } =
        band.plus(band.below(simd)).plus(band.below(simd).below(simd));
    rows | columns_from::<S>(twice & !thrice)
}

/// A cell's last candidate goes nowhere else in its row. Of two in a row the first stays, and the
/// second cell is left empty.
#[inline(always)]
fn clear_rows_of_naked_singles<S: Simd>(places: S::u32s, open: S::u32s) -> S::u32s {
    let singles = places & !open;
    places & !(rows_meeting::<S>(singles) & (open | (singles + BAND)))
}

/// [`paired`] for tables of rows and boxes, each in one column of every box.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn fitting_bands<S: Simd>(tables: S::u32s) -> S::u32s {
    paired::<S>(
        tables,
        #[inline(always)]
        |tables| (tables >> 10 | tables << 20) & BAND,
        #[inline(always)]
        |tables| turned::<S>(tables, 0o077, 3),
    )
}

/// [`paired`] for tables of boxes and columns, each in one row of every band.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn fitting_stacks<S: Simd>(simd: S, tables: S::u32s) -> S::u32s {
    paired::<S>(
        tables,
        #[inline(always)]
        |tables| band_below(simd, tables),
        #[inline(always)]
        |tables| turned::<S>(tables, 0o333, 1),
    )
}

/// The columns of the cells in each band's top row.
#[inline(always)]
fn columns_from<S: Simd>(cells: S::u32s) -> S::u32s {
    (cells & ROW) * ROW_STARTS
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

/// Rotates groups of three fields of this width. `first_two` covers each group's first two fields in a row.
#[inline(always)]
fn turned<S: Simd>(bits: S::u32s, first_two: u32, width: u32) -> S::u32s {
    let first_two = first_two * ROW_STARTS;
    (bits >> width & first_two) | (bits << (2 * width) & (BAND ^ first_two))
}

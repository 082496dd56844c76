//! Which candidates could be removed by looking at their digit alone.
//!
//! A *template* is a way to put one digit in every row, column and box. Fish, colouring and chains
//! on one digit remove only candidates that no template uses, so they need only look where there are some.
//!
//! In a band of three boxes, a template takes one column of each box. The 27 ways to choose those
//! are the bits of a *cube*, with an axis for each box. Choices for the three bands fit together if
//! they differ along every axis. All nine digits are worked at once, each in a lane of its own.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use crate::board::{Board, CandidateSet, CellSet, Digit};
use crate::simd::vectorised;

const BAND: u32 = (1 << 27) - 1;
/// How many bits apart a cube's neighbours are, along each axis.
const STRIDES: [u32; 3] = [1, 3, 9];
/// For each box, the choices that take its first column.
const FIRST_COLUMN: [u32; 3] = [0o111_111_111, 0o007_007_007, 0o000_000_777];

/// The candidates that no template uses.
pub(crate) fn in_no_template(board: &Board) -> CandidateSet {
    if !super::is_on() {
        return *board.all_candidates();
    }
    if !board.layout().is_classic() {
        return super::any_templates::in_no_template(board);
    }
    let mut bands = [[0; 16]; 3];
    for digit in (0..9).map(Digit::from_index) {
        let cells = board.places(digit) | board.grid().cells_with(digit);
        for (n, band) in bands.iter_mut().enumerate() {
            band[digit.index()] = (cells.0 >> (27 * n)) as u32 & BAND;
        }
    }
    vectorised!(simd => keep_unused(simd, &mut bands));
    let joined = |digit: usize| (0..3).map(|n| u128::from(bands[n][digit]) << (27 * n)).sum();
    CandidateSet(std::array::from_fn(|digit| CellSet(joined(digit))))
}

#[inline(always)]
fn keep_unused<S: Simd>(simd: S, bands: &mut [[u32; 16]; 3]) {
    let zero = u32x16::splat(simd, 0);
    // For each band, box and row: the choices that let the other two boxes fill the other two rows.
    let mut completes = [[[zero; 3]; 3]; 3];
    // For each band: its possible choices, moved one or two steps along each axis.
    let mut moved = [[zero; 8]; 3];
    for band in 0..3 {
        let cells = u32x16::load_array_ref(simd, &bands[band]);
        let mut fits = [[zero; 3]; 3];
        for n in 0..9 {
            let (in_box, row) = (n / 3, n % 3);
            fits[in_box][row] = choices(cells >> (9 * row + 3 * in_box) as u32, in_box);
        }
        for n in 0..9 {
            let (in_box, row) = (n / 3, n % 3);
            let (left, right) = (&fits[(in_box + 1) % 3], &fits[(in_box + 2) % 3]);
            let (upper, lower) = ((row + 1) % 3, (row + 2) % 3);
            completes[band][in_box][row] =
                (left[upper] & right[lower]) | (left[lower] & right[upper]);
        }
        let moved = &mut moved[band];
        for row in 0..3 {
            moved[0] |= fits[0][row] & completes[band][0][row];
        }
        for axis in 0..3 {
            for n in 0..1 << axis {
                moved[n] = step(moved[n], axis);
                moved[n + (1 << axis)] = step(moved[n], axis);
            }
        }
    }
    for band in 0..3 {
        let mut allowed = zero;
        for n in 0..8 {
            allowed |= moved[(band + 1) % 3][n] & moved[(band + 2) % 3][7 - n];
        }
        let mut unused = zero;
        for (in_box, row, cell, choices) in CELLS {
            unused = (allowed & completes[band][in_box][row] & choices)
                .simd_eq(0)
                .select(unused | cell, unused);
        }
        (u32x16::load_array_ref(simd, &bands[band]) & unused).store_array(&mut bands[band]);
    }
}

/// The choices that take one of a box's columns, which are the three lowest bits.
#[inline(always)]
fn choices<S: Simd>(columns: u32x16<S>, axis: usize) -> u32x16<S> {
    let gap = STRIDES[axis] - 1;
    ((columns & 1) | (columns & 2) << gap | (columns & 4) << (2 * gap)) * FIRST_COLUMN[axis]
}

/// Moves every choice to the next column of one box, and from the last column to the first.
#[inline(always)]
fn step<S: Simd>(cube: u32x16<S>, axis: usize) -> u32x16<S> {
    let (stride, first) = (STRIDES[axis], FIRST_COLUMN[axis]);
    ((cube << stride) & (BAND & !first)) | ((cube >> (2 * stride)) & first)
}

/// For each cell of a band: its box, its row, its bit, and the choices that take its column.
const CELLS: [(usize, usize, u32, u32); 27] = {
    let (mut cells, mut n) = ([(0, 0, 0, 0); 27], 0);
    while n < 27 {
        let (in_box, column) = (n % 9 / 3, n as u32 % 3);
        cells[n] = (in_box, n / 9, 1 << n, FIRST_COLUMN[in_box] << (STRIDES[in_box] * column));
        n += 1;
    }
    cells
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{ComponentKind, Layout};

    /// The cells of every template that fits in `free`, from this row down.
    fn used(free: CellSet, row: usize) -> Option<CellSet> {
        let layout = Layout::classic();
        let Some(line) = layout.components_of_kind(ComponentKind::Row).nth(row) else {
            return Some(CellSet::EMPTY);
        };
        let below = |cell| Some(used(free - layout.peers(cell), row + 1)? | cell);
        (free & line.cells()).iter().filter_map(below).reduce(|all, cells| all | cells)
    }

    #[test]
    fn it_names_what_trying_every_template_leaves_over() {
        let mut board: Board =
            "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
                .parse()
                .unwrap();
        let solution = crate::Puzzle::from(&board).solve().unwrap();
        let mut wrong = Vec::from_iter(
            (*board.all_candidates() - CandidateSet::from_iter(solution.iter())).iter(),
        );
        fastrand::Rng::with_seed(1).shuffle(&mut wrong);
        let mut seen = 0;
        for candidate in wrong {
            board.eliminate(&candidate.into());
            let (digit, found) = (candidate.digit, in_no_template(&board));
            let used = used(board.places(digit) | board.grid().cells_with(digit), 0).unwrap();
            assert_eq!(found[digit], board.places(digit) - used, "{digit} in {board:?}");
            assert_eq!(found, crate::simd::portably(|| in_no_template(&board)));
            seen += found[digit].len();
        }
        assert!(seen > 100);
    }
}

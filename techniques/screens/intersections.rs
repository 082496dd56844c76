//! Where a digit may be locked into the three cells that a box shares with a line.
//!
//! It reads the cells' digits eight at a time from each place in the first stack. Lanes 0, 3 and 6 then
//! hold that place in each of the three stacks, and the other lanes are ignored.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

use crate::board::{Board, ComponentKind, ComponentSet, DigitSet};
use crate::simd::vectorised;

/// Each stack's lane takes the bytes of the next stack's.
const NEXT_STACK: [u8; 16] = [6, 7, 0, 0, 0, 0, 12, 13, 0, 0, 0, 0, 0, 1, 0, 0];
const STACKS: [u16; 8] = [!0, 0, 0, !0, 0, 0, !0, 0];

/// Those of `bases` that may confine a digit which the component across has elsewhere too, and those digits.
#[inline]
pub(crate) fn locked(board: &Board, bases: ComponentSet) -> (ComponentSet, DigitSet) {
    if !super::is_on() {
        return (bases, board.layout().digits());
    }
    if !board.layout().is_classic() {
        return super::any_intersections::locked(board, bases);
    }
    vectorised!(simd => confining(simd, board, bases))
}

#[inline(always)]
fn confining<S: Simd>(simd: S, board: &Board, bases: ComponentSet) -> (ComponentSet, DigitSet) {
    let (mut cells, zero) = ([0; 96], u16x8::splat(simd, 0));
    for (cells, lanes) in cells.chunks_exact_mut(32).zip(board.options().by_cell()) {
        cells.copy_from_slice(&lanes.0);
    }
    // The digits of each intersection, by band and then by the line's place in the box.
    let (mut with_row, mut with_column) = ([[zero; 3]; 3], [[zero; 3]; 3]);
    for row in 0..9 {
        for column in 0..3 {
            let digits = u16x8::from_slice(simd, &cells[9 * row + column..][..8]);
            with_row[row / 3][row % 3] |= digits;
            with_column[row / 3][column] |= digits;
        }
    }
    let (mut boxes, mut rows, mut columns) = ([zero; 3], [zero; 9], [zero; 3]);
    for (line, row) in rows.iter_mut().enumerate() {
        let (band, n) = (line / 3, line % 3);
        let rest = |of: &[u16x8<S>; 3]| of[(n + 1) % 3] | of[(n + 2) % 3];
        let next = next_stack(with_row[band][n]);
        let (in_box, in_row) = (rest(&with_row[band]), next | next_stack(next));
        boxes[band] |= with_row[band][n] & in_row & !in_box;
        *row = with_row[band][n] & in_box & !in_row;

        let in_box = rest(&with_column[band]);
        let in_column = with_column[(band + 1) % 3][n] | with_column[(band + 2) % 3][n];
        boxes[band] |= with_column[band][n] & in_column & !in_box;
        columns[n] |= with_column[band][n] & in_box & !in_column;
    }
    let (stacks, mut found, mut digits) = (u16x8::load_array_ref(simd, &STACKS), 0, zero);
    if bases.meets(ComponentSet::BOXES) {
        for (band, locked) in boxes.into_iter().enumerate() {
            let lanes = (locked & stacks).simd_ne(0).to_bitmask();
            found |= (lanes & 1 | lanes >> 2 & 2 | lanes >> 4 & 4) << (3 * band);
            digits |= locked;
        }
    }
    if bases.meets(ComponentSet::LINES) {
        for (row, locked) in rows.into_iter().enumerate() {
            let is_base = (locked & stacks).simd_ne(0).any_true();
            found |= u64::from(is_base) << (ComponentKind::Row.first_index() + row);
            digits |= locked;
        }
        for (n, locked) in columns.into_iter().enumerate() {
            let lanes = (locked & stacks).simd_ne(0).to_bitmask();
            found |= lanes << (ComponentKind::Column.first_index() + n);
            digits |= locked;
        }
    }
    (bases & ComponentSet(found), DigitSet(digits[0] | digits[3] | digits[6]))
}

#[inline(always)]
fn next_stack<S: Simd>(digits: u16x8<S>) -> u16x8<S> {
    digits.swizzle_dyn_within_blocks(u8x16::load_array_ref(digits.simd, &NEXT_STACK))
}

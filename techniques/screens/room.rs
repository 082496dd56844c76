//! Whether any component is still open enough for a large subset.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use crate::board::Board;
use crate::simd::vectorised;

/// Whether some component may have at least so many open cells.
#[inline]
pub(crate) fn has_component_with(board: &Board, open_cells: usize) -> bool {
    !super::fit(board.layout())
        || vectorised!(simd => {
            let mut open = u16x32::splat(simd, 0);
            for places in board.options().by_digit() {
                open |= places.vector(simd);
            }
            open.count_ones().simd_ge(open_cells as u16).any_true()
        })
}

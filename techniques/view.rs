use std::cell::OnceCell;
use std::ops::Deref;

use crate::board::{Board, CellSet};

/// A board, with what several techniques derive from it, worked out at most once.
pub struct View<'a> {
    board: &'a Board,
    bivalue: OnceCell<CellSet>,
}

impl<'a> View<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { board, bivalue: OnceCell::new() }
    }

    /// The cells that have exactly two candidates.
    #[inline]
    pub fn bivalue(&self) -> CellSet {
        *self.bivalue.get_or_init(|| self.cells_with_count(2))
    }
}

impl Deref for View<'_> {
    type Target = Board;

    #[inline(always)]
    fn deref(&self) -> &Board {
        self.board
    }
}

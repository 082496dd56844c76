use std::cell::OnceCell;
use std::ops::Deref;

use crate::board::{Board, CandidateSet, CellSet};

/// A board, with what several techniques derive from it, worked out at most once.
pub struct View<'a> {
    board: &'a Board,
    bivalue: OnceCell<CellSet>,
    strays: OnceCell<CandidateSet>,
}

impl<'a> View<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { board, bivalue: OnceCell::new(), strays: OnceCell::new() }
    }

    /// The cells that have exactly two candidates.
    #[inline]
    pub fn bivalue(&self) -> CellSet {
        *self.bivalue.get_or_init(|| self.cells_with_count(2))
    }

    /// The only candidates that an argument about a single digit can remove.
    #[inline]
    pub(crate) fn strays(&self) -> &CandidateSet {
        self.strays.get_or_init(|| super::templates::strays(self))
    }
}

impl Deref for View<'_> {
    type Target = Board;

    #[inline(always)]
    fn deref(&self) -> &Board {
        self.board
    }
}

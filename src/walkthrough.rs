//! The whole solve, step by step.

use crate::board::Board;
use crate::pipeline::{Move, Pipeline};
use crate::refusal::Refusal;
use crate::step::Step;

/// The steps from a position to the solution. Their text is built only on request.
pub struct Walkthrough {
    start: Board,
    pub(crate) moves: Vec<Move>,
}

impl Pipeline {
    /// Solves a board, always with the easiest technique that makes progress.
    pub fn walkthrough(&self, board: &Board) -> Result<Walkthrough, Refusal> {
        Ok(Walkthrough { start: board.clone(), moves: self.start(board, true).finish()? })
    }
}

impl Walkthrough {
    /// Every step down to the last cell, each single included.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.moves.iter().scan(self.start.clone(), |board, next| {
            let step = next.explain(board);
            next.apply(board);
            Some(step)
        })
    }
}

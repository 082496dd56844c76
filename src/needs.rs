//! Which techniques a puzzle needs.

use itertools::Itertools;
use serde::Serialize;

use crate::board::Board;
use crate::pipeline::{Move, Pipeline};
use crate::refusal::Refusal;

/// The techniques that a puzzle calls for.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Needs {
    /// What the walk-through uses.
    pub used: Vec<Used>,
}

/// How often a walk-through uses a technique.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Used {
    /// The technique's id.
    pub technique: &'static str,
    /// How many steps it takes.
    pub count: usize,
}

impl Pipeline {
    /// The techniques that a board calls for.
    pub fn needs(&self, board: &Board) -> Result<Needs, Refusal> {
        let counts = self.walkthrough(board)?.moves.iter().map(Move::technique).counts();
        let ids =
            self.entries().iter().map(|entry| entry.id).chain([crate::search::backtracking::ID]);
        let used =
            ids.filter_map(|technique| Some(Used { technique, count: *counts.get(technique)? }));
        Ok(Needs { used: used.collect() })
    }
}

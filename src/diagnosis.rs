//! Checks a puzzle before any reasoning starts.

use crate::board::{Board, Grid, Puzzle};
use crate::refusal::{Refusal, Status};
use crate::search::{self, Solutions};
use crate::step::words::and;

impl Puzzle {
    /// Checks that the position has exactly one solution, and gives a board to reason on.
    pub fn validate(&self) -> Result<Board, Refusal> {
        self.solve().map(|_| Board::new(self, self.erased.is_empty()))
    }

    /// The only solution, found by search and not by reasoning.
    pub fn solve(&self) -> Result<Grid, Refusal> {
        match search::solutions(&self.grid, &self.erased) {
            Solutions::One(solution) => Ok(solution),
            Solutions::None => Err(self.conflict().unwrap_or_else(|| {
                Refusal::new(Status::NoSolution, "Nothing completes this grid.")
            })),
            Solutions::Several(first, second) => {
                let (one, other) =
                    first.iter().zip(second.iter()).find(|(a, b)| a != b).expect("they differ");
                let message = format!(
                    "It has several solutions: {} can be {} or {}.",
                    one.cell, one.digit, other.digit
                );
                Err(Refusal {
                    solution: Some(Box::new(first)),
                    ..Refusal::new(Status::MultipleSolutions, message).at(one.cell)
                })
            }
        }
    }

    fn conflict(&self) -> Option<Refusal> {
        let layout = self.layout();
        itertools::iproduct!(layout.components(), layout.digits()).find_map(|(component, digit)| {
            let cells = self.grid.cells_with(digit) & component.cells();
            let message = || format!("{digit} repeats in {component}, at {}.", and(cells));
            (cells.len() > 1).then(|| Refusal::new(Status::Conflict, message()).at(cells))
        })
    }
}

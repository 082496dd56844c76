//! What can I do next, and why?

use crate::board::Board;
use crate::pipeline::Pipeline;
use crate::refusal::Refusal;
use crate::search::backtracking::backtrack;
use crate::step::Step;
use crate::techniques::{View, Want};

impl Pipeline {
    /// The easiest step on the board. A finished board has none.
    pub fn hint(&self, board: &Board) -> Result<Vec<Step>, Refusal> {
        let deduction =
            self.start(board, true).easiest(self.entries())?.or_else(|| backtrack(board));
        Ok(deduction.iter().map(|deduction| Step::new(board, deduction)).collect())
    }

    /// Every step on the board, easiest first.
    pub fn all_steps(&self, board: &Board) -> Result<Vec<Step>, Refusal> {
        let (mut run, view, mut steps) = (self.start(board, true), View::new(board), Vec::new());
        for entry in self.entries() {
            steps.extend(
                run.collector
                    .gather(entry, &view, Want::All)?
                    .iter()
                    .map(|found| Step::new(board, found)),
            );
        }
        Ok(steps)
    }
}

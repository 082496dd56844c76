//! Every step that a position offers.

use crate::board::Board;
use crate::pipeline::{Finishes, Pipeline};
use crate::refusal::Refusal;
use crate::step::{Detail, Step, Windows};

impl Pipeline {
    /// Every step on the board, grouped by technique and easiest first. It never backtracks.
    ///
    /// A step is left out if an easier one concludes all that it does. Nested forcing chains are
    /// listed only where nothing easier is found. [`Step::finishes`] marks the steps that crack the puzzle.
    pub fn all_steps(&self, board: &Board) -> Result<Vec<Step>, Refusal> {
        self.all_steps_in(board, Detail::Full)
    }

    pub(crate) fn all_steps_in(&self, board: &Board, detail: Detail) -> Result<Vec<Step>, Refusal> {
        // A step's marks tell which windows it must introduce.
        let detail = if board.layout().rules().windows { Detail::Full } else { detail };
        let explain = if detail == Detail::Full { Step::new } else { Step::in_words };
        let found = self.start(board, true).list(detail)?;
        let mut finishes = Finishes::on(board)?;
        let mut steps = Vec::from_iter(found.iter().map(|deduction| explain(board, deduction)));
        for (step, deduction) in steps.iter_mut().zip(&found) {
            step.finishes = finishes.after(&deduction.finding)?;
            Windows::default().introduce(step);
        }
        Ok(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_are_the_same_without_the_rest() {
        let words = |step: Step| {
            let parts = [step.reason(), step.result()].map(str::to_owned);
            (parts, step.title, step.text, step.notation, step.eliminations, step.finishes)
        };
        for puzzle in [
            "......7.5...1.......986.1..51.7....28.......9.732.5.8.3.8....9.......2..7..3.....",
            ".....5.9.9.41....8.2....7....2.64.8..5.........87.9....618..45...9....1.2..4..3..",
        ] {
            let (pipeline, board) = (Pipeline::default(), puzzle.parse().unwrap());
            let [full, bare] = [Detail::Full, Detail::Words].map(|detail| {
                Vec::from_iter(
                    pipeline.all_steps_in(&board, detail).unwrap().into_iter().map(words),
                )
            });
            assert_eq!(full, bare);
        }
    }
}

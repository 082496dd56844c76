//! Chooses and orders the puzzles of a book.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use crate::board::{Board, Layout, Puzzle};
use crate::formats::Format;
use crate::pipeline::Pipeline;
use crate::questions::grade::Effort;
use crate::refusal::{Refusal, Status};
use crate::sort::Arrange;
use crate::step::Step;
use crate::techniques::singles::Singles;

/// The most puzzles that are read for one book.
const MOST_PUZZLES: usize = 10_000;

/// Sound puzzles, no two alike, from the easiest to the hardest.
pub(crate) struct Book {
    pub problems: Vec<Problem>,
    pub omissions: Vec<Omission>,
}

/// A puzzle with all that a book prints about it.
pub(crate) struct Problem {
    pub puzzle: Puzzle,
    pub answer: Puzzle,
    pub effort: Effort,
    pub key_step: Option<Step>,
}

/// A puzzle that a book leaves out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Omission {
    /// Its place in the input, from 1.
    pub number: usize,
    /// The text that came with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The place of the earlier puzzle that it repeats, perhaps in disguise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeats: Option<usize>,
    /// Why it is left out.
    #[serde(flatten)]
    pub refusal: Refusal,
}

/// The places of the puzzles so far, by a line that twins share.
#[derive(Default)]
struct Register(HashMap<String, Vec<(Layout, usize)>>);

impl Register {
    /// Enters a problem, or gives the place of its earlier twin.
    fn twin_of(
        &mut self,
        Problem { puzzle, answer, .. }: &Problem,
        number: usize,
    ) -> Option<usize> {
        let layout = puzzle.layout();
        let line = match layout.is_plain() {
            true => Format::Canonical.write(puzzle),
            false => format!("{}{}", puzzle.grid(), answer.grid()),
        };
        let alike = self.0.entry(line).or_default();
        let twin = alike.iter().find(|(other, _)| other == layout).map(|&(_, earlier)| earlier);
        alike.extend(twin.is_none().then(|| (layout.clone(), number)));
        twin
    }
}

impl Pipeline {
    pub(crate) fn book(
        &self,
        readings: &mut dyn Iterator<Item = Result<Puzzle, Refusal>>,
        has_key_steps: bool,
    ) -> Result<Book, Refusal> {
        let readings = readings.take(MOST_PUZZLES + 1).collect_vec();
        if readings.len() > MOST_PUZZLES {
            return Err(Refusal::bad_request(format!(
                "A book takes at most {MOST_PUZZLES} puzzles."
            )));
        }
        let (mut problems, mut omissions, mut register) =
            (Vec::new(), Vec::new(), Register::default());
        for (number, reading) in (1..).zip(readings) {
            self.check_in(number as u64)?;
            let label =
                reading.as_ref().map_or_else(Refusal::label, Puzzle::label).map(str::to_owned);
            let (repeats, refusal) = match reading.and_then(|it| self.problem(it, has_key_steps)) {
                Err(refusal) => (None, refusal),
                Ok(problem) => match register.twin_of(&problem, number) {
                    Some(twin) => {
                        let message = format!("It is puzzle {twin} again, perhaps in disguise.");
                        (Some(twin), Refusal::new(Status::Unfit, message))
                    }
                    None => {
                        problems.push(problem);
                        continue;
                    }
                },
            };
            omissions.push(Omission { number, label, repeats, refusal });
        }
        problems.arrange_by_key(Problem::difficulty);
        Ok(Book { problems, omissions })
    }

    fn problem(&self, position: Puzzle, has_key_step: bool) -> Result<Problem, Refusal> {
        // A saved game goes back to its givens. Marks stay only where the puzzle rests on them.
        let fresh = position.clone().original();
        let puzzle = if self.solve(&fresh).is_ok() { fresh } else { position };
        let board = self.validate(&puzzle)?;
        if board.is_solved() {
            return Err(Refusal::new(Status::Unfit, "Every cell is filled already."));
        }
        let (grid, placed) = (self.solve(&puzzle)?, puzzle.layout().cells() - puzzle.givens());
        Ok(Problem {
            answer: Puzzle { grid, placed, ..puzzle.clone().without_marks() },
            effort: self.effort(&board)?,
            key_step: if has_key_step { self.key_step(&board)? } else { None },
            puzzle,
        })
    }

    /// The step of the hardest technique at which there is most to search and least to find.
    fn key_step(&self, board: &Board) -> Result<Option<Step>, Refusal> {
        Ok(self.walkthrough(board)?.steps().min_by_key(|step| {
            let rank = self.entries().iter().take_while(|entry| entry.id != step.technique).count();
            let on_offer = Singles::ALL.on(step.board()).len();
            Reverse((rank, 100 * step.board().open().len() / (1 + on_offer)))
        }))
    }
}

impl Problem {
    fn difficulty(&self) -> impl Ord + use<> {
        let tenths = self.effort.minutes.map(|minutes| (minutes * 10.0) as u64);
        (self.effort.level, tenths, Reverse(self.puzzle.givens().len()))
    }
}

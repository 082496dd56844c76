//! Puzzles on their way out. Some wait, because what follows may be more of the same position.

use std::collections::VecDeque;

use super::dump::{self, Move};
use super::rows::Gathered;
use super::{Fault, Reading, prose, unreadable};
use crate::board::{Grid, Puzzle};
use crate::refusal::{Refusal, Status};

#[derive(Default)]
pub struct Queue {
    pub ready: VecDeque<Result<Puzzle, Refusal>>,
    pub has_answered: bool,
    /// Grids that may turn out to be the start of a saved game, and the line of the last.
    held: Vec<Puzzle>,
    held_line: u64,
    /// The puzzle just before, whose solution may follow.
    previous: Option<Grid>,
    /// A line that solves the one before. It is no puzzle if QQWing's statistics come next.
    solution: Option<(u64, Puzzle)>,
    /// The label for the next puzzle.
    heading: Option<String>,
    /// The refusal of the variant that a title has named.
    variant: Option<Fault>,
}

impl Queue {
    /// Whether a puzzle may go straight out, since nothing that came before bears on it.
    #[inline]
    pub fn lets_past(&mut self, puzzle: &Puzzle) -> bool {
        let is_clear = self.held.is_empty()
            && self.solution.is_none()
            && self.heading.is_none()
            && self.variant.is_none()
            && puzzle.label().and_then(prose::variant).is_none();
        if is_clear {
            (self.previous, self.has_answered) = (Some(puzzle.grid), true);
        }
        is_clear
    }

    /// Takes what one line holds.
    pub fn push_line(&mut self, line: u64, reading: Reading) {
        self.flush();
        match reading {
            Ok(puzzle) if self.is_solution(&puzzle) => self.solution = Some((line, puzzle)),
            reading => self.answer(line, reading),
        }
    }

    /// Takes a grid. `may_go_on` says that its frame is one that saved games have.
    pub fn push_grid(&mut self, Gathered { line, reading, has_marks }: Gathered, may_go_on: bool) {
        match reading {
            Ok(marks) if has_marks => match dump::merged(&self.held, &marks) {
                Some(position) => {
                    self.held.clear();
                    self.answer(line, Ok(position));
                }
                None => self.push_line(line, Ok(marks)),
            },
            Ok(puzzle) if may_go_on => {
                if !matches!(&self.held[..], [givens] if dump::continues(&puzzle, givens)) {
                    self.flush();
                }
                self.held.push(puzzle);
                self.held_line = line;
            }
            reading => {
                self.push_line(line, reading);
                self.drop_solution();
            }
        }
    }

    pub fn apply(&mut self, saved: Move) -> Result<(), Fault> {
        let puzzle = self.held.last_mut();
        saved.apply(puzzle.ok_or("found a saved move with no Simple Sudoku grid above it")?)
    }

    /// Forgets a finished grid that has turned out to be only the solution of the puzzle before.
    pub fn drop_solution(&mut self) {
        if self.solution.take().is_some() {
            self.previous = None;
        }
    }

    /// Names the next puzzle, which is then one of its own even if it solves the last.
    pub fn set_heading(&mut self, heading: &str) {
        (self.heading, self.previous) = (Some(heading.to_owned()), None);
    }

    /// Notes whether a title or a comment names a variant.
    pub fn note(&mut self, words: &str) {
        self.variant = prose::variant(words).or(self.variant.take());
    }

    /// Lets out everything that was waiting.
    pub fn flush(&mut self) {
        let held = std::mem::take(&mut self.held).into_iter();
        for (line, puzzle) in
            std::iter::repeat(self.held_line).zip(held).chain(self.solution.take())
        {
            self.answer(line, Ok(puzzle));
        }
    }

    fn is_solution(&self, puzzle: &Puzzle) -> bool {
        let all = puzzle.layout().cells();
        let is_solved_by = |previous: Grid| Puzzle::from(previous).solve() == Ok(puzzle.grid);
        puzzle.givens() == all
            && self
                .previous
                .is_some_and(|previous| previous != puzzle.grid && is_solved_by(previous))
    }

    fn answer(&mut self, line: u64, reading: Reading) {
        let heading = self.heading.take();
        let reading = reading.and_then(|puzzle| {
            // A word such as "killer" may be only a boast, if the puzzle is sound as a classic one.
            let is_unsound = || puzzle.solve().is_err_and(|why| why.status != Status::Mistake);
            match puzzle.label().and_then(prose::variant).or_else(|| self.variant.clone()) {
                Some(fault) if is_unsound() => Err(fault),
                _ => Ok(heading.iter().fold(puzzle, |puzzle, heading| puzzle.or_labelled(heading))),
            }
        });
        self.previous = reading.as_ref().ok().map(|puzzle| puzzle.grid);
        self.has_answered = true;
        self.ready.push_back(reading.map_err(|fault| unreadable(line, &fault)));
    }
}

//! What can I do next, and why?

mod all;
mod reveal;

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell, Premise, Puzzle};
use crate::pipeline::{Move, Pipeline, Run};
use crate::refusal::Refusal;
use crate::step::{Deduction, Step};
use crate::techniques::Level;
use crate::techniques::singles::{Single, SingleKind};
use crate::walkthrough::{Goal, Walkthrough};
pub use reveal::Reveal;

/// Whether a player has pencil marks on the board, which decides what is easy to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Marks {
    /// Every candidate is written in, so a naked single stands out and an elimination is progress.
    Shown,
    /// There are only digits, so a hint runs on to the next one.
    Hidden,
}

impl Puzzle {
    /// Whether it came with pencil marks.
    pub fn marks(&self) -> Marks {
        if self.erased.is_empty() { Marks::Hidden } else { Marks::Shown }
    }
}

/// What to do next.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Hint {
    /// The steps to take, in order. There are none if there is nothing to fill.
    pub steps: Vec<Step>,
}

/// How many equally easy steps are compared, and how far each is followed in search of a digit.
const RIVALS: usize = 12;
const LOOKAHEAD: usize = 4;

impl Pipeline {
    /// The easiest step for this player. Without marks, the steps up to the next digit.
    ///
    /// ```
    /// use ergoku::{Marks, Pipeline, Reveal};
    ///
    /// let board = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
    /// let hint = Pipeline::default().hint(&board, Marks::Hidden)?;
    /// assert_eq!(hint.steps[0].technique, "hidden-single");
    /// assert_eq!(hint.reveal(Reveal::Where).steps[0].text, "Look at box 2.");
    /// # Ok::<(), ergoku::Refusal>(())
    /// ```
    pub fn hint(&self, board: &Board, marks: Marks) -> Result<Hint, Refusal> {
        // With no singles among the techniques, eliminations never come to a digit.
        let runs_on = marks == Marks::Hidden && self.beyond_singles().len() < self.entries().len();
        let (mut run, mut log) = (self.start(board, true), Vec::new());
        while !board.is_solved() && !self.singles().any_on(&run.board) {
            let deduction = self.best_step(&mut run)?;
            let places = deduction.finding.placement;
            deduction.finding.apply(&mut run.board);
            log.push(Move::Other(Box::new(deduction)));
            if let Some(placement) = places {
                return Ok(self.hint_from(board, log, Goal::Cell(placement.cell), marks));
            } else if !runs_on {
                return Ok(Hint::of(board, log));
            }
        }
        Ok(self.hint_from(board, log, Goal::AnySingle, marks))
    }

    /// How to fill one cell: the steps that it needs, and no others. A filled cell needs none.
    ///
    /// ```
    /// use ergoku::{Cell, Marks, Pipeline};
    ///
    /// let board = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
    /// let cell = Cell::new(1, 1).unwrap();
    /// let hint = Pipeline::default().hint_for_cell(&board, cell, Marks::Hidden)?;
    /// assert_eq!(hint.steps.last().unwrap().result(), "So r1c1 is 4.");
    /// # Ok::<(), ergoku::Refusal>(())
    /// ```
    pub fn hint_for_cell(&self, board: &Board, cell: Cell, marks: Marks) -> Result<Hint, Refusal> {
        let (mut run, mut log, goal) = (self.start(board, true), Vec::new(), Goal::Cell(cell));
        while !goal.is_reached(self.singles(), &run.board) {
            // All the singles on offer go in together, so that the cell is reached in the fewest rounds.
            let singles = self.singles().on(&run.board);
            let round =
                singles.into_iter().sorted_by_key(|&single| marks.effort(&run.board, single));
            let mut round =
                round.unique_by(|single| single.candidate).map(Move::Single).collect_vec();
            if round.is_empty() {
                round.push(Move::Other(Box::new(self.best_step(&mut run)?)));
            }
            round.iter().for_each(|step| step.apply(&mut run.board));
            log.append(&mut round);
        }
        Ok(self.hint_from(board, log, goal, marks))
    }

    /// The moves that a goal needs, and then the single that they lead to.
    fn hint_from(&self, start: &Board, log: Vec<Move>, goal: Goal, marks: Marks) -> Hint {
        let (mut log, mut board) = (self.prune(start, log, goal), start.clone());
        let easiest = |board: &Board, cell: Option<Cell>| {
            let singles = self.singles().on(board).into_iter();
            let wanted =
                singles.filter(|single| cell.is_none_or(|cell| single.candidate.cell == cell));
            wanted.min_by_key(|&single| marks.effort(board, single))
        };
        for step in &mut log {
            // What is left out may change the easiest way to see a single.
            if let Move::Single(single) = step {
                *single = easiest(&board, Some(single.candidate.cell)).unwrap_or(*single);
            }
            step.apply(&mut board);
        }
        let target = if let Goal::Cell(cell) = goal { Some(cell) } else { None };
        log.extend(easiest(&board, target).map(Move::Single));
        Hint::of(start, log)
    }

    /// Of the easiest steps beyond singles, the one that leads soonest to a digit.
    fn best_step(&self, run: &mut Run) -> Result<Deduction, Refusal> {
        let mut ties = run.easiest_ties(self.beyond_singles())?;
        if ties.len() <= 1 {
            return ties.pop().map_or_else(|| run.backtrack(), Ok);
        }
        let board = run.board.clone();
        let after = |tie: &Deduction| {
            let mut after = board.clone();
            tie.finding.apply(&mut after);
            after
        };
        ties.sort_by_cached_key(|tie| {
            let after = after(tie);
            let singles = self.singles().on(&after).len();
            (after.open().len(), Reverse(singles), after.all_candidates().len())
        });
        let (mut best, mut fewest) = (0, LOOKAHEAD + 1);
        for (n, tie) in ties.iter().enumerate().take(RIVALS) {
            run.board = after(tie);
            if let Some(steps) = self.steps_to_digit(run, &board, tie.technique, fewest)? {
                (best, fewest) = (n, steps);
            }
        }
        run.board = board;
        Ok(ties.swap_remove(best))
    }

    /// How many more steps give a digit, if under `limit`. They are no harder than `technique` or than medium.
    fn steps_to_digit(
        &self,
        run: &mut Run,
        before: &Board,
        technique: &str,
        limit: usize,
    ) -> Result<Option<usize>, Refusal> {
        let rank = self.rank(technique);
        let quick = self.beyond_singles().iter().enumerate().filter_map(|(n, entry)| {
            (entry.level <= Level::Medium || entry.level == Level::Hard && n <= rank)
                .then_some(entry)
        });
        for steps in 0..limit {
            if run.board.open() != before.open() || self.singles().any_on(&run.board) {
                return Ok(Some(steps));
            }
            let Some(deduction) = run.easiest(quick.clone())? else { break };
            deduction.finding.apply(&mut run.board);
        }
        Ok(None)
    }
}

impl Marks {
    /// Orders singles by how hard they are to see: by kind, and then by the empty cells to look through.
    fn effort(self, board: &Board, single: Single) -> (u8, usize) {
        let kind = match (single.kind, self) {
            (SingleKind::FullHouse, _) => 0,
            (SingleKind::Naked, Self::Shown) => 1,
            (SingleKind::HiddenInBox, _) => 2,
            (SingleKind::HiddenInLine, _) => 3,
            (SingleKind::Naked, Self::Hidden) => 4,
        };
        let around = match single.premise.premise(board.layout()) {
            Premise::Place { component, .. } => component.cells(),
            Premise::Cell { cell } => board.layout().peers(cell),
        };
        (kind, (around & board.open()).len())
    }
}

impl Hint {
    fn of(start: &Board, moves: Vec<Move>) -> Self {
        Self { steps: Walkthrough::new(start, moves).steps().collect() }
    }

    /// As much of it as a stage gives away. Short of the result that is part of the first step,
    /// since a later step would show what the first concludes.
    #[must_use]
    pub fn reveal(&self, stage: Reveal) -> Self {
        let shown = if stage == Reveal::Result { self.steps.len() } else { 1 };
        Self { steps: self.steps.iter().take(shown).map(|step| step.reveal(stage)).collect() }
    }
}

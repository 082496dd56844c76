//! Saved games, which spread one position over several grids or a grid and a list of moves.

use super::Fault;
use crate::board::{Candidate, CandidateSet, Cell, Digit, Puzzle};

/// Whether a border is HoDoKu's or Simple Sudoku's, whose grid may be the start of a saved game.
pub fn may_frame(border: &str) -> bool {
    border.starts_with(['.', '*']) || border == "-----------"
}

/// Whether a position has all the digits of an earlier one.
pub fn continues(later: &Puzzle, earlier: &Puzzle) -> bool {
    let candidates = later.candidates();
    earlier.grid.iter().all(|Candidate { cell, digit }| {
        later.grid.get(cell).or(candidates.digits_in(cell).only()) == Some(digit)
    })
}

/// The position in a grid of givens, perhaps a grid of filled cells, and then a grid of marks.
pub fn merged(earlier: &[Puzzle], marks: &Puzzle) -> Option<Puzzle> {
    let (givens, filled) = (earlier.first()?, earlier.last()?);
    let position = continues(marks, filled).then(|| marks.clone())?.with_givens(filled).ok()?;
    position.with_givens(givens).ok()
}

/// A move of Simple Sudoku: `I464` writes 4 in cell 46, and `E58009` removes 9 from cell 58.
#[derive(Clone, Copy)]
pub enum Move {
    Write(Candidate),
    Remove(Candidate),
}

impl Move {
    pub fn parse(line: &str) -> Option<Self> {
        let candidate = |cell: &str, digit: &str| {
            let index = cell.parse().ok().filter(|&index: &usize| index < 81)?;
            Some(Candidate::new(Cell::from_index(index), Digit::new(digit.parse().ok()?)?))
        };
        let (kind, (cell, digit)) = (line.get(..1)?, line.get(1..)?.split_at_checked(2)?);
        match (kind, digit.len()) {
            ("I", 1) => candidate(cell, digit).map(Self::Write),
            ("E", 3) => candidate(cell, digit).map(Self::Remove),
            _ => None,
        }
    }

    pub fn apply(self, puzzle: &mut Puzzle) -> Result<(), Fault> {
        let (Self::Write(candidate) | Self::Remove(candidate)) = self;
        let layout = puzzle.layout();
        if !CandidateSet::of(layout.cells() - puzzle.givens(), layout.digits()).contains(candidate)
        {
            return Err(format!("the saved move for {candidate} doesn't fit the grid above it"));
        }
        match self {
            Self::Remove(_) => puzzle.erased.insert(candidate),
            Self::Write(_) => {
                puzzle.grid.set(candidate);
                puzzle.placed |= candidate.cell;
            }
        }
        Ok(())
    }
}

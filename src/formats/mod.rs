//! Reading and writing puzzles.

use std::io::BufRead;
use std::str::FromStr;

use crate::board::{Board, Candidate, Cell, Digit, Grid, Layout, Puzzle};
use crate::refusal::{Refusal, Status};

/// Reads the puzzles in a text, one after another.
pub fn read(
    source: impl BufRead,
    layout: &'static Layout,
) -> impl Iterator<Item = Result<Puzzle, Refusal>> {
    let (size, mut rows) = (usize::from(layout.size()), String::new());
    source.lines().map_while(Result::ok).zip(1..).filter_map(move |(line, number)| {
        let line = line.trim();
        if line.is_empty() || line.starts_with("Grid") {
            return None;
        }
        rows += line;
        if line.len() == size && rows.len() < size * size {
            return None;
        }
        let puzzle = parse(&std::mem::take(&mut rows), layout);
        Some(
            puzzle.map_err(|fault| {
                Refusal::new(Status::Unreadable, format!("Line {number}: {fault}"))
            }),
        )
    })
}

fn parse(line: &str, layout: &'static Layout) -> Result<Puzzle, String> {
    let mut fields = line.split(':').skip(if line.starts_with(':') { 3 } else { 0 });
    let (cells, erased) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
    let count = cells.bytes().filter(|&byte| byte != b'+').count();
    if count != layout.cells().len() {
        return Err(format!("found {count} cells where a puzzle has {}.", layout.cells().len()));
    }
    let (mut puzzle, mut characters) =
        (Puzzle::from(Grid::empty(layout)), cells.bytes().peekable());
    for cell in layout.cells() {
        if characters.next_if_eq(&b'+').is_some() {
            puzzle.placed |= cell;
        }
        if let Some(digit) = characters.next().and_then(|character| layout.digit(character)) {
            puzzle.grid.set(Candidate::new(cell, digit));
        }
    }
    for triple in erased.split_whitespace() {
        if let [digit, row, column] =
            triple.bytes().map(|byte| byte.wrapping_sub(b'0')).collect::<Vec<_>>()[..]
            && let (Some(cell), Some(digit)) = (Cell::new(row, column), Digit::new(digit))
        {
            puzzle.erased.insert(Candidate::new(cell, digit));
        }
    }
    Ok(puzzle)
}

impl FromStr for Puzzle {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let first = read(text.as_bytes(), Layout::classic()).next();
        first.unwrap_or_else(|| {
            Err(Refusal::new(Status::Unreadable, "There is no puzzle in the text."))
        })
    }
}

/// Reads a puzzle and validates it.
impl FromStr for Board {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        text.parse::<Puzzle>()?.validate()
    }
}

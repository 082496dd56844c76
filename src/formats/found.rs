//! What a block holds. A line or a document is decoded whole, so its puzzles wait in memory.

use std::collections::VecDeque;

use super::Reading;
use crate::board::{Grid, Puzzle, Wording};
use crate::refusal::Refusal;

pub const MOST_PUZZLES: usize = 200_000;

pub fn too_many_puzzles() -> Refusal {
    fault!("a line or a document may hold {MOST_PUZZLES} puzzles; put one on each line")
}

#[derive(Default)]
pub struct Found(VecDeque<Kept>);

/// Bare givens, which is what large documents hold, take a third of the room.
enum Kept {
    Givens(Grid),
    Other(Box<Reading>),
}

impl Found {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, reading: Reading) {
        self.0.push_back(match reading {
            _ if self.len() > MOST_PUZZLES => return,
            _ if self.len() == MOST_PUZZLES => Kept::Other(Box::new(Err(too_many_puzzles()))),
            Ok(Puzzle {
                ref layout,
                grid,
                placed,
                erased,
                has_notes: false,
                notes: None,
                wording: Wording::Dots,
            }) if layout.is_plain() && placed.is_empty() && erased.is_empty() => Kept::Givens(grid),
            other => Kept::Other(Box::new(other)),
        });
    }

    /// Its reading, for a place that has room for just one.
    pub fn only(mut self) -> Option<Reading> {
        match self.len() {
            0 | 1 => self.next(),
            count => Some(Err(fault!("found {count} puzzles where there should be one"))),
        }
    }
}

impl Iterator for Found {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        Some(match self.0.pop_front()? {
            Kept::Givens(grid) => Ok(grid.into()),
            Kept::Other(reading) => *reading,
        })
    }
}

impl FromIterator<Reading> for Found {
    fn from_iter<I: IntoIterator<Item = Reading>>(readings: I) -> Self {
        let mut found = Self::default();
        readings.into_iter().for_each(|reading| found.push(reading));
        found
    }
}

impl From<Reading> for Found {
    fn from(reading: Reading) -> Self {
        Self::from_iter([reading])
    }
}

/// Gives a puzzle, or the refusal in its place, the text that it came with.
pub fn worded(reading: Reading, reword: impl FnOnce(Wording) -> Wording) -> Reading {
    match reading {
        Ok(puzzle) => Ok(Puzzle { wording: reword(puzzle.wording), ..puzzle }),
        Err(refusal) => {
            let wording = reword(refusal.wording.map_or(Wording::Dots, |wording| *wording));
            Err(Refusal { wording: Some(Box::new(wording)), ..refusal })
        }
    }
}

/// Says where a fault is, unless a decoder has already done so.
pub fn at_line(number: u64, mut refusal: Refusal) -> Refusal {
    if !refusal.message.starts_with("Line ") {
        // A parser's error may quote the text as it is.
        let cause = refusal.message.trim_end_matches('.').replace(char::is_control, " ");
        refusal.message = format!("Line {number}: {cause}.");
    }
    refusal
}

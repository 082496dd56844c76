//! Gathers rows into grids.
//!
//! A gap (an empty line, a border or a spacer) may lie inside a grid or between two. It is taken
//! to lie inside, unless that leaves a row over. So a grid that lacks a row never takes one from the next.

use itertools::Itertools;

use super::cells::{Content, assemble, wrong_count};
use super::row::Row;
use super::{Fault, Reading};
use crate::board::Layout;

/// A grid that has been read, or has failed to be.
pub struct Gathered {
    pub line: u64,
    pub reading: Reading,
    pub has_marks: bool,
}

struct Numbered {
    line: u64,
    row: Row,
    follows_gap: bool,
}

pub struct Rows {
    layout: &'static Layout,
    waiting: Vec<Numbered>,
    in_gap: bool,
}

impl Rows {
    pub fn new(layout: &'static Layout) -> Self {
        Self { layout, waiting: Vec::new(), in_gap: false }
    }

    /// Whether no grid is under way.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn push(&mut self, line: u64, row: Row) -> Vec<Gathered> {
        let size = self.size();
        let mut done = if row.may_be_spacer { self.gap() } else { None }.into_iter().collect_vec();
        // A sheet may have any number of empty rows, and a grid only so many.
        if row.may_be_spacer && self.waiting.len() >= 4 * size {
            return done;
        }
        let follows_gap = std::mem::replace(&mut self.in_gap, row.may_be_spacer);
        self.waiting.push(Numbered { line, row, follows_gap });
        if self.sure().count() > size && !follows_gap && self.may_start_with_column_numbers() {
            let first = self.waiting.iter().take_while(|row| row.row.may_be_spacer).count();
            self.waiting.drain(..=first);
        }
        if self.sure().count() > size {
            let next = self.waiting.iter().rposition(|row| row.follows_gap).unwrap_or(size);
            let rest = self.waiting.split_off(next);
            done.extend(self.finish());
            self.waiting = rest;
        }
        let is_unbroken = !self.sure().skip(1).any(|row| row.follows_gap);
        if self.sure().count() == size && is_unbroken && !self.may_start_with_column_numbers() {
            done.extend(self.finish());
        }
        done
    }

    pub fn gap(&mut self) -> Option<Gathered> {
        self.in_gap = true;
        if self.sure().count() == self.size() { self.finish() } else { None }
    }

    /// Ends the grid that is under way, complete or not.
    pub fn finish(&mut self) -> Option<Gathered> {
        let (size, rows) = (self.size(), std::mem::take(&mut self.waiting));
        let sure = rows.iter().filter(|row| !row.row.may_be_spacer).collect_vec();
        let line = sure.first()?.line;
        let (first, last) =
            rows.iter().positions(|row| !row.row.may_be_spacer).minmax().into_option()?;
        // Spacers count as empty rows where there is just one way to make up a grid with them.
        let starts = (0..=first).filter(|start| (last + 1..=rows.len()).contains(&(start + size)));
        let grid = match starts.exactly_one() {
            _ if sure.len() == size => sure,
            Ok(start) => rows[start..start + size].iter().collect(),
            Err(_) => {
                let reading = Err(self.incomplete(&sure, rows.len()));
                return Some(Gathered { line, reading, has_marks: false });
            }
        };
        Some(match self.contents(&grid) {
            Ok(contents) => Gathered {
                line,
                reading: assemble(&contents, self.layout),
                has_marks: contents.iter().any(|content| matches!(content, Content::Marks(_))),
            },
            Err((line, fault)) => Gathered { line, reading: Err(fault), has_marks: false },
        })
    }

    fn size(&self) -> usize {
        usize::from(self.layout.size())
    }

    /// The rows that can't be spacers.
    fn sure(&self) -> impl Iterator<Item = &Numbered> {
        self.waiting.iter().filter(|row| !row.row.may_be_spacer)
    }

    /// Whether the first row counts from 1 to 9 or from 0 to 8. If nine more follow, it is a heading.
    fn may_start_with_column_numbers(&self) -> bool {
        let Some(Ok(first)) = self.sure().next().map(|row| &row.row.cells) else { return false };
        let numbers = first.iter().map(|&content| value(content)).skip_while(|&value| value == 0);
        numbers.clone().eq(1..=9) || numbers.eq(1..=8)
    }

    fn incomplete(&self, sure: &[&Numbered], with_spacers: usize) -> Fault {
        let (size, count) = (self.size(), sure.len());
        let widths =
            sure.iter().map(|row| row.row.cells.as_ref().map_or(0, Vec::len)).collect_vec();
        match sure[0].row.cells.as_ref() {
            Err(fault) if count == 1 => fault.clone(),
            _ if with_spacers >= size => "can't tell which empty rows belong to the grid that starts here; put 0 in a cell of each".to_owned(),
            _ if count == 1 || widths.iter().all(|&width| width == count) => {
                wrong_count(widths.iter().sum(), self.layout)
            }
            _ => format!("the grid that starts here has {count} rows where a puzzle has {size}"),
        }
    }

    /// The cells of a grid's rows, or a line at fault.
    fn contents(&self, grid: &[&Numbered]) -> Result<Vec<Content>, (u64, Fault)> {
        let rows = grid.iter().map(|row| row.row.cells.clone().map_err(|fault| (row.line, fault)));
        let (size, mut rows) = (self.size(), rows.collect::<Result<Vec<_>, _>>()?);
        if grid.iter().any(|row| row.row.is_fields) {
            square_up(&mut rows, size);
        }
        match rows.iter().zip(grid).find(|(cells, _)| cells.len() != size) {
            None => Ok(rows.concat()),
            Some((cells, row)) => {
                Err((row.line, format!("found {} cells where a row has {size}", cells.len())))
            }
        }
    }
}

/// Mends a spreadsheet's rows where that is safe: trimmed ends, row numbers, and empty columns to spare.
fn square_up(rows: &mut [Vec<Content>], size: usize) {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let are_trimmed = rows.iter().all(|row| row.last() != Some(&Content::Empty));
    if are_trimmed && rows.iter().any(|row| row.contains(&Content::Empty)) {
        rows.iter_mut().for_each(|row| row.resize(width, Content::Empty));
    }
    if width <= size || rows.iter().any(|row| row.len() != width) {
        return;
    }

    let is_numbered = rows.iter().map(|row| value(row[0])).tuple_windows().all(|(a, b)| b == a + 1);
    let is_empty = |column: usize| rows.iter().all(|row| row[column] == Content::Empty);
    let used = (usize::from(is_numbered)..width).filter(|&column| !is_empty(column)).collect_vec();
    let columns = match used[..] {
        _ if used.len() == size => used,
        [first, .., last] if last - first + 1 == size => (first..=last).collect(),
        [0, .., last] if last < size => (0..size).collect(),
        _ => return,
    };
    rows.iter_mut().for_each(|row| *row = columns.iter().map(|&column| row[column]).collect());
}

fn value(content: Content) -> u8 {
    if let Content::Lone(digit) = content { digit.value() } else { 0 }
}

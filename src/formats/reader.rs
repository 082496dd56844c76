//! Goes through a text line by line, and decides what each line is.

use std::collections::VecDeque;
use std::io::Read;

use super::cells::quoted;
use super::dump::{self, Move};
use super::row::{Row, is_border};
use super::rows::{Gathered, Rows};
use super::source::Source;
use super::table::Table;
use super::{Fault, Reading, json, line, prose, xml};
use crate::board::{Grid, Layout, Puzzle};
use crate::refusal::{Refusal, Status};

pub struct Reader<R> {
    source: Source<R>,
    state: State,
    ended: bool,
}

/// What the lines so far mean for those to come.
struct State {
    layout: &'static Layout,
    number: u64,
    ready: VecDeque<Result<Puzzle, Refusal>>,
    has_answered: bool,
    rows: Rows,
    table: Option<Table>,
    /// Grids that may turn out to be the start of a saved game.
    held: Vec<Puzzle>,
    has_dump_frame: bool,
    /// The puzzle just before, whose solution may follow.
    previous: Option<Grid>,
    /// A line that solves the one before. It is no puzzle if QQWing's statistics come next.
    solution: Option<Puzzle>,
    /// The last line that had any text was a puzzle, with no empty line since.
    in_list: bool,
    /// The first words of the text, if they came before any puzzle.
    title: Option<Refusal>,
    heading: Option<String>,
    variant: Option<Fault>,
    /// The section of a SadMan file: whether it is the puzzle's.
    in_puzzle_section: Option<bool>,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, layout: &'static Layout) -> Self {
        let state = State {
            layout,
            number: 0,
            ready: VecDeque::new(),
            has_answered: false,
            rows: Rows::new(layout),
            table: None,
            held: Vec::new(),
            has_dump_frame: false,
            previous: None,
            solution: None,
            in_list: false,
            title: None,
            heading: None,
            variant: None,
            in_puzzle_section: None,
        };
        Self { source: Source::new(source), state, ended: false }
    }

    #[inline(never)]
    fn take_line(&mut self) {
        let Self { source, state, .. } = self;
        let controls =
            source.line.iter().filter(|&&byte| matches!(byte, 0..=8 | 14..=25 | 28..=31));
        if !state.has_answered && controls.count() * 50 > source.line.len() {
            let fault = "this is a binary file, or UTF-16 without a byte order mark".to_owned();
            return state.whole(Err(source.close(fault)));
        }
        let text = String::from_utf8_lossy(&source.line);
        let line = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        if xml::starts(line.trim()) {
            for (number, reading) in xml::read(source.document(), state.layout) {
                state.number = number;
                state.whole(reading);
            }
        } else if json::starts(line.trim()) && !state.is_bracketed_row(line) {
            json::read(source.document(), state.layout)
                .into_iter()
                .for_each(|found| state.whole(found));
        } else {
            state.take(line);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Refusal>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.state.ready.is_empty() && !self.ended {
            let advanced = self.source.advance();
            let state = &mut self.state;
            state.number = self.source.number;
            match advanced {
                Ok(true) => match state.plain(&self.source.line) {
                    Some(puzzle) => return Some(Ok(puzzle)),
                    None => self.take_line(),
                },
                Ok(false) => {
                    self.ended = true;
                    state.end();
                }
                Err(fault) => state.whole(Err(fault)),
            }
        }
        self.state.ready.pop_front()
    }
}

impl State {
    /// The short way for a plain line, when nothing that came before bears on it.
    #[inline]
    fn plain(&mut self, line: &[u8]) -> Option<Puzzle> {
        let is_settled = self.rows.is_empty()
            && self.held.is_empty()
            && self.solution.is_none()
            && self.heading.is_none()
            && self.variant.is_none()
            && self.table.as_ref().is_none_or(|table| table.column == 0);
        let puzzle = line::plain(line, self.layout).filter(|_| is_settled)?;
        if puzzle.label().and_then(prose::variant).is_some() {
            return None;
        }
        (self.previous, self.in_list, self.has_answered) = (Some(puzzle.grid), true, true);
        Some(puzzle)
    }

    /// A line such as `[0, 0, 3, ...],` that is one row, and not the start of a document.
    fn is_bracketed_row(&self, line: &str) -> bool {
        let size = usize::from(self.layout.size());
        let is_whole = |row: Row| row.cells.is_ok_and(|cells| cells.len() == size);
        !line.contains('{')
            && Row::parse(line, self.layout)
                .is_some_and(|row| !self.rows.is_empty() || is_whole(row))
    }

    fn take(&mut self, line: &str) {
        let text = line.trim();
        if let Some(solution) = self.solution.take()
            && !prose::is_statistic(text)
        {
            self.answer(self.number - 1, Ok(solution));
        }
        if self.enters_section(text) || self.in_puzzle_section == Some(false) {
            return;
        }
        let row = Row::parse(line, self.layout).filter(|_| !prose::is_comment(text));
        let size = usize::from(self.layout.size());
        let is_whole = |row: &Row| row.cells.as_ref().is_ok_and(|cells| cells.len() == size);
        if is_border(text) && !row.as_ref().is_some_and(is_whole) {
            self.gap();
            self.has_dump_frame |= dump::may_frame(text);
        } else if text.chars().all(|c| c.is_whitespace() || ",;\"|".contains(c)) && row.is_none() {
            self.gap();
        } else if prose::is_comment(text) {
            self.gap();
            self.variant = prose::variant(text).or(self.variant.take());
        } else if let Some(saved) = Move::parse(text) {
            self.take_move(saved);
        } else if let Some(reading) = self.one_line(line, row.as_ref()) {
            self.whole(reading);
        } else if let Some(row) = row {
            self.in_list = false;
            self.rows.push(self.number, row).into_iter().for_each(|grid| self.take_grid(grid));
        } else {
            self.take_prose(line);
        }
    }

    /// A line's puzzle, or its fault if it is neither a puzzle nor a row but looks like one.
    fn one_line(&mut self, line: &str, row: Option<&Row>) -> Option<Reading> {
        let (layout, size) = (self.layout, usize::from(self.layout.size()));
        let is_open = |puzzle: &Puzzle| puzzle.grid.filled() != layout.cells();
        if let Some(row) = row {
            // With --size 3, nine characters are a puzzle although a row could be mistyped so.
            let is_row = row.cells.as_ref().is_ok_and(|cells| cells.len() == size);
            let is_marks =
                line.split_whitespace().all(|word| word.as_bytes().is_sorted_by(|a, b| a < b));
            return line::find(line, layout).filter(|found| {
                found.is_ok()
                    && !(is_row && (is_marks || !self.rows.is_empty() || line.contains('|')))
            });
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.may_hold(line)) {
            return match table.read(line, layout) {
                Err(_) if Table::with_header(line).is_some() => None,
                Err(fault) => {
                    Some(line::find(line, layout).and_then(Result::ok).filter(is_open).ok_or(fault))
                }
                found => Some(found),
            };
        }
        line::find(line, layout).or_else(|| line::miscounted(line, layout).map(Err))
    }

    /// SadMan's saved games repeat the puzzle in sections after `[Puzzle]`.
    fn enters_section(&mut self, text: &str) -> bool {
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let Some(name) = name.filter(|name| name.chars().all(char::is_alphabetic)) else {
            return false;
        };
        self.settle();
        if name.eq_ignore_ascii_case("puzzle") || self.in_puzzle_section.is_some() {
            self.in_puzzle_section = Some(name.eq_ignore_ascii_case("puzzle"));
        }
        true
    }

    fn gap(&mut self) {
        self.in_list = false;
        if let Some(grid) = self.rows.gap() {
            self.take_grid(grid);
        }
    }

    fn take_move(&mut self, saved: Move) {
        self.gap();
        let applied = match self.held.last_mut() {
            Some(puzzle) => saved.apply(puzzle),
            None => Err("found a saved move with no Simple Sudoku grid above it".to_owned()),
        };
        if let Err(fault) = applied {
            self.whole(Err(fault));
        }
    }

    /// Words are a title or a remark, except in the middle of a list that has had no title.
    fn take_prose(&mut self, line: &str) {
        self.settle();
        let text = line.trim();
        let refusal = || format!("found {} where a puzzle should be", quoted(text));
        if prose::is_statistic(text) {
            self.in_list = false;
        } else if let Some(table) = Table::with_header(text) {
            self.table = Some(table);
        } else if prose::is_numbered_heading(text) {
            self.heading = Some(text.trim_end_matches(':').to_owned());
            self.previous = None;
        } else if self.in_list
            && self.title.is_none()
            && !text.ends_with(':')
            && !line.starts_with("   ")
        {
            self.whole(line::expect(text, self.layout));
        } else {
            self.variant = prose::variant(text).or(self.variant.take());
            if !self.has_answered && self.title.is_none() {
                self.title =
                    Some(unreadable(self.number, &self.variant.clone().unwrap_or_else(refusal)));
            }
        }
    }

    /// Takes what a line or a document holds.
    fn whole(&mut self, reading: Reading) {
        self.settle();
        let follows_puzzle = std::mem::replace(&mut self.in_list, true);
        match reading {
            Ok(puzzle) if follows_puzzle && self.is_solution(&puzzle) => {
                self.previous = None;
                self.solution = Some(puzzle);
            }
            reading => self.answer(self.number, reading),
        }
    }

    fn take_grid(&mut self, Gathered { line, reading, has_marks }: Gathered) {
        let may_go_on = std::mem::take(&mut self.has_dump_frame) && !has_marks;
        let Ok(puzzle) = reading else {
            self.release();
            return self.answer(line, reading);
        };
        if has_marks && let Some(position) = dump::merged(&self.held, &puzzle) {
            self.held.clear();
            return self.answer(line, Ok(position));
        }
        if !(may_go_on && matches!(&self.held[..], [givens] if dump::continues(&puzzle, givens))) {
            self.release();
        }
        if may_go_on {
            self.held.push(puzzle);
        } else if self.is_solution(&puzzle) {
            self.previous = None;
        } else {
            self.answer(line, Ok(puzzle));
        }
    }

    fn is_solution(&self, puzzle: &Puzzle) -> bool {
        let all = self.layout.cells();
        let previous = self.previous.filter(|previous| previous.filled() != all);
        puzzle.givens() == all
            && previous.is_some_and(|previous| Puzzle::from(previous).solve() == Ok(puzzle.grid))
    }

    /// Answers for everything that was waiting to see what comes next.
    fn settle(&mut self) {
        if let Some(solution) = self.solution.take() {
            self.answer(self.number, Ok(solution));
        }
        if let Some(grid) = self.rows.finish() {
            self.take_grid(grid);
        }
        self.release();
    }

    fn release(&mut self) {
        for puzzle in std::mem::take(&mut self.held) {
            self.answer(self.number, Ok(puzzle));
        }
    }

    fn answer(&mut self, line: u64, reading: Reading) {
        let heading = self.heading.take();
        let reading = reading.and_then(|puzzle| {
            // A word such as "killer" may be only a boast, if the puzzle is sound as a classic one.
            match puzzle.label().and_then(prose::variant).or_else(|| self.variant.clone()) {
                Some(fault) if puzzle.solve().is_err_and(|why| why.status != Status::Mistake) => {
                    Err(fault)
                }
                _ => Ok(heading.iter().fold(puzzle, |puzzle, heading| puzzle.or_labelled(heading))),
            }
        });
        self.previous = reading.as_ref().ok().map(|puzzle| puzzle.grid);
        self.has_answered = true;
        self.ready.push_back(reading.map_err(|fault| unreadable(line, &fault)));
    }

    fn end(&mut self) {
        self.settle();
        if !self.has_answered {
            let nothing = || Refusal::new(Status::Unreadable, prose::NOTHING);
            self.ready.push_back(Err(self.title.take().unwrap_or_else(nothing)));
        }
    }
}

fn unreadable(line: u64, fault: &str) -> Refusal {
    Refusal::new(Status::Unreadable, format!("Line {line}: {fault}."))
}

//! Goes through a text line by line, and decides what each line is.

use std::io::Read;

use super::cells::size_advice;
use super::dump::{self, Move};
use super::parked::Parked;
use super::queue::Queue;
use super::row::{Row, is_border};
use super::rows::{Gathered, Rows};
use super::source::Source;
use super::table::Table;
use super::{Reading, json, line, prose, unreadable, xml};
use crate::board::{Layout, Puzzle};
use crate::refusal::{Refusal, Status};

pub struct Reader<R> {
    source: Source<R>,
    state: State,
    /// What is left of a document's puzzles.
    document: std::vec::IntoIter<Parked>,
    ended: bool,
}

/// What the lines so far mean for those to come.
struct State {
    layout: &'static Layout,
    number: u64,
    queue: Queue,
    rows: Rows,
    table: Option<Table>,
    /// The grid under way has a frame that saved games have.
    has_dump_frame: bool,
    /// The line before was a whole puzzle, or was refused as one.
    in_list: bool,
    /// The line before was part of some JSON that couldn't be read.
    in_broken_json: bool,
    /// What to say of the words that the text began with, should no puzzle follow.
    title: Option<Refusal>,
    /// In a SadMan file, whether this section is the puzzle's.
    in_puzzle_section: Option<bool>,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, layout: &'static Layout) -> Self {
        let state = State {
            layout,
            number: 0,
            queue: Queue::default(),
            rows: Rows::new(layout),
            table: None,
            has_dump_frame: false,
            in_list: false,
            in_broken_json: false,
            title: None,
            in_puzzle_section: None,
        };
        Self { source: Source::new(source), state, document: Default::default(), ended: false }
    }

    #[inline(never)]
    fn take_line(&mut self) {
        let Self { source, state, document, .. } = self;
        if !state.queue.has_answered && source.looks_binary() {
            let fault = "this is a binary file, or UTF-16 without a byte order mark".to_owned();
            return state.take_whole(Err(source.close(fault)));
        }
        let text = String::from_utf8_lossy(&source.line);
        // Files that have been joined together keep their marks of start and end.
        let line = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        state.in_broken_json &= line.starts_with([' ', '\t', ']', '}']);
        if state.in_broken_json {
            line::find(line, state.layout).into_iter().for_each(|found| state.take_whole(found));
        } else if xml::starts(line.trim()) {
            *document = xml::read(source.document(), state.layout).into_iter();
        } else if json::starts(line.trim()) && !state.is_bracketed_row(line) {
            let readings = json::read(source.document(), state.layout);
            state.in_broken_json = readings.is_err();
            *document = readings
                .unwrap_or_else(|fault| vec![Parked::new(state.number, Err(fault))])
                .into_iter();
        } else {
            state.take(line);
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Refusal>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.state.queue.ready.is_empty() && !self.ended {
            let state = &mut self.state;
            if let Some(parked) = self.document.next() {
                state.number = parked.line;
                state.take_whole(parked.reading());
                continue;
            }
            let advanced = self.source.advance();
            state.number = self.source.number;
            match advanced {
                Ok(true) => match line::plain(&self.source.line, state.layout) {
                    Some(puzzle) if state.lets_past(&puzzle) => return Some(Ok(puzzle)),
                    _ => self.take_line(),
                },
                Ok(false) => {
                    self.ended = true;
                    state.end();
                }
                Err(fault) => state.take_whole(Err(fault)),
            }
        }
        self.state.queue.ready.pop_front()
    }
}

impl State {
    /// Whether a plain line may go straight out.
    #[inline]
    fn lets_past(&mut self, puzzle: &Puzzle) -> bool {
        self.in_list = true;
        self.rows.is_empty()
            && self.table.as_ref().is_none_or(|table| table.column == 0)
            && self.queue.lets_past(puzzle)
    }

    /// A line such as `[0, 0, 3, ...],` that is one row, and not the start of a document.
    fn is_bracketed_row(&self, line: &str) -> bool {
        let is_row = |row: Row| row.is_whole || !self.rows.is_empty();
        !line.contains('{') && Row::parse(line, self.layout).is_some_and(is_row)
    }

    fn take(&mut self, line: &str) {
        let text = line.trim();
        // In a spreadsheet's row, `#` starts an error value.
        let is_comment = prose::is_comment(text) && !line.starts_with('\t');
        let row = Row::parse(line, self.layout);
        if is_comment
            || row.is_none() && text.chars().all(|c| c.is_whitespace() || ",;\"|".contains(c))
        {
            self.take_gap();
            self.queue.note(text);
        } else if is_border(text) && !row.as_ref().is_some_and(|row| row.is_whole) {
            self.take_gap();
            self.has_dump_frame |= dump::may_frame(text);
        } else if let Some(saved) = Move::parse(text) {
            self.take_gap();
            self.queue.apply(saved).unwrap_or_else(|fault| self.take_whole(Err(fault)));
        } else if let Some(row) = row {
            self.take_row(line, row);
        } else if let Some(reading) = self.whole_puzzle(line) {
            self.take_whole(reading);
        } else {
            self.take_prose(line);
        }
    }

    /// What a line holds, if it is meant as a whole puzzle.
    fn whole_puzzle(&mut self, line: &str) -> Option<Reading> {
        let found = || line::find(line, self.layout);
        let Some(table) = self.table.as_mut().filter(|table| table.may_hold(line)) else {
            return found().or_else(|| line::miscounted(line, self.layout).map(Err));
        };
        // A finished grid in another column is the solution, and no stand-in for the puzzle.
        let is_open = |puzzle: &Puzzle| puzzle.grid.filled() != self.layout.cells();
        match table.read(line, self.layout) {
            Err(_) if Table::with_header(line).is_some() => None,
            Err(_) if Table::ends_field(line) && found().is_none() => None,
            Err(fault) => Some(found().and_then(Result::ok).filter(is_open).ok_or(fault)),
            read => Some(read),
        }
    }

    fn take_row(&mut self, line: &str, row: Row) {
        // All the cells in groups of nine look like a row of marks, but marks come in order.
        let is_marks =
            || line.split_whitespace().all(|word| word.as_bytes().is_sorted_by(|a, b| a < b));
        let is_surely_row =
            row.is_whole && (!self.rows.is_empty() || line.contains('|') || is_marks());
        if !is_surely_row && let Some(Ok(puzzle)) = line::find(line, self.layout) {
            self.take_whole(Ok(puzzle));
        } else if self.in_puzzle_section != Some(false) {
            self.in_list = false;
            self.rows.push(self.number, row).into_iter().for_each(|grid| self.take_grid(grid));
        }
    }

    fn take_gap(&mut self) {
        self.in_list = false;
        self.rows.gap().into_iter().for_each(|grid| self.take_grid(grid));
    }

    fn take_grid(&mut self, grid: Gathered) {
        self.queue.push_grid(grid, std::mem::take(&mut self.has_dump_frame));
    }

    fn take_whole(&mut self, reading: Reading) {
        self.settle();
        self.in_list = true;
        self.queue.push_line(self.number, reading);
    }

    /// Words are a title or a remark, except in the middle of a list that has had no title.
    fn take_prose(&mut self, line: &str) {
        let text = line.trim();
        if prose::is_statistic(text) {
            self.queue.drop_solution();
            self.in_list = false;
        }
        self.settle();
        let is_remark = text.ends_with(':')
            || line.starts_with("   ")
            || self.table.is_some() && Table::ends_field(line);
        if let Some(name) = prose::section(text) {
            // SadMan's saved games repeat the puzzle in the sections after `[Puzzle]`.
            let is_puzzle = name.eq_ignore_ascii_case("puzzle");
            self.in_puzzle_section =
                (is_puzzle || self.in_puzzle_section.is_some()).then_some(is_puzzle);
        } else if let Some(table) = Table::with_header(text) {
            self.table = Some(table);
        } else if prose::is_numbered_heading(text) {
            self.queue.set_heading(text.trim_end_matches(':'));
        } else if self.in_list && self.title.is_none() && !is_remark {
            return self.take_whole(line::expect(text, self.layout));
        } else if !self.queue.has_answered && self.title.is_none() {
            let is_row_of = |&size: &u8| {
                Layout::of_size(size)
                    .and_then(|small| Row::parse(line, small))
                    .is_some_and(|row| row.is_whole)
            };
            let advice =
                [3, 4, 6, 9].into_iter().find(is_row_of).map(size_advice).unwrap_or_default();
            let fault = prose::variant(text).unwrap_or_else(|| line::no_puzzle(text) + &advice);
            self.title = Some(unreadable(self.number, &fault));
        }
        self.queue.note(text);
    }

    /// Answers for everything that was waiting to see what comes next.
    fn settle(&mut self) {
        self.rows.finish().into_iter().for_each(|grid| self.take_grid(grid));
        self.queue.flush();
    }

    fn end(&mut self) {
        self.settle();
        if !self.queue.has_answered {
            let nothing = || Refusal::new(Status::Unreadable, prose::NOTHING);
            self.queue.ready.push_back(Err(self.title.take().unwrap_or_else(nothing)));
        }
    }
}

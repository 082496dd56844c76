//! Tables with a column of puzzles.

use std::sync::Arc;

use itertools::Itertools;

use super::fields::{Role, is_solution};
use super::found::worded;
use super::lines::in_field;
use super::{Reading, csv, prose, rules};
use crate::board::{Headings, Layout, Puzzle, Wording, is_control};
use crate::refusal::Refusal;

/// What a table's header says of its records.
pub struct Table {
    pub headings: Arc<Headings>,
    /// The other columns that may hold more of the position, or a rule.
    telling: Vec<usize>,
}

impl Table {
    /// The table of a header that names the puzzle's column.
    pub fn named(header: &str) -> Option<Self> {
        Self::new(header, |names, _| {
            names
                .iter()
                .enumerate()
                .filter_map(|(n, name)| Some((Role::of(name)?, n)))
                .min()
                .map(|it| it.1)
        })
    }

    /// The table of a header with other names, whose first record shows the column.
    pub fn unnamed(header: &str, record: &str, layout: &Layout) -> Option<Self> {
        Self::new(header, |names, delimiter| {
            let fields = csv::split(record, delimiter);
            let open = fields.iter().positions(|field| open_puzzle(field, layout).is_some());
            open.exactly_one().ok().filter(|_| fields.len() == names.len())
        })
    }

    fn new(header: &str, column: impl Fn(&[String], char) -> Option<usize>) -> Option<Self> {
        let delimiter = csv::delimiter(header).or(header.contains('|').then_some('|'))?;
        let names = csv::split(header, delimiter).iter().map(|name| cleaned(name)).collect_vec();
        let column = column(&names, delimiter)?;
        let is_telling = |name: &String| Role::of(name).is_some() || rules::may_state(name);
        let telling = names.iter().positions(is_telling).filter(|&n| n != column).collect();
        Some(Self { headings: Arc::new(Headings { names, delimiter, column }), telling })
    }

    /// Whether each record is just a puzzle and then its label.
    pub fn is_plain(&self) -> bool {
        self.headings.column == 0 && self.telling.is_empty()
    }

    /// The puzzle in a record, whose other fields are its label, and its number of fields.
    pub fn read(&self, record: &str, layout: &Layout) -> (Reading, usize) {
        let Headings { names, delimiter, column } = &*self.headings;
        let fields = csv::split(record, *delimiter);
        let field = |n: usize| fields.get(n).map_or("", |field| field);
        let telling = Vec::from_iter(self.telling.iter().map(|&n| (names[n].as_str(), field(n))));
        let stated = rules::stated(&telling).and_then(|rules| rules::added(layout, &rules));
        let layout = stated.as_ref().unwrap_or(layout);
        // A record that has slipped sideways still has its puzzle. A finished grid is no stand-in.
        let reading = in_field(field(*column), layout)
            .or_else(|| {
                let others = (0..fields.len())
                    .filter(|&n| !names.get(n).is_some_and(|name| is_solution(name)));
                others.map(field).find_map(|field| open_puzzle(field, layout))
            })
            .unwrap_or_else(|| match field(*column) {
                "" => Err(fault!("there is no puzzle in column {}", column + 1)),
                text => Err(prose::no_puzzle(text)),
            });
        let own = Role::of(&names[*column]).unwrap_or(Role::Puzzle);
        let amended = self.telling.iter().try_fold(reading, |reading, &n| {
            Ok(
                match Role::of(&names[n]).and_then(|role| Some((role, in_field(field(n), layout)?)))
                {
                    Some((role, other)) => own.amend(reading?, role, other?),
                    None => reading,
                },
            )
        });
        let mut others = (0..fields.len()).filter(|n| n != column).map(field);
        let label = others.join(delimiter.encode_utf8(&mut [0; 4]));
        let wording =
            Wording::kept(record, label.trim_matches(*delimiter), Some(self.headings.clone()));
        // QQWing ends each record with a comma, but not its header.
        let has_spare = fields.len() == names.len() + 1 && field(names.len()).is_empty();
        (
            worded(stated.and(amended).and_then(|reading| reading), |_| wording),
            fields.len() - usize::from(has_spare),
        )
    }
}

fn open_puzzle(field: &str, layout: &Layout) -> Option<Reading> {
    let is_open = |puzzle: &Puzzle| puzzle.grid.filled() != layout.cells();
    in_field(field, layout).filter(|reading| reading.as_ref().is_ok_and(is_open))
}

fn cleaned(field: &str) -> String {
    field.replace(|c| is_control(c) && c != '\n', " ")
}

fn columns(wording: &Wording) -> Vec<(&str, String)> {
    let (Wording::Kept { headings: Some(table), .. }, Some(record)) = (wording, wording.line())
    else {
        return Vec::new();
    };
    let names = table.names.iter().map(String::as_str);
    let fields = csv::split(record, table.delimiter).into_iter().map(|field| cleaned(&field));
    let columns = names.zip_longest(fields).map(|both| both.or_default()).enumerate();
    let is_wanted = |(n, (name, value)): &(usize, (&str, String))| {
        *n != table.column && !(name.is_empty() && value.is_empty() && n + 1 >= table.names.len())
    };
    columns.filter(is_wanted).map(|(_, column)| column).collect()
}

impl Puzzle {
    /// If it came from a table, the other fields of its record, each with its heading.
    ///
    /// ```
    /// let table = "id,puzzle,author\n7,103000001,\"Lee, C\"\n8,1030,Ann";
    /// let mut records = ergoku::read(table.as_bytes(), ergoku::Layout::of_size(3).unwrap());
    /// assert_eq!(records.next().unwrap()?.columns(), [("id", "7".into()), ("author", "Lee, C".into())]);
    /// assert_eq!(records.next().unwrap().unwrap_err().columns()[0], ("id", "8".into()));
    /// # Ok::<(), ergoku::Refusal>(())
    /// ```
    pub fn columns(&self) -> Vec<(&str, String)> {
        columns(&self.wording)
    }
}

/// What came with a text that couldn't be read as a puzzle. Other refusals have none of it.
impl Refusal {
    /// As [`Puzzle::columns`].
    pub fn columns(&self) -> Vec<(&str, String)> {
        self.wording.as_deref().map(columns).unwrap_or_default()
    }

    /// As [`Puzzle::label`].
    pub fn label(&self) -> Option<&str> {
        self.wording.as_ref()?.label()
    }

    /// The whole line, if the text was one.
    pub fn line(&self) -> Option<&str> {
        self.wording.as_ref()?.line()
    }
}

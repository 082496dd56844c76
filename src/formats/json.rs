//! JSON: arrays of cells or of rows, puzzles as strings, and objects and lists that hold those.

use std::fmt;
use std::io::Read;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::cells::{self, Content, assemble, quoted};
use super::parked::{MOST_PUZZLES, Parked, too_many_puzzles};
use super::source::Document;
use super::{Fault, Reading, line, prose};
use crate::board::{Layout, Puzzle, Wording};

const DEEPEST: usize = 8;
const LABEL_NAMES: [&str; 4] = ["label", "name", "title", "id"];

pub fn starts(line: &str) -> bool {
    let inside = line.get(1..).unwrap_or_default().trim_start();
    let is_value = |c: char| "[{\"-]".contains(c) || c.is_ascii_digit();
    match line.chars().next() {
        // A list in single quotes is Python's, and reads as a line of cells.
        Some('[') if line.contains('\'') && !line.contains('"') => false,
        Some('{') => inside.is_empty() || inside.starts_with(['"', '}']),
        Some('[') => {
            inside.is_empty() || inside.starts_with(is_value) || inside.starts_with("null")
        }
        _ => false,
    }
}

/// The puzzles in the value that starts here, or why it is not JSON within the limits.
pub fn read(
    mut document: Document<impl Read>,
    layout: &'static Layout,
) -> Result<Vec<Parked>, Fault> {
    let first_line = document.line_number();
    let parsed =
        Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(&mut document));
    let rest = String::from_utf8_lossy(document.rest_of_line()).into_owned();
    let value = match parsed {
        Ok(value) => value,
        Err(error) => {
            // Where each line is a document, one that is cut short must not take the next with it.
            if error.is_syntax() && document.line_number() > first_line {
                document.give_back_line();
            }
            // The parser counts lines from the start of the document.
            let told = error.to_string();
            let (cause, line) = (
                told.split(" at line ").next().unwrap_or_default(),
                first_line + error.line().max(1) as u64 - 1,
            );
            return Err(format!("the JSON that starts here breaks off at line {line}: {cause}"));
        }
    };
    let mut search = Search { layout, line: first_line, found: Vec::new() };
    search.within(&value, 0)?;
    if search.found.is_empty() {
        search.push(Err(format!("found no puzzle in the JSON {}", quoted(value.get()))));
    }
    if rest.contains(|c: char| c.is_alphanumeric()) {
        search.push(Err(format!("found {} after the JSON", quoted(&rest))));
    }
    Ok(search.found)
}

struct Search {
    layout: &'static Layout,
    line: u64,
    found: Vec<Parked>,
}

impl Search {
    fn push(&mut self, reading: Reading) {
        self.found.push(Parked::new(self.line, reading));
    }

    fn within(&mut self, value: &RawValue, depth: usize) -> Result<(), Fault> {
        if depth > DEEPEST {
            return Err(format!("the JSON is nested deeper than the limit of {DEEPEST}"));
        }
        if self.found.len() >= MOST_PUZZLES {
            return Err(too_many_puzzles());
        }
        if value.get().starts_with('{') {
            return self.within_object(&members(value)?, depth);
        }
        if !value.get().starts_with('[') {
            let reading = line::expect(&text(value), self.layout);
            let unworded = |puzzle| Puzzle { wording: Wording::Dots, ..puzzle };
            self.push(
                reading.map(
                    |puzzle| {
                        if puzzle.label().is_some() { puzzle } else { unworded(puzzle) }
                    },
                ),
            );
            return Ok(());
        }
        let elements = members(value)?;
        match self.grid(&elements) {
            Some(reading) => self.push(reading),
            None => elements.iter().try_for_each(|(_, element)| self.within(element, depth + 1))?,
        }
        Ok(())
    }

    fn within_object(&mut self, members: &[Member], depth: usize) -> Result<(), Fault> {
        let start = self.found.len();
        let named =
            members.iter().filter_map(|(key, value)| Some((prose::puzzle_rank(key)?, value)));
        if let Some(fault) = members.iter().find_map(variant) {
            self.push(Err(fault));
        } else if let Some((_, value)) = named.min_by_key(|&(rank, _)| rank) {
            self.within(value, depth + 1)?;
        } else {
            for (key, value) in members {
                let may_hold = value.get().starts_with(['[', '{'])
                    || matches!(line::find(&text(value), self.layout), Some(Ok(_)));
                if may_hold && !key.to_lowercase().contains("solution") {
                    self.within(value, depth + 1)?;
                }
            }
        }
        let member = |name: &str| members.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        if self.found.len() == start + 1
            && let Some((_, label)) = LABEL_NAMES.into_iter().find_map(member)
            && let Some(only) = self.found.pop()
        {
            self.push(only.reading().map(|puzzle| puzzle.or_labelled(&text(label))));
        }
        Ok(())
    }

    /// An array of cells or of rows, as opposed to a list of puzzles.
    fn grid(&self, elements: &[Member]) -> Option<Reading> {
        let (size, first) = (usize::from(self.layout.size()), elements.first()?.1);
        if cell(first).is_ok() || first.get().parse::<f64>().is_ok() && first.get().len() < size {
            let contents: Result<Vec<_>, _> =
                elements.iter().map(|(_, value)| cell(value)).collect();
            return Some(contents.and_then(|contents| assemble(&contents, self.layout)));
        }
        let row = |value: &RawValue| match value.get().as_bytes()[0] {
            b'[' => members(value)?.iter().map(|(_, value)| cell(value)).collect(),
            _ => cells::of_characters(&text(value)),
        };
        let is_row = |value: &RawValue| {
            value.get().len() < 100 * size
                && row(value).is_ok_and(|cells| (1..2 * size).contains(&cells.len()))
        };
        if !elements.iter().take(2).any(|(_, value)| is_row(value)) {
            return None;
        }
        let rows = (1..).zip(elements).map(|(number, (_, value))| match row(value)? {
            cells if cells.len() == size || cells.len() == elements.len() => Ok(cells),
            cells => Err(format!("row {number} has {} cells where a row has {size}", cells.len())),
        });
        let rows: Result<Vec<_>, Fault> = rows.take(4 * size).collect();
        Some(rows.and_then(|rows| assemble(&rows.concat(), self.layout)))
    }
}

/// A variant shows in a key such as `cages`, or in the value of a key such as `type`.
fn variant((key, value): &Member) -> Option<Fault> {
    match (key.to_lowercase().as_str(), value.get()) {
        (_, "null" | "false" | "[]" | "{}") => None,
        ("type" | "variant" | "kind", name) => prose::variant(name),
        (key, _) => prose::variant(key),
    }
}

fn cell(value: &RawValue) -> Result<Content, Fault> {
    let written = text(value);
    let mut characters = written.trim().trim_end_matches(".0").chars();
    match (written.as_str(), characters.next(), characters.next()) {
        ("null" | "-1", ..) | (_, None, _) => Some(Content::Empty),
        (_, Some(only), None) => Content::of(only),
        _ => None,
    }
    .ok_or_else(|| format!("found {} where a digit or a blank belongs", quoted(&written)))
}

/// A string's text, or any other value as it is written.
fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

/// A member of an object with its key, or an element of an array with none.
type Member<'a> = (String, &'a RawValue);

/// One level of an array or object. A whole tree would take many times the memory of its text.
fn members(value: &RawValue) -> Result<Vec<Member<'_>>, Fault> {
    struct Members;

    impl Members {
        fn bounded<'a, E: Error>(
            next: impl FnMut() -> Option<Result<Member<'a>, E>>,
        ) -> Result<Vec<Member<'a>>, E> {
            std::iter::from_fn(next).take(MOST_PUZZLES).collect()
        }
    }

    impl<'de> Visitor<'de> for Members {
        type Value = Vec<Member<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array or an object")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
            Self::bounded(|| {
                Some(array.next_element().transpose()?.map(|value| (String::new(), value)))
            })
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
            Self::bounded(|| object.next_entry().transpose())
        }
    }

    // The text is known to be JSON, so the parser fails only on members left over.
    serde_json::Deserializer::from_str(value.get())
        .deserialize_any(Members)
        .map_err(|_| too_many_puzzles())
}

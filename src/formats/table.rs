//! CSV and its kin: the fields of a line, and tables with a column of puzzles.

use super::{Reading, line, prose};
use crate::board::{Layout, Puzzle, Wording};

/// More columns than any table of puzzles has. The fields after them are not looked at.
const MOST_FIELDS: usize = 1024;

/// Splits lines at one delimiter.
pub struct Fields {
    delimiter: char,
    parser: csv_core::Reader,
    ends: Vec<usize>,
}

impl Fields {
    /// For the delimiter that this line has most of.
    pub fn suiting(line: &str) -> Option<Self> {
        let delimiter = [',', ';', '\t'].into_iter().max_by_key(|&c| line.matches(c).count())?;
        line.contains(delimiter).then(|| Self::at(delimiter))
    }

    fn at(delimiter: char) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
        Self { delimiter, parser, ends: vec![0; MOST_FIELDS] }
    }

    pub fn split(&mut self, line: &str) -> Vec<String> {
        let mut text = vec![0; line.len() + 1];
        self.parser.reset();
        let (_, _, written, mut count) =
            self.parser.read_record(line.as_bytes(), &mut text, &mut self.ends);
        count += self.parser.read_record(&[], &mut text[written..], &mut self.ends[count..]).3;
        let ends = self.ends[..count].iter().copied();
        let spans = std::iter::once(0).chain(ends.clone()).zip(ends);
        spans
            .map(|(start, end)| String::from_utf8_lossy(&text[start..end]).trim().to_owned())
            .collect()
    }
}

/// A table whose header has said which column holds the puzzles.
pub struct Table {
    fields: Fields,
    pub column: usize,
}

impl Table {
    pub fn with_header(line: &str) -> Option<Self> {
        let mut fields =
            Fields::suiting(line).or_else(|| line.contains('|').then(|| Fields::at('|')))?;
        let names = fields.split(line).into_iter().enumerate();
        let (_, column) =
            names.filter_map(|(n, name)| Some((prose::puzzle_rank(&name)?, n))).min()?;
        Some(Self { fields, column })
    }

    /// Whether a line has the table's shape.
    pub fn may_hold(&self, line: &str) -> bool {
        line.contains(self.fields.delimiter)
    }

    /// Whether a line closes a quoted field that began on an earlier one.
    pub fn ends_field(line: &str) -> bool {
        line.matches('"').count() % 2 == 1
    }

    /// The puzzle in a record. The other fields are its label.
    pub fn read(&mut self, record: &str, layout: &'static Layout) -> Reading {
        let mut fields = self.fields.split(record);
        if self.column >= fields.len() {
            return Err(format!(
                "the puzzle belongs in column {}, which is missing",
                self.column + 1
            ));
        }
        let field = fields.remove(self.column);
        let puzzle = line::plain(field.as_bytes(), layout)
            .map_or_else(|| line::expect(&field, layout), Ok)?;
        let delimiter = self.fields.delimiter;
        let label = fields.join(delimiter.encode_utf8(&mut [0; 4]));
        Ok(Puzzle { wording: Wording::kept(record, label.trim_matches(delimiter)), ..puzzle })
    }
}

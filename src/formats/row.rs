//! One line of a grid: a row of digits or of pencil marks, in a frame, a spreadsheet or neither.

use itertools::Itertools;

use super::cells::{self, Content, digit, is_blank, is_cell, may_be_cell, quoted};
use super::table::Fields;
use super::{Fault, prose};
use crate::board::{DigitSet, Layout};

/// Far wider than any frame of pencil marks.
const LONGEST: usize = 1000;
const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '!'];

/// A line that is meant as a row, although it may have the wrong number of cells.
pub struct Row {
    pub cells: Result<Vec<Content>, Fault>,
    /// It has the right number of cells.
    pub is_whole: bool,
    /// It has nothing in it, and is drawn so that it may just as well be a spacer or a border.
    pub may_be_spacer: bool,
    /// It comes from a spreadsheet, whose empty columns may not be cells.
    pub is_fields: bool,
}

impl Row {
    pub fn parse(line: &str, layout: &'static Layout) -> Option<Self> {
        if line.len() > LONGEST || prose::is_date(line.trim()) {
            return None;
        }
        let size = usize::from(layout.size());
        let line = without_brackets(line);
        let (cells, is_fields) = match of_fields(line, size) {
            Some(cells) => (cells, true),
            None => (of_text(&line.replace('…', "...").replace(BARS, "|"), size)?, false),
        };
        let may_be_spacer = cells.is_ok()
            && !line.contains(|c: char| matches!(c, '.' | '…' | '·' | '•') || c.is_numeric());
        let is_whole = cells.as_ref().is_ok_and(|cells| cells.len() == size);
        Some(Self { cells, is_whole, may_be_spacer, is_fields })
    }
}

/// Whether a line is part of a frame, or a rule between bands.
pub fn is_border(line: &str) -> bool {
    let is_drawing = |c| ('\u{2500}'..='\u{257f}').contains(&c) && !BARS.contains(&c);
    (line.contains(is_drawing)
        || ["--", "==", "__", "**", "~~", "- -", "-+"].iter().any(|run| line.contains(run)))
        && line.chars().all(|c| {
            "-=_*~+.,:;'`\"/\\".contains(c)
                || c.is_whitespace()
                || is_drawing(c)
                || BARS.contains(&c)
        })
}

/// A row of a list in some programming language, such as `board = [[5, 3, 0, ...],`.
fn without_brackets(line: &str) -> &str {
    let inner = line.split_once(']').filter(|(_, rest)| rest.chars().all(|c| "],;) ".contains(c)));
    inner.and_then(|(start, _)| start.rsplit_once('[')).map_or(line, |(_, inner)| inner)
}

/// A spreadsheet's row, in which an empty field is a blank.
fn of_fields(line: &str, size: usize) -> Option<Result<Vec<Content>, Fault>> {
    let fields = Fields::suiting(line)?.split(line);
    let fields = fields.iter().map(|field| field.trim_matches(['\'', '"', ' '])).collect_vec();
    let content = |field: &str| match field.strip_suffix(".0").unwrap_or(field) {
        "" | "-1" | "null" | "None" | "NaN" | "nan" | "NA" => Some(Content::Empty),
        word if word.contains(' ') || word.len() > size + 3 => None,
        word if word.len() > 1 && word.contains(['.', '0']) => None,
        word => of_word(word),
    };
    let (strays, filled) = (
        fields.iter().filter(|field| content(field).is_none()).count(),
        fields.iter().filter(|field| field.contains(|c| digit(c).is_some())).count(),
    );
    let is_row = fields.len() < 3 * size
        && (strays == 0
            && (fields.len() > 2 || line.starts_with('\t') && filled == 1 && fields[1].len() == 1)
            || fields.len() >= size && strays == 1 && filled > 1);
    is_row.then(|| fields.iter().map(|field| content(field).ok_or_else(|| stray(field))).collect())
}

fn stray(word: &str) -> Fault {
    format!("found {} where a digit or a blank belongs", quoted(word))
}

fn of_text(line: &str, size: usize) -> Option<Result<Vec<Content>, Fault>> {
    let line = without_margins(line, size);
    let words = line.split(|c: char| c == '|' || c.is_whitespace()).filter(|word| !word.is_empty());
    let (words, characters) = (words.clone().collect_vec(), words.collect::<String>());
    let count = characters.chars().filter(|&c| c != '+').count();
    if count != size
        && let Some(cells) = by_position(line, size)
    {
        return Some(Ok(cells));
    }
    let is_list = |word: &&str| !word.contains(['.', '0']) && word.len() > 1;
    if count > size && words.len() + 2 >= size.max(5) && words.iter().any(is_list) {
        return of_marks(&words, size);
    }
    let cells = characters.matches(may_be_cell).count();
    let is_near = count.abs_diff(size) <= size / 3 && count - cells <= size / 4;
    (is_near && characters.contains(is_cell) || count == size && cells == size)
        .then(|| cells::of_characters(&characters))
}

/// Cuts off what stands beside a row: a reply's `>` and its number or letter before it, and remarks after it.
fn without_margins(line: &str, size: usize) -> &str {
    let has_words = |text: &str| {
        let letters = text.chars().map(|c| c.is_alphabetic() && !may_be_cell(c));
        letters.tuple_windows().any(|(a, b, c)| a && b && c)
    };
    let line = line.trim_start_matches('>').split(" # ").next().unwrap_or_default();
    let line = match line.rsplit_once('|') {
        Some((row, remark)) if has_words(remark) && row.contains('|') => &line[..=row.len()],
        _ => line,
    };
    let boxes = if size == 9 { 3 } else { 2 };
    match line.trim().split_once('|') {
        Some((name, row))
            if name.trim().len() <= 2
                && row.trim_end().trim_end_matches('|').split('|').count() == boxes =>
        {
            line.find('|').map_or(line, |bar| &line[bar..])
        }
        _ => match line.trim().split_once(' ') {
            Some((name, row))
                if matches!(name.as_bytes(), [b'A'..=b'J'] | [b'r' | b'R', b'1'..=b'9']) =>
            {
                row
            }
            _ => line,
        },
    }
}

/// A row whose blanks are spaces, so that only a digit's position tells its column.
fn by_position(line: &str, size: usize) -> Option<Vec<Content>> {
    if !line.chars().all(|c| c == '|' || c == ' ' || digit(c).is_some()) {
        return None;
    }
    let inner = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let parts = inner.or((line.len() == size).then_some(line))?.split('|').collect_vec();
    let (each, width) = (size / parts.len(), parts[0].len());
    if each * parts.len() != size
        || width < each
        || !parts.iter().map(|part| part.len()).all_equal()
    {
        return None;
    }
    let slots = parts.iter().flat_map(|part| part.as_bytes().chunks(width / each).enumerate());
    let mut cells = Vec::new();
    for (n, slot) in slots {
        match (n < each, slot.trim_ascii()) {
            (true, []) => cells.push(Content::Empty),
            (true, &[character]) => cells.push(Content::of(character.into())?),
            (false, []) => {}
            _ => return None,
        }
    }
    Some(cells)
}

/// A row of pencil marks. What a step has struck out with `-` is still a candidate.
fn of_marks(words: &[&str], size: usize) -> Option<Result<Vec<Content>, Fault>> {
    let has_digits = |word: &str| word.contains(|c| digit(c).is_some());
    let is_annotation =
        |word: &str| word.len() <= 2 && !has_digits(word) && !word.contains(['.', '_', '0']);
    let words =
        words.iter().filter(|word| words.len() <= size || !is_annotation(word)).collect_vec();
    let strays = words.iter().filter(|word| of_word(word).is_none()).count();
    (words.len().abs_diff(size) <= 2 && strays <= size / 4)
        .then(|| words.iter().map(|word| of_word(word).ok_or_else(|| stray(word))).collect())
}

/// One cell, with any letters and signs that point it out. `u4` and `+4` are placed digits.
fn of_word(word: &str) -> Option<Content> {
    if let Ok(character) = word.chars().exactly_one() {
        return Content::of(character).or(may_be_cell(character).then_some(Content::Empty));
    }
    let digits: DigitSet = word.chars().filter_map(digit).collect();
    let is_sound = digits.len() == word.matches(|c: char| c.is_ascii_digit()).count()
        && word.matches(char::is_alphabetic).count() <= 2;
    match digits.only() {
        None if digits.is_empty() => word.chars().all(is_blank).then_some(Content::Empty),
        Some(digit) if is_sound && word.starts_with(['u', '+']) => Some(Content::Placed(digit)),
        _ => is_sound.then(|| Content::listing(digits)),
    }
}

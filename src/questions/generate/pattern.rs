//! The cells to give, as someone draws them.

use crate::board::{Cell, CellSet};

/// A drawing's number of rows, which must be `size` if that is known, and its marked cells.
pub(crate) fn read_pattern(text: &str, size: Option<u8>) -> Result<(u8, CellSet), String> {
    let mut marks = Vec::new();
    for character in text.chars() {
        match character {
            '1'..='9' | 'x' | 'X' | '*' | '#' => marks.push(true),
            '.' | '0' | '_' => marks.push(false),
            '|' | '+' | '-' | ',' | '\u{feff}' => {}
            _ if character.is_whitespace() => {}
            _ => {
                return Err(format!(
                    "The pattern holds {character:?}. Write x or a digit for a given, and . for an empty cell."
                ));
            }
        }
    }
    let count = marks.len();
    let fits = |&rows: &u8| usize::from(rows).pow(2) == count && size.is_none_or(|it| it == rows);
    let Some(rows) = [9, 6, 4, 3].into_iter().find(fits) else {
        let wanted =
            size.map_or("81, 36, 16 or 9".to_owned(), |it| usize::from(it).pow(2).to_string());
        return Err(format!("The pattern has {count} cells, not {wanted}."));
    };
    let cells =
        itertools::iproduct!(1..=rows, 1..=rows).zip(marks).filter(|&(_, is_given)| is_given);
    Ok((rows, cells.filter_map(|((row, column), _)| Cell::new(row, column)).collect()))
}

//! The two lines in which killers are passed around: the forums' numbers, and the short line of arrows.

use itertools::Itertools;

use super::cells::{self, assemble};
use super::found::Found;
use super::{Reading, line, rules};
use crate::board::{Cage, Cell, CellSet, Layout, Rules};
use crate::refusal::Refusal;

/// Each character that points to a neighbour in the same cage, and how far down and right that is.
const ARROWS: [(u8, i8, i8); 8] = [
    (b'<', 0, -1),
    (b'>', 0, 1),
    (b'^', -1, 0),
    (b'v', 1, 0),
    (b'`', -1, -1),
    (b'\'', -1, 1),
    (b',', 1, -1),
    (b'.', 1, 1),
];

/// The killers that a line has as words. They are made of the characters that part other words.
pub fn in_line(text: &str, layout: &Layout) -> Option<Found> {
    if !text.contains([':', '<', '>', '^']) {
        return None;
    }
    let words = || text.split_whitespace().flat_map(fields).map(|word| word.trim_matches('"'));
    let killers = Vec::from_iter(words().filter_map(|word| Some((rules_in(word)?, word))));
    let no_givens = ".".repeat(81);
    let puzzle = |rules: &Result<Rules, Refusal>, givens: &str| -> Reading {
        let layout = rules::added(layout, rules.as_ref().map_err(Refusal::clone)?)?;
        assemble(&cells::of_characters(givens)?, &layout)
    };
    match &killers[..] {
        [] => None,
        [(rules, word)] => {
            // Cells beside it are its givens, unless they are all filled, as in a solution.
            let are_cells = |word: &&str| word.bytes().all(|it| it.is_ascii_digit() || it == b'.');
            let mut grids = words().filter(|word| word.len() == 81).filter(are_cells);
            Some(match grids.find(|cells| cells.contains(['.', '0'])) {
                Some(givens) => puzzle(rules, givens).into(),
                None => line::labelled(puzzle(rules, &no_givens), text, line::span_of(word, text))
                    .into(),
            })
        }
        _ => Some(killers.iter().map(|(rules, _)| puzzle(rules, &no_givens)).collect()),
    }
}

/// The forums' line may stand between commas. In the short line, a comma is an arrow.
fn fields(word: &str) -> impl Iterator<Item = &str> {
    let is_numbered = word.contains(":k:");
    word.split(move |character| is_numbered && matches!(character, ',' | ';' | '|'))
}

/// The rules in a word, if it is one of the two lines.
fn rules_in(word: &str) -> Option<Result<Rules, Refusal>> {
    let (cages, diagonals) = match word.split_once(":k:") {
        Some(("3x3:", numbers)) => (numbered(numbers), false),
        Some(("3x3:d", numbers)) => (numbered(numbers), true),
        _ if is_short_line(word.as_bytes()) => (pointed(word.as_bytes()), false),
        _ => return None,
    };
    Some(cages.map(|cages| Rules { cages, diagonals, ..Rules::default() }))
}

/// A number for each cell: 256 times its cage's sum, plus the cage's id.
fn numbered(list: &str) -> Result<Vec<Cage>, Refusal> {
    let fields = list.trim_end_matches(':').split(':').collect_vec();
    if fields.len() != 81 {
        return Err(fault!("a killer line has 81 numbers, but this one has {}", fields.len()));
    }
    let keyed = Layout::classic().cells().iter().zip(fields).map(|(cell, field)| {
        let number = field.parse::<u16>();
        let number =
            number.map_err(|_| fault!("the killer line has no number for {cell}").at(cell))?;
        Ok((number, (number / 256) as u8))
    });
    Ok(cages(&keyed.collect::<Result<Vec<_>, Refusal>>()?))
}

fn is_short_line(word: &[u8]) -> bool {
    let is_known = |byte: &u8| sum(*byte).is_some() || ARROWS.iter().any(|arrow| arrow.0 == *byte);
    let kinds_of_arrow = b"<>^v".iter().filter(|arrow| word.contains(arrow)).count();
    (72..=90).contains(&word.len()) && kinds_of_arrow > 1 && word.iter().all(is_known)
}

fn sum(character: u8) -> Option<u8> {
    let digit = char::from(character).to_digit(36).filter(|_| !character.is_ascii_lowercase());
    digit.map(|sum| sum as u8)
}

/// A character for each cell: its cage's sum, or an arrow that leads on towards that.
fn pointed(line: &[u8]) -> Result<Vec<Cage>, Refusal> {
    if line.len() != 81 {
        return Err(fault!("a killer line has 81 characters, but this one has {}", line.len()));
    }
    let next = |cell: &Cell| {
        let &(_, down, right) = ARROWS.iter().find(|arrow| arrow.0 == line[cell.index()])?;
        Cell::new(cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(right))
    };
    let keyed = Layout::classic().cells().iter().map(|start| {
        let mut path = std::iter::successors(Some(start), next).take(81);
        let head = path.find_map(|cell| Some((cell.index() as u16, sum(line[cell.index()])?)));
        head.ok_or_else(|| fault!("the arrows from {start} lead to no cage's sum").at(start))
    });
    Ok(cages(&keyed.collect::<Result<Vec<_>, _>>()?))
}

/// The cages of cells that each have a key and a sum. A sum of 0 is no cage.
fn cages(keyed: &[(u16, u8)]) -> Vec<Cage> {
    let cells =
        |key| -> CellSet { Layout::classic().cells().filter(|cell| keyed[cell.index()] == key) };
    let all = keyed.iter().map(|&key| Cage { sum: key.1, cells: cells(key) });
    let once = Layout::classic()
        .cells()
        .iter()
        .zip(all)
        .filter(|(cell, cage)| cage.cells.first() == Some(*cell));
    once.map(|(_, cage)| cage).filter(|cage| cage.sum > 0).collect()
}

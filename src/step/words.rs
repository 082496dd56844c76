//! Phrases that explanations share.

use std::fmt::{Display, Write};

use itertools::Itertools;

use super::Finding;
use crate::board::{Board, CandidateSet, CellSet, Component, ComponentKind, Digit, DigitSet};
use crate::distinct::Distinct;
use crate::sort::Arranged;

/// "a, b and c"
pub(crate) fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " and ")
}

/// "a, b or c"
pub(crate) fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " or ")
}

/// "a and b, c, and d", for items that may be lists themselves.
pub(crate) fn clauses(items: impl IntoIterator<Item: Display>) -> String {
    list(items, ", and ")
}

fn list(items: impl IntoIterator<Item: Display>, last_separator: &str) -> String {
    let mut items = items.into_iter();
    listed(&mut |text| items.next().map(|item| append(text, &item)), last_separator)
}

/// What all lists share. `append_next` adds an item to the text, if there is one left.
fn listed(append_next: &mut dyn FnMut(&mut String) -> Option<()>, last_separator: &str) -> String {
    let (mut text, mut ends) = (String::with_capacity(32), [0; 2]);
    while append_next(&mut text).is_some() {
        ends = [ends[1], text.len()];
        text += ", ";
    }
    let [last_but_one, last] = ends;
    text.truncate(last);
    if last_but_one > 0 {
        text.replace_range(last_but_one..last_but_one + 2, last_separator);
    }
    text
}

/// "two" for 2, and so on.
pub(crate) fn number(count: usize) -> &'static str {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).unwrap_or(&"many")
}

/// "both", "all three"
pub(crate) fn all(count: usize) -> String {
    if count == 2 { "both".to_owned() } else { format!("all {}", number(count)) }
}

/// "rows 2 and 6, and box 4"
pub(crate) fn components(components: impl IntoIterator<Item = Component>) -> String {
    let components = components.into_iter().collect_vec();
    let by_kind = kinds(components.iter().copied()).map(|kind| {
        let numbers = components.iter().filter(|one| one.noun() == kind).map(|one| one.number());
        format!("{} {}", plural(kind, numbers.clone().count()), and(numbers.arranged()))
    });
    let one_of_each = components.iter().map(|one| one.kind()).all_distinct();
    list(by_kind, if one_of_each { " and " } else { ", and " })
}

/// The kinds among these components, in the order in which they are spoken of: row, column, box,
/// diagonal, window.
pub(crate) fn kinds(
    components: impl IntoIterator<Item = Component>,
) -> impl Iterator<Item = &'static str> {
    use ComponentKind::{Box, Column, Diagonal, Row, Window};
    let components = components.into_iter().collect_vec();
    let noun = move |kind| components.iter().find(|one| one.kind() == kind).map(|one| one.noun());
    [Row, Column, Box, Diagonal, Window].into_iter().filter_map(noun)
}

/// "row" for one, and "rows" or "boxes" for more.
pub(crate) fn plural(kind: &str, count: usize) -> String {
    match (count, kind) {
        (1, _) => kind.to_owned(),
        (_, "box") => "boxes".to_owned(),
        _ => format!("{kind}s"),
    }
}

/// "In row 2, 4 fits only in r2c3 or r2c7. In row 6 it fits only in r6c3 or r6c7."
pub(crate) fn fits_only(
    board: &Board,
    digit: Digit,
    components: impl IntoIterator<Item = Component>,
) -> String {
    let mut sentences = components.into_iter().enumerate().map(|(n, component)| {
        let places = or(board.places_in(component, digit));
        match n {
            0 => format!("In {component}, {digit} fits only in {places}."),
            1 => format!("In {component} it fits only in {places}."),
            _ => format!("In {component}, only in {places}."),
        }
    });
    sentences.join(" ")
}

/// "r4c3 and r6c6 see both, so neither can be 4.", where one of `holders` cells has the digit.
pub(crate) fn seen_by(victims: CellSet, holders: usize, digit: Digit) -> String {
    let (see, none) = match victims.len() {
        1 => ("sees", "it can't"),
        2 => ("each see", "neither can"),
        _ => ("each see", "none of them can"),
    };
    let those = if holders == 1 { "it".to_owned() } else { format!("{} of those", all(holders)) };
    format!("{} {see} {those}, so {none} be {digit}.", and(victims))
}

/// The result of a pattern whose words account only for the `argued` victims. On a variant there may be
/// others, which see its cells by different rules.
pub(crate) fn with_onlookers(board: &Board, finding: &Finding, argued: CandidateSet) -> String {
    let others = finding.eliminations - argued;
    if board.layout().is_plain() || others.is_empty() {
        return conclusion(finding);
    }
    let (cells, digits) = (others.cells(), and(others.digits()));
    let see = if cells.has_several() { "see" } else { "sees" };
    format!("{} also {see} every {digits} among those cells. {}", and(cells), conclusion(finding))
}

/// "a 4", "an 8"
pub(crate) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.value() == 8 { "an" } else { "a" })
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: impl Display) -> String {
    let mut text = line(text);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "3 and 8 from r4c5, and 9 from r4c6 and r4c7"
pub(crate) fn removals(victims: &CandidateSet) -> String {
    by_digit(victims, |digits, cells| format!("{} from {}", and(digits), and(cells)))
}

/// "3 and 8 in r4c5, and 9 in r4c6 and r4c7"
pub(crate) fn candidates(candidates: &CandidateSet) -> String {
    by_digit(candidates, |digits, cells| format!("{} in {}", and(digits), and(cells)))
}

/// "r4c5 can't be 3 or 8, and r4c6 and r4c7 can't be 9"
pub(crate) fn denials(victims: &CandidateSet) -> String {
    match victims.cells().only() {
        Some(cell) => format!("{cell} can't be {}", or(victims.digits())),
        None => {
            by_digit(victims, |digits, cells| format!("{} can't be {}", and(cells), or(digits)))
        }
    }
}

fn by_digit(set: &CandidateSet, word: impl Fn(DigitSet, CellSet) -> String) -> String {
    clauses(alike(set).map(|(digits, cells)| word(digits, cells)))
}

/// The digits that are in the same cells, with those cells.
pub(crate) fn alike(set: &CandidateSet) -> impl Iterator<Item = (DigitSet, CellSet)> {
    let mut digits = set.digits();
    std::iter::from_fn(move || {
        let cells = set[digits.first()?];
        let alike = digits.filter(|digit| set[digit] == cells);
        digits -= alike;
        Some((alike, cells))
    })
}

/// The plain wording of a finding's result.
pub(super) fn conclusion(finding: &Finding) -> String {
    match finding.placement {
        Some(placement) => format!("So {} is {}.", placement.cell, placement.digit),
        None => ["Remove ", &removals(&finding.eliminations), "."].concat(),
    }
}

/// The text, in a string that had room for a line from the start.
pub(crate) fn line(words: impl Display) -> String {
    let mut text = String::with_capacity(56);
    append(&mut text, words);
    text
}

pub(crate) fn append(text: &mut String, more: impl Display) {
    write!(text, "{more}").expect("a string takes any text");
}

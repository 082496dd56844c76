//! Phrases that explanations share.

use std::fmt::{Display, Write};

use super::Finding;
use crate::board::{CandidateSet, Digit};

/// "a, b and c"
pub(crate) fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " and ")
}

/// "a, b or c"
pub(crate) fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item: Display>, last_separator: &str) -> String {
    let (mut text, mut items) = (String::with_capacity(32), items.into_iter().peekable());
    while let Some(item) = items.next() {
        if !text.is_empty() {
            text += if items.peek().is_some() { ", " } else { last_separator };
        }
        write!(text, "{item}").expect("a string takes any text");
    }
    text
}

/// "two" for 2, and so on.
pub(crate) fn number(count: usize) -> &'static str {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).unwrap_or(&"many")
}

/// "a 4", "an 8"
pub(crate) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.value() == 8 { "an" } else { "a" })
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "3 and 8 from r4c5, and 9 from r4c6 and r4c7"
pub(crate) fn removals(victims: &CandidateSet) -> String {
    let (mut parts, mut digits) = (Vec::new(), victims.digits());
    while let Some(first) = digits.first() {
        let alike = digits.filter(|digit| victims[digit] == victims[first]);
        parts.push(format!("{} from {}", and(alike), and(victims[first])));
        digits -= alike;
    }
    list(parts, ", and ")
}

/// The plain wording of a finding's result.
pub(super) fn conclusion(finding: &Finding) -> String {
    match finding.placement {
        Some(placement) => format!("So {} is {}.", placement.cell, placement.digit),
        None => format!("Remove {}.", removals(&finding.eliminations)),
    }
}

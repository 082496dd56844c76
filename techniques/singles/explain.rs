use std::fmt::Display;

use super::{Single, SingleKind};
use crate::board::{Board, Candidate, CellSet, Component, Digit, Premise};
use crate::step::words::{a, and, append};
use crate::step::{Explanation, Role};

impl Single {
    pub(super) fn explain(self, board: &Board) -> Explanation {
        let Candidate { cell, digit } = self.candidate;
        match self.premise.premise(board.layout()) {
            Premise::Place { component, .. } if self.kind == SingleKind::FullHouse => {
                let reason =
                    sentence(format_args!("{component} has one empty cell, and lacks one digit."));
                Explanation::new(format!("Full house in {component}"), reason)
                    .mark(Role::Base, [component])
            }
            Premise::Place { component, .. } => hidden(board, component, self.candidate),
            Premise::Cell { .. } => {
                let seen =
                    |digit| (board.grid().cells_with(digit) & board.layout().peers(cell)).first();
                let others = board.layout().digits() - digit;
                let erased = others.filter(|other| seen(other).is_none());
                let reason = if erased.is_empty() {
                    format!("{cell} already sees every digit but one.")
                } else {
                    format!("With {} removed from it, {cell} has one candidate left.", and(erased))
                };
                Explanation::new("Naked single", reason)
                    .mark(Role::Pattern, [cell])
                    .mark(Role::Blocker, others.iter().filter_map(seen))
            }
            Premise::Sum(_) => unreachable!("a sum has no options"),
        }
    }
}

fn hidden(
    board: &Board,
    component: Component,
    Candidate { cell, digit }: Candidate,
) -> Explanation {
    let (blockers, unexplained) = blockers(board, digit, (component.cells() & board.open()) - cell);
    let mut reason = sentence(format_args!("{component} needs {}. ", a(digit)));
    if !unexplained.is_empty() {
        let cells = and(unexplained);
        match blockers.is_empty() {
            true => append(
                &mut reason,
                format_args!("With {digit} removed from {cells}, one place is left."),
            ),
            false => append(&mut reason, format_args!("{digit} has been removed from {cells}. ")),
        }
    }
    let rest = if unexplained.is_empty() { "its empty cells" } else { "the rest" };
    match blockers.len() {
        0 if unexplained.is_empty() => reason += "It has one empty cell.",
        0 => {}
        1 => append(
            &mut reason,
            format_args!("The {digit} in {} rules out all {rest} but one.", and(blockers)),
        ),
        _ => append(
            &mut reason,
            format_args!("The {digit}s in {} rule out all {rest} but one.", and(blockers)),
        ),
    }
    Explanation::new(format!("Hidden single in {component}"), reason)
        .mark(Role::Base, [component])
        .mark(Role::Blocker, blockers)
}

/// A few cells with this digit that rule it out of these, and those of these that none sees.
pub(crate) fn blockers(
    board: &Board,
    digit: Digit,
    mut unexplained: CellSet,
) -> (CellSet, CellSet) {
    let (layout, placed) = (board.layout(), board.grid().cells_with(digit));
    let mut blockers = CellSet::EMPTY;
    while let Some(blocker) =
        placed.iter().max_by_key(|&blocker| (layout.peers(blocker) & unexplained).len())
        && layout.peers(blocker).meets(unexplained)
    {
        blockers |= blocker;
        unexplained -= layout.peers(blocker);
    }
    (blockers, unexplained)
}

/// The start of a reason, with room for the rest of the text: singles are most of a walk-through.
fn sentence(start: impl Display) -> String {
    let mut text = String::with_capacity(160);
    append(&mut text, start);
    text[..1].make_ascii_uppercase();
    text
}

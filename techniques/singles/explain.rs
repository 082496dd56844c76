use super::{Single, SingleKind};
use crate::board::{Board, Candidate, CellSet, Component, Digit, Premise};
use crate::step::say::{Capital, said, say};
use crate::step::words::{A, And};
use crate::step::{Explanation, Role};

impl Single {
    pub(super) fn explain(self, board: &Board) -> Explanation {
        let Candidate { cell, digit } = self.candidate;
        match self.premise.premise(board.layout()) {
            Premise::Place { component, .. } if self.kind == SingleKind::FullHouse => {
                let reason = said![Capital(component), " has one empty cell, and lacks one digit."];
                Explanation::new(said!["Full house in ", component], reason)
                    .mark(Role::Base, [component])
            }
            Premise::Place { component, .. } => hidden(board, component, self.candidate),
            Premise::Cell { .. } => {
                let seen =
                    |digit| (board.grid().cells_with(digit) & board.layout().peers(cell)).first();
                let others = board.layout().digits() - digit;
                let erased = others.filter(|other| seen(other).is_none());
                let reason = if erased.is_empty() {
                    said![cell, " already sees every digit but one."]
                } else {
                    said![
                        "With ",
                        And(erased),
                        " removed from it, ",
                        cell,
                        " has one candidate left."
                    ]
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
    let mut reason = String::with_capacity(160);
    say!(&mut reason, Capital(component), " needs ", A(digit), ". ");
    if !unexplained.is_empty() {
        let cells = And(unexplained);
        match blockers.is_empty() {
            true => {
                say!(&mut reason, "With ", digit, " removed from ", cells, ", one place is left.")
            }
            false => say!(&mut reason, digit, " has been removed from ", cells, ". "),
        }
    }
    let rest = if unexplained.is_empty() { "its empty cells" } else { "the rest" };
    if !blockers.is_empty() {
        let (s, rule) = if blockers.has_several() { ("s", " rule") } else { ("", " rules") };
        say!(
            &mut reason,
            "The ",
            digit,
            s,
            " in ",
            And(blockers),
            rule,
            " out all ",
            rest,
            " but one."
        );
    } else if unexplained.is_empty() {
        reason += "It has one empty cell.";
    }
    Explanation::new(said!["Hidden single in ", component], reason)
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

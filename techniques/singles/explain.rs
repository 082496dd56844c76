use super::{Single, SingleKind};
use crate::board::{Board, Candidate, CellSet, Component, Premise};
use crate::step::words::{a, and, capitalised};
use crate::step::{Explanation, Role};

impl Single {
    pub(super) fn explain(self, board: &Board) -> Explanation {
        let Candidate { cell, digit } = self.candidate;
        match self.premise.premise(board.layout()) {
            Premise::Place { component, .. } if self.kind == SingleKind::FullHouse => {
                let reason =
                    format!("{} has one empty cell, and lacks one digit.", capitalised(component));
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
        }
    }
}

fn hidden(
    board: &Board,
    component: Component,
    Candidate { cell, digit }: Candidate,
) -> Explanation {
    let layout = board.layout();
    let mut unexplained = (component.cells() & board.open()) - cell;
    let mut blockers = CellSet::EMPTY;
    let placed = board.grid().cells_with(digit);
    while let Some(blocker) =
        placed.iter().max_by_key(|&blocker| (layout.peers(blocker) & unexplained).len())
        && layout.peers(blocker).meets(unexplained)
    {
        blockers |= blocker;
        unexplained -= layout.peers(blocker);
    }
    let blocked = match blockers.only() {
        Some(blocker) => format!("The {digit} in {blocker} rules out"),
        None => format!("The {digit}s in {} rule out", and(blockers)),
    };
    let why = match (blockers.is_empty(), unexplained.is_empty()) {
        (true, true) => "It has one empty cell.".to_owned(),
        (false, true) => format!("{blocked} all its empty cells but one."),
        (true, false) => {
            format!("With {digit} removed from {}, one place is left.", and(unexplained))
        }
        (false, false) => format!(
            "{digit} has been removed from {}. {blocked} all the rest but one.",
            and(unexplained)
        ),
    };
    Explanation::new(
        format!("Hidden single in {component}"),
        format!("{} needs {}. {why}", capitalised(component), a(digit)),
    )
    .mark(Role::Base, [component])
    .mark(Role::Blocker, blockers)
}

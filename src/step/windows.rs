//! Introduces the windows that a windoku implies, since nothing on its grid shows them.

use super::{OutlineLine, Role, Step, Target};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Component, ComponentSet, Layout, Premise, Sum,
};

/// The implied windows that a reader has been told of.
#[derive(Default)]
pub(crate) struct Windows(ComponentSet);

impl Windows {
    /// Opens a step with the reason for each implied window that it is the first to use.
    pub fn introduce(&mut self, step: &mut Step) {
        let layout = step.board().layout();
        if !layout.rules().windows {
            return;
        }
        let untold = layout.components_in(ComponentSet::ALL - self.0);
        let new = Vec::from_iter(untold.filter(|&it| it.is_implied() && step.uses(it)));
        for &window in new.iter().rev() {
            self.0 |= window;
            let why = why(window);
            if step.text.contains(&why) {
                continue;
            }
            if step.branches.is_empty() {
                let gap = if step.reason.contains('\n') { "\n" } else { " " };
                step.retell([&why, gap, &step.reason].concat(), step.result.clone());
            } else {
                step.edit_outline(|lines| lines.insert(0, OutlineLine::new(why)));
            }
        }
    }
}

/// The reason for each implied window among these, with a space after it.
pub(crate) fn introduction(components: impl IntoIterator<Item = Component>) -> String {
    components.into_iter().filter(|it| it.is_implied()).map(|window| why(window) + " ").collect()
}

fn why(window: Component) -> String {
    let (lines, span, across) = match window.number() {
        5 => {
            return "Rows 1, 5 and 9 hold each digit three times. The shaded windows leave one of those to columns 2 to 4 and one to \
                    columns 6 to 8, so the nine cells where those rows cross columns 1, 5 and 9 hold it once: they are window 5."
                .to_owned();
        }
        6 => ("Columns", "2 to 4", "rows"),
        7 => ("Columns", "6 to 8", "rows"),
        8 => ("Rows", "2 to 4", "columns"),
        _ => ("Rows", "6 to 8", "columns"),
    };
    format!(
        "{lines} {span} hold each digit three times and their shaded windows twice, so their nine cells in {across} 1, 5 and 9 hold it once: they are {window}."
    )
}

impl Step {
    /// Whether it names a window, or needs two cells to see each other that share nothing else.
    fn uses(&self, window: Component) -> bool {
        if self.text.contains(&window.to_string()) {
            return true;
        }
        let (board, layout) = (self.board(), self.board().layout());
        let (mut marked, mut blockers) =
            (CandidateSet::from_iter(self.eliminations.clone()), CellSet::EMPTY);
        for mark in &self.highlights {
            match mark.target {
                Target::Component { component } if component == window => return true,
                Target::Component { .. } => {}
                Target::Cell { cell } if mark.role == Role::Blocker => blockers |= cell,
                Target::Cell { cell } => marked |= board.candidates_in(cell.into()),
                Target::Candidate(candidate) => marked |= candidate,
            }
        }
        let only_here = |cell: Cell| match window.cells().contains(cell) {
            true => window.cells() - in_plain_sight(layout, cell) - cell,
            false => CellSet::EMPTY,
        };
        let blocked = |premise: &Premise| {
            let scope = premise.scope(layout);
            let blocks = |blocker: Cell, sight: CellSet| {
                board
                    .grid()
                    .get(blocker)
                    .map(|digit| CandidateSet::of(sight, digit))
                    .unwrap_or_default()
            };
            let plainly = blockers.iter().map(|cell| blocks(cell, in_plain_sight(layout, cell)));
            let rest =
                plainly.fold(scope & CandidateSet([board.open(); 9]), |rest, seen| rest - seen);
            blockers.iter().any(|cell| blocks(cell, only_here(cell)).meets(&rest))
        };
        let is_named = |premise: &Premise| matches!(*premise, Premise::Place { component, .. } | Premise::Sum(Sum::Component { component }) if component == window);
        self.premises.iter().any(|premise| is_named(premise) || blocked(premise))
            || marked.iter().any(|Candidate { cell, digit }| only_here(cell).meets(marked[digit]))
    }
}

/// The cells that share a cage with this one, or a component that is drawn.
fn in_plain_sight(layout: &Layout, cell: Cell) -> CellSet {
    let drawn = layout.components_holding(cell).filter(|it| !it.is_implied()).map(Component::cells);
    let cages = layout.rules().cages.iter().map(|cage| cage.cells);
    drawn.chain(cages.filter(|cage| cage.contains(cell))).collect()
}

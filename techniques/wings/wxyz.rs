//! WXYZ-wing: four cells with four digits, of which only z could appear among them twice.
//!
//! Three of the cells, the *body*, share a component. The fourth, the *tip*, has x and z, and sees
//! every x in the body. If the tip isn't z, the body is left with three digits, and so must use z.

use crate::board::{Board, CandidateSet, Cell, CellSet, Component, ComponentKind, Digit, DigitSet};
use crate::simd::vectorised;
use crate::step::words::{a, and, or, seen_by};
use crate::step::{Explanation, Finding, Role};
use crate::techniques::{Collector, Flow, Technique, View};

pub(crate) struct WxyzWing;

#[derive(Clone, Copy)]
struct Wing {
    component: Component,
    body: CellSet,
    tip: Cell,
    x: Digit,
    z: Digit,
}

impl Technique for WxyzWing {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let (bivalue, mut wings) = (view.bivalue(), Vec::new());
        let small = bivalue | view.cells_with_count(3) | view.cells_with_count(4);
        vectorised!(_ => {
            for component in view.layout().components() {
                each_body(view, component.cells() & small, #[inline(always)] |body, digits| {
                    add_wings(view, component, body, digits, bivalue, &mut wings);
                });
            }
        });
        wings.into_iter().filter(|wing| wing.is_simplest(view)).try_for_each(|wing| {
            let finding = Finding::eliminating(CandidateSet::of(wing.victims(view), wing.z))
                .given(wing.body | wing.tip);
            found.offer(view, finding, move |board, finding| wing.explain(board, finding))
        })
    }
}

/// Visits every three of these cells that have four digits between them.
#[inline(always)]
fn each_body(board: &Board, cells: CellSet, mut visit: impl FnMut(CellSet, DigitSet)) {
    let (mut members, mut count) = ([(Cell::from_index(0), DigitSet::EMPTY); 9], 0);
    for cell in cells {
        members[count] = (cell, board.candidates(cell));
        count += 1;
    }
    for (n, third) in members[..count].iter().enumerate().skip(2) {
        for (m, second) in members[..n].iter().enumerate().skip(1) {
            if (second.1 | third.1).len() > 4 {
                continue;
            }
            for first in &members[..m] {
                let digits = first.1 | second.1 | third.1;
                if digits.len() == 4 {
                    visit(CellSet::from(first.0) | second.0 | third.0, digits);
                }
            }
        }
    }
}

#[inline(always)]
fn add_wings(
    board: &Board,
    component: Component,
    body: CellSet,
    digits: DigitSet,
    bivalue: CellSet,
    wings: &mut Vec<Wing>,
) {
    let (layout, tips) =
        (board.layout(), board.places_of_one_and_two(digits).1 & (bivalue - component.cells()));
    for tip in tips & body.iter().map(|cell| layout.peers(cell)).collect::<CellSet>() {
        let [low, high] = board.candidates(tip).pair().expect("it is bivalue");
        let is_restricted = |digit| layout.peers(tip).contains(body & board.places(digit));
        if is_restricted(low) != is_restricted(high) {
            let (x, z) = if is_restricted(low) { (low, high) } else { (high, low) };
            let wing = Wing { component, body, tip, x, z };
            if wing.victims(board).meets(board.places(z)) {
                wings.push(wing);
            }
        }
    }
}

impl Wing {
    #[inline(always)]
    fn holders(self, board: &Board) -> CellSet {
        (self.body & board.places(self.z)) | self.tip
    }

    #[inline(always)]
    fn victims(self, board: &Board) -> CellSet {
        board.layout().common_peers(self.holders(board))
    }

    /// Whether it needs all its cells. A body that lies in both a line and a box counts as the box's.
    fn is_simplest(self, board: &Board) -> bool {
        let smaller = |cell| (board.digits_in(self.body - cell) - self.x).len() <= 2;
        let in_box = board.layout().components_holding(self.body).next();
        let repeats = self.component.kind() != ComponentKind::Box && in_box != Some(self.component);
        !repeats
            && !self
                .body
                .iter()
                .any(|cell| smaller(cell) && board.digits_in(self.body - cell).contains(self.z))
    }

    fn explain(self, board: &Board, finding: &Finding) -> Explanation {
        let Self { component, body, tip, x, z } = self;
        let holders = self.holders(board);
        let reason = format!(
            "{tip} is {}. If it is {x}, then {} can't be. That leaves {}, all in {component}, with only {}, so one of them is {z}. Either way, {} is {}.",
            or(board.candidates(tip)),
            and(body & board.places(x)),
            and(body),
            and(board.digits_in(body) - x),
            or(holders),
            a(z),
        );
        Explanation::new(format!("WXYZ-wing on {z}"), reason)
            .result(seen_by(finding.eliminations()[z], holders.len(), z))
            .mark(Role::Pivot, [tip])
            .mark(Role::Pattern, body)
            .mark_candidates(Role::Pivot, board.candidates_in(tip.into()))
            .mark_candidates(Role::Pattern, board.candidates_in(body))
    }
}

//! Fireworks: a row and a column that cross at a *pivot*, with one *wing* each outside the pivot's box.
//!
//! Take a digit that fits nowhere else in the two lines outside that box. If it is in neither wing,
//! both lines have it inside the box, and so at the pivot. So it is in one of the three cells. Three
//! such digits fill them. So do two digits each for two pivots that share their wings.

use itertools::Itertools;

use crate::board::{Board, CandidateSet, Cell, CellSet, Component, ComponentKind, DigitSet};
use crate::step::words::{and, number};
use crate::step::{Explanation, Finding, Role};
use crate::techniques::{Collector, Flow, Technique, View};

/// Triple and quadruple fireworks.
pub(crate) struct Fireworks;

#[derive(Clone, Copy)]
struct Firework {
    pivot: Cell,
    in_box: Component,
    /// The row and the column, and the wing in each.
    lines: [Component; 2],
    wings: [Cell; 2],
    digits: DigitSet,
}

impl Technique for Fireworks {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let mut doubles: Vec<Firework> = Vec::new();
        for pivot in view.open() {
            for firework in fireworks_at(view, pivot) {
                if firework.digits.len() == 3 {
                    offer(view, vec![firework], found)?;
                    continue;
                }
                let [in_row, in_column] = firework.wings;
                for &other in &doubles {
                    if other.wings == [in_column, in_row] && !other.digits.meets(firework.digits) {
                        offer(view, vec![other, firework], found)?;
                    }
                }
                doubles.push(firework);
            }
        }
        found.spend((view.open().len() + doubles.len().pow(2) / 8) as u64)
    }
}

/// The fireworks of two or three of a pivot's digits.
fn fireworks_at(board: &Board, pivot: Cell) -> Vec<Firework> {
    let (layout, mut fireworks) = (board.layout(), Vec::new());
    let Some(in_box) = layout.component(ComponentKind::Box, pivot) else { return fireworks };
    let lines = layout.lines(pivot);
    let outside = lines.map(|line| line.cells() - in_box.cells());
    let is_confined =
        |digit| outside.iter().all(|&cells| !(board.places(digit) & cells).has_several());
    let confined = board.candidates(pivot).filter(is_confined);
    for size in 2..=confined.len().min(3) {
        for digits in confined.combinations(size) {
            let places: CellSet = digits.iter().map(|digit| board.places(digit)).collect();
            if let [Some(in_row), Some(in_column)] = outside.map(|cells| (cells & places).only()) {
                fireworks.push(Firework {
                    pivot,
                    in_box,
                    lines,
                    wings: [in_row, in_column],
                    digits,
                });
            }
        }
    }
    fireworks
}

/// Offers fireworks that have as many digits as cells.
fn offer(board: &Board, fireworks: Vec<Firework>, found: &mut Collector) -> Flow {
    let (all, mut victims) = (board.layout().digits(), CandidateSet::EMPTY);
    let digits: DigitSet = fireworks.iter().map(|firework| firework.digits).collect();
    for firework in &fireworks {
        victims |= CandidateSet::of(CellSet::from_iter(firework.wings), all - digits);
        victims |= CandidateSet::of(firework.pivot, all - firework.digits);
        victims |= CandidateSet::of(firework.rest_of_box(), firework.digits);
    }
    let premises = fireworks.iter().flat_map(|one| itertools::iproduct!(one.lines, one.digits));
    let finding = Finding::eliminating(victims).given(premises).costing(digits.len() as u32);
    found.offer(board, finding, move |board, finding| explain(board, &fireworks, finding))
}

impl Firework {
    fn cells(self) -> CellSet {
        CellSet::from_iter(self.wings) | self.pivot
    }

    /// The cells of the box that are in neither line.
    fn rest_of_box(self) -> CellSet {
        self.in_box.cells() - self.lines[0].cells() - self.lines[1].cells()
    }

    fn confinement(self) -> String {
        let Self { in_box, lines: [row, column], wings: [in_row, in_column], digits, .. } = self;
        let digits = and(digits);
        format!(
            "Outside {in_box}, the digits {digits} fit in {row} only at {in_row}, and in {column} only at {in_column}."
        )
    }
}

fn explain(board: &Board, fireworks: &[Firework], finding: &Finding) -> Explanation {
    let (first, wings) = (fireworks[0], CellSet::from_iter(fireworks[0].wings));
    let cells: CellSet = fireworks.iter().map(|firework| firework.cells()).collect();
    let digits: DigitSet = fireworks.iter().map(|firework| firework.digits).collect();
    let mut sentences = vec![
        first.confinement(),
        format!(
            "If one of them is in neither cell, the row and the column both have it inside the {}, which holds it only once: at {}, where they cross.",
            first.in_box.noun(),
            first.pivot
        ),
        format!("So {} are among {}.", and(first.digits), and(first.cells())),
    ];
    for second in &fireworks[1..] {
        sentences.push(second.confinement());
        sentences.push(format!("So in the same way they are among {}.", and(second.cells())));
    }
    let count = number(cells.len());
    sentences.push(format!("Those {count} digits fill the {count} cells, one each."));
    for firework in fireworks {
        if finding.eliminations().cells().meets(firework.rest_of_box()) {
            let Firework { in_box, lines: [row, column], digits, .. } = firework;
            sentences.push(format!(
                "None of {} is in both {}, so {in_box} has each of them in {row} or {column}.",
                and(*digits),
                and(wings),
            ));
        }
    }
    let (name, kind) = match fireworks {
        [_] => ("Triple", "triple"),
        _ => ("Quadruple", "quadruple"),
    };
    let title = format!("{name} fireworks on {}", and(digits));
    let mut explanation = Explanation::new(title, sentences.iter().join(" ")).kind(kind);
    for firework in fireworks {
        let in_lines = firework.lines[0].cells() | firework.lines[1].cells();
        let places = CandidateSet::of(in_lines, firework.digits) & *board.all_candidates();
        explanation = explanation
            .mark(Role::Base, firework.lines)
            .mark(Role::Pivot, [firework.pivot])
            .mark_candidates(Role::Pattern, places);
    }
    explanation.mark(Role::Pattern, wings)
}

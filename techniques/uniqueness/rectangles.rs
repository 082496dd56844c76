//! Deadly patterns of four cells, in two rows, two columns and two boxes.

use super::{Deadly, Escape, Shape};
use crate::board::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet};
use crate::techniques::{Collector, Flow, Technique, View};

/// Types 1 to 6: a rectangle with extras in at most two corners, or of only one digit.
pub(crate) struct UniqueRectangle;

/// A rectangle in which one corner's row and column have one of its digits nowhere else.
pub(crate) struct HiddenRectangle;

/// A rectangle that the player's own digits have begun.
pub(crate) struct AvoidableRectangle;

impl Technique for UniqueRectangle {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let layout = view.layout();
        each_rectangle(view, |pair, corners @ [start, ..]| {
            let extras = corners.map(|corner| view.candidates(corner) - pair);
            let is_usable = extras[1..].contains(&DigitSet::EMPTY)
                || DigitSet::from_iter(extras).only().is_some();
            let met_before =
                corners.iter().any(|&corner| corner < start && view.candidates(corner) == pair);
            if !is_usable || met_before || !could_hold(view, corners, pair) {
                return Flow::Continue(());
            }
            let deadly = Deadly::on_pair(view, corners.into_iter().collect(), pair);
            deadly.each_escape(view, |escape| deadly.teach(view, escape, found))?;
            let [_, opposite, one, other] = corners;
            if deadly.roof == CellSet::from(one) | other {
                let ([row, column], [far_row, far_column]) =
                    (layout.lines(start), layout.lines(opposite));
                for digit in pair {
                    let confine = |lines: &[_; 2]| {
                        lines.iter().all(|&line| deadly.cells.contains(view.places_in(line, digit)))
                    };
                    if let Some(lines) =
                        [[row, far_row], [column, far_column]].into_iter().find(confine)
                    {
                        deadly.teach(view, Escape::Diagonal(lines, digit), found)?;
                    }
                }
            }
            Flow::Continue(())
        })
    }
}

impl Technique for HiddenRectangle {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        each_rectangle(view, |pair, corners @ [_, opposite, one, other]| {
            let (cells, [row, column]) =
                (CellSet::from_iter(corners), view.layout().lines(opposite));
            let outside = (row.cells() | column.cells()) - cells;
            for digit in pair {
                // With a second bivalue corner beside the first, it is a unique rectangle of type 4.
                if !view.places(digit).meets(outside)
                    && ![one, other]
                        .into_iter()
                        .any(|corner| pair.contains(view.candidates(corner)))
                    && could_hold(view, corners, pair)
                {
                    let escape = Escape::Corner(Candidate::new(opposite, digit));
                    Deadly::on_pair(view, cells, pair).teach(view, escape, found)?;
                }
            }
            Flow::Continue(())
        })
    }
}

/// Visits each rectangle that has a bivalue corner, and one of its two digits or both in every other.
/// The corners are that one, its opposite, and the two between.
#[inline]
fn each_rectangle(view: &View, mut visit: impl FnMut(DigitSet, [Cell; 4]) -> Flow) -> Flow {
    if !view.allows_uniqueness() {
        return Flow::Continue(());
    }
    for start in view.bivalue() {
        let pair = view.candidates(start);
        let pool: CellSet = pair.iter().map(|digit| view.places(digit)).collect();
        for opposite in view.layout().opposite_corners(start, pool) {
            let [one, other] = start.corners_with(opposite);
            visit(pair, [start, opposite, one, other])?;
        }
    }
    Flow::Continue(())
}

/// Whether no filled cell keeps either digit out of a corner. That a corner has lost one in some
/// other way doesn't matter: the second solution would have to fit only the givens.
fn could_hold(board: &Board, corners: [Cell; 4], pair: DigitSet) -> bool {
    corners.into_iter().all(|corner| {
        let mut lost = (pair - board.candidates(corner)).iter();
        lost.all(|digit| !board.grid().cells_with(digit).meets(board.layout().peers(corner)))
    })
}

impl Technique for AvoidableRectangle {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        if !view.allows_uniqueness() {
            return Flow::Continue(());
        }
        let (layout, grid) = (view.layout(), view.grid());
        // A given can't be swapped, so no corner may be one.
        let free = layout.cells() - view.givens();
        for start in free - view.open() {
            let a = grid.get(start).expect("it is filled");
            for opposite in layout.opposite_corners(start, free) & view.places(a) {
                let [one, other] = start.corners_with(opposite);
                let (b, unfinished) = match [one, other].map(|corner| grid.get(corner)) {
                    [Some(b), Some(same)] if b == same => (b, None),
                    [Some(b), None] if start < one => (b, Some(Candidate::new(other, b))),
                    [None, Some(b)] if start < other => (b, Some(Candidate::new(one, b))),
                    _ => continue,
                };
                let is_bivalue = |cell| view.bivalue().contains(cell);
                if unfinished.is_some_and(|corner| {
                    !(view.all_candidates().contains(corner)
                        && is_bivalue(corner.cell)
                        && is_bivalue(opposite))
                }) {
                    continue;
                }
                let completing = CandidateSet::from_iter(unfinished) | Candidate::new(opposite, a);
                let cells = CellSet::from_iter([start, opposite, one, other]);
                let extras = view.candidates_in(cells) - completing;
                let deadly = Deadly::new(Shape::Avoidable(DigitSet::from(a) | b), cells, extras);
                match (unfinished, deadly.extra_digits.only()) {
                    (None, _) => deadly.teach(view, Escape::OneCell, found)?,
                    (Some(_), Some(digit)) => deadly.teach(view, Escape::OneDigit(digit), found)?,
                    (Some(_), None) => {}
                }
            }
        }
        Flow::Continue(())
    }
}

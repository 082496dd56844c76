//! Uniqueness: patterns that would allow a second solution.
//!
//! A *deadly pattern* is some cells, none of them given, with two digits each, so that whichever way
//! they are filled, the other digit of every cell fills them too. If the givens have one solution,
//! it contains no such pattern, so one of the cells holds an *extra*: a digit from outside the pattern.
//!
//! That is a fact about the solution, so it stays true whatever has been placed or crossed out since.

mod escape;
mod explain;
mod grave;
mod loops;
mod rectangles;

pub(crate) use escape::Escape;
pub(crate) use grave::Bug;
pub(crate) use loops::{UniqueLoop, each_loop};
pub(crate) use rectangles::{AvoidableRectangle, HiddenRectangle, UniqueRectangle};

use crate::board::{Board, CandidateSet, CellSet, DigitSet};

/// A deadly pattern, and the extras that keep it from happening. At least one of those is true.
#[derive(Clone, Copy)]
pub(crate) struct Deadly {
    pub shape: Shape,
    pub cells: CellSet,
    /// The cells that have extras.
    pub roof: CellSet,
    pub extras: CandidateSet,
    pub extra_digits: DigitSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Open cells that would hold these two digits, two to a component. Four make a rectangle.
    Loop(DigitSet),
    /// A rectangle of these two digits, some of whose corners the player has filled.
    Avoidable(DigitSet),
    /// A bivalue universal grave (BUG): all the open cells.
    Grave,
}

impl Deadly {
    #[inline]
    fn new(shape: Shape, cells: CellSet, extras: CandidateSet) -> Self {
        Self { shape, cells, roof: extras.cells(), extras, extra_digits: extras.digits() }
    }

    /// A loop or rectangle on a pair of digits.
    #[inline]
    fn on_pair(board: &Board, cells: CellSet, pair: DigitSet) -> Self {
        let mut deadly = Self::new(Shape::Loop(pair), cells, CandidateSet::EMPTY);
        for cell in cells {
            for digit in board.candidates(cell) - pair {
                deadly.extras[digit] |= cell;
                deadly.extra_digits |= digit;
                deadly.roof |= cell;
            }
        }
        deadly
    }
}

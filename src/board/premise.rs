use serde::Serialize;

use super::{CandidateSet, Cell, Component, Digit, Layout};

/// A fact that a step rests on: one of a few candidates must be true, or some cells have a known sum.
///
/// A step's premises and the rule that no digit repeats are enough to force its conclusions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Premise {
    /// The cell holds one of its candidates or, if it is filled, its digit.
    Cell {
        /// The cell.
        cell: Cell,
    },
    /// The digit goes in one of its places in the component.
    Place {
        /// The row, column or box.
        component: Component,
        /// The digit that it needs.
        digit: Digit,
    },
    /// In a killer, some cells add up to a known sum.
    Sum(Sum),
}

/// Cells whose sum the rules give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Sum {
    /// A cage adds up to its sum.
    Cage {
        /// Its first cell.
        cage: Cell,
    },
    /// A component adds up to 45.
    Component {
        /// The component.
        component: Component,
    },
}

impl Premise {
    /// Every candidate that would meet it, whether still on the board or not. A sum has none: the cells
    /// whose digits matter to it are premises of their own.
    #[inline]
    pub(crate) fn scope(self, layout: &Layout) -> CandidateSet {
        match self {
            Self::Cell { cell } => CandidateSet::of(cell, layout.digits()),
            Self::Place { component, digit } => CandidateSet::of(component.cells(), digit),
            Self::Sum(_) => CandidateSet::EMPTY,
        }
    }
}

impl From<Cell> for Premise {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self::Cell { cell }
    }
}

impl From<(Component, Digit)> for Premise {
    #[inline(always)]
    fn from((component, digit): (Component, Digit)) -> Self {
        Self::Place { component, digit }
    }
}

impl From<Sum> for Premise {
    fn from(sum: Sum) -> Self {
        Self::Sum(sum)
    }
}

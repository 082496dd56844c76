//! Why a puzzle gets no answer.

use serde::{Serialize, Serializer};

use crate::board::{CellSet, Grid};

/// What kind of trouble a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// The text is not a puzzle.
    Unreadable,
    /// A digit repeats in a row, column or box.
    Conflict,
    /// The givens are sound, but the player placed a wrong digit or erased a true candidate.
    Mistake,
    /// Nothing completes the grid.
    NoSolution,
    /// More than one thing does.
    MultipleSolutions,
    /// The reasoning reached the work limit, or was called off.
    WorkLimit,
}

/// Why a puzzle gets no answer. It prints as its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// What kind of trouble it is.
    pub status: Status,
    /// The cause and the place, for a person.
    pub message: String,
    /// The cells at fault.
    #[serde(serialize_with = "listed", skip_serializing_if = "none")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::Cell>"))]
    pub cells: CellSet,
    /// Where there are several solutions, one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Box<Grid>>,
}

impl Refusal {
    pub(crate) fn new(status: Status, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), cells: CellSet::EMPTY, solution: None }
    }

    pub(crate) fn at(self, cells: impl Into<CellSet>) -> Self {
        Self { cells: cells.into(), ..self }
    }
}

fn listed<S: Serializer>(cells: &CellSet, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(*cells)
}

fn none(cells: &CellSet) -> bool {
    cells.is_empty()
}

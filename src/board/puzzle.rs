use super::{CandidateSet, CellSet, Grid, Layout};

/// A position as someone wrote it down, not yet checked. [`Puzzle::validate`] turns it into a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    /// The filled cells that the player wrote, as opposed to the givens.
    pub(crate) placed: CellSet,
    /// The candidates that the player has crossed out.
    pub(crate) erased: CandidateSet,
    pub(crate) label: Option<String>,
}

impl Puzzle {
    /// Its digits, both given and placed.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The text that came with it, such as a name or a rating.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    pub(crate) fn layout(&self) -> &'static Layout {
        self.grid.layout()
    }

    /// The candidates of its empty cells.
    pub(crate) fn candidates(&self) -> CandidateSet {
        self.grid.plain_candidates() - self.erased
    }
}

/// A fresh puzzle with these givens.
impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self { grid, placed: CellSet::EMPTY, erased: CandidateSet::EMPTY, label: None }
    }
}

//! What someone asks for.

use std::ops::RangeInclusive;

use super::{NewVariant, Symmetry};
use crate::board::{CellSet, Layout};
use crate::step::Rating;
use crate::techniques::{Level, Selection};

/// The kind of puzzle that is wanted. The default asks for nothing but a unique solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// The grid that it is on.
    pub layout: Layout,
    /// Further rules for that grid.
    pub variant: Option<NewVariant>,
    /// Its level, as [`Pipeline::effort`](crate::Pipeline::effort) gives it.
    pub level: Option<Level>,
    /// The range of its Explainer rating.
    pub se: Option<RangeInclusive<Rating>>,
    /// The range of its minutes. To stay within it, the puzzle keeps givens that it could spare.
    pub minutes: Option<RangeInclusive<f64>>,
    /// The range of its number of givens.
    pub clues: Option<RangeInclusive<usize>>,
    /// Exactly these cells are given.
    pub pattern: Option<CellSet>,
    /// For each of these, [`Pipeline::needs`](crate::Pipeline::needs) lists one of its techniques
    /// as required. Unless a level or a rating is asked for too, it needs nothing harder.
    pub require: Vec<Selection>,
    /// It can be solved with only these.
    pub techniques: Selection,
    /// The symmetry of its givens.
    pub symmetry: Symmetry,
    /// How many attempts may fail in a row before the request counts as hopeless. Each step
    /// of a climb from a near miss counts as one.
    pub attempts: u64,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            seed: 0,
            layout: Layout::classic().clone(),
            variant: None,
            level: None,
            se: None,
            minutes: None,
            clues: None,
            pattern: None,
            require: Vec::new(),
            techniques: Selection::all(),
            symmetry: Symmetry::None,
            attempts: 300_000,
        }
    }
}

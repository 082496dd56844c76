//! Solves Sudoku the way a person does, and explains every step.
//!
//! ```
//! use ergoku::{Board, Pipeline};
//!
//! let board: Board = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! for step in Pipeline::default().walkthrough(&board)?.steps() {
//!     println!("{}. {}", step.title, step.text);
//! }
//! # Ok::<(), ergoku::Refusal>(())
//! ```

mod board;
mod canonical;
mod diagnosis;
mod formats;
mod generate;
mod grade;
mod hint;
mod lesson;
mod needs;
mod pipeline;
mod random;
mod refusal;
mod render;
#[cfg(feature = "schema")]
mod schema;
mod search;
mod simd;
mod step;
#[path = "../techniques/mod.rs"]
mod techniques;
mod walkthrough;

pub use board::{
    Board, Candidate, CandidateSet, Cell, CellSet, Component, ComponentKind, Digit, DigitSet, Grid,
    Layout, Premise, Puzzle,
};
pub use formats::{Format, read};
pub use generate::{Generator, Impossible, Request, Symmetry};
pub use grade::{Effort, Gem, Ratings};
pub use hint::{Hint, Marks, Reveal};
pub use lesson::Lesson;
pub use needs::{Needs, Required};
pub use pipeline::{Pipeline, Progress};
pub use refusal::{Refusal, Status};
pub use render::Picture;
pub use step::{Highlight, Link, Rating, Role, Step, Target};
pub use techniques::{Level, Selection, UnknownTechnique};
pub use walkthrough::{Passage, Used, Walkthrough};

/// The catalogue, and what it takes to write a technique of your own.
pub mod technique {
    pub use crate::board::Combination;
    pub use crate::step::{Explanation, Finding};
    pub use crate::techniques::{CATALOGUE, Collector, Entry, Family, Flow, Technique, View};
}

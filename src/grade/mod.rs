//! How hard a puzzle is.

mod effort;
mod explainer;

pub use effort::Effort;
pub use explainer::{Gem, Ratings};

//! How hard a puzzle is.

mod effort;

pub use effort::Effort;

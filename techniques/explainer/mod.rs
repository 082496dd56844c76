//! Sudoku Explainer's rules, in its order and with its quirks.

pub(crate) mod uniqueness;

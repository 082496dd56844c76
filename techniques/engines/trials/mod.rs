//! Trials: they suppose a candidate, and look for the shortest way to a contradiction.
//!
//! The nets must find Sudoku Explainer's proofs. Trials serve only the teaching order, and are free
//! to find what is quickest to read.
//!
//! - A `trial` is a position under suppositions.
//! - `trail` follows a supposition, always by the inference that has the shortest proof, and
//!   `patterns` carries it on where singles run out. `further` adds a variant's premises.
//! - `waiting` holds the singles that a trial has yet to place.
//! - `freedom` measures how open a position is, and so what an inference gains.
//! - `search` chooses the candidate to refute and the lemmas on the way, by their `outlook`.
//! - `refutation` is the proof, shrunk to the inferences that it needs.

mod freedom;
mod further;
mod outlook;
mod patterns;
mod refutation;
mod search;
mod trail;
mod trial;
mod waiting;

pub(crate) use refutation::{Ground, Refutation, Rule};
pub(crate) use search::Prover;

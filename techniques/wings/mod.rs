//! Wings: a few cells, one of which holds a certain digit however the rest turns out.

mod xy;

pub(crate) use xy::PivotWing;

//! Wings: a few cells, one of which holds a certain digit however the rest turns out.

mod w;
mod wxyz;
mod xy;

pub(crate) use w::WWing;
pub(crate) use wxyz::WxyzWing;
pub(crate) use xy::PivotWing;

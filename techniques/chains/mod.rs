//! Chains: strong and weak links in turn, which show that one of the two ends is true.

mod chain;
mod explain;

pub(crate) use chain::Chain;

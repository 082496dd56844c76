//! Sweeps: all that some techniques remove from a position, at once and with no steps to show for it.

use super::chains::Chains;
use super::engines::links::refuted;
use super::{Collector, View};
use crate::board::CandidateSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sweep {
    /// Every argument about a single digit, whether a technique has it or not.
    Digits,
    XyChains,
    AlternatingChains,
    /// Grouped chains without almost locked sets.
    Groups,
}

impl Sweep {
    pub fn victims(self, view: &View, found: &mut Collector) -> CandidateSet {
        let chains = match self {
            Self::Digits => return *view.single_digit_victims(),
            Self::XyChains => Chains::XY,
            Self::AlternatingChains => Chains::ALTERNATING,
            Self::Groups => Chains::GROUPED,
        };
        refuted(view, chains.allowed[0], found)
    }
}

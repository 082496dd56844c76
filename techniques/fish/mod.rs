//! Fish: n components, the *bases*, whose places for a digit lie in n others, the *covers*.
//!
//! The bases need n copies of the digit, and each uses up a cover, so the covers have none to spare.
//! A *fin* is a place that spoils this, because no cover has it or two bases share it. Then either
//! a fin is true or the argument holds, so a victim must also see every fin.

mod basic;
mod explain;

pub(crate) use basic::Basic;

use super::{Collector, Flow};
use crate::board::{Board, CandidateSet, CellSet, Component, Digit, Layout};
use crate::step::Finding;

/// A fish of any kind. Its bases and covers are masks of lanes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fish {
    pub digit: Digit,
    layout: &'static Layout,
    bases: u32,
    covers: u32,
    fins: CellSet,
}

impl Fish {
    #[inline]
    pub fn bases(self) -> impl Iterator<Item = Component> + Clone {
        self.layout.in_lanes(self.bases)
    }

    #[inline]
    pub fn covers(self) -> impl Iterator<Item = Component> + Clone {
        self.layout.in_lanes(self.covers)
    }

    /// The cells that can't hold the digit. A place in two covers is one, since it would use up both.
    #[inline]
    pub fn victims(self) -> CellSet {
        let (in_bases, _) = once_and_twice(self.bases());
        let (in_covers, in_two_covers) = once_and_twice(self.covers());
        ((in_covers - in_bases) | in_two_covers) & self.layout.common_peers(self.fins)
    }

    #[inline]
    pub fn finding(self) -> Finding {
        Finding::eliminating(CandidateSet::of(self.victims(), self.digit))
            .given(self.bases().map(|base| (base, self.digit)))
    }

    fn size(self) -> usize {
        self.bases.count_ones() as usize
    }

    fn offer(self, board: &Board, cost: u32, found: &mut Collector) -> Flow {
        let finding = self.finding().costing(cost);
        found.offer(board, finding, move |board, finding| self.explain(board, finding))
    }
}

/// The cells that are in at least one of these components, and those in at least two.
#[inline]
fn once_and_twice(components: impl Iterator<Item = Component>) -> (CellSet, CellSet) {
    components
        .map(Component::cells)
        .fold(Default::default(), |(once, twice), cells| (once | cells, twice | (once & cells)))
}

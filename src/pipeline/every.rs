//! All that some techniques find in one position.

use std::cmp::Reverse;

use super::Run;
use crate::board::{Candidate, CandidateSet};
use crate::refusal::Refusal;
use crate::sort::Arrange;
use crate::step::{Deduction, Detail};
use crate::techniques::Entry;

/// It can prove almost every candidate false, at great length, and would swamp the rest.
const LAST_RESORT: &str = "nested-forcing-chain";

impl Run<'_> {
    /// [`Self::every_step`] of the whole pipeline, for a list that is shown in so much detail.
    pub fn list(mut self, detail: Detail) -> Result<Vec<Deduction>, Refusal> {
        (self.collector.are_shown, self.collector.detail) = (true, detail);
        self.every_step(self.pipeline.entries())
    }

    /// Their findings, easiest first, without those that settle nothing more than an easier one does.
    pub fn every_step<'e>(
        &mut self,
        entries: impl IntoIterator<Item = &'e Entry>,
    ) -> Result<Vec<Deduction>, Refusal> {
        let board = self.board.clone();
        let (mut inspection, mut steps, mut told) = (self.inspect(), Vec::new(), Vec::new());
        let mut settled = CandidateSet::EMPTY;
        for entry in entries {
            if entry.id == LAST_RESORT && !steps.is_empty() {
                continue;
            }
            let found = inspection.gather_beyond(entry, settled)?;
            found.arrange_by_cached_key(|it| {
                (it.finding.cost, Reverse(it.finding.settles(&board).iter().count()))
            });
            for deduction in found.drain(..) {
                let own = deduction.finding.settles(&board);
                if !(own - settled).is_empty() || !is_within_one(&own, &told) {
                    settled |= own;
                    told.push(own);
                    steps.push(deduction);
                }
            }
        }
        Ok(steps)
    }
}

fn is_within_one(set: &CandidateSet, others: &[CandidateSet]) -> bool {
    let Some(Candidate { cell, digit }) = set.iter().next() else { return !others.is_empty() };
    others.iter().any(|other| other[digit].contains(cell) && (*set - *other).is_empty())
}

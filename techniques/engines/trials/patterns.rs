//! What carries a trial on where singles run out: facts, intersections and pairs.

use std::sync::Arc;

use super::refutation::{Ground, common_rivals};
use super::trail::Trail;
use super::trial::Trial;
use crate::board::CandidateSet;
use crate::techniques::Flow;
use crate::techniques::intersections::LockedCandidates;
use crate::techniques::subsets::{Hidden, Naked};

impl Trail<'_> {
    /// Removes what the patterns rule out, and says whether that is anything.
    pub(super) fn add_patterns(&mut self, trial: &mut Trial) -> bool {
        let patterns = self.patterns(trial).into_iter();
        patterns.fold(false, |any, ground| self.strike(trial, ground).is_some() | any)
    }

    /// The facts and intersections that remove something, or else the pairs that do.
    pub(super) fn patterns(&mut self, trial: &Trial) -> Vec<Ground> {
        let (board, mut grounds) = (&trial.board, self.narrowed_facts(trial));
        let add = |grounds: &mut Vec<Ground>, ground| {
            grounds.push(ground);
            Flow::Continue(())
        };
        for kind in [LockedCandidates::Pointing, LockedCandidates::Claiming] {
            let _ = kind.each(board, |locked| add(&mut grounds, Ground::Locked(locked)));
        }
        if grounds.is_empty() {
            let _ = Naked(2).each(board, |pair| add(&mut grounds, Ground::NakedPair(pair)));
            let _ = Hidden(2).each(board, |pair| add(&mut grounds, Ground::HiddenPair(pair)));
        }
        self.work += 4;
        grounds
    }

    /// The facts whose last options have a rival in common, or that have none and so deny their condition.
    fn narrowed_facts(&self, trial: &Trial) -> Vec<Ground> {
        let (layout, open) = (self.start.layout(), trial.board.all_candidates());
        let narrowed = (0..).zip(self.facts).filter_map(|(number, fact)| {
            let left = match trial.options_of(fact) {
                Some(left) => common_rivals(layout, &left)?.meets(open).then_some(left)?,
                None => {
                    let is_lost = !fact.one_of.meets(&(*open | trial.placed));
                    (open.contains(fact.when?) && is_lost).then_some(CandidateSet::EMPTY)?
                }
            };
            Some(Ground::Narrowed(number, Arc::new(left)))
        });
        narrowed.collect()
    }
}

//! Forcing chains through cages: suppose a candidate, and follow singles and sums to a contradiction.

mod explain;
mod plan;
mod refutation;
mod rule;
mod trial;

use crate::techniques::cages::{open_cages, totals_in};
use crate::techniques::{Collector, Flow, Technique, View};
use plan::{Plan, Planner};
use refutation::Refutation;
use trial::Prover;

pub(crate) struct CageForcingChain;

/// How many of the most promising plans are written out, to choose one from.
const SHORTLIST: usize = 4;

impl Technique for CageForcingChain {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let totals = totals_in(view);
        let prover = Prover { totals: open_cages(view).chain(totals.clone()).collect() };
        let lists_all = found.lists_all();
        let mut planner = Planner::new(view, totals, &mut found.meter);
        let plans = planner.plain();
        let written_out = |plan: &Plan| {
            Vec::from_iter(plan.suppositions.iter().filter_map(|&it| prover.refute(view, it, &[])))
        };
        let refutations = if plans.is_empty() {
            let nested = planner.nested();
            Vec::from_iter(nested.and_then(|(it, lemmas)| prover.refute(view, it, &lemmas)))
        } else if lists_all {
            plans.iter().filter(|plan| plan.suppositions.len() == 1).flat_map(written_out).collect()
        } else {
            let length_for_gain = |(chains, gain): &(Vec<Refutation>, u32)| {
                100 * chains.iter().map(|chain| chain.length() + 2).sum::<u32>() / gain.max(&1)
            };
            let shortlist = plans.iter().take(SHORTLIST).map(|plan| (written_out(plan), plan.gain));
            let shortlist = shortlist.filter(|(chains, _)| !chains.is_empty());
            shortlist.min_by_key(length_for_gain).map(|(chains, _)| chains).unwrap_or_default()
        };
        found.spend(0)?;
        refutations.into_iter().try_for_each(|refutation| refutation.offer(view, found))
    }
}

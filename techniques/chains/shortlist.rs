//! Chooses which of many overlapping chains to offer.

use std::cmp::Reverse;

use super::chain::Chain;
use super::graph::{Graph, Layer};
use crate::board::{Board, CandidateSet};
use crate::step::Finding;
use crate::techniques::{Collector, Flow, Want};

/// Chains that wait to be offered, and the candidates that earlier ones have accounted for.
pub(crate) struct Shortlist<'a> {
    board: &'a Board,
    waiting: Vec<(Finding, CandidateSet, Chain)>,
    removed: CandidateSet,
}

impl<'a> Shortlist<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, waiting: Vec::new(), removed: CandidateSet::EMPTY }
    }

    /// Takes a chain in its strongest form, and gives its cost.
    pub fn add(&mut self, chain: Chain) -> u32 {
        let (chain, finding) = chain.at_its_best(self.board);
        let rivals = |placed| self.board.layout().rivals(placed);
        let victims = finding.placement.map_or(finding.eliminations, rivals);
        self.waiting.push((finding, victims & *self.board.all_candidates(), chain));
        finding.cost
    }

    /// Offers the chains that remove something new: the cheapest first, and of equals the one that does most.
    pub fn offer(&mut self, graph: &Graph, found: &mut Collector) -> Flow {
        // Removing one end of a plain strong link leaves a single.
        let plain = &graph.nodes[..graph.extent(Layer::Places).nodes];
        let mut fragile = CandidateSet::EMPTY;
        plain.iter().for_each(|node| fragile[node.digit] |= node.cells);
        self.waiting.sort_by_cached_key(|(finding, victims, _)| {
            (finding.cost, Reverse(victims.len() + 4 * (*victims & fragile).len()))
        });
        for (finding, victims, chain) in self.waiting.drain(..) {
            if finding.cost <= found.ceiling() && !(victims - self.removed).is_empty() {
                self.removed |= victims;
                found.offer(self.board, finding, move |board, finding| {
                    chain.explain(board, finding)
                })?;
            }
        }
        if found.want() != Want::All {
            // A later, cheaper chain may replace these.
            self.removed = CandidateSet::EMPTY;
        }
        Flow::Continue(())
    }
}

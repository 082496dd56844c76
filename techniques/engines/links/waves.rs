//! Follows every chain of a position at once.
//!
//! Every candidate is assumed true, so its rivals are false. A *wave* then takes all those
//! assumptions across one strong link and one weak link. An assumption is *refuted* when a wave makes
//! one of its own rivals true, and the first wave to do so gives the length of its shortest chain.
//! Only then is a chain traced, backwards.

use std::cmp::Reverse;

use fearless_simd::Simd;
use itertools::Itertools;

use super::assumptions::{Assumptions, Batch};
use super::graph::{Extent, Graph, Span};
use super::link::{Basis, Node, StrongLink, cost, least_cost};
use super::sources::LinkKind;
use crate::board::Board;
use crate::simd::vectorised;

/// The links that a kind of chain may use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Allowed {
    /// Its strong links, in the graph's order.
    pub strong: &'static [LinkKind],
    /// Whether two candidates of a cell make a weak link, as two places of a digit always do.
    pub weak_in_cells: bool,
}

impl Allowed {
    /// The last kind of strong link that it needs.
    pub fn last_kind(self) -> LinkKind {
        self.strong[self.strong.len() - 1]
    }
}

/// What each assumption implies about each node, wave by wave.
pub(crate) struct Waves<'a> {
    board: &'a Board,
    graph: &'a Graph,
    allowed: Allowed,
    /// A bit for each kind of strong link that is allowed.
    kinds: u8,
    extent: Extent,
    /// For each wave, the assumptions that make each node false, and then those that make it true.
    history: Vec<Assumptions>,
    /// How many strong links the waves have crossed.
    pub length: usize,
    refuted: Assumptions,
    /// The assumptions that the last wave refuted.
    pub just_refuted: Assumptions,
}

impl<'a> Waves<'a> {
    pub fn new(board: &'a Board, graph: &'a Graph, batch: &Batch, allowed: Allowed) -> Self {
        Self::from(board, graph, allowed, rivals(board, graph, batch, allowed))
    }

    /// Waves that start from the assumptions that make each node false.
    pub fn from(
        board: &'a Board,
        graph: &'a Graph,
        allowed: Allowed,
        mut history: Vec<Assumptions>,
    ) -> Self {
        let extent = graph.extent(allowed.last_kind());
        history.resize(2 * extent.nodes, Assumptions::NONE);
        let (refuted, just_refuted) = (Assumptions::NONE, Assumptions::NONE);
        let kinds = allowed.strong.iter().map(|&kind| 1 << kind as u8).sum();
        Self { board, graph, allowed, kinds, extent, history, length: 0, refuted, just_refuted }
    }

    /// Roughly the steps of search in one wave.
    pub fn work(&self) -> u64 {
        (self.extent.nodes + self.extent.weak_in_components) as u64 / 4
    }

    /// Sends one more wave, and says whether it got any further.
    pub fn advance(&mut self) -> bool {
        let (graph, allowed, extent, count) =
            (self.graph, self.allowed, self.extent, self.extent.nodes);
        if self.length > 0 {
            self.history.extend_from_within(2 * (self.length - 1) * count..);
        }
        let (earlier, latest) = self.history.split_at_mut(2 * self.length * count);
        let (off, on) = latest.split_at_mut(count);
        let (progress, refuted) = vectorised!(_ => {
            if !earlier.is_empty() {
                cross(&graph.weak_in_components[..extent.weak_in_components], on, off);
                if allowed.weak_in_cells {
                    cross(&graph.weak_in_cells[..extent.weak_in_cells], on, off);
                }
            }
            for &kind in allowed.strong {
                cross(graph.strong_in(kind), off, on);
            }
            let rivals = earlier.get(..count).unwrap_or(off);
            let mut refuted = Assumptions::NONE;
            for (&on, &rivals) in on.iter().zip(rivals) {
                refuted |= on & rivals;
            }
            (!earlier.ends_with(on), refuted)
        });
        self.length += 1;
        (self.just_refuted, self.refuted) = (refuted - self.refuted, refuted);
        progress
    }

    /// The assumptions that make a node false, ready for the strong link with this number.
    #[inline(always)]
    fn off(&self, link: usize, node: usize) -> Assumptions {
        self.history[2 * link * self.extent.nodes + node]
    }

    /// The assumptions that make a node true with the strong link of this number, or sooner.
    #[inline(always)]
    fn on(&self, link: usize, node: usize) -> Assumptions {
        self.history[(2 * link + 1) * self.extent.nodes + node]
    }

    /// Each node, and the assumptions that make it true so far.
    pub fn conclusions(&self) -> impl Iterator<Item = (usize, Node, Assumptions)> {
        let on = &self.history[self.history.len() - self.extent.nodes..];
        self.graph.nodes.iter().zip(on).enumerate().map(|(n, (&node, &on))| (n, node, on))
    }

    /// Each node, and the assumptions that the last wave was the first to make it true for.
    pub fn just_reached(&self) -> impl Iterator<Item = (usize, Assumptions)> {
        let before = |n| self.length.checked_sub(2).map_or(Assumptions::NONE, |it| self.on(it, n));
        self.conclusions().map(move |(n, _, on)| (n, on - before(n)))
    }

    /// The nodes at which the last wave refuted assumptions, and those assumptions.
    fn ends(&self) -> impl Iterator<Item = (usize, Assumptions)> {
        let ends =
            self.conclusions().map(|(n, _, on)| (n, on & self.off(0, n) & self.just_refuted));
        ends.filter(|(_, assumptions)| assumptions.any())
    }

    /// Chains that between them refute all that the last wave did, from either end.
    /// Those that would cost more than `ceiling` are left out, and `visit` gives the next ceiling.
    pub fn chains(&self, mut ceiling: u32, mut visit: impl FnMut(Vec<StrongLink>) -> u32) {
        // A chain that can't be made cheaper needn't be traced again from its other end.
        let mut settled: Vec<(Node, Assumptions)> = Vec::new();
        for (end, mut assumptions) in self.ends() {
            for &(_, served) in settled.iter().filter(|(node, _)| *node == self.graph.nodes[end]) {
                assumptions = assumptions - served;
            }
            while assumptions.any() {
                let (chain, served) = self.trace(end, assumptions, ceiling);
                assumptions = assumptions - served;
                if let Some(chain) = chain {
                    if cost(&chain) == least_cost(self.length) {
                        settled.push((chain[0].off, served));
                    }
                    ceiling = visit(chain);
                }
            }
        }
    }

    /// A chain by which as many of these assumptions as may be make a node true, and which they are.
    /// At each turn it takes the smallest set.
    pub fn trace(
        &self,
        end: usize,
        mut assumptions: Assumptions,
        ceiling: u32,
    ) -> (Option<Vec<StrongLink>>, Assumptions) {
        let (graph, mut cost) = (self.graph, least_cost(self.length));
        let mut links: Vec<StrongLink> = Vec::with_capacity(self.length);
        vectorised!(simd => {
            for link in (0..self.length).rev() {
                let mut best = Choice::NONE;
                match links.last() {
                    Some(next) => self.each_excluded(simd, next.off, #[inline(always)] |on| {
                        self.consider(link, on, assumptions, &mut best);
                    }),
                    None => self.consider(link, end, assumptions, &mut best),
                }
                let Choice { rank: (size, _), off, source, on } = best;
                assert!(size != u8::MAX, "every wave has one behind it");
                assumptions = assumptions & self.off(link, off);
                cost += u32::from(size) - 1;
                if cost > ceiling {
                    return (None, assumptions);
                }
                let basis = graph.sources[source].basis();
                links.push(StrongLink { off: graph.nodes[off], basis, on: graph.nodes[on] });
            }
            links.reverse();
            (Some(links), assumptions)
        })
    }

    /// Tries the strong links that end at a node as the chain's link of this number.
    #[inline(always)]
    fn consider(&self, link: usize, on: usize, assumptions: Assumptions, best: &mut Choice) {
        if !(self.on(link, on) & assumptions).any() {
            return;
        }
        for (source, Span { kind, size, .. }) in self.graph.sources_of(on) {
            if size > best.rank.0 || !self.allows(kind) {
                continue;
            }
            for off in self.graph.members(source) {
                let served = (self.off(link, off) & assumptions).len();
                let rank = (size, Reverse(served));
                if (served > 0) & (off != on) & (rank < best.rank) {
                    *best = Choice { rank, off, source, on };
                }
            }
        }
    }

    /// Loops of two sets that refute assumptions at the third wave. Such an assumption takes a digit from
    /// one set, and the chain goes round through the other and back to put that digit in again.
    pub fn loops_of_two(&self, mut visit: impl FnMut(Vec<StrongLink>)) {
        let (graph, layout) = (self.graph, self.board.layout());
        for (end, assumptions) in self.ends() {
            for (one, basis) in self.sources_of(end) {
                let linked = || {
                    graph.members(one).filter(|&n| n != end && (self.off(2, n) & assumptions).any())
                };
                for [entry, exit] in linked().map(|n| graph.nodes[n]).array_combinations() {
                    let back = StrongLink { off: entry, basis, on: exit };
                    let mut close = |off| {
                        for (_, basis) in self.sources_of(off) {
                            let on = Node::within(self.board, basis.set(), entry.digit);
                            if !on.cells.is_empty() && entry.excludes(on, layout) {
                                visit(vec![back, StrongLink { off: graph.nodes[off], basis, on }]);
                            }
                        }
                    };
                    vectorised!(simd => self.each_excluded(simd, exit, &mut close));
                }
            }
        }
    }

    #[inline(always)]
    fn allows(&self, kind: LinkKind) -> bool {
        self.kinds >> kind as u8 & 1 == 1
    }

    #[inline(always)]
    fn sources_of(&self, node: usize) -> impl Iterator<Item = (usize, Basis)> {
        let sources = self.graph.sources_of(node).filter(|(_, span)| self.allows(span.kind));
        sources.map(|(source, _)| (source, self.graph.sources[source].basis()))
    }

    #[inline(always)]
    fn each_excluded<S: Simd>(&self, simd: S, node: Node, visit: impl FnMut(usize)) {
        let Self { board, graph, allowed, extent, .. } = self;
        graph.each_excluded(simd, board, node, allowed.weak_in_cells, extent.nodes, visit);
    }
}

/// The best strong link so far for one place in a chain: the smallest, and then the one that serves most assumptions.
#[derive(Clone, Copy)]
struct Choice {
    rank: (u8, Reverse<u32>),
    off: usize,
    source: usize,
    on: usize,
}

impl Choice {
    const NONE: Self = Self { rank: (u8::MAX, Reverse(0)), off: 0, source: 0, on: 0 };
}

/// For each node, the assumptions that rule it out. There is room after them for several waves.
pub(super) fn rivals(
    board: &Board,
    graph: &Graph,
    batch: &Batch,
    allowed: Allowed,
) -> Vec<Assumptions> {
    let nodes = graph.extent(allowed.last_kind()).nodes;
    let mut rivals = Vec::with_capacity(12 * nodes);
    rivals.extend_from_slice(&batch.rivals[..nodes]);
    if allowed.weak_in_cells {
        for (rivals, &node) in rivals.iter_mut().zip(&graph.nodes) {
            batch.add_cell_mates(rivals, board, node);
        }
    }
    rivals
}

/// Crosses links both ways: from false to true for strong ones, and from true to false for weak.
#[inline(always)]
fn cross(links: &[[u32; 2]], from: &[Assumptions], to: &mut [Assumptions]) {
    let from = &from[..to.len()];
    for &[one, other] in links {
        to[one as usize] |= from[other as usize];
        to[other as usize] |= from[one as usize];
    }
}

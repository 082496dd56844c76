//! Follows every chain of a position at once.
//!
//! Each suspect is assumed true, so its rivals are false. A wave then crosses one strong link and
//! one weak link. A suspect falls when a wave makes one of its own rivals true, and the first wave
//! to do so gives the length of its shortest chain. Only then is a chain traced, backwards.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bridges::Layer;
use super::chain::{Basis, Chain, Node, StrongLink};
use super::graph::{Extent, Graph};
use super::suspects::{LineUp, Suspects};
use crate::board::Board;
use crate::simd::vectorised;

/// The links that a kind of chain may use.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Its strong links, in the graph's order.
    pub layers: &'static [Layer],
    /// Whether two candidates of a cell make a weak link, as two places of a digit always do.
    pub weak_in_cells: bool,
}

impl Rules {
    /// The last layer that it needs.
    pub fn reach(self) -> Layer {
        self.layers[self.layers.len() - 1]
    }
}

/// What each suspect implies about each node, wave by wave.
pub(crate) struct Waves<'a> {
    board: &'a Board,
    graph: &'a Graph,
    rules: Rules,
    extent: Extent,
    /// For each wave, the suspects that make each node false, and then those that make it true.
    history: Vec<Suspects>,
    /// How many strong links the waves have crossed.
    pub length: usize,
    fallen: Suspects,
    /// The suspects that the last wave brought down.
    pub falling: Suspects,
}

impl<'a> Waves<'a> {
    pub fn new(board: &'a Board, graph: &'a Graph, line_up: &LineUp, rules: Rules) -> Self {
        let extent = graph.extent(rules.reach());
        let mut history = Vec::with_capacity(12 * extent.nodes);
        history.extend_from_slice(&line_up.rivals[..extent.nodes]);
        if rules.weak_in_cells {
            for (rivals, &node) in history.iter_mut().zip(&graph.nodes) {
                line_up.enrol_cell_mates(rivals, board, node);
            }
        }
        history.resize(2 * extent.nodes, Suspects::NONE);
        let (fallen, falling) = (Suspects::NONE, Suspects::NONE);
        Self { board, graph, rules, extent, history, length: 0, fallen, falling }
    }

    /// Roughly the steps of search in one wave.
    pub fn work(&self) -> u64 {
        (self.extent.nodes + self.extent.weak_in_components) as u64 / 4
    }

    /// Sends one more wave, and says whether it got any further.
    pub fn advance(&mut self) -> bool {
        let (graph, rules, extent, count) =
            (self.graph, self.rules, self.extent, self.extent.nodes);
        if self.length > 0 {
            self.history.extend_from_within(2 * (self.length - 1) * count..);
        }
        let (earlier, latest) = self.history.split_at_mut(2 * self.length * count);
        let (off, on) = latest.split_at_mut(count);
        let (progress, accused) = vectorised!(_ => {
            if !earlier.is_empty() {
                cross(&graph.weak_in_components[..extent.weak_in_components], on, off);
                if rules.weak_in_cells {
                    cross(&graph.weak_in_cells[..extent.weak_in_cells], on, off);
                }
            }
            for &layer in rules.layers {
                cross(graph.strong_in(layer), off, on);
            }
            let rivals = earlier.get(..count).unwrap_or(off);
            let mut accused = Suspects::NONE;
            for (&on, &rivals) in on.iter().zip(rivals) {
                accused |= on & rivals;
            }
            (!earlier.ends_with(on), accused)
        });
        self.length += 1;
        (self.falling, self.fallen) = (accused - self.fallen, accused);
        progress
    }

    /// The suspects that make a node false, ready for the strong link with this number.
    #[inline(always)]
    fn off(&self, link: usize, node: usize) -> Suspects {
        self.history[2 * link * self.extent.nodes + node]
    }

    /// The suspects that make a node true with the strong link of this number, or sooner.
    #[inline(always)]
    fn on(&self, link: usize, node: usize) -> Suspects {
        self.history[(2 * link + 1) * self.extent.nodes + node]
    }

    /// Each node, and the suspects that make it true so far.
    pub fn conclusions(&self) -> impl Iterator<Item = (usize, Node, Suspects)> {
        let on = &self.history[self.history.len() - self.extent.nodes..];
        self.graph.nodes.iter().zip(on).enumerate().map(|(n, (&node, &on))| (n, node, on))
    }

    /// The nodes at which the last wave brought suspects down, and those suspects.
    fn ends(&self) -> impl Iterator<Item = (usize, Suspects)> {
        let ends = self.conclusions().map(|(n, _, on)| (n, on & self.off(0, n) & self.falling));
        ends.filter(|(_, suspects)| suspects.any())
    }

    /// Chains that between them bring down all who fell to the last wave, from either end.
    /// Those that would cost more than `ceiling` are left out, and `visit` gives the next ceiling.
    pub fn chains(&self, mut ceiling: u32, mut visit: impl FnMut(Chain) -> u32) {
        // A chain that can't be made cheaper needn't be traced again from its other end.
        let mut settled: Vec<(Node, Suspects)> = Vec::new();
        for (end, mut suspects) in self.ends() {
            for &(_, served) in settled.iter().filter(|(node, _)| *node == self.graph.nodes[end]) {
                suspects = suspects - served;
            }
            while suspects.any() {
                let (chain, served) = self.trace(end, suspects, ceiling);
                suspects = suspects - served;
                if let Some(chain) = chain {
                    if chain.cost() == Chain::least_cost(self.length) {
                        settled.push((chain.ends()[0], served));
                    }
                    ceiling = visit(chain);
                }
            }
        }
    }

    /// A chain by which as many of these suspects as may be make a node true, and which they are.
    /// At each turn it takes the smallest set.
    pub fn trace(
        &self,
        end: usize,
        mut suspects: Suspects,
        ceiling: u32,
    ) -> (Option<Chain>, Suspects) {
        let (graph, mut cost) = (self.graph, Chain::least_cost(self.length));
        let mut links: Vec<StrongLink> = Vec::with_capacity(self.length);
        for link in (0..self.length).rev() {
            let mut best = None;
            let mut consider = |on: usize| {
                if !(self.on(link, on) & suspects).any() {
                    return;
                }
                for (bridge, basis) in self.bridges_of(on) {
                    for off in graph.members(bridge).filter(|&off| off != on) {
                        let served = self.off(link, off) & suspects;
                        if served.any() {
                            let rank = (basis.size(), Reverse(served.len()));
                            if best.is_none_or(|(best, _)| rank < best) {
                                best = Some((rank, (off, basis, on)));
                            }
                        }
                    }
                }
            };
            match links.last() {
                Some(next) => self.each_excluded(next.off, consider),
                None => consider(end),
            }
            let (_, (off, basis, on)) = best.expect("every wave has one behind it");
            suspects = suspects & self.off(link, off);
            cost += basis.size() as u32 - 1;
            if cost > ceiling {
                return (None, suspects);
            }
            links.push(StrongLink { off: graph.nodes[off], basis, on: graph.nodes[on] });
        }
        links.reverse();
        (Some(Chain { links, is_loop: false }), suspects)
    }

    /// Loops of two sets that bring down suspects of the third wave. Such a suspect takes a digit from
    /// one set, and the chain goes round through the other and back to put that digit in again.
    pub fn loops_of_two(&self, mut visit: impl FnMut(Chain)) {
        let (graph, layout) = (self.graph, self.board.layout());
        for (end, suspects) in self.ends() {
            for (one, basis) in self.bridges_of(end) {
                let linked = || {
                    graph.members(one).filter(|&n| n != end && (self.off(2, n) & suspects).any())
                };
                for [entry, exit] in linked().map(|n| graph.nodes[n]).array_combinations() {
                    let back = StrongLink { off: entry, basis, on: exit };
                    self.each_excluded(exit, |off| {
                        for (_, basis) in self.bridges_of(off) {
                            let on = Node::within(self.board, basis.set(), entry.digit);
                            if !on.cells.is_empty() && entry.excludes(on, layout) {
                                let out = StrongLink { off: graph.nodes[off], basis, on };
                                visit(Chain { links: vec![back, out], is_loop: true });
                            }
                        }
                    });
                }
            }
        }
    }

    #[inline(always)]
    fn bridges_of(&self, node: usize) -> impl Iterator<Item = (usize, Basis)> {
        let allowed =
            self.graph.bridges_of(node).filter(|(_, layer)| self.rules.layers.contains(layer));
        allowed.map(|(bridge, _)| (bridge, self.graph.bridges[bridge].basis()))
    }

    fn each_excluded(&self, node: Node, mut visit: impl FnMut(usize)) {
        self.graph.each_excluded(self.board, node, self.rules.weak_in_cells, &mut |other| {
            if other < self.extent.nodes {
                visit(other);
            }
        });
    }
}

/// Crosses links both ways: from false to true for strong ones, and from true to false for weak.
#[inline(always)]
fn cross(links: &[[u32; 2]], from: &[Suspects], to: &mut [Suspects]) {
    let from = &from[..to.len()];
    for &[one, other] in links {
        to[one as usize] |= from[other as usize];
        to[other as usize] |= from[one as usize];
    }
}

//! Follows every chain of a position at once.
//!
//! Each suspect is assumed true, so its rivals are false. A wave then crosses one strong link and
//! one weak link. A suspect falls when a wave makes one of its own rivals true, and the first wave
//! to do so gives the length of its shortest chain. Only then is a chain traced, backwards.

use std::cmp::Reverse;

use super::chain::{Chain, Node, StrongLink};
use super::graph::{Bridge, Extent, Graph, Layer};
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
                cross_weak(&graph.weak_in_components[..extent.weak_in_components], on, off);
                if rules.weak_in_cells {
                    cross_weak(&graph.weak_in_cells[..extent.weak_in_cells], on, off);
                }
            }
            let mut progress = Suspects::NONE;
            for &layer in rules.layers {
                for bridge in graph.bridges_in(layer) {
                    progress |= cross_strong(graph.members(bridge), off, on);
                }
            }
            let rivals = earlier.get(..count).unwrap_or(off);
            (progress, on.iter().zip(rivals).fold(Suspects::NONE, |all, (&on, &rivals)| all | on & rivals))
        });
        self.length += 1;
        (self.falling, self.fallen) = (accused - self.fallen, accused);
        progress.any()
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
    /// Those that would cost more than `ceiling` are left out.
    pub fn chains(&self, ceiling: u32, mut visit: impl FnMut(Chain) -> u32) {
        let mut ceiling = ceiling;
        for (end, mut suspects) in self.ends() {
            while suspects.any() {
                let (chain, served) = self.trace(end, suspects, ceiling);
                ceiling = chain.map_or(ceiling, &mut visit);
                suspects = suspects - served;
            }
        }
    }

    /// A chain by which as many of these suspects as may be make a node true, and which they are.
    pub fn trace(
        &self,
        end: usize,
        mut suspects: Suspects,
        ceiling: u32,
    ) -> (Option<Chain>, Suspects) {
        let (graph, mut on) = (self.graph, end);
        let (mut links, mut cost) = (Vec::new(), 2 * self.length);
        for link in (0..self.length).rev() {
            let served = |off| self.off(link, off) & suspects;
            let starts = self.bridges_of(on).flat_map(|bridge| {
                graph.members(bridge).iter().map(move |&off| (bridge.basis, off as usize))
            });
            let (basis, off) = starts
                .filter(|&(_, off)| off != on && served(off).any())
                .min_by_key(|&(basis, off)| (basis.size(), Reverse(served(off).len())))
                .expect("a true node has a false one behind it");
            suspects = served(off);
            cost += basis.size() - 1;
            if cost > ceiling as usize {
                return (None, suspects);
            }
            links.push(StrongLink { off: graph.nodes[off], basis, on: graph.nodes[on] });
            if link > 0 {
                let served = |on| self.on(link - 1, on) & suspects;
                on = (self.weak_links(off).filter(|&on| served(on).any()))
                    .min_by_key(|&on| (self.smallest_bridge(on), Reverse(served(on).len())))
                    .expect("a false node has a true one behind it");
                suspects = served(on);
            }
        }
        links.reverse();
        (Some(Chain { links, is_loop: false }), suspects)
    }

    /// Loops of two sets that bring down suspects of the third wave. Such a suspect takes a digit from
    /// one set, and the chain goes round through the other and back to put that digit in again.
    pub fn loops_of_two(&self, mut visit: impl FnMut(Chain)) {
        let (graph, layout) = (self.graph, self.board.layout());
        let members = |bridge| graph.members(bridge).iter().map(|&node| node as usize);
        for (end, suspects) in self.ends() {
            for one in self.bridges_of(end) {
                let linked =
                    || members(one).filter(|&n| n != end && (self.off(2, n) & suspects).any());
                for (exit, entry) in
                    linked().flat_map(|x| linked().map(move |y| (x, y))).filter(|(x, y)| x < y)
                {
                    let back = StrongLink {
                        off: graph.nodes[entry],
                        basis: one.basis,
                        on: graph.nodes[exit],
                    };
                    for off in
                        self.weak_links(exit).filter(|&off| (self.on(1, off) & suspects).any())
                    {
                        for other in self.bridges_of(off) {
                            let mut nodes = members(other).map(|node| graph.nodes[node]);
                            let on = nodes.find(|node| node.digit == back.off.digit);
                            if let Some(on) = on.filter(|on| on.excludes(back.off, layout)) {
                                let out =
                                    StrongLink { off: graph.nodes[off], basis: other.basis, on };
                                visit(Chain { links: vec![back, out], is_loop: true });
                            }
                        }
                    }
                }
            }
        }
    }

    fn bridges_of(&self, node: usize) -> impl Iterator<Item = &'a Bridge> {
        let layers = self.rules.layers;
        self.graph.bridges_of(node).filter(|bridge| layers.contains(&bridge.layer))
    }

    fn smallest_bridge(&self, node: usize) -> Option<usize> {
        self.bridges_of(node).map(|bridge| bridge.basis.size()).min()
    }

    fn weak_links(&self, node: usize) -> impl Iterator<Item = usize> {
        let in_cell = self.graph.cell_mates(node).filter(|_| self.rules.weak_in_cells);
        self.graph.neighbours(self.board, node).chain(in_cell).filter(|&n| n < self.extent.nodes)
    }
}

/// A true node makes the other end of each weak link false.
#[inline(always)]
fn cross_weak(links: &[[u32; 2]], on: &[Suspects], off: &mut [Suspects]) {
    let on = &on[..off.len()];
    for &[one, other] in links {
        off[one as usize] |= on[other as usize];
        off[other as usize] |= on[one as usize];
    }
}

/// A false member of a bridge makes every other true. Gives the suspects for whom that is news.
#[inline(always)]
fn cross_strong(members: &[u32], off: &[Suspects], on: &mut [Suspects]) -> Suspects {
    let (mut once, mut twice, mut news) = (Suspects::NONE, Suspects::NONE, Suspects::NONE);
    for &node in members {
        twice |= once & off[node as usize];
        once |= off[node as usize];
    }
    for &node in members {
        let another_is_off = twice | (once - off[node as usize]);
        news |= another_is_off - on[node as usize];
        on[node as usize] |= another_is_off;
    }
    news
}

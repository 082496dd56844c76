//! What every candidate leads to by plain links, worked out for all of them at once.
//!
//! Each node has a bit in every set, so one pass over the links takes all chains a step further.

use fearless_simd::prelude::*;

use super::net::Net;
use super::nodes::{Node, NodeSet, Table};
use super::proof::Links;
use crate::board::{Board, PremiseId, Seat, ones};
use crate::simd::vectorised;

#[derive(Default)]
pub(super) struct Reach<const W: usize> {
    /// For each node, the same digit in the cells that it sees.
    pub peers: Box<Table<NodeSet<W>, W>>,
    /// For each node, the nodes in its cell.
    cells: Box<Table<NodeSet<W>, W>>,
    links: Links,
    /// The nodes with a strong link. A chain passes through no others.
    pub linked: NodeSet<W>,
    linked_list: Vec<Node>,
    weak: Vec<[Node; 2]>,
    strong: Vec<[Node; 2]>,
    /// For each linked node, the candidates that make it true.
    pub true_if: Box<Table<NodeSet<W>, W>>,
    /// For each linked node, the candidates that make it false.
    pub false_if: Box<Table<NodeSet<W>, W>>,
    /// The candidates that make themselves false.
    pub refuted: NodeSet<W>,
    implications: u32,
}

impl<const W: usize> Reach<W> {
    pub fn introduce_rivals(&mut self, net: &Net<W>) {
        vectorised!(_ => {
            let (mut in_lane, mut with_digit) = ([NodeSet::EMPTY; 32], [NodeSet::EMPTY; 16]);
            for node in 0..net.len {
                let (ties, others) = (&net.ties[node], net.others(node, 0));
                let first = node - (others & (ties.bits as u16 - 1)).count_ones() as Node;
                self.cells[node] = NodeSet::below(first + 1 + others.count_ones() as Node) - NodeSet::below(first);
                with_digit[ties.candidate.digit.index() % 16] |= NodeSet::of(node);
                for premise in &ties.premises[1..] {
                    in_lane[premise.index() % 32] |= NodeSet::of(node);
                }
            }
            in_lane[Seat::NO_LANE] = NodeSet::EMPTY;
            for node in 0..net.len {
                let [_, a, b, c] = net.ties[node].premises;
                let seen = in_lane[a.index() % 32] | in_lane[b.index() % 32] | in_lane[c.index() % 32];
                self.peers[node] = (seen & with_digit[net.candidate(node).digit.index() % 16]) - NodeSet::of(node);
            }
        });
    }

    /// The nodes that a weak link joins to this one.
    #[inline(always)]
    pub fn rivals(&self, node: Node) -> NodeSet<W> {
        match self.links {
            Links::X => self.peers[node],
            Links::Y | Links::Mixed => self.peers[node] | self.cell_mates(node),
        }
    }

    #[inline(always)]
    pub fn cell_mates(&self, node: Node) -> NodeSet<W> {
        self.cells[node] - NodeSet::of(node)
    }

    /// Starts again with chains of one weak link.
    pub fn restart(&mut self, board: &Board, net: &Net<W>, links: Links) {
        (self.links, self.refuted, self.implications) = (links, NodeSet::EMPTY, 0);
        self.linked_list.clear();
        self.weak.clear();
        self.strong.clear();
        vectorised!(simd => {
            let mut linked = NodeSet::EMPTY;
            for (row, lanes) in board.options().0.iter().enumerate() {
                let is_allowed = links != if PremiseId(row as u16 * 32).is_cell() { Links::X } else { Links::Y };
                let pairs = lanes.vector(simd).count_ones().simd_eq(2).to_bitmask();
                for lane in ones(if is_allowed { pairs } else { 0 }) {
                    let premise = PremiseId((row * 32 + lane) as u16);
                    let options = net.options.get(premise);
                    let pair = [options.trailing_zeros(), 15 - options.leading_zeros()].map(|bit| net.member(premise, bit as usize));
                    linked |= NodeSet::of(pair[0]) | NodeSet::of(pair[1]);
                    self.strong.push(pair);
                }
            }
            self.linked = linked;
            for node in linked.iter() {
                let rivals = self.rivals(node);
                (self.true_if[node], self.false_if[node]) = (NodeSet::of(node), rivals);
                self.linked_list.push(node);
                for rival in (rivals & linked & NodeSet::below(node)).iter() {
                    self.weak.push([node, rival]);
                }
            }
        });
    }

    /// Adds a strong link and a weak one to every chain, and says whether that reached anything new.
    pub fn extend(&mut self) -> bool {
        vectorised!(_ => {
            for &[a, b] in &self.strong {
                self.true_if[a] |= self.false_if[b];
                self.true_if[b] |= self.false_if[a];
            }
            let (mut refuted, mut implications) = (NodeSet::EMPTY, 0);
            for &node in &self.linked_list {
                refuted |= self.true_if[node] & self.rivals(node);
                implications += u32::from(self.true_if[node].len());
            }
            self.refuted = refuted;
            if std::mem::replace(&mut self.implications, implications) == implications {
                return false;
            }
            for &[a, b] in &self.weak {
                self.false_if[a] |= self.true_if[b];
                self.false_if[b] |= self.true_if[a];
            }
            true
        })
    }

    /// The nodes that could lie on a cycle which rules out one of `victims`.
    ///
    /// A victim sees two nodes of the cycle, exactly one of which is true. So it makes both true, each
    /// makes the other false, and every node of the cycle both follows from one of them and leads back to it.
    /// Where there is no room for more than the victim's own chain, as for those in `tight`, the two see each other.
    pub fn cycle_starts(&self, victims: NodeSet<W>, tight: NodeSet<W>) -> NodeSet<W> {
        vectorised!(_ => {
            let mut anchors = NodeSet::<W>::EMPTY;
            for victim in victims.iter() {
                let mut seen = NodeSet::EMPTY;
                for node in (self.peers[victim] & self.linked).iter() {
                    if self.true_if[node].contains(victim) {
                        seen |= NodeSet::of(node);
                    }
                }
                let opposed = if tight.contains(victim) { &self.peers } else { &self.false_if };
                for node in seen.iter().filter(|&node| !((opposed[node] & seen) - NodeSet::of(node)).is_empty()) {
                    anchors |= NodeSet::of(node);
                }
            }
            let mut starts = NodeSet::EMPTY;
            for anchor in anchors.iter() {
                for node in (self.true_if[anchor] & self.linked).iter() {
                    if self.true_if[node].contains(anchor) {
                        starts.insert(node);
                    }
                }
            }
            starts
        })
    }

    /// How much work one call of [`Self::extend`] is.
    pub fn effort(&self) -> u64 {
        (self.weak.len() + self.strong.len()) as u64 / 8
    }
}

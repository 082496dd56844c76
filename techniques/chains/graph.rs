//! The links of a position. One graph serves every chain, and grows only as far as they ask.

use fearless_simd::Simd;

use super::bridges::{Bridge, Layer};
use super::chain::Node;
use super::shelves::Shelves;
use super::suspects::{LineUp, Suspects};
use crate::board::{Board, CellSet, Digit, DigitSet};
use crate::simd::vectorised;

/// How long the graph's lists were when a layer was complete.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub nodes: usize,
    pub strong: usize,
    pub weak_in_components: usize,
    pub weak_in_cells: usize,
}

/// Nodes, numbered as they come, and the links between them.
pub(crate) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) bridges: Vec<Bridge>,
    /// Pairs of nodes in one bridge.
    pub(super) strong: Vec<[u32; 2]>,
    /// Pairs of nodes with one digit, in different cells of a component.
    pub(super) weak_in_components: Vec<[u32; 2]>,
    /// Pairs of candidates in one cell.
    pub(super) weak_in_cells: Vec<[u32; 2]>,
    pub line_ups: Vec<LineUp>,
    /// Whether a search with every kind of link has found no chain, so that no other need look.
    pub(super) is_barren: bool,
    /// For each bridge, its layer, and where its members start in `members`.
    starts: Vec<(Layer, u32)>,
    members: Vec<Member>,
    /// For each node, its latest entry in `members`.
    latest: Vec<u32>,
    shelves: Shelves,
    /// For each cell, the digits that are nodes on their own, and those nodes' numbers.
    singles: [(DigitSet, [u32; 9]); 81],
    extents: [Extent; Layer::ALL.len() + 1],
    layers: usize,
}

/// A node's place in a bridge.
#[derive(Clone, Copy)]
struct Member {
    node: u32,
    bridge: u32,
    /// The node's entry before this one, if that is in range.
    earlier: u32,
}

impl Graph {
    pub fn new(board: &Board) -> Box<Self> {
        Box::new(Self {
            nodes: Vec::new(),
            bridges: Vec::with_capacity(96),
            strong: Vec::new(),
            weak_in_components: Vec::new(),
            weak_in_cells: Vec::with_capacity(128),
            line_ups: vectorised!(_ => LineUp::all(board)),
            starts: Vec::new(),
            members: Vec::new(),
            latest: Vec::new(),
            shelves: Shelves::new(),
            singles: [(DigitSet::EMPTY, [0; 9]); 81],
            extents: Default::default(),
            layers: 0,
            is_barren: false,
        })
    }

    /// Takes on every layer up to this one.
    pub fn grow(&mut self, board: &Board, last: Layer) {
        for &layer in Layer::ALL.iter().take(last as usize + 1).skip(self.layers) {
            let first = self.bridges.len();
            vectorised!(simd => layer.find(simd, board, &mut self.bridges));
            self.make_room(if layer < Layer::Groups { 128 } else { 1024 });
            vectorised!(simd => {
                for bridge in first..self.bridges.len() {
                    self.link(simd, board, layer, bridge);
                }
            });
            self.layers += 1;
            self.extents[self.layers] = Extent {
                nodes: self.nodes.len(),
                strong: self.strong.len(),
                weak_in_components: self.weak_in_components.len(),
                weak_in_cells: self.weak_in_cells.len(),
            };
        }
    }

    /// How far the lists reach with this layer and those before it.
    #[inline(always)]
    pub(super) fn extent(&self, layer: Layer) -> Extent {
        self.extents[layer as usize + 1]
    }

    /// The strong links of one layer.
    #[inline(always)]
    pub(super) fn strong_in(&self, layer: Layer) -> &[[u32; 2]] {
        &self.strong[self.extents[layer as usize].strong..self.extent(layer).strong]
    }

    /// The nodes of a bridge.
    #[inline(always)]
    pub(super) fn members(&self, bridge: usize) -> impl Iterator<Item = usize> {
        let members = self.members[self.starts[bridge].1 as usize..].iter();
        members
            .take_while(move |member| member.bridge as usize == bridge)
            .map(|member| member.node as usize)
    }

    /// The bridges that a node is a member of, with their layers.
    #[inline(always)]
    pub(super) fn bridges_of(&self, node: usize) -> impl Iterator<Item = (usize, Layer)> {
        let entry = |at: u32| self.members.get(at as usize);
        let entries =
            std::iter::successors(entry(self.latest[node]), move |member| entry(member.earlier));
        entries.map(|member| (member.bridge as usize, self.starts[member.bridge as usize].0))
    }

    /// Visits the nodes that a node is weakly linked to, in its components and perhaps in its cell.
    pub(super) fn each_excluded(
        &self,
        board: &Board,
        node: Node,
        in_cell: bool,
        visit: &mut dyn FnMut(usize),
    ) {
        let seen = board.layout().common_peers(node.cells);
        vectorised!(simd => self.shelves.each_within(simd, node.digit, seen, |other| visit(other as usize)));
        if let Some(cell) = node.cells.only().filter(|_| in_cell) {
            let (digits, numbers) = &self.singles[cell.index()];
            (*digits - node.digit).iter().for_each(|digit| visit(numbers[digit.index()] as usize));
        }
    }

    /// Sizes the lists for about so many nodes, which spares them several moves.
    fn make_room(&mut self, nodes: usize) {
        fn at_least<T>(list: &mut Vec<T>, length: usize) {
            list.reserve(length.saturating_sub(list.len()));
        }
        at_least(&mut self.nodes, nodes);
        at_least(&mut self.latest, nodes);
        at_least(&mut self.starts, nodes);
        at_least(&mut self.members, 2 * nodes);
        at_least(&mut self.strong, 2 * nodes);
        at_least(&mut self.weak_in_components, 2 * nodes);
        self.line_ups.iter_mut().for_each(|line_up| at_least(&mut line_up.rivals, nodes));
    }

    #[inline(always)]
    fn link<S: Simd>(&mut self, simd: S, board: &Board, layer: Layer, bridge: usize) {
        let start = self.members.len();
        self.starts.push((layer, start as u32));
        let (mut nodes, mut count) =
            ([Node { digit: Digit::from_index(0), cells: CellSet::EMPTY }; 9], 0);
        match self.bridges[bridge] {
            Bridge::Split { digit, parts: [one, other], .. } => {
                (nodes[0], nodes[1], count) =
                    (Node { digit, cells: one }, Node { digit, cells: other }, 2);
            }
            Bridge::Set { cells, digits } => {
                for digit in digits {
                    nodes[count] = Node::within(board, cells, digit);
                    count += 1;
                }
            }
        }
        for &node in &nodes[..count] {
            let node = self.number(simd, board, node);
            for other in &self.members[start..] {
                self.strong.push([other.node, node]);
            }
            let earlier =
                std::mem::replace(&mut self.latest[node as usize], self.members.len() as u32);
            self.members.push(Member { node, bridge: bridge as u32, earlier });
        }
    }

    /// A node's number. A new node is linked to every other that it excludes.
    #[inline(always)]
    fn number<S: Simd>(&mut self, simd: S, board: &Board, node: Node) -> u32 {
        let (Node { digit, cells }, new) = (node, self.nodes.len() as u32);
        if let Some(cell) = cells.only() {
            let (digits, numbers) = &mut self.singles[cell.index()];
            if digits.contains(digit) {
                return numbers[digit.index()];
            }
            for other in *digits {
                self.weak_in_cells.push([numbers[other.index()], new]);
            }
            (*digits, numbers[digit.index()]) = (*digits | digit, new);
        } else if let Some(known) = self.shelves.find(simd, node) {
            return known;
        }
        let seen = board.layout().common_peers(cells);
        self.shelves.each_within(
            simd,
            digit,
            seen,
            #[inline(always)]
            |other| self.weak_in_components.push([other, new]),
        );
        for line_up in &mut self.line_ups {
            line_up.rivals.push(Suspects::NONE);
            line_up.enrol(new as usize, digit, seen);
        }
        self.shelves.add(node, new);
        self.nodes.push(node);
        self.latest.push(u32::MAX);
        new
    }
}

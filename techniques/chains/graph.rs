//! The links of a position. One graph serves every chain, and grows only as far as they ask.

use std::ops::Range;

use super::chain::{Basis, Node};
use super::sets::{AlmostLockedSet, almost_locked_sets, bent_sets};
use super::suspects::{LineUp, Suspects};
use crate::board::{Board, Cell, CellSet, ComponentKind, Digit, DigitSet, PremiseId, ones};
use crate::simd::vectorised;

/// The kinds of strong link, in the order in which the graph takes them on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// A cell with two candidates.
    Cells,
    /// A digit with two places in a component.
    Places,
    /// A digit whose places in a component make two groups, each where a box meets a line.
    Groups,
    /// An almost locked set of two cells or more.
    Sets,
    /// An almost locked set that reaches one cell beyond its component.
    BentSets,
}

/// Nodes of which at most one is false, so that any two of them are strongly linked.
pub(super) struct Bridge {
    pub basis: Basis,
    pub layer: Layer,
    members: Range<u32>,
}

/// How long the graph's lists were when a layer was complete.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub nodes: usize,
    pub bridges: usize,
    pub weak_in_components: usize,
    pub weak_in_cells: usize,
}

/// Nodes, numbered as they come, and the strong and weak links between them.
pub(crate) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) bridges: Vec<Bridge>,
    members: Vec<u32>,
    /// Pairs of nodes with one digit, in different cells of a component.
    pub(super) weak_in_components: Vec<[u32; 2]>,
    /// Pairs of candidates in one cell.
    pub(super) weak_in_cells: Vec<[u32; 2]>,
    pub line_ups: Vec<LineUp>,
    extents: [Extent; 6],
    layers: usize,
    sets: Vec<AlmostLockedSet>,
    /// For each premise, the nodes that would meet it. For each node, its bridges.
    lists: Lists,
    nodes_of: [List; 384],
    bridges_of: Vec<List>,
    /// For each candidate, its node's number plus one.
    singles: [[u32; 81]; 9],
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        Self {
            nodes: Vec::with_capacity(128),
            bridges: Vec::with_capacity(128),
            members: Vec::with_capacity(256),
            weak_in_components: Vec::with_capacity(256),
            weak_in_cells: Vec::with_capacity(128),
            line_ups: vectorised!(_ => LineUp::all(board)),
            extents: [Extent::default(); 6],
            layers: 0,
            sets: Vec::new(),
            lists: Lists::new(),
            nodes_of: [List::EMPTY; 384],
            bridges_of: Vec::with_capacity(128),
            singles: [[0; 81]; 9],
        }
    }

    /// Takes on every layer up to this one.
    pub fn grow(&mut self, board: &Board, layer: Layer) {
        while self.layers <= layer as usize {
            match self.layers {
                0 => self.link_cells(board),
                1 => self.link_places(board),
                2 => self.link_groups(board),
                3 => self.link_sets(board),
                _ => self.link_bent_sets(board),
            }
            self.layers += 1;
            self.extents[self.layers] = Extent {
                nodes: self.nodes.len(),
                bridges: self.bridges.len(),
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

    #[inline(always)]
    pub(super) fn bridges_in(&self, layer: Layer) -> &[Bridge] {
        &self.bridges[self.extents[layer as usize].bridges..self.extent(layer).bridges]
    }

    #[inline(always)]
    pub(super) fn members(&self, bridge: &Bridge) -> &[u32] {
        &self.members[bridge.members.start as usize..bridge.members.end as usize]
    }

    /// The bridges that a node is a member of, largest first.
    #[inline(always)]
    pub(super) fn bridges_of(&self, node: usize) -> impl Iterator<Item = &Bridge> {
        self.lists.iter(self.bridges_of[node]).map(|bridge| &self.bridges[bridge])
    }

    /// The nodes of its own digit that a node is weakly linked to, some of them twice.
    #[inline(always)]
    pub(super) fn neighbours(&self, board: &Board, node: usize) -> impl Iterator<Item = usize> {
        let Node { digit, cells } = self.nodes[node];
        ones(lanes_holding(board, cells))
            .flat_map(move |lane| {
                self.lists.iter(self.nodes_of[PremiseId::place(lane, digit).index()])
            })
            .filter(move |&other| !self.nodes[other].cells.meets(cells))
    }

    /// The other nodes in a single candidate's cell.
    #[inline(always)]
    pub(super) fn cell_mates(&self, node: usize) -> impl Iterator<Item = usize> {
        let cell = self.nodes[node].cells.only();
        let list = cell.map_or(List::EMPTY, |cell| self.nodes_of[PremiseId::cell(cell).index()]);
        self.lists.iter(list).filter(move |&other| other != node)
    }

    fn link_cells(&mut self, board: &Board) {
        for cell in board.cells_with_count(2) {
            self.link_set(board, Layer::Cells, cell.into(), board.candidates(cell));
        }
    }

    fn link_places(&mut self, board: &Board) {
        for digit in board.layout().digits() {
            for component in board.layout().in_lanes(lanes_with(board, digit, 2..3)) {
                let places = board.places_in(component, digit);
                // Two places in both a box and a line make one link, which goes to the line.
                if lanes_holding(board, places) >> component.lane() == 1 {
                    let ends = places.iter().map(|cell| Node { digit, cells: cell.into() });
                    self.bridge(board, Layer::Places, Basis::Places(component), ends);
                }
            }
        }
    }

    fn link_groups(&mut self, board: &Board) {
        let layout = board.layout();
        for digit in layout.digits() {
            for component in layout.in_lanes(lanes_with(board, digit, 3..7)) {
                let places = board.places_in(component, digit);
                let boxes = ComponentKind::Box.lanes();
                let across = if component.kind() == ComponentKind::Box { !boxes } else { boxes };
                let lanes = places.iter().fold(0, |lanes, cell| lanes | layout.lanes_of(cell));
                let first_split = self.bridges.len();
                for crossing in layout.in_lanes(lanes & across) {
                    let groups = [places & crossing.cells(), places - crossing.cells()];
                    let is_known = |bridge| {
                        self.members(bridge)
                            .iter()
                            .any(|&n| self.nodes[n as usize].cells == groups[0])
                    };
                    if !groups[1].is_empty()
                        && lanes_holding(board, groups[1]) & across != 0
                        && !self.bridges[first_split..].iter().any(is_known)
                    {
                        let ends = groups.into_iter().map(|cells| Node { digit, cells });
                        self.bridge(board, Layer::Groups, Basis::Places(component), ends);
                    }
                }
            }
        }
    }

    fn link_sets(&mut self, board: &Board) {
        let sets = vectorised!(_ => almost_locked_sets(board));
        sets.iter().for_each(|set| self.link_set(board, Layer::Sets, set.cells, set.digits));
        self.sets = sets;
    }

    fn link_bent_sets(&mut self, board: &Board) {
        for set in vectorised!(_ => bent_sets(board, &self.sets)) {
            self.link_set(board, Layer::BentSets, set.cells, set.digits);
        }
    }

    fn link_set(&mut self, board: &Board, layer: Layer, cells: CellSet, digits: DigitSet) {
        let nodes = digits.iter().map(|digit| Node::within(board, cells, digit));
        self.bridge(board, layer, Basis::Set(cells), nodes);
    }

    #[inline(always)]
    fn bridge(
        &mut self,
        board: &Board,
        layer: Layer,
        basis: Basis,
        nodes: impl Iterator<Item = Node>,
    ) {
        let start = self.members.len() as u32;
        for node in nodes {
            let number = self.number(board, node);
            self.members.push(number as u32);
            self.lists.push(&mut self.bridges_of[number], self.bridges.len());
        }
        self.bridges.push(Bridge { basis, layer, members: start..self.members.len() as u32 });
    }

    /// A node's number. A new node is linked to every other that it excludes.
    #[inline(always)]
    fn number(&mut self, board: &Board, node: Node) -> usize {
        let (Node { digit, cells }, new) = (node, self.nodes.len());
        let lanes;
        if let Some(cell) = cells.only() {
            let known = &mut self.singles[digit.index()][cell.index()];
            if *known != 0 {
                return *known as usize - 1;
            }
            *known = new as u32 + 1;
            lanes = board.layout().lanes_of(cell);
            self.meet_cell_mates(cell, new);
        } else {
            lanes = lanes_holding(board, cells);
            let alike =
                self.nodes_of[PremiseId::place(lanes.trailing_zeros() as usize, digit).index()];
            if let Some(known) = self.lists.iter(alike).find(|&n| self.nodes[n].cells == cells) {
                return known;
            }
        }
        let mut seen = CellSet::EMPTY;
        for component in board.layout().in_lanes(lanes) {
            let list = &mut self.nodes_of[PremiseId::place(component.lane(), digit).index()];
            for other in self.lists.iter(*list) {
                let others = self.nodes[other].cells;
                if !others.meets(cells) && !seen.contains(others) {
                    self.weak_in_components.push([other as u32, new as u32]);
                }
            }
            self.lists.push(list, new);
            seen |= component.cells();
        }
        for line_up in &mut self.line_ups {
            let mut rivals = Suspects::NONE;
            line_up.enrol(&mut rivals, digit, seen - cells);
            line_up.rivals.push(rivals);
        }
        self.nodes.push(node);
        self.bridges_of.push(List::EMPTY);
        new
    }

    #[inline(always)]
    fn meet_cell_mates(&mut self, cell: Cell, new: usize) {
        let list = &mut self.nodes_of[PremiseId::cell(cell).index()];
        self.weak_in_cells.extend(self.lists.iter(*list).map(|other| [other as u32, new as u32]));
        self.lists.push(list, new);
    }
}

#[inline(always)]
fn lanes_holding(board: &Board, cells: CellSet) -> u32 {
    cells.iter().fold(u32::MAX, |lanes, cell| lanes & board.layout().lanes_of(cell))
}

/// The lanes of the components in which a digit has so many places.
fn lanes_with(board: &Board, digit: Digit, count: Range<u16>) -> u32 {
    use fearless_simd::prelude::*;
    vectorised!(simd => {
        let places = board.options().by_digit()[digit.index()].vector(simd).count_ones();
        (places.simd_ge(count.start) & places.simd_lt(count.end)).to_bitmask() as u32
    })
}

/// Many short linked lists of numbers in one allocation.
struct Lists(Vec<(u32, List)>);

#[derive(Clone, Copy, PartialEq, Eq)]
struct List(u32);

impl List {
    const EMPTY: Self = Self(u32::MAX);
}

impl Lists {
    fn new() -> Self {
        Self(Vec::with_capacity(512))
    }

    #[inline(always)]
    fn push(&mut self, list: &mut List, item: usize) {
        self.0.push((item as u32, *list));
        *list = List(self.0.len() as u32 - 1);
    }

    /// Its items, newest first.
    #[inline(always)]
    fn iter(&self, mut list: List) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let &(item, rest) = self.0.get(list.0 as usize)?;
            list = rest;
            Some(item as usize)
        })
    }
}

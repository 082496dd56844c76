//! The links of a position. One graph serves every chain, and grows only as far as they ask.

use fearless_simd::Simd;

use super::assumptions::Batch;
use super::index::NodeIndex;
use super::link::Node;
use super::sets::AlmostLockedSet;
use super::sources::{LinkKind, Source};
use crate::board::{Board, CellSet, Digit, DigitSet};
use crate::simd::vectorised;

/// How long the graph's lists were when it had taken on a kind of link.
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
    /// What the strong links come from.
    pub(super) sources: Vec<Source>,
    /// Pairs of nodes in one source.
    pub(super) strong: Vec<[u32; 2]>,
    /// Pairs of nodes with one digit, in different cells of a component.
    pub(super) weak_in_components: Vec<[u32; 2]>,
    /// Pairs of candidates in one cell.
    pub(super) weak_in_cells: Vec<[u32; 2]>,
    pub batches: Vec<Batch>,
    /// Whether a search with every kind of link has found no chain, so that no other need look.
    pub(super) has_no_chain: bool,
    spans: Vec<Span>,
    members: Vec<Member>,
    /// For each node, its latest entry in `members`.
    latest: Vec<u32>,
    index: NodeIndex,
    /// For each cell, the digits that are nodes on their own, and those nodes' numbers.
    singles: [(DigitSet, [u32; 9]); 81],
    extents: [Extent; LinkKind::ALL.len() + 1],
    kinds: usize,
}

/// A source's stretch of `members`, and what a search asks about it most.
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: u32,
    len: u8,
    pub kind: LinkKind,
    /// The size of its `Basis`.
    pub size: u8,
}

/// A node's place in a source.
#[derive(Clone, Copy)]
struct Member {
    node: u32,
    source: u32,
    /// The node's entry before this one, if that is in range.
    earlier: u32,
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            sources: Vec::with_capacity(96),
            strong: Vec::new(),
            weak_in_components: Vec::new(),
            weak_in_cells: Vec::with_capacity(128),
            batches: Vec::new(),
            spans: Vec::new(),
            members: Vec::new(),
            latest: Vec::new(),
            index: NodeIndex::default(),
            singles: [(DigitSet::EMPTY, [0; 9]); 81],
            extents: Default::default(),
            kinds: 0,
            has_no_chain: false,
        }
    }
}

impl Graph {
    /// Takes on every kind of link up to this one.
    pub(super) fn grow(&mut self, board: &Board, last: LinkKind) {
        if self.kinds == 0 {
            self.batches = vectorised!(_ => Batch::all(board));
        }
        for &kind in LinkKind::ALL.iter().take(last as usize + 1).skip(self.kinds) {
            let first = self.sources.len();
            vectorised!(simd => kind.find(simd, board, &mut self.sources));
            self.make_room(if kind < LinkKind::Groups { 128 } else { 1024 });
            vectorised!(simd => {
                for source in first..self.sources.len() {
                    self.link_strongly(simd, board, kind, source);
                }
                for node in self.extents[self.kinds].nodes..self.nodes.len() {
                    self.link_weakly(simd, board, node);
                }
            });
            self.kinds += 1;
            self.extents[self.kinds] = Extent {
                nodes: self.nodes.len(),
                strong: self.strong.len(),
                weak_in_components: self.weak_in_components.len(),
                weak_in_cells: self.weak_in_cells.len(),
            };
        }
    }

    /// How far the lists reach with this kind of link and those before it.
    #[inline(always)]
    pub(super) fn extent(&self, kind: LinkKind) -> Extent {
        self.extents[kind as usize + 1]
    }

    /// The strong links of one kind.
    #[inline(always)]
    pub(super) fn strong_in(&self, kind: LinkKind) -> &[[u32; 2]] {
        &self.strong[self.extents[kind as usize].strong..self.extent(kind).strong]
    }

    /// The nodes of a source.
    #[inline(always)]
    pub(super) fn members(&self, source: usize) -> impl Iterator<Item = usize> {
        let Span { start, len, .. } = self.spans[source];
        self.members[start as usize..][..len.into()].iter().map(|member| member.node as usize)
    }

    /// The sources that a node is a member of, the latest first.
    #[inline(always)]
    pub(super) fn sources_of(&self, node: usize) -> impl Iterator<Item = (usize, Span)> {
        let entry = |at: u32| self.members.get(at as usize);
        let entries =
            std::iter::successors(entry(self.latest[node]), move |member| entry(member.earlier));
        entries.map(|member| (member.source as usize, self.spans[member.source as usize]))
    }

    /// For each digit, the almost locked sets that link it, each after its places for that digit.
    pub fn sets_by_digit(&self) -> [Vec<(Node, CellSet)>; 9] {
        let mut sets: [Vec<_>; 9] =
            std::array::from_fn(|_| Vec::with_capacity(self.members.len() / 4));
        for (number, &node) in self.nodes.iter().enumerate() {
            for (source, Span { kind, .. }) in self.sources_of(number) {
                if matches!(kind, LinkKind::Cells | LinkKind::Sets) {
                    sets[node.digit.index()].push((node, self.sources[source].basis().set()));
                }
            }
        }
        sets
    }

    /// Visits the nodes `below` some number that a node is weakly linked to, in its components and perhaps in its cell.
    #[inline(always)]
    pub(super) fn each_excluded<S: Simd>(
        &self,
        simd: S,
        board: &Board,
        node: Node,
        in_cell: bool,
        below: usize,
        mut visit: impl FnMut(usize),
    ) {
        let seen = board.layout().common_peers(node.cells);
        self.index.each_within(
            simd,
            node.digit,
            seen,
            below as u32,
            #[inline(always)]
            |other| visit(other as usize),
        );
        if let Some(cell) = node.cells.only().filter(|_| in_cell) {
            let (digits, numbers) = &self.singles[cell.index()];
            for digit in *digits - node.digit {
                if (numbers[digit.index()] as usize) < below {
                    visit(numbers[digit.index()] as usize);
                }
            }
        }
    }

    /// Sizes the lists for about so many nodes, which spares them several moves.
    fn make_room(&mut self, nodes: usize) {
        fn at_least<T>(list: &mut Vec<T>, length: usize) {
            list.reserve(length.saturating_sub(list.len()));
        }
        at_least(&mut self.nodes, nodes);
        at_least(&mut self.latest, nodes);
        at_least(&mut self.spans, nodes);
        at_least(&mut self.members, 2 * nodes);
        at_least(&mut self.strong, 3 * nodes);
        at_least(&mut self.weak_in_components, 4 * nodes);
        self.batches.iter_mut().for_each(|batch| at_least(&mut batch.rivals, nodes));
    }

    #[inline(always)]
    fn link_strongly<S: Simd>(&mut self, simd: S, board: &Board, kind: LinkKind, source: usize) {
        let start = self.members.len();
        let (mut nodes, mut count) =
            ([Node { digit: Digit::from_index(0), cells: CellSet::EMPTY }; 9], 0);
        match self.sources[source] {
            Source::Split { digit, parts: [one, other], .. } => {
                (nodes[0], nodes[1], count) =
                    (Node { digit, cells: one }, Node { digit, cells: other }, 2);
            }
            Source::Set(AlmostLockedSet { cells, linking }) => {
                for digit in linking {
                    nodes[count] = Node::within(board, cells, digit);
                    count += 1;
                }
            }
        }
        let size = self.sources[source].basis().size() as u8;
        self.spans.push(Span { start: start as u32, len: count as u8, kind, size });
        let mut numbers = [0; 9];
        for (n, &node) in nodes[..count].iter().enumerate() {
            let node = self.number(simd, node);
            // Writing too many and dropping the rest spares a loop whose length can't be foreseen.
            let links = self.strong.len() + n;
            self.strong
                .extend_from_slice(&std::array::from_fn::<_, 8, _>(|other| [numbers[other], node]));
            self.strong.truncate(links);
            numbers[n] = node;
            let earlier =
                std::mem::replace(&mut self.latest[node as usize], self.members.len() as u32);
            self.members.push(Member { node, source: source as u32, earlier });
        }
    }

    /// A node's number, which is the next if it is new.
    #[inline(always)]
    fn number<S: Simd>(&mut self, simd: S, node: Node) -> u32 {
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
        } else if let Some(known) = self.index.find(simd, node) {
            return known;
        }
        self.index.add(node, new);
        self.nodes.push(node);
        self.latest.push(u32::MAX);
        new
    }

    /// Links a node to each earlier one that it excludes in a component, and notes its rivals.
    #[inline(always)]
    fn link_weakly<S: Simd>(&mut self, simd: S, board: &Board, node: usize) {
        let Node { digit, cells } = self.nodes[node];
        let seen = board.layout().common_peers(cells);
        self.index.each_within(
            simd,
            digit,
            seen,
            node as u32,
            #[inline(always)]
            |other| self.weak_in_components.push([other, node as u32]),
        );
        for batch in &mut self.batches {
            batch.add_rivals(digit, seen);
        }
    }
}

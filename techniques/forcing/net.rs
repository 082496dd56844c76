//! One position's candidates and premises, wired together for quick inference.

use super::nodes::{Node, Statement, Table};
use super::proof::{Claim, Links};
use crate::board::{Board, Candidate, Cell, Digit, PremiseId, Seat, ones};
use crate::simd::vectorised;

/// A candidate's ties to its four premises: its cell, box, row and column, in that order.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Ties {
    pub premises: [PremiseId; 4],
    /// Its own bit among each premise's options.
    pub bits: [u16; 4],
    /// Its rivals' bits, in 16 for each premise. One in both the box and a line counts for the box.
    pub rivals: u64,
    pub candidate: Candidate,
}

/// A mask for each premise, padded so that any id is in range.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Masks([u16; 512]);

impl Masks {
    #[inline(always)]
    pub fn get(&self, premise: PremiseId) -> u16 {
        self.0[premise.index() % 512]
    }

    #[inline(always)]
    pub fn set(&mut self, premise: PremiseId, mask: u16) {
        self.0[premise.index() % 512] = mask;
    }

    #[inline(always)]
    pub fn copy(&mut self, other: &Self) {
        self.0[..384].copy_from_slice(&other.0[..384]);
    }
}

pub(super) struct Net<'a, const W: usize> {
    pub board: &'a Board,
    pub len: Node,
    pub ties: Table<Ties, W>,
    pub options: Masks,
    /// For each premise, the node behind each bit of its options.
    members: [Node; 512 * 9 + 16],
}

/// Runs an expression with the narrowest [`Net`] that holds a board's candidates.
macro_rules! with_net {
    ($board:expr, $net:ident => $body:expr) => {
        if $board.all_candidates().len() <= 256 {
            let $net = &mut $crate::techniques::forcing::net::Net::<4>::unwired($board);
            let $net = $net.wire();
            $body
        } else {
            let $net = &mut Box::new($crate::techniques::forcing::net::Net::<16>::unwired($board));
            let $net = $net.wire();
            $body
        }
    };
}
pub(super) use with_net;

impl<'a, const W: usize> Net<'a, W> {
    #[inline(always)]
    pub fn unwired(board: &'a Board) -> Self {
        let candidate = Candidate::new(Cell::from_index(0), Digit::from_index(0));
        let ties =
            Table::filled(Ties { premises: [PremiseId(0); 4], bits: [0; 4], rivals: 0, candidate });
        Self { board, len: 0, ties, options: Masks([0; 512]), members: [0; _] }
    }

    pub fn wire(&mut self) -> &Self {
        let board = self.board;
        vectorised!(_ => {
            for (masks, lanes) in self.options.0.chunks_exact_mut(32).zip(&board.options().0) {
                masks.copy_from_slice(&lanes.0);
            }
            let mut node = 0;
            for cell in board.open() {
                let [in_box, in_row, in_column] = board.layout().seats(cell);
                let peers = u64::from(in_box.peers) << 16 | u64::from(in_row.peers) << 32 | u64::from(in_column.peers) << 48;
                for digit in board.candidates(cell) {
                    let place = |seat: Seat| PremiseId::place(seat.lane.into(), digit);
                    let premises = [PremiseId::cell(cell), place(in_box), place(in_row), place(in_column)];
                    let bits = [1 << digit.index(), in_box.own, in_row.own, in_column.own];
                    for (premise, bit) in premises.into_iter().zip(bits) {
                        self.members[Self::member_at(premise, bit.trailing_zeros() as usize)] = node;
                    }
                    let rivals = peers | u64::from(0x1ff ^ bits[0]);
                    self.ties[node] = Ties { premises, bits, rivals, candidate: Candidate::new(cell, digit) };
                    node += 1;
                }
            }
            self.len = node;
        });
        self
    }

    #[inline(always)]
    fn member_at(premise: PremiseId, bit: usize) -> usize {
        premise.index() % 512 * 9 + bit % 16
    }

    /// The node behind one bit of a premise's options.
    #[inline(always)]
    pub fn member(&self, premise: PremiseId, bit: usize) -> Node {
        self.members[Self::member_at(premise, bit)]
    }

    /// The nodes that could meet a premise.
    #[inline(always)]
    pub fn members(&self, premise: PremiseId) -> impl Iterator<Item = Node> + Clone {
        ones(self.options.get(premise)).map(move |bit| self.member(premise, bit))
    }

    /// The other options of a node's `nth` premise.
    #[inline(always)]
    pub fn others(&self, node: Node, nth: usize) -> u16 {
        self.options.get(self.ties[node].premises[nth]) & !self.ties[node].bits[nth]
    }

    /// The nodes that can't be true with this one: its cell mates, and then its peers by box, row and column.
    pub fn rivals(&self, node: Node) -> impl Iterator<Item = Node> {
        let ties = &self.ties[node];
        let options: u64 = (0..4).map(|nth| u64::from(self.others(node, nth)) << (16 * nth)).sum();
        ones(options & ties.rivals).map(|bit| self.member(ties.premises[bit / 16], bit % 16))
    }

    /// The first premise that has just these two options.
    pub fn strong_link(&self, links: Links, from: Node, to: Node) -> PremiseId {
        let premises =
            (0..4).filter(|&nth| links.has_strong(nth)).map(|nth| self.ties[from].premises[nth]);
        let mut premises = premises
            .filter(|&premise| self.members(premise).all(|option| option == from || option == to));
        premises
            .find(|premise| self.ties[to].premises.contains(premise))
            .expect("the two are strongly linked")
    }

    #[inline(always)]
    pub fn candidate(&self, node: Node) -> Candidate {
        self.ties[node].candidate
    }

    #[inline(always)]
    pub fn node(&self, Candidate { cell, digit }: Candidate) -> Node {
        self.member(PremiseId::cell(cell), digit.index())
    }

    #[inline(always)]
    pub fn claim(&self, statement: Statement) -> Claim {
        Claim { candidate: self.candidate(statement.node()), is_true: statement.is_true() }
    }

    #[inline(always)]
    pub fn statement(&self, claim: Claim) -> Statement {
        Statement::new(self.node(claim.candidate), claim.is_true)
    }
}

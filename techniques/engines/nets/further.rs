//! What a variant adds to a net: the premises of its diagonals and windows, and further peers.

use super::net::{Wiring, pack};
use super::nodes::NodeSet;
use crate::board::packed::{IN_LANES, Slot};
use crate::board::{Board, Candidate, CellSet, Component, ComponentKind, Premise, PremiseId};

/// A candidate's part in those.
pub(super) struct Further<const W: usize> {
    pub wiring: Wiring,
    /// The same digit in the cells that it sees, but not by its box, row or column.
    pub rivals: NodeSet<W>,
}

/// A second wiring: nothing in place of the cell, and then the two diagonals and the window.
pub(super) fn wiring(board: &Board, candidate @ Candidate { cell, digit }: Candidate) -> Wiring {
    let layout = board.layout();
    let mut premises = [PremiseId::in_lane(Slot::NO_LANE, digit); 4];
    let (mut bits, mut others) = ([0; 4], [0; 4]);
    for component in layout.components_in(layout.components_of(cell) - IN_LANES) {
        let is_diagonal = component.kind() == ComponentKind::Diagonal;
        let nth = if is_diagonal { usize::from(component.number()) } else { 3 };
        let slots = |cells: CellSet| {
            let slots = component.cells().iter().enumerate();
            slots.map(|(slot, cell)| u16::from(cells.contains(cell)) << slot).sum()
        };
        premises[nth] = Premise::from((component, digit)).into();
        (bits[nth], others[nth]) = (slots(cell.into()), slots(board.places(digit) - cell));
    }
    Wiring { premises, bits: pack(bits), others: pack(others), rivals: 0, candidate }
}

pub(super) fn rivals(
    board: &Board,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = Candidate> {
    let layout = board.layout();
    let in_lanes = layout.components_in(layout.components_of(cell) & IN_LANES);
    let peers = layout.peers(cell) - in_lanes.map(Component::cells).collect::<CellSet>();
    (peers & board.places(digit)).iter().map(move |peer| Candidate::new(peer, digit))
}

use itertools::Itertools;

use super::{IN_LANES, Lanes, Options};
use crate::board::geometry::Geometry;
use crate::board::{Candidate, Cell, CellSet, Component, ComponentKind, ones};

/// A layout's geometry in lanes and slots.
pub(crate) struct Tables {
    /// For each cell, its own slot in every lane.
    pub(super) own_slots: [Lanes; 81],
    /// For each cell, its peers' slots in every lane.
    pub(super) peer_slots: [Lanes; 81],
    /// For each cell, the options that a 9 there takes from every cell: all ones from its own.
    pub(super) taken_by_nine: [[Lanes; 3]; 81],
    /// The options of the empty grid.
    pub blank: Options,
    /// For each lane, the slots of its intersections: of a box with each line, or a line with each box.
    pub intersections: Vec<Lanes>,
    slots: [[Slot; 3]; 81],
    cells: [[Cell; 9]; 32],
}

/// A cell's slot in one of its components.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub lane: u8,
    /// The slot, as a mask.
    pub own: u16,
    /// The slots of its peers there. Those that share its box count only for the box.
    pub peers: u16,
}

impl Slot {
    /// An empty lane, which stands in for the box that a Latin square lacks.
    pub const NO_LANE: usize = 31;
}

impl Tables {
    pub(in crate::board) fn new(geometry: &Geometry) -> Self {
        let mut tables = Self {
            own_slots: [Lanes::ZERO; 81],
            peer_slots: [Lanes::ZERO; 81],
            taken_by_nine: [[Lanes::ZERO; 3]; 81],
            blank: Options([Lanes::ZERO; 12]),
            intersections: Vec::new(),
            slots: [[Slot { lane: Slot::NO_LANE as u8, own: 0, peers: 0 }; 3]; 81],
            cells: [[Cell::from_index(0); 9]; 32],
        };
        let components = geometry.components_in(IN_LANES).collect_vec();
        components.iter().for_each(|&component| tables.add_slots(geometry, component));
        components.iter().for_each(|&component| tables.add_intersections(component, &components));
        geometry.cells.iter().for_each(|cell| tables.add_peers(geometry, cell));
        tables
    }

    /// A cell, as its slot in every lane.
    #[inline(always)]
    pub fn own_slots(&self, cell: Cell) -> &Lanes {
        &self.own_slots[cell.index()]
    }

    /// A cell's peers, as their slots in every lane.
    #[inline(always)]
    pub fn peer_slots(&self, cell: Cell) -> &Lanes {
        &self.peer_slots[cell.index()]
    }

    /// A cell's slots in its box, row and column.
    #[inline(always)]
    pub fn slots(&self, cell: Cell) -> [Slot; 3] {
        self.slots[cell.index()]
    }

    /// The cell in one of a lane's slots.
    #[inline(always)]
    pub fn cell_in_slot(&self, lane: usize, slot: usize) -> Cell {
        self.cells[lane % 32][slot]
    }

    /// The cells in a mask of a lane's slots.
    #[inline(always)]
    pub fn cells_in_slots(&self, lane: usize, slots: u16) -> CellSet {
        ones(slots).map(|slot| self.cell_in_slot(lane, slot)).collect()
    }

    fn slots_of(&self, lane: usize, cells: CellSet) -> u16 {
        cells.iter().map(|cell| self.own_slots[cell.index()].0[lane]).sum()
    }

    fn add_slots(&mut self, geometry: &Geometry, component: Component) {
        let lane = component.index();
        for (slot, cell) in component.cells().iter().enumerate() {
            self.cells[lane][slot] = cell;
            self.own_slots[cell.index()].0[lane] = 1 << slot;
            for digit in geometry.digits() {
                self.blank.allow(Candidate::new(cell, digit), lane, slot);
            }
        }
    }

    fn add_intersections(&mut self, own: Component, all: &[Component]) {
        let is_box = |component: Component| component.kind() == ComponentKind::Box;
        let crossing = all
            .iter()
            .filter(|&&other| is_box(other) != is_box(own) && other.cells().meets(own.cells()));
        for (n, other) in crossing.enumerate() {
            if n == self.intersections.len() {
                self.intersections.push(Lanes::ZERO);
            }
            self.intersections[n].0[own.index()] =
                self.slots_of(own.index(), other.cells() & own.cells());
        }
    }

    fn add_peers(&mut self, geometry: &Geometry, cell: Cell) {
        let mut peers = geometry.peers[cell.index()];
        for peer in peers.iter().map(Cell::index) {
            self.peer_slots[cell.index()].add(&self.own_slots[peer]);
            self.taken_by_nine[cell.index()][peer / 32].0[peer % 32] = 1 << 8;
        }
        self.taken_by_nine[cell.index()][cell.index() / 32].0[cell.index() % 32] = u16::MAX;
        for (n, kind) in ComponentKind::PEER_ORDER.into_iter().enumerate() {
            let own = geometry.components_of[cell.index()] & kind;
            let Some(component) = geometry.components_in(own).next() else { continue };
            let (lane, there) = (component.index(), peers & component.cells());
            let (own, peer_slots) = (self.slots_of(lane, cell.into()), self.slots_of(lane, there));
            self.slots[cell.index()][n] = Slot { lane: lane as u8, own, peers: peer_slots };
            peers -= there;
        }
    }
}

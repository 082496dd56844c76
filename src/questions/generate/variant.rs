//! What a variant needs before digging can start: its rules, and a full grid that follows them.

use super::dig::relabelled;
use super::{Generator, Request};
use crate::board::{Cage, Candidate, CandidateSet, Cell, CellSet, Grid, Layout, Rules, Variant};
use crate::choice::named;
use crate::random::Random;
use crate::search::{Solutions, solutions_within};
use crate::techniques::Meter;

named! {
    /// A variant that can be made.
    #[non_exhaustive]
    NewVariant {
        /// Both long diagonals hold each digit once.
        Diagonal = "diagonal" | "x" | "sudoku-x",
        /// Four shaded windows hold each digit once.
        Windoku = "windoku" | "hyper",
        /// Each puzzle has regions of its own in place of the boxes.
        Jigsaw = "jigsaw",
        /// Each puzzle has cages of its own, and no givens.
        Killer = "killer",
    }
}

/// The most work for one search on a variant. Some regions allow no grid at all, and that can take very
/// long to show. A puzzle that takes more is passed over, so those that are made are quick to check.
const MOST_WORK: u64 = 3_000_000;

/// The exchanges of cells that are tried on the boxes. Few of them keep the regions whole.
const EXCHANGES: usize = 300;

/// The most edges round a region. A box has 12, and a snake 20.
const LONGEST_OUTLINE: usize = 18;

impl Request {
    /// The rules that its puzzles have. `regions` draws a jigsaw's.
    pub(super) fn rules(&self, regions: impl FnOnce() -> String) -> Rules {
        self.layout.rules().clone().and(&match self.variant {
            Some(NewVariant::Diagonal) => Variant::Diagonal.into(),
            Some(NewVariant::Windoku) => Variant::Windoku.into(),
            Some(NewVariant::Jigsaw) => Rules { regions: Some(regions()), ..Rules::default() },
            // The cages are cut from the solution. Until then one that asks nothing stands for them.
            Some(NewVariant::Killer) => {
                let row = Layout::classic().lines(Cell::from_index(0))[0];
                Rules { cages: vec![Cage { sum: 45, cells: row.cells() }], ..Rules::default() }
            }
            None => Rules::default(),
        })
    }

    pub(super) fn is_plain(&self) -> bool {
        self.variant.is_none() && self.layout.is_plain()
    }

    pub(super) fn is_killer(&self) -> bool {
        self.variant == Some(NewVariant::Killer)
    }
}

impl Generator {
    /// The generator for one attempt at a variant, which has that attempt's layout.
    pub(super) fn varied(&self, random: &mut Random) -> Self {
        let layout = self.request.layout.with(&self.request.rules(|| regions(random)));
        self.on(layout.expect("the request was checked"))
    }

    /// The same on another layout.
    pub(super) fn on(&self, layout: Layout) -> Self {
        Self { request: Request { layout, ..self.request.clone() }, ..self.clone() }
    }
}

/// A full grid on a variant's layout, if one is quickly found.
pub(super) fn random_solution(layout: &Layout, random: &mut Random) -> Option<Grid> {
    // Further rules leave room for few random digits.
    let mut grid = Grid::empty(layout);
    for digit in layout.digits() {
        grid.set(Candidate::new(random.pick((layout.cells() - grid.filled()).iter())?, digit));
    }
    match quick_solutions(layout, &grid, &CandidateSet::EMPTY)? {
        Solutions::None => None,
        Solutions::One(full) | Solutions::Several(full, _) => Some(relabelled(full, 9, random)),
    }
}

/// The solutions, unless they take long to count.
pub(super) fn quick_solutions(
    layout: &Layout,
    grid: &Grid,
    erased: &CandidateSet,
) -> Option<Solutions> {
    solutions_within(layout, grid, erased, &mut Meter::new(MOST_WORK, None)).ok()
}

/// Regions as publishers draw them: compact, none of them a box, and the same after a half turn.
fn regions(random: &mut Random) -> String {
    let mut regions: [CellSet; 9] =
        std::array::from_fn(|n| Layout::classic().component_at(n).cells());
    let is_square = |&region: &CellSet| outline(region) == 12;
    while regions.iter().any(is_square) {
        for _ in 0..EXCHANGES {
            regions = exchanged(regions, random).unwrap_or(regions);
        }
    }
    // They are named in the order of their first cells, as sentences number them.
    let name = |cell: Cell| {
        let first = regions.iter().find(|region| region.contains(cell))?.first();
        Some(char::from(b'1' + regions.iter().filter(|it| it.first() < first).count() as u8))
    };
    Layout::classic().cells().iter().filter_map(name).collect()
}

/// The regions after two of them have exchanged a cell, and their opposites too, if they stay shapely.
fn exchanged(mut regions: [CellSet; 9], random: &mut Random) -> Option<[CellSet; 9]> {
    let (one, other) = (random.below(9), random.below(9));
    let given = random.pick((regions[one] & regions[other].neighbours()).iter())?;
    let taken = random.pick((regions[other] & regions[one].neighbours()).iter())?;
    for (cell, owner) in [(given, other), (taken, one)] {
        let opposite = Cell::from_index(80 - cell.index());
        regions = regions.map(|region| region - cell - opposite);
        regions[owner] |= cell;
        regions[8 - owner] |= opposite;
    }
    let is_centred = regions[4].contains(Cell::from_index(40));
    (is_centred && regions[..=4].iter().copied().all(is_shapely)).then_some(regions)
}

fn is_shapely(region: CellSet) -> bool {
    region.len() == 9 && region.first_piece() == region && outline(region) <= LONGEST_OUTLINE
}

fn outline(region: CellSet) -> usize {
    region.iter().map(|cell| 4 - (CellSet::from(cell).neighbours() & region).len()).sum()
}

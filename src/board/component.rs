use std::fmt;

use serde::{Serialize, Serializer};

use super::bits::debug_as_display;
use super::{Board, Cell, CellSet, Combination, Digit, DigitSet, Layout, ones};

/// What shape a [`Component`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ComponentKind {
    /// A box.
    Box,
    /// A column.
    Column,
    /// A row.
    Row,
}

impl ComponentKind {
    pub(crate) const ALL: [Self; 3] = [Self::Box, Self::Column, Self::Row];

    /// The order in which Sudoku Explainer goes through a cell's components.
    pub(crate) const PEER_ORDER: [Self; 3] = [Self::Box, Self::Row, Self::Column];

    pub(crate) const fn first_lane(self) -> usize {
        9 * self as usize
    }

    /// The lanes that components of this kind have.
    pub(crate) const fn lanes(self) -> u32 {
        0x1ff << self.first_lane()
    }
}

impl fmt::Display for ComponentKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["box", "column", "row"][*self as usize])
    }
}

/// A row, column or box: cells that hold each digit once.
///
/// It prints as `row 4`, and with `{:#}` and in JSON as `r4`.
#[derive(Clone, Copy)]
pub struct Component {
    pub(super) lane: u8,
    pub(super) layout: &'static Layout,
}

impl Component {
    /// Whether it is a row, a column or a box.
    #[inline(always)]
    pub fn kind(self) -> ComponentKind {
        ComponentKind::ALL[self.lane() / 9]
    }

    /// Its number among its kind, from 1.
    #[inline]
    pub fn number(self) -> u8 {
        self.lane % 9 + 1
    }

    /// Its cells.
    #[inline(always)]
    pub fn cells(self) -> CellSet {
        self.layout.cells_of[self.lane()]
    }

    /// Every way to choose `size` of its open cells that meet a condition, each with the other open cells.
    ///
    /// ```
    /// let board: ergoku::Board = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
    /// let first_box = board.layout().components().next().unwrap();
    /// for pair in first_box.cell_combinations(&board, 2, |cell| board.candidates(cell).len() == 2) {
    ///     assert_eq!(pair.chosen | pair.rest, first_box.cells() & board.open());
    /// }
    /// # Ok::<(), ergoku::Refusal>(())
    /// ```
    #[inline(always)]
    pub fn cell_combinations(
        self,
        board: &Board,
        size: usize,
        condition: impl FnMut(Cell) -> bool,
    ) -> impl Iterator<Item = Combination<CellSet>> {
        let open = self.cells() & board.open();
        open.filter(condition)
            .combinations(size)
            .map(move |chosen| Combination { chosen, rest: open - chosen })
    }

    /// Every way to choose `size` of its missing digits that meet a condition, each with the other missing digits.
    #[inline(always)]
    pub fn digit_combinations(
        self,
        board: &Board,
        size: usize,
        condition: impl FnMut(Digit) -> bool,
    ) -> impl Iterator<Item = Combination<DigitSet>> {
        let missing = board.digits_in(self.cells());
        missing
            .filter(condition)
            .combinations(size)
            .map(move |chosen| Combination { chosen, rest: missing - chosen })
    }

    /// Its place in every table of components: boxes are 0-8, columns 9-17 and rows 18-26.
    #[inline(always)]
    pub(crate) fn lane(self) -> usize {
        usize::from(self.lane) % 32
    }

    /// The cell in a slot. Slots number a component's cells in reading order.
    #[inline(always)]
    pub(crate) fn cell(self, slot: usize) -> Cell {
        self.layout.cell_at[self.lane()][slot]
    }

    /// The cells in a mask of slots.
    #[inline(always)]
    pub(crate) fn cells_at(self, slots: u16) -> CellSet {
        ones(slots).map(|slot| self.cell(slot)).collect()
    }
}

impl PartialEq for Component {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.lane == other.lane
    }
}

impl Eq for Component {}

impl fmt::Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "{}{}", ['b', 'c', 'r'][self.kind() as usize], self.number())
        } else {
            write!(f, "{} {}", self.kind(), self.number())
        }
    }
}

debug_as_display!(Component);

impl Serialize for Component {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{self:#}"))
    }
}

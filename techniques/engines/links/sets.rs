//! Almost locked sets: n cells with n + 1 digits, none of which can repeat in them.

use crate::board::{Board, Cell, CellSet, Component, DigitSet, Layout};

/// Cells that leave out just one of their digits, so that any two of those are strongly linked.
#[derive(Clone, Copy)]
pub(super) struct AlmostLockedSet {
    pub cells: CellSet,
    /// Its digits that have a rival outside it. No chain can pass through the others.
    pub linking: DigitSet,
}

/// Visits the sets of two cells or more that lie in one component, each once.
#[inline(always)]
pub(super) fn each_set(board: &Board, mut visit: impl FnMut(AlmostLockedSet)) {
    let (layout, mut naked_subsets) = (board.layout(), Vec::new());
    for component in layout.components() {
        let pointing = pointing(board, component);
        naked_subsets.clear();
        component.each_tight_group(
            board,
            #[inline(always)]
            |cells, digits| {
                // A set that holds a naked subset says no more than its two parts do.
                if naked_subsets.iter().any(|&naked: &CellSet| cells.contains(naked)) {
                    return;
                }
                if digits.chosen.len() <= cells.len() {
                    return naked_subsets.push(cells);
                }
                let linking = digits.chosen & (digits.rest | pointing);
                if (cells.len() >= 2) & (linking.len() >= 2)
                    && is_first_to_hold(layout, component, cells)
                {
                    visit(AlmostLockedSet { cells, linking });
                }
            },
        );
    }
}

/// Whether no component before this one holds these cells of it, as a box may hold some of a line's.
#[inline(always)]
fn is_first_to_hold(layout: &Layout, component: Component, cells: CellSet) -> bool {
    let [first, last] = ends(cells).map(|cell| layout.components_of(cell));
    layout.components_in(first & last).find(|holder| holder.cells().contains(cells))
        == Some(component)
}

/// The digits whose places in a component all see one of their places beyond it.
#[inline(always)]
fn pointing(board: &Board, component: Component) -> DigitSet {
    let layout = board.layout();
    board.digits_in(component.cells()).filter(
        #[inline(always)]
        |digit| {
            let places = board.places_in(component, digit);
            let (beyond, [first, last]) = (board.places(digit) - places, ends(places));
            beyond.meets(layout.peers(first) & layout.peers(last))
                && beyond.meets(layout.common_peers(places))
        },
    )
}

/// The first and last of some cells, which have less in common than any other two as a rule.
#[inline(always)]
fn ends(CellSet(cells): CellSet) -> [Cell; 2] {
    [cells.trailing_zeros(), cells.ilog2()].map(|index| Cell::from_index(index as usize))
}

/// Visits the sets that one more cell makes of this one, by bending it from a box into a line or from a
/// line into a box. The cell brings one new digit, and sees all the set's places for its two or more
/// others, so no digit can appear twice in the larger set either.
#[inline(always)]
pub(super) fn bend(board: &Board, set: AlmostLockedSet, mut visit: impl FnMut(AlmostLockedSet)) {
    let (layout, AlmostLockedSet { cells, linking }) = (board.layout(), set);
    let seeing = |digit| layout.common_peers(cells & board.places(digit)) & board.places(digit);
    let (_, twice) = CellSet::once_and_twice(linking.iter().map(seeing));
    for cell in twice - layout.common_peers(cells) {
        let (own, digits) = (board.candidates(cell), board.digits_in(cells));
        if (own - digits).len() == 1
            && (own & digits).iter().all(|digit| seeing(digit).contains(cell))
        {
            visit(AlmostLockedSet { cells: cells | cell, linking: linking | own });
        }
    }
}

//! Subsets as Explainer applies them.
//!
//! It asks for enough open cells in the component. With fewer, the other cells make an easier subset.

use crate::board::Board;
use crate::techniques::subsets::{Hidden, Naked, Subset};
use crate::techniques::{Collector, Flow, Technique, View, screens};

/// A naked subset that clears only the component in which it is found, even if its cells share another.
pub(super) struct NakedInOneComponent(pub usize);

/// A hidden subset that is smaller than the naked one beside it.
pub(super) struct HiddenAmongMany(pub usize);

impl Technique for NakedInOneComponent {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let Self(size) = *self;
        if !screens::room::has_component_with(view, 2 * size) {
            return Flow::Continue(());
        }
        Naked(size).each(view, |subset| match open_cells(view, subset) >= 2 * size {
            true => subset.offer_naked(view, subset.component.cells(), found),
            false => Flow::Continue(()),
        })
    }
}

impl Technique for HiddenAmongMany {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let Self(size) = *self;
        if !screens::room::has_component_with(view, 2 * size + 1) {
            return Flow::Continue(());
        }
        Hidden(size).each(view, |subset| match open_cells(view, subset) > 2 * size {
            true => subset.offer_hidden(view, found),
            false => Flow::Continue(()),
        })
    }
}

fn open_cells(board: &Board, subset: Subset) -> usize {
    (subset.component.cells() & board.open()).len()
}

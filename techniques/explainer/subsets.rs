//! Naked subsets as Explainer applies them.
//!
//! It also asks for enough open cells in the component, but with fewer an earlier rule makes the same removals.

use crate::techniques::subsets::Naked;
use crate::techniques::{Collector, Flow, Technique, View};

/// A naked subset that clears only the component in which it is found, even if its cells share another.
pub(super) struct NakedInOneComponent(pub usize);

impl Technique for NakedInOneComponent {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let Self(size) = *self;
        Naked(size).each(view, |subset| subset.offer_naked(view, subset.component.cells(), found))
    }
}

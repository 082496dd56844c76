//! The premises of a variant's diagonals and windows, which the packed options lack.

use itertools::iproduct;

use super::trial::Trial;
use crate::board::packed::IN_LANES;
use crate::board::{Board, CellSet, ComponentSet, Digit, Premise, PremiseId};

/// A digit that such a component lacks at the start, and its places there.
#[derive(Clone, Copy)]
pub(super) struct Further {
    pub premise: PremiseId,
    pub digit: Digit,
    pub places: CellSet,
}

impl Further {
    pub fn all(board: &Board) -> Vec<Self> {
        let layout = board.layout();
        let premises =
            iproduct!(layout.components_in(ComponentSet::ALL - IN_LANES), layout.digits());
        let all = premises.map(|(component, digit)| Self {
            premise: Premise::from((component, digit)).into(),
            digit,
            places: board.places_in(component, digit),
        });
        all.filter(|further| !further.places.is_empty()).collect()
    }

    /// The places that it has left, if it isn't met and has one at most.
    #[inline(always)]
    pub fn last_places(self, trial: &Trial) -> Option<CellSet> {
        let left = self.places & trial.board.places(self.digit);
        (!left.has_several() && !trial.placed[self.digit].meets(self.places)).then_some(left)
    }
}

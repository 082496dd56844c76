use itertools::Itertools;

use crate::board::{Cell, Component};

/// Two components that share several cells.
pub(crate) struct Crossing {
    pub components: [Component; 2],
    /// The cells that only the first has, those that both have, and those that only the second has.
    pub parts: [Vec<Cell>; 3],
}

impl Crossing {
    pub(in crate::board) fn all(components: impl Iterator<Item = Component> + Clone) -> Vec<Self> {
        let pairs = components.array_combinations().filter_map(|components @ [one, other]| {
            let shared = one.cells() & other.cells();
            let parts = [one.cells() - shared, shared, other.cells() - shared];
            shared.has_several().then(|| Self { components, parts: parts.map(Vec::from_iter) })
        });
        pairs.collect()
    }
}

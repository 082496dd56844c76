use itertools::Itertools;

use crate::board::{Cell, Component};

/// Two components that share several cells.
pub(crate) struct Crossing {
    pub components: [Component; 2],
    pub shared: Vec<Cell>,
}

impl Crossing {
    pub(in crate::board) fn all(components: impl Iterator<Item = Component> + Clone) -> Vec<Self> {
        let pairs = components.array_combinations().filter_map(|components @ [one, other]| {
            let shared = one.cells() & other.cells();
            shared.has_several().then(|| Self { components, shared: shared.iter().collect() })
        });
        pairs.collect()
    }
}

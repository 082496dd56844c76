//! Almost locked sets: n cells of a component with n + 1 digits, which leave out only one of them.
//!
//! So any two digits of a set are strongly linked. Two sets are weakly linked by a digit whose
//! places in one all see its places in the other, and a chain of sets works like any other chain.

mod aligned;
mod death_blossom;
mod sue_de_coq;

pub(crate) use aligned::AlignedExclusion;
pub(crate) use death_blossom::DeathBlossom;
pub(crate) use sue_de_coq::SueDeCoq;

use super::chains::{Chains, Layer, Rules};

const SETS: Rules = Rules { layers: &[Layer::Cells, Layer::Sets], weak_in_cells: false };

/// Two sets, linked by one digit or by two.
pub(crate) const ALS_XZ: Chains = Chains { rules: &[SETS], longest: 2 };

/// Three sets.
pub(crate) const ALS_XY_WING: Chains = Chains { rules: &[SETS], longest: 3 };

/// Any number of sets.
pub(crate) const ALS_CHAIN: Chains = Chains { rules: &[SETS], longest: usize::MAX };

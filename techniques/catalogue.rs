//! One row for each technique, in the teaching order.

use super::als::AlignedExclusion;
use super::fish::Basic;
use super::intersections::LockedCandidates;
use super::singles::Singles;
use super::subsets::{Hidden, Naked};
use super::uniqueness::{Bug, UniqueLoop};
use super::wings::PivotWing;
use super::{Entry, Family, Level};

macro_rules! catalogue {
    ($($level:ident $family:ident $id:literal $name:literal $technique:expr;)*) => {
        /// Every technique, easiest for a person first.
        pub static CATALOGUE: &[Entry] = &[$(
            Entry { family: Some(Family::$family), ..Entry::new($id, $name, Level::$level, &$technique) }
        ),*];
    };
}

catalogue! {
    Easy    Singles       "full-house"           "Full house"           Singles::FULL_HOUSE;
    Easy    Singles       "hidden-single"        "Hidden single"        Singles::HIDDEN;
    Easy    Singles       "naked-single"         "Naked single"         Singles::NAKED;

    Medium  Intersections "pointing"             "Pointing"             LockedCandidates::Pointing;
    Medium  Intersections "claiming"             "Claiming"             LockedCandidates::Claiming;
    Medium  Subsets       "naked-pair"           "Naked pair"           Naked(2);
    Medium  Subsets       "hidden-pair"          "Hidden pair"          Hidden(2);
    Medium  Subsets       "naked-triple"         "Naked triple"         Naked(3);
    Medium  Subsets       "hidden-triple"        "Hidden triple"        Hidden(3);

    Hard    Fish          "x-wing"               "X-wing"               Basic(2);
    // Hard SingleDigit   "skyscraper"
    // Hard SingleDigit   "two-string-kite"
    Hard    Wings         "xy-wing"              "XY-wing"              PivotWing::Xy;
    // Hard Uniqueness    "unique-rectangle"
    Hard    Uniqueness    "bug"                  "BUG"                  Bug;
    Hard    Subsets       "naked-quad"           "Naked quad"           Naked(4);
    Hard    Fish          "swordfish"            "Swordfish"            Basic(3);
    // Hard SingleDigit   "turbot-fish"
    // Hard SingleDigit   "empty-rectangle"
    // Hard Wings         "w-wing"
    Hard    Wings         "xyz-wing"             "XYZ-wing"             PivotWing::Xyz;
    // Hard Chains        "remote-pair"
    // Hard Fish          "finned-x-wing"
    // Hard Fish          "sashimi-x-wing"
    // Hard Uniqueness    "hidden-rectangle"
    // Hard Uniqueness    "avoidable-rectangle"
    // Hard Colouring     "simple-colouring"
    Hard    Subsets       "hidden-quad"          "Hidden quad"          Hidden(4);
    Hard    Fish          "jellyfish"            "Jellyfish"            Basic(4);

    Expert  Uniqueness    "unique-loop"          "Unique loop"          UniqueLoop;
    // Expert Fish        "finned-swordfish"
    // Expert Fish        "sashimi-swordfish"
    // Expert Wings       "wxyz-wing"
    // Expert Chains      "x-chain"
    // Expert Chains      "xy-chain"
    // Expert Colouring   "multi-colouring"
    // Expert Fish        "finned-jellyfish"
    // Expert Fish        "sashimi-jellyfish"
    // Expert Als         "sue-de-coq"
    // Expert Chains      "aic"
    // Expert Colouring   "medusa"
    // Expert Als         "als-xz"
    // Expert Chains      "grouped-aic"
    // Expert Als         "als-xy-wing"
    // Expert Als         "als-chain"
    // Expert Als         "death-blossom"
    Expert  Als           "aligned-exclusion"    "Aligned exclusion"    [AlignedExclusion(2), AlignedExclusion(3)];
    // Expert Fish        "franken-fish"

    // Extreme Forcing    "nishio"
    // Extreme Fish       "mutant-fish"
    // Extreme Forcing    "cell-forcing-chain"
    // Extreme Forcing    "region-forcing-chain"
    // Extreme Forcing    "dynamic-forcing-chain"
    // Extreme Forcing    "nested-forcing-chain"
}

//! One row for each technique, in the teaching order.

use super::als::{ALS_CHAIN, ALS_XY_WING, ALS_XZ, AlignedExclusion, DeathBlossom, SueDeCoq};
use super::cages::{
    CageBlocking, CageClaiming, CageCombination, CagePair, CagePointing, LastInCage, MinMax,
    RuleOf45,
};
use super::chains::{Chains, RemotePair};
use super::colouring::{Medusa, MultiColouring, SimpleColouring};
use super::exotic::{Exocets, Fireworks, Msls, SkLoop, Tridagons};
use super::fish::{Basic, Complex, Finned, Sashimi};
use super::forcing::{CageForcingChain, Forcing};
use super::intersections::LockedCandidates;
use super::regions::LawOfLeftovers;
use super::single_digit::{EmptyRectangle, Turbot};
use super::singles::Singles;
use super::subsets::{Hidden, Naked};
use super::uniqueness::{AvoidableRectangle, Bug, HiddenRectangle, UniqueLoop, UniqueRectangle};
use super::wings::{PivotWing, WWing, WxyzWing};
use super::{Entry, Family, Level};

/// A technique's lesson, from its family's folder.
macro_rules! lesson {
    (Singles $id:literal) => { lesson!("singles" $id) };
    (Intersections $id:literal) => { lesson!("intersections" $id) };
    (Subsets $id:literal) => { lesson!("subsets" $id) };
    (Fish $id:literal) => { lesson!("fish" $id) };
    (SingleDigit $id:literal) => { lesson!("single_digit" $id) };
    (Wings $id:literal) => { lesson!("wings" $id) };
    (Colouring $id:literal) => { lesson!("colouring" $id) };
    (Uniqueness $id:literal) => { lesson!("uniqueness" $id) };
    (Forcing $id:literal) => { lesson!("forcing" $id) };
    (Chains $id:literal) => { lesson!("chains" $id) };
    (Als $id:literal) => { lesson!("als" $id) };
    (Cages $id:literal) => { lesson!("cages" $id) };
    (Exotic $id:literal) => { lesson!("exotic" $id) };
    (Regions $id:literal) => { lesson!("regions" $id) };
    ($folder:literal $id:literal) => { include_str!(concat!($folder, "/lessons/", $id, ".md")) };
}

macro_rules! catalogue {
    ($($level:ident $family:ident $id:literal $name:literal $technique:expr;)*) => {
        /// Every technique, easiest for a person first.
        pub static CATALOGUE: &[Entry] = &[$(
            Entry {
                family: Some(Family::$family),
                lesson: lesson!($family $id),
                ..Entry::new($id, $name, Level::$level, &$technique)
            }
        ),*];
    };
}

catalogue! {
    Easy    Singles       "full-house"           "Full house"           Singles::FULL_HOUSE;
    Easy    Singles       "hidden-single"        "Hidden single"        Singles::HIDDEN;
    Easy    Singles       "naked-single"         "Naked single"         Singles::NAKED;
    Easy    Cages         "last-in-cage"         "Last in its cage"     LastInCage;
    Easy    Cages         "cage-combination"     "Cage combination"     CageCombination;

    Medium  Cages         "innie"                "Innie"                RuleOf45::Innie;
    Medium  Cages         "outie"                "Outie"                RuleOf45::Outie;
    Medium  Intersections "pointing"             "Pointing"             LockedCandidates::Pointing;
    Medium  Intersections "claiming"             "Claiming"             LockedCandidates::Claiming;
    Medium  Subsets       "naked-pair"           "Naked pair"           Naked(2);
    Medium  Subsets       "hidden-pair"          "Hidden pair"          Hidden(2);
    Medium  Cages         "cage-pointing"        "Cage pointing"        CagePointing;
    Medium  Subsets       "naked-triple"         "Naked triple"         Naked(3);
    Medium  Subsets       "hidden-triple"        "Hidden triple"        Hidden(3);

    Hard    Regions       "law-of-leftovers"     "Law of leftovers"     LawOfLeftovers;
    Hard    Cages         "cage-claiming"        "Cage claiming"        CageClaiming;
    Hard    Cages         "cage-blocking"        "Cage blocking"        CageBlocking;
    Hard    Cages         "hidden-cage"          "Hidden cage"          RuleOf45::HiddenCage;
    Hard    Cages         "cage-pair"            "Cage pair"            CagePair;
    Hard    Cages         "innie-outie"          "Innies and outies"    RuleOf45::Difference;
    Hard    Fish          "x-wing"               "X-wing"               Basic(2);
    Hard    SingleDigit   "skyscraper"           "Skyscraper"           Turbot::Skyscraper;
    Hard    SingleDigit   "two-string-kite"      "Two-string kite"      Turbot::Kite;
    Hard    Wings         "xy-wing"              "XY-wing"              PivotWing::Xy;
    Hard    Uniqueness    "unique-rectangle"     "Unique rectangle"     UniqueRectangle;
    Hard    Uniqueness    "bug"                  "BUG"                  Bug;
    Hard    Subsets       "naked-quad"           "Naked quad"           Naked(4);
    Hard    Fish          "swordfish"            "Swordfish"            Basic(3);
    Hard    SingleDigit   "turbot-fish"          "Turbot fish"          Turbot::Fish;
    Hard    SingleDigit   "empty-rectangle"      "Empty rectangle"      EmptyRectangle;
    Hard    Wings         "w-wing"               "W-wing"               WWing;
    Hard    Wings         "xyz-wing"             "XYZ-wing"             PivotWing::Xyz;
    Hard    Chains        "remote-pair"          "Remote pair"          RemotePair;
    Hard    Fish          "finned-x-wing"        "Finned X-wing"        Finned(2);
    Hard    Fish          "sashimi-x-wing"       "Sashimi X-wing"       Sashimi(2);
    Hard    Uniqueness    "hidden-rectangle"     "Hidden rectangle"     HiddenRectangle;
    Hard    Uniqueness    "avoidable-rectangle"  "Avoidable rectangle"  AvoidableRectangle;
    Hard    Colouring     "simple-colouring"     "Simple colouring"     SimpleColouring;
    Hard    Subsets       "hidden-quad"          "Hidden quad"          Hidden(4);
    Hard    Fish          "jellyfish"            "Jellyfish"            Basic(4);

    Expert  Cages         "min-max"              "Min-max"              MinMax;
    Expert  Uniqueness    "unique-loop"          "Unique loop"          UniqueLoop;
    Expert  Fish          "finned-swordfish"     "Finned swordfish"     Finned(3);
    Expert  Fish          "sashimi-swordfish"    "Sashimi swordfish"    Sashimi(3);
    Expert  Wings         "wxyz-wing"            "WXYZ-wing"            WxyzWing;
    Expert  Chains        "x-chain"              "X-chain"              Chains::X;
    Expert  Chains        "xy-chain"             "XY-chain"             Chains::XY;
    Expert  Colouring     "multi-colouring"      "Multi-colouring"      MultiColouring;
    Expert  Fish          "finned-jellyfish"     "Finned jellyfish"     Finned(4);
    Expert  Fish          "sashimi-jellyfish"    "Sashimi jellyfish"    Sashimi(4);
    Expert  Als           "sue-de-coq"           "Sue de Coq"           SueDeCoq;
    Expert  Chains        "aic"                  "Alternating inference chain" Chains::ALTERNATING;
    Expert  Colouring     "medusa"               "3D Medusa"            Medusa;
    Expert  Als           "als-xz"               "ALS-XZ"               ALS_XZ;
    Expert  Als           "als-xy-wing"          "ALS-XY-wing"          ALS_XY_WING;
    Expert  Chains        "grouped-aic"          "Grouped chain"        Chains::GROUPED;
    Expert  Als           "als-chain"            "ALS chain"            ALS_CHAIN;
    Expert  Als           "death-blossom"        "Death blossom"        DeathBlossom;
    Expert  Als           "aligned-exclusion"    "Aligned exclusion"    [AlignedExclusion(2), AlignedExclusion(3)];
    Expert  Fish          "franken-fish"         "Franken fish"         Complex::FRANKEN;

    Extreme Cages         "cage-forcing-chain"   "Cage forcing chain"   CageForcingChain;
    Extreme Exotic        "fireworks"            "Fireworks"            Fireworks;
    Extreme Exotic        "sk-loop"              "SK loop"              SkLoop;
    Extreme Exotic        "msls"                 "Multi-sector locked set" Msls;
    Extreme Exotic        "tridagon"             "Tridagon"             Tridagons;
    Extreme Exotic        "exocet"               "Exocet"               Exocets;
    Extreme Forcing       "nishio"               "Nishio"               Forcing::NISHIO;
    Extreme Fish          "mutant-fish"          "Mutant fish"          Complex::MUTANT;
    Extreme Forcing       "cell-forcing-chain"   "Cell forcing chain"   Forcing::CELL;
    Extreme Forcing       "region-forcing-chain" "Region forcing chain" Forcing::REGION;
    Extreme Forcing       "dynamic-forcing-chain" "Dynamic forcing chain" Forcing::DYNAMIC;
    Extreme Forcing       "nested-forcing-chain" "Nested forcing chain" Forcing::NESTED;
}

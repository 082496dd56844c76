//! A fish's name, and its argument in words.

use itertools::Itertools;

use super::{Fish, Shape, in_one_and_two};
use crate::board::{Board, CandidateSet, CellSet, Component, ComponentKind, Layout};
use crate::step::say::phrase;
use crate::step::words::{a, all, and, capitalised, components, fits_only, number, or};
use crate::step::{Explanation, Finding, Role};

impl Fish {
    pub fn explain(self, board: &Board, finding: &Finding) -> Explanation {
        let Self { digit, fins, .. } = self;
        let (layout, victims) = (board.layout(), finding.eliminations()[digit]);
        let [bases, covers] = [self.bases, self.covers].map(|set| layout.components_in(set));
        let reason =
            format!("{} {}", fits_only(board, digit, bases.clone()), self.argument(layout));
        Explanation::new(self.title(board), reason)
            .kind(self.kind(board))
            .result(self.result(board, victims))
            .mark(Role::Base, bases)
            .mark(Role::Cover, covers)
            .mark_candidates(Role::Pattern, CandidateSet::of(self.body(board) - victims, digit))
            .mark_candidates(Role::Fin, CandidateSet::of(fins, digit))
    }

    fn argument(self, layout: &Layout) -> String {
        let Self { digit, fins, .. } = self;
        let (size, covers) = (self.size(), components(layout.components_in(self.covers)));
        let parallel = |set| {
            let kind = layout.components_in(set).map(Component::kind).all_equal_value().ok();
            kind.filter(|kind| matches!(kind, ComponentKind::Row | ComponentKind::Column))
        };
        let copies = match parallel(self.bases) {
            Some(line) => format!("the {} {line}s' {digit}s", number(size)),
            None => format!("those {} {digit}s", number(size)),
        };
        let use_up = match parallel(self.covers) {
            Some(line) => format!("{copies} use up {} {line}s", all(size)),
            None => format!("{copies} use up {} of those", all(size)),
        };
        if fins.is_empty() {
            return format!("Those places all lie in {covers}, so {use_up}.");
        }
        let (_, in_two_bases) = in_one_and_two(layout, self.bases);
        let shared = fins & in_two_bases;
        let aside = match shared.len() {
            0 => String::new(),
            _ if shared == fins => ", which would serve two of them at once".to_owned(),
            _ => format!(" ({} would serve two of them at once)", or(shared)),
        };
        let (the_fins, a_fin) = if fins.len() == 1 { ("fin", "the") } else { ("fins", "a") };
        format!(
            "Set aside the {the_fins} {}{aside}, and the other places all lie in {covers}. So either {a_fin} fin is {}, or {use_up}.",
            and(fins),
            a(digit),
        )
    }

    fn result(self, board: &Board, victims: CellSet) -> String {
        let Self { digit, fins, .. } = self;
        let cannibals = victims & self.body(board);
        let aside = match cannibals.len() {
            0 => String::new(),
            _ => format!(
                "{} in {} would take two at once, and leave too few for the rest. ",
                capitalised(a(digit)),
                or(cannibals),
            ),
        };
        if fins.is_empty() {
            return format!("{aside}Remove {digit} from {}.", and(victims));
        }
        let covers = board.layout().components_in(self.covers);
        let hit = components(covers.filter(|cover| cover.cells().meets(victims)));
        let fins = if fins.len() == 1 { "the fin".to_owned() } else { all(fins.len()) + " fins" };
        let (see, lie, they) =
            if victims.len() == 1 { ("sees", "lies", "it") } else { ("see", "lie", "they") };
        format!(
            "{aside}{} {see} {fins} and {lie} in {hit}, so either way {they} can't be {digit}.",
            and(victims),
        )
    }

    fn title(self, board: &Board) -> String {
        let fins = match self.shape() {
            _ if self.fins.is_empty() => "",
            Shape::Basic if self.is_sashimi(board) => "sashimi ",
            _ => "finned ",
        };
        let shape = match self.shape() {
            Shape::Basic => "",
            Shape::Franken => "Franken ",
            Shape::Mutant => "mutant ",
        };
        let size = ["X-wing", "swordfish", "jellyfish"][self.size() - 2];
        capitalised(phrase![fins, shape, size, " on ", self.digit])
    }

    /// Basic fish with fins are techniques of their own. For the others, fins make a kind.
    fn kind(self, board: &Board) -> Option<&'static str> {
        let has_kind = self.shape() != Shape::Basic && !self.fins.is_empty();
        has_kind.then(|| if self.is_sashimi(board) { "sashimi" } else { "finned" })
    }
}

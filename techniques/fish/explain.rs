//! A fish's name, and its argument in words.

use itertools::Itertools;

use super::{Build, Fish, cells_of};
use crate::board::{Board, CandidateSet, CellSet, ComponentKind};
use crate::step::words::{a, all, and, capitalised, components, fits_only, number, or};
use crate::step::{Explanation, Finding, Role};

impl Fish {
    pub fn explain(self, board: &Board, finding: &Finding) -> Explanation {
        let Self { digit, fins, .. } = self;
        let victims = finding.eliminations()[digit];
        let reason = format!("{} {}", fits_only(board, digit, self.bases()), self.argument());
        Explanation::new(self.title(board), reason)
            .result(self.result(board, victims))
            .mark(Role::Base, self.bases())
            .mark(Role::Cover, self.covers())
            .mark_candidates(Role::Pattern, CandidateSet::of(self.body(board) - victims, digit))
            .mark_candidates(Role::Fin, CandidateSet::of(fins, digit))
    }

    fn argument(self) -> String {
        let Self { digit, fins, .. } = self;
        let (size, covers) = (self.size(), components(self.covers()));
        let copies = match self.bases().map(|base| base.kind()).all_equal_value() {
            Ok(ComponentKind::Box) | Err(_) => format!("those {} {digit}s", number(size)),
            Ok(line) => format!("the {} {line}s' {digit}s", number(size)),
        };
        let use_up = match self.covers().map(|cover| cover.kind()).all_equal_value() {
            Ok(ComponentKind::Box) | Err(_) => format!("{copies} use up {} of those", all(size)),
            Ok(line) => format!("{copies} use up {} {line}s", all(size)),
        };
        if fins.is_empty() {
            return format!("Those places all lie in {covers}, so {use_up}.");
        }
        let shared = fins & cells_of(self.bases()).1;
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
        let hit = components(self.covers().filter(|cover| cover.cells().meets(victims)));
        let fins = if fins.len() == 1 { "the fin".to_owned() } else { all(fins.len()) + " fins" };
        let (see, lie, they) =
            if victims.len() == 1 { ("sees", "lies", "it") } else { ("see", "lie", "they") };
        format!(
            "{aside}{} {see} {fins} and {lie} in {hit}, so either way {they} can't be {digit}.",
            and(victims),
        )
    }

    fn title(self, board: &Board) -> String {
        let (build, finned) = (self.build(), !self.fins.is_empty());
        let fins = match finned {
            true if build == Build::Basic && self.is_sashimi(board) => "sashimi ",
            true => "finned ",
            false => "",
        };
        let build = ["", "Franken ", "mutant "][build as usize];
        let size = ["X-wing", "swordfish", "jellyfish"][self.size() - 2];
        capitalised(format_args!("{fins}{build}{size} on {}", self.digit))
    }
}

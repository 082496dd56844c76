//! A fish's name, and its argument in words.

use itertools::Itertools;

use super::{Build, Fish};
use crate::board::{Board, CandidateSet, ComponentKind};
use crate::step::words::{a, all, and, capitalised, components, fits_only, number, or};
use crate::step::{Explanation, Finding, Role};

impl Fish {
    pub fn explain(self, board: &Board, finding: &Finding) -> Explanation {
        let Self { digit, fins, .. } = self;
        let (size, victims) = (self.size(), finding.eliminations()[digit]);
        let bases = fits_only(board, digit, self.bases());
        let (covers, every) = (components(self.covers()), all(size));
        let kind = self.covers().map(|cover| cover.kind()).all_equal_value();
        let them = match kind {
            Ok(ComponentKind::Row) => format!("{every} rows"),
            Ok(ComponentKind::Column) => format!("{every} columns"),
            _ if size == 2 => every,
            _ => format!("{every} of those"),
        };
        let copies = format!("{} {digit}s", number(size));
        let body = self.body(board);
        let (argument, result) = if fins.is_empty() {
            (
                format!("That makes {copies}, all within {covers}, so they use up {them}."),
                format!("Remove {digit} from {}.", and(victims)),
            )
        } else {
            let (fin, every_fin) = match fins.len() {
                1 => ("the fin", "the fin".to_owned()),
                count => ("one of the fins", format!("{} fins", all(count))),
            };
            let hit = self.covers().filter(|cover| cover.cells().meets(victims));
            let (see, lie, they) =
                if victims.len() == 1 { ("sees", "lies", "it") } else { ("see", "lie", "they") };
            (
                format!(
                    "Either {fin}, {}, is {}, or that makes {copies} within {covers}, which use up {them}.",
                    or(fins),
                    a(digit),
                ),
                format!(
                    "{} {see} {every_fin} and {lie} in {}, so either way {they} can't be {digit}.",
                    and(victims),
                    or(hit),
                ),
            )
        };
        let cannibals = victims & body;
        let aside = if cannibals.is_empty() {
            String::new()
        } else {
            format!(
                " In {}, one {digit} would use up two of them, and leave too few for the rest.",
                or(cannibals)
            )
        };
        Explanation::new(self.title(board), format!("{bases} {argument}{aside}"))
            .result(result)
            .mark(Role::Base, self.bases())
            .mark(Role::Cover, self.covers())
            .mark_candidates(Role::Pattern, CandidateSet::of(body - victims, digit))
            .mark_candidates(Role::Fin, CandidateSet::of(fins, digit))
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

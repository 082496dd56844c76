//! A chain in words, in Eureka notation and on the grid.

use std::fmt::{self, Display};

use itertools::{Itertools, iproduct};

use super::chain::Chain;
use super::shortlist::Pattern;
use crate::board::{Board, CandidateSet, CellSet};
use crate::distinct::Distinct;
use crate::step::eureka::Eureka;
use crate::step::words::{a, and, append, line, or, removals, seen_by};
use crate::step::{Explanation, Finding, Link, Role};
use crate::techniques::engines::links::{Basis, Node, StrongLink};

impl Pattern for Chain {
    fn explain(&self, board: &Board, finding: &Finding) -> Explanation {
        Self::explain(self, board, finding)
    }
}

impl Chain {
    /// One line for each strong link, under the simplest name that fits the chain.
    ///
    /// It argues for what the finding places or removes, which may be less than the chain proves.
    pub fn explain(&self, board: &Board, finding: &Finding) -> Explanation {
        let sets = Sets::of(&self.links);
        let mut reason = sets.introduce(board);
        for (n, link) in self.links.iter().enumerate() {
            let (off, on) = sets.inference(link);
            match n {
                0 => append(&mut reason, format_args!("If {off}, {on}.\n")),
                _ => append(&mut reason, format_args!("Then {off}, so {on}.\n")),
            }
        }
        let (summary, result) = match finding.placement() {
            Some(placement) => (
                "That contradicts the start.".to_owned(),
                format!("So {} is {}.", placement.cell, placement.digit),
            ),
            None if self.is_loop => self.conclude_loop(board, &sets, finding.eliminations()),
            None => self.conclude(finding.eliminations()),
        };
        let (title, kind) = self.title_and_kind(board);
        let explanation = Explanation::new(title, reason + &summary).kind(kind).result(result);
        self.illustrate(sets.mark(explanation)).notation(self.eureka(board))
    }

    /// Adds the links, and marks what is true and false if the first node is false.
    pub fn illustrate(&self, explanation: Explanation) -> Explanation {
        let off: CandidateSet = self.links.iter().flat_map(|link| link.off.candidates()).collect();
        let on: CandidateSet = self.links.iter().flat_map(|link| link.on.candidates()).collect();
        explanation
            .links(self.drawn())
            .mark_candidates(Role::False, off - on)
            .mark_candidates(Role::True, on)
    }

    /// Its links, strong and weak in turn.
    pub(super) fn drawn(&self) -> impl Iterator<Item = Link> {
        let link = |[from, to]: [Node; 2], strong| Link {
            from: from.candidates().collect(),
            to: to.candidates().collect(),
            strong,
        };
        let strong = self.links.iter().map(move |strong| link([strong.off, strong.on], true));
        strong.interleave(self.weak_links().map(move |weak| link(weak, false)))
    }

    fn title_and_kind(&self, board: &Board) -> (String, Option<&'static str>) {
        let all = |test: fn(&StrongLink) -> bool| self.links.iter().all(test);
        let [first, last] = self.ends();
        let digit = first.digit;
        let on = if digit == last.digit && !self.is_loop {
            format!(" on {digit}")
        } else {
            String::new()
        };
        let single =
            all(|link| (link.off.cells.len(), link.on.cells.len(), link.basis.size()) == (1, 1, 1));
        let grouped = |plain: &str, grouped: &str| if single { plain } else { grouped }.to_owned();
        let one_digit =
            self.links.iter().all(|link| link.off.digit == digit && link.on.digit == digit);
        let of_sets = self
            .links
            .iter()
            .all(|link| matches!(link.basis, Basis::Set(cells) if !is_bent(board, cells)))
            && self.weak_links().chain([[first, last]]).all(|[a, b]| a.digit == b.digit);
        let name = match (self.is_loop, self.links.len()) {
            (true, _) if one_digit => {
                format!("{} on {digit}", grouped("X-cycle", "Grouped X-cycle"))
            }
            (false, _) if one_digit => grouped("X-chain", "Grouped X-chain"),
            (true, 2) if of_sets => grouped("XY-loop", "Doubly linked ALS-XZ"),
            (true, _) if of_sets => grouped("XY-loop", "ALS loop"),
            (false, 2) if of_sets => grouped("XY-chain", "ALS-XZ"),
            (false, 3) if of_sets => grouped("XY-chain", "ALS-XY-wing"),
            (false, _) if of_sets => grouped("XY-chain", "ALS chain"),
            (true, _) => grouped("Continuous loop", "Grouped continuous loop"),
            (false, _) => {
                grouped("Alternating inference chain", "Grouped alternating inference chain")
            }
        };
        let kind = match (self.is_loop, single || of_sets) {
            (true, true) if !single && self.links.len() == 2 => Some("doubly-linked"),
            (true, true) => Some("loop"),
            (true, false) => Some("grouped-loop"),
            (false, false) => Some("grouped"),
            (false, true) => None,
        };
        (name + &on, kind)
    }

    /// What the two ends say between them, and what follows.
    fn conclude(&self, victims: &CandidateSet) -> (String, String) {
        let [first, last] = self.ends();
        let result = if first.digit == last.digit {
            seen_by(victims.cells(), (first.cells | last.cells).len(), first.digit)
        } else if first.cells == last.cells {
            format!("Remove {}.", removals(victims))
        } else {
            let cases = victims.iter().map(|victim| {
                let own = if victim.digit == first.digit { last } else { first };
                format!("{} is {} or sees {}", victim.cell, own.digit, a(victim.digit))
            });
            format!("That means {}. Remove {}.", cases.format(", and "), removals(victims))
        };
        (format!("So {}.", either([first, last])), result)
    }

    /// The parts of a loop that remove something, and what they remove.
    fn conclude_loop(
        &self,
        board: &Board,
        sets: &Sets,
        victims: &CandidateSet,
    ) -> (String, String) {
        let (layout, [first, _]) = (board.layout(), self.ends());
        // Any true node and any false one are opposites too, where no weak link accounts for a victim.
        let far_pairs = iproduct!(&self.links, &self.links).map(|(a, b)| [a.on, b.off]);
        let mut unexplained = *victims;
        let pairs = self.weak_links().chain(far_pairs).filter(|[a, b]| {
            let explained = a.rivals(layout) & b.rivals(layout) & unexplained;
            unexplained -= explained;
            !explained.is_empty()
        });
        let locked = self.locked(board).filter(|node| node.rivals(layout).meets(victims));
        let facts = pairs.map(either).chain(locked.map(|node| node.to_string())).distinct();
        let sets = if sets.0.is_empty() {
            ""
        } else {
            " Each set leaves out one of its two linked digits, and keeps the rest."
        };
        let summary = format!(
            "Then {}, which closes the loop. If instead {first}, the loop runs backwards, with true and false swapped.{sets}\n\
             Either way, {}.",
            Not(first),
            facts.format("; "),
        );
        (summary, format!("Remove {}.", removals(victims)))
    }

    /// `(6=9)r1c1-(9)r3c2=(9)r3c78`: `=` is a strong link and `-` a weak one.
    pub fn eureka(&self, board: &Board) -> String {
        let links = self.links.iter().fold(Eureka::default(), |chain, link| {
            let StrongLink { off, basis, on } = *link;
            match basis {
                Basis::Places(_) => chain.strong(off.digit, off.cells, on.cells),
                Basis::Set(cells) => chain.set(off.digit, board.digits_in(cells), on.digit, cells),
            }
        });
        format!("{links}{}", if self.is_loop { "-loop" } else { "" })
    }
}

/// The almost locked sets of a step, which go by the letters A, B, C and so on.
pub(crate) struct Sets(Vec<CellSet>);

impl Sets {
    /// Those behind some links. A single cell needs no letter.
    pub fn of(links: &[StrongLink]) -> Self {
        Self(
            links
                .iter()
                .map(|link| link.basis.set())
                .filter(|set| set.len() > 1)
                .distinct()
                .collect(),
        )
    }

    /// A line for each set, and one to say what they have in common.
    pub fn introduce(&self, board: &Board) -> String {
        let mut text = String::with_capacity(512);
        for &cells in &self.0 {
            let (name, digits) = (self.name(cells), and(board.digits_in(cells)));
            let bend = if is_bent(board, cells) {
                " It turns a corner, but no digit can repeat in it."
            } else {
                ""
            };
            let cells = and(cells);
            append(
                &mut text,
                format_args!("Set {name} is {cells}, with the digits {digits}.{bend}\n"),
            );
        }
        if !self.0.is_empty() {
            text += if self.0.len() == 1 { "The set has" } else { "Each set has" };
            text += " one more digit than cells, so it leaves out only one digit.\n";
        }
        text
    }

    /// What is false at one end of a strong link, and what is then true at the other.
    pub fn inference(&self, &StrongLink { off, basis, on }: &StrongLink) -> (String, String) {
        match basis {
            Basis::Places(component) => (
                line(Not(off)),
                format!("{component} must have its {} in {}", on.digit, or(on.cells)),
            ),
            Basis::Set(cells) if cells.len() == 1 => {
                (line(Not(off)), format!("it is {}", on.digit))
            }
            Basis::Set(cells) => (
                format!(
                    "set {} has no {} ({})",
                    self.name(cells),
                    off.digit,
                    off.cells.iter().format(", ")
                ),
                format!("it has {} ({})", a(on.digit), or(on.cells)),
            ),
        }
    }

    pub fn mark(&self, explanation: Explanation) -> Explanation {
        self.0
            .iter()
            .enumerate()
            .fold(explanation, |marked, (n, &cells)| marked.mark(Role::nth_set(n), cells))
    }

    fn name(&self, cells: CellSet) -> char {
        let named = self.0.iter().zip(('A'..='Z').cycle()).find(|(set, _)| **set == cells);
        named.expect("every set was introduced").1
    }
}

fn is_bent(board: &Board, set: CellSet) -> bool {
    board.layout().components_holding(set).next().is_none()
}

/// "r1c1 or r9c1 is 6", "r1c1 is 5 or 6", "r1c1 is 5, or r1c9 is 6"
pub(super) fn either([one, other]: [Node; 2]) -> String {
    if one.digit == other.digit {
        Node { cells: one.cells | other.cells, ..one }.to_string()
    } else if one.cells == other.cells {
        format!("{one} or {}", other.digit)
    } else {
        format!("{one}, or {other}")
    }
}

impl Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}", or(self.cells), self.digit)
    }
}

/// A node that is false.
struct Not(Node);

impl Display for Not {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Node { digit, cells } = self.0;
        match (cells.only(), cells.pair()) {
            (Some(cell), _) => write!(f, "{cell} isn't {digit}"),
            (_, Some([one, other])) => write!(f, "neither {one} nor {other} is {digit}"),
            _ => write!(f, "none of {} is {digit}", and(cells)),
        }
    }
}

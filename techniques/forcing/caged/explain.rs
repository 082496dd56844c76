//! A forcing chain through cages, a line for each inference.

use super::Refutation;
use super::rule::{Outcome, Rule};
use crate::board::{Board, Candidate, CandidateSet, Premise};
use crate::step::words::{a, capitalised, denials, or};
use crate::step::{Explanation, OutlineLine, Role};
use crate::techniques::cages::{Total, remaining};

impl Refutation {
    pub(super) fn explain(&self, start: &Board) -> Explanation {
        let (Candidate { cell, digit }, outline) = (self.supposed, self.outline(start));
        let mut explanation =
            Explanation::new(format!("Cage forcing chain on {digit} in {cell}"), "");
        // The picture shows the main line, and leaves the lemmas to the text.
        let main = outline.lines.iter().filter(|line| line.lines.is_empty());
        explanation.highlights.extend(main.chain([&outline]).flat_map(|line| &line.highlights));
        explanation.kind(self.is_nested().then_some("nested")).outline(vec![outline])
    }

    fn outline(&self, start: &Board) -> OutlineLine {
        let (mut board, mut lines) = (start.clone(), Vec::new());
        board.place(self.supposed);
        // The digits that a line has already announced, by leaving their cells nothing else.
        let mut announced = CandidateSet::EMPTY;
        for (n, rule) in self.rules.iter().enumerate() {
            let outcome = needed(rule.outcome(&board), &board, &self.rules[n + 1..]);
            let before = board.clone();
            outcome.apply(&mut board);
            let line = || OutlineLine::new(sentence(rule, &outcome, &before));
            match outcome {
                Outcome::Places(truth) if announced.contains(truth) => {}
                Outcome::Places(truth) => lines.push(line().mark(Role::True, [truth])),
                Outcome::Removes(victims) if victims.is_empty() => {}
                Outcome::Removes(victims) => {
                    let mut truths = CandidateSet::EMPTY;
                    match rule {
                        Rule::Lemma(lemma) => lines.push(lemma.outline(&before)),
                        Rule::Sum(_) => {
                            truths =
                                board.candidates_in(victims.cells() & board.cells_with_count(1))
                        }
                        _ => {}
                    }
                    announced |= truths;
                    lines.push(
                        line().mark(Role::False, victims.iter()).mark(Role::True, truths.iter()),
                    );
                }
                Outcome::Contradiction => {
                    let cells = rule.scope(start.layout()).cells() & start.open();
                    lines.push(line().mark(Role::Pattern, cells));
                    break;
                }
            }
        }
        let supposition = format!("Suppose {} is {}.", self.supposed.cell, self.supposed.digit);
        OutlineLine::new(supposition).mark(Role::Pivot, [self.supposed]).over(lines)
    }
}

/// An outcome without the cells whose losses the later rules can do without.
fn needed(outcome: Outcome, board: &Board, later: &[Rule]) -> Outcome {
    let Outcome::Removes(mut victims) = outcome else { return outcome };
    for cell in victims.cells() {
        let (fewer, mut board) = (victims - CandidateSet([cell.into(); 9]), board.clone());
        board.eliminate(&fewer);
        if later.iter().any(|rule| rule.contradicts(&mut board)) {
            victims = fewer;
        }
    }
    Outcome::Removes(victims)
}

fn sentence(rule: &Rule, outcome: &Outcome, board: &Board) -> String {
    let victims =
        if let Outcome::Removes(victims) = outcome { *victims } else { CandidateSet::EMPTY };
    match (rule, outcome) {
        (&Rule::LastOption(Premise::Place { component, .. }), Outcome::Places(truth)) => {
            format!("{}'s {} goes in {}.", capitalised(component), truth.digit, truth.cell)
        }
        (&Rule::LastOption(_), Outcome::Places(Candidate { cell, digit })) => {
            format!("{cell} can only be {digit}.")
        }
        (&Rule::LastOption(Premise::Place { component, digit }), _) => {
            format!("But then {component} has no place for its {digit}.")
        }
        (&Rule::LastOption(premise), _) => {
            format!("But then no digit fits in {}.", or(premise.scope(board.layout()).cells()))
        }
        (&Rule::Sum(total), Outcome::Places(_)) => {
            format!("{}.", capitalised(total.in_brief(board)))
        }
        (&Rule::Sum(total), Outcome::Removes(_)) => {
            let kept = board.candidates_in(victims.cells()) - victims;
            format!("{}, so {}.", capitalised(total.in_brief(board)), remaining(&kept))
        }
        (&Rule::Sum(total), Outcome::Contradiction) => failure(total, board),
        (&Rule::MustHold(total, digit), _) => {
            let reason = capitalised(total.in_brief(board));
            let places = total.must_hold(board).filter(|&(held, _)| held == digit);
            let places = or(places.flat_map(|(_, places)| places));
            format!("{reason}, which takes {} in {places}, so {}.", a(digit), denials(&victims))
        }
        (&Rule::Lemma(_), _) => format!("So {}.", denials(&victims)),
        (&Rule::Pointing(house, digit), _) => {
            let places = or(board.places_in(house, digit));
            format!("{}'s {digit} is in {places}, so {}.", capitalised(house), denials(&victims))
        }
    }
}

fn failure(total: Total, board: &Board) -> String {
    let open = total.cells() & board.open();
    if open.is_empty() {
        let (name, miss) = (total.name(board.layout()), total.left(board).amount.abs());
        return format!("But then {name} is out by {miss}.");
    }
    let can = match (open - board.all_candidates().cells()).first() {
        Some(empty) => format!("no digit fits in {empty}"),
        None => remaining(&board.candidates_in(open)),
    };
    format!("But {}, which is impossible when {can}.", total.in_brief(board))
}

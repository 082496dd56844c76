//! Checks a step with no knowledge of any technique.

use ergoku::technique::{CATALOGUE, Family};
use ergoku::{Candidate, CandidateSet, Grid, Layout, Premise, Step};

/// What is wrong with a step, if anything: it must be true, and follow from its premises.
pub fn fault(step: &Step, solution: &Grid) -> Option<String> {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let mut conclusions = step.placements.iter().chain(&step.eliminations);
    let fault = if conclusions.clone().next().is_none() {
        "concludes nothing".to_owned()
    } else if let Some(gone) = conclusions.find(|&&c| !step.board().all_candidates().contains(c)) {
        format!("speaks of {gone}, which is no candidate")
    } else if let Some(wrong) = step.placements.iter().find(|placed| !is_true(placed)) {
        format!("places the false {wrong}")
    } else if let Some(wrong) = step.eliminations.iter().find(|removed| is_true(removed)) {
        format!("removes the true {wrong}")
    } else {
        format!("doesn't prove {}", unproven(step).filter(|_| rests_on_premises(step))?)
    };
    let position = ergoku::Format::Hodoku.write(&step.board().into());
    Some(format!("{} {fault} in {position}: {}", step.technique, step.text))
}

/// Uniqueness steps also assume that there is one solution, and backtracking is a search.
pub fn rests_on_premises(step: &Step) -> bool {
    let entry = CATALOGUE.iter().find(|entry| entry.id == step.technique);
    entry.is_some_and(|entry| entry.family != Some(Family::Uniqueness))
}

/// A conclusion that could be otherwise, for all that the premises and the no-repeat rule say.
pub fn unproven(step: &Step) -> Option<Candidate> {
    let (layout, live) = (step.board().layout(), *step.board().all_candidates());
    let options = |premise: &Premise| match *premise {
        Premise::Cell { cell } => CandidateSet::of(cell, layout.digits()),
        Premise::Place { component, digit } => CandidateSet::of(component.cells(), digit),
    };
    let premises: Vec<_> = step.premises.iter().map(options).collect();
    // Premises that can't all hold would prove anything.
    let is_absurd = premises.iter().any(|options| !options.meets(&live));
    let holds_within = |live| is_absurd || can_hold(&premises, live, layout);
    let placement = step.placements.iter().find(|&&placed| holds_within(live - placed));
    let elimination =
        || step.eliminations.iter().find(|&&gone| holds_within(live - layout.rivals(gone)));
    placement.or_else(elimination).copied()
}

/// Whether each premise can have a true option among the `live` candidates, with no clash.
fn can_hold(premises: &[CandidateSet], live: CandidateSet, layout: &Layout) -> bool {
    let Some(tightest) = premises.iter().map(|&options| options & live).min_by_key(|set| set.len())
    else {
        return true;
    };
    tightest.iter().any(|choice| {
        let rest: Vec<_> =
            premises.iter().copied().filter(|options| !options.contains(choice)).collect();
        can_hold(&rest, live - layout.rivals(choice), layout)
    })
}

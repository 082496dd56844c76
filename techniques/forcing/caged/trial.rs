//! Follows a supposition with the definitions, and notes each rule that acts.

use itertools::iproduct;

use super::Refutation;
use super::rule::{Outcome, Rule};
use crate::board::{Board, Candidate, CandidateSet, CellSet, Premise};
use crate::techniques::Flow;
use crate::techniques::cages::Total;
use crate::techniques::singles::Singles;

pub(super) struct Prover {
    /// The cages, and what the rule of 45 adds to them.
    pub totals: Vec<Total>,
}

/// A board under a supposition, and the rules that have acted on it, each with what it removed.
struct Trial {
    board: Board,
    /// The cells that have lost candidates since the totals were last looked at.
    changed: CellSet,
    log: Vec<(Rule, CandidateSet)>,
}

impl Prover {
    /// Why a supposition fails, if it does. Wherever it stalls, the next of the `lemmas` is refuted in turn.
    pub fn refute(
        &self,
        start: &Board,
        supposed: Candidate,
        lemmas: &[Candidate],
    ) -> Option<Refutation> {
        let (mut board, mut lemmas) = (start.clone(), lemmas.iter());
        board.place(supposed);
        let changed = (*start.all_candidates() - *board.all_candidates()).cells();
        let mut trial = Trial { board, changed, log: Vec::new() };
        while trial.follow(&self.totals).is_continue() {
            let &lemma = lemmas.find(|&&lemma| trial.board.all_candidates().contains(lemma))?;
            let _ = trial.apply(Rule::Lemma(Box::new(self.refute(&trial.board, lemma, &[])?)));
        }
        Some(Refutation { supposed, rules: trial.causes() }.trimmed(start))
    }
}

impl Trial {
    /// Goes on until it stalls, or breaks at a contradiction.
    fn follow(&mut self, totals: &[Total]) -> Flow {
        loop {
            let before = self.log.len();
            self.round(totals)?;
            if self.log.len() == before {
                return Flow::Continue(());
            }
        }
    }

    /// Applies every rule once, the plainest first.
    fn round(&mut self, totals: &[Total]) -> Flow {
        let layout = self.board.layout().clone();
        for single in Singles::ALL.on(&self.board) {
            self.apply(Rule::LastOption(single.premise.premise(&layout)))?;
        }
        if let Some(premise) = self.starved() {
            self.apply(Rule::LastOption(premise))?;
        }
        let changed = std::mem::take(&mut self.changed);
        let touched = || totals.iter().copied().filter(|total| total.cells().meets(changed));
        touched().try_for_each(|total| self.apply(Rule::Sum(total)))?;
        for total in touched() {
            for (digit, places) in total.must_hold(&self.board) {
                if layout.common_peers(places).meets(self.board.places(digit)) {
                    self.apply(Rule::MustHold(total, digit))?;
                }
            }
        }
        for (house, digit) in iproduct!(layout.components(), layout.digits()) {
            let places = self.board.places_in(house, digit);
            if places.has_several() && layout.common_peers(places).meets(self.board.places(digit)) {
                self.apply(Rule::Pointing(house, digit))?;
            }
        }
        Flow::Continue(())
    }

    /// A cell with no candidate, or a digit with no place in a house.
    fn starved(&self) -> Option<Premise> {
        let (board, layout) = (&self.board, self.board.layout());
        let empty = board.cells_with_count(0).first().map(Premise::from);
        let homes = |digit| (digit, board.places(digit) | board.grid().cells_with(digit));
        let mut houses = iproduct!(layout.digits().iter().map(homes), layout.components());
        let homeless = houses.find(|((_, homes), house)| !homes.meets(house.cells()));
        empty.or(homeless.map(|((digit, _), house)| (house, digit).into()))
    }

    fn apply(&mut self, rule: Rule) -> Flow {
        let (before, outcome) = (*self.board.all_candidates(), rule.outcome(&self.board));
        outcome.apply(&mut self.board);
        let removed = before - *self.board.all_candidates();
        self.changed |= removed.cells();
        if outcome == Outcome::Contradiction || !removed.is_empty() {
            self.log.push((rule, removed));
        }
        if outcome == Outcome::Contradiction { Flow::Break(()) } else { Flow::Continue(()) }
    }

    /// The rules on which the contradiction may depend.
    fn causes(self) -> Vec<Rule> {
        let (mut rules, mut read) = (Vec::new(), CandidateSet::EMPTY);
        for (rule, removed) in self.log.into_iter().rev() {
            if rules.is_empty() || removed.meets(&read) {
                read |= rule.scope(self.board.layout());
                rules.push(rule);
            }
        }
        rules.reverse();
        rules
    }
}

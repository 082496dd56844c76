//! A chain through cages, as a list of rules that can be tried on any board.

use super::rule::Rule;
use crate::board::{Board, Candidate, CandidateSet, Layout, Puzzle};
use crate::step::Finding;
use crate::techniques::{Collector, Flow};

/// The rules that lead from a supposition to a contradiction, which the last of them meets.
pub(super) struct Refutation {
    pub supposed: Candidate,
    pub rules: Vec<Rule>,
}

impl Refutation {
    /// Its inferences, with those of its lemmas.
    pub fn length(&self) -> u32 {
        let of = |rule: &Rule| if let Rule::Lemma(lemma) = rule { 1 + lemma.length() } else { 1 };
        self.rules.iter().map(of).sum()
    }

    pub fn is_nested(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule, Rule::Lemma(_)))
    }

    /// Whether it reaches a contradiction on this board too.
    pub fn holds(&self, start: &Board) -> bool {
        let mut board = start.clone();
        board.place(self.supposed);
        self.rules.iter().any(|rule| rule.contradicts(&mut board))
    }

    /// Adds its rules to a finding's premises.
    pub fn backing(&self, finding: Finding, layout: &Layout) -> Finding {
        self.rules.iter().fold(finding, |finding, rule| rule.backing(finding, layout))
    }

    /// Without each rule that it can do without.
    pub fn trimmed(mut self, start: &Board) -> Self {
        let (mut board, mut boards) = (start.clone(), Vec::new());
        board.place(self.supposed);
        for rule in &self.rules {
            boards.push(board.clone());
            rule.contradicts(&mut board);
        }
        for (n, mut board) in boards.into_iter().enumerate().rev() {
            if self.rules[n + 1..].iter().any(|rule| rule.contradicts(&mut board)) {
                self.rules.remove(n);
            }
        }
        self
    }

    pub fn offer(self, board: &Board, found: &mut Collector) -> Flow {
        let finding = Finding::eliminating(self.supposed).costing(self.length());
        let finding = self.backing(finding, board.layout());
        let mut gone = finding.scope(board.layout());
        if found.explains() && !self.is_nested() {
            gone -= self.idle_losses(board, &gone);
        }
        found.offer_presuming(board, finding, gone, move |board, _| self.explain(board))
    }

    /// Candidates that earlier steps have removed, and that could all come back with no harm to it.
    fn idle_losses(&self, board: &Board, scope: &CandidateSet) -> CandidateSet {
        let mut position = Puzzle::from(board);
        let erased = position.erased;
        position.erased &= *scope;
        for lost in (erased & *scope).iter() {
            position.erased -= lost;
            if !self.holds(&Board::new(&position, false)) {
                position.erased |= lost;
            }
        }
        erased - position.erased
    }
}

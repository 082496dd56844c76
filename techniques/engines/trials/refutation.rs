//! A proof that a candidate is false, with only the inferences that it needs.

use std::sync::Arc;

use crate::board::{Board, Candidate, CandidateSet, Layout, Premise, PremiseId, PremiseSet};
use crate::techniques::established::Fact;
use crate::techniques::intersections::Locked;
use crate::techniques::subsets::Subset;

/// A reason why one of some candidates, its *options*, is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    Premise(PremiseId),
    /// One of the prover's facts, by its number.
    Fact(u16),
}

/// Why an inference holds.
#[derive(Clone)]
pub(crate) enum Ground {
    Supposed(Candidate),
    /// The rule's other options are false, so this one is true.
    LastOption(Rule, Candidate),
    Locked(Locked),
    NakedPair(Subset),
    HiddenPair(Subset),
    /// A fact has these options left, so what they all rule out is false. If it has none, its condition is.
    Narrowed(u16, Arc<CandidateSet>),
    /// A lemma: it holds for the rest of the supposition within which it is proved.
    Refuted(Arc<Refutation>),
}

/// One line of a refutation.
pub(crate) struct Inference {
    pub ground: Ground,
    /// Of all that it rules out, what later inferences use. A single's are never told.
    pub victims: Option<Box<CandidateSet>>,
}

/// A supposition, what follows from it, and the rule that is then left with no option.
pub(crate) struct Refutation {
    pub supposed: Candidate,
    pub inferences: Vec<Inference>,
    pub dead_end: Rule,
    /// What must be settled before it starts: the options of its rules that it doesn't rule out itself.
    pub presumes: CandidateSet,
    /// About how many short lines it takes to tell.
    pub length: u32,
}

impl Refutation {
    /// What the supposition and the dead end add to the length.
    pub(super) const FRAME: u32 = 2;

    /// Keeps those of the `grounds` that settle something which a later one needs, and no earlier one settles.
    pub(super) fn new(
        board: &Board,
        facts: &[Fact],
        supposed: Candidate,
        grounds: &[&Ground],
        dead_end: Rule,
    ) -> Self {
        let layout = board.layout();
        let supposition = Ground::Supposed(supposed);
        // What is open after the supposition, and then after each ground.
        let mut open = Vec::with_capacity(grounds.len() + 1);
        open.push(*board.all_candidates());
        supposition.take_settled(&mut open[0], layout, facts);
        for (n, ground) in grounds.iter().enumerate() {
            open.push(open[n]);
            ground.take_settled(&mut open[n + 1], layout, facts);
        }
        let mut presumes = dead_end.presumes(layout, facts);
        let mut inferences = Vec::with_capacity(grounds.len());
        for (n, &ground) in grounds.iter().enumerate().rev() {
            if (open[n] - open[n + 1]).meets(&presumes) {
                let is_single = matches!(ground, Ground::LastOption(..));
                let victims =
                    (!is_single).then(|| Box::new(ground.settles(layout, facts) & presumes));
                inferences.push(Inference { ground: ground.clone(), victims });
                ground.take_settled(&mut presumes, layout, facts);
                ground.add_presumed(&mut presumes, layout, facts);
            }
        }
        supposition.take_settled(&mut presumes, layout, facts);
        inferences.reverse();
        let length = Self::FRAME + inferences.iter().map(|one| one.ground.length()).sum::<u32>();
        Self { supposed, inferences, dead_end, presumes, length }
    }

    /// Whether it has lemmas with suppositions of their own.
    pub fn is_nested(&self) -> bool {
        self.inferences.iter().any(|one| matches!(one.ground, Ground::Refuted(_)))
    }

    /// The premises that it uses itself, and the numbers of the facts that it cites, in order of use.
    pub fn sources(&self) -> (PremiseSet, Vec<u16>) {
        let (mut premises, mut cited) = (PremiseSet::default(), Vec::new());
        self.each_rule(&mut |rule| match rule {
            Rule::Premise(premise) => premises.insert(premise),
            Rule::Fact(fact) => cited.extend((!cited.contains(&fact)).then_some(fact)),
        });
        (premises, cited)
    }

    fn each_rule(&self, visit: &mut dyn FnMut(Rule)) {
        let place =
            |component, digit| Rule::Premise(PremiseId::from(Premise::from((component, digit))));
        for inference in &self.inferences {
            match inference.ground {
                Ground::Supposed(_) => {}
                Ground::LastOption(rule, _) => visit(rule),
                Ground::Locked(locked) => visit(place(locked.base, locked.digit)),
                Ground::NakedPair(pair) => {
                    pair.cells.iter().for_each(|cell| visit(Rule::Premise(PremiseId::cell(cell))));
                }
                Ground::HiddenPair(pair) => {
                    pair.digits.iter().for_each(|digit| visit(place(pair.component, digit)));
                }
                Ground::Narrowed(fact, _) => visit(Rule::Fact(fact)),
                Ground::Refuted(ref lemma) => lemma.each_rule(visit),
            }
        }
        visit(self.dead_end);
    }
}

// A candidate is *settled* once it is known to be true or known to be false. Within one supposition
// it is never both, so one set serves for the options that must be false and a condition that must be true.

impl Rule {
    /// What must be settled for it to have no option left.
    pub fn presumes(self, layout: &Layout, facts: &[Fact]) -> CandidateSet {
        match self {
            Self::Premise(premise) => premise.premise(layout).scope(layout),
            Self::Fact(fact) => {
                let Fact { when, one_of, .. } = facts[usize::from(fact)];
                when.map_or(one_of, |when| one_of | when)
            }
        }
    }
}

impl Ground {
    /// The candidates that it settles, on the board or not.
    #[inline]
    pub fn settles(&self, layout: &Layout, facts: &[Fact]) -> CandidateSet {
        match *self {
            Self::Supposed(truth) | Self::LastOption(_, truth) => layout.rivals(truth) | truth,
            Self::Locked(Locked { digit, base, cover }) => {
                CandidateSet::of(cover.cells() - base.cells(), digit)
            }
            Self::NakedPair(pair) => CandidateSet::of(layout.common_peers(pair.cells), pair.digits),
            Self::HiddenPair(pair) => CandidateSet::of(pair.cells, layout.digits() - pair.digits),
            Self::Narrowed(fact, ref left) => common_rivals(layout, left)
                .unwrap_or_else(|| facts[usize::from(fact)].when.into_iter().collect()),
            Self::Refuted(ref lemma) => lemma.supposed.into(),
        }
    }

    /// The candidates that must be settled before it holds.
    #[inline]
    pub fn presumes(&self, layout: &Layout, facts: &[Fact]) -> CandidateSet {
        match *self {
            Self::Supposed(_) => CandidateSet::EMPTY,
            Self::LastOption(rule, truth) => rule.presumes(layout, facts) - truth,
            Self::Locked(Locked { digit, base, cover }) => {
                CandidateSet::of(base.cells() - cover.cells(), digit)
            }
            Self::NakedPair(pair) => CandidateSet::of(pair.cells, layout.digits() - pair.digits),
            Self::HiddenPair(pair) => {
                CandidateSet::of(pair.component.cells() - pair.cells, pair.digits)
            }
            Self::Narrowed(fact, ref left) if left.is_empty() => facts[usize::from(fact)].one_of,
            Self::Narrowed(fact, ref left) => Rule::Fact(fact).presumes(layout, facts) - **left,
            Self::Refuted(ref lemma) => lemma.presumes,
        }
    }

    /// Takes what it settles out of a set. Most grounds are singles, which need no set of their own.
    fn take_settled(&self, set: &mut CandidateSet, layout: &Layout, facts: &[Fact]) {
        match *self {
            Self::Supposed(truth) | Self::LastOption(_, truth) => {
                set.0.iter_mut().for_each(|places| *places -= truth.cell);
                set[truth.digit] -= layout.peers(truth.cell);
            }
            _ => *set -= self.settles(layout, facts),
        }
    }

    /// Likewise, adds what it presumes.
    fn add_presumed(&self, set: &mut CandidateSet, layout: &Layout, facts: &[Fact]) {
        if let Self::LastOption(Rule::Premise(premise), Candidate { cell, digit }) = *self {
            match premise.premise(layout) {
                Premise::Place { component, .. } => set[digit] |= component.cells() - cell,
                _ => (layout.digits() - digit).iter().for_each(|other| set[other] |= cell),
            }
        } else {
            *set |= self.presumes(layout, facts);
        }
    }

    /// A pattern takes about twice the words of a single.
    fn length(&self) -> u32 {
        match self {
            Self::Supposed(_) | Self::LastOption(..) => 1,
            Self::Refuted(lemma) => lemma.length,
            _ => 2,
        }
    }
}

/// What is false whichever of some candidates is true, if there are any.
#[inline]
pub(super) fn common_rivals(layout: &Layout, options: &CandidateSet) -> Option<CandidateSet> {
    options.iter().map(|option| layout.rivals(option)).reduce(|common, rivals| common & rivals)
}

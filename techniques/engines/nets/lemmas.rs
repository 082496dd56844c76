//! Patterns and inner chains, which carry an assumption on where single inferences run out.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::Work;
use super::memo::{self, all_proofs};
use super::net::Net;
use super::nodes::{NodeSet, Statement, Table};
use super::proof::{Grounds, Method, Proof, Starts};
use super::trail::{ABSENT, Cause, Inference, Trail};
use crate::board::{Board, CandidateSet, PremiseSet, ones};
use crate::simd::vectorised;
use crate::techniques::Flow;
use crate::techniques::fish::{Basic, Fish};
use crate::techniques::intersections::{Locked, LockedCandidates};
use crate::techniques::subsets::{Hidden, Naked, Subset};

/// Something that holds under an assumption, and rules out candidates.
#[derive(Clone)]
pub(super) struct Lemma<const W: usize> {
    pub source: Source,
    pub grounds: Grounds,
    /// The false candidates that gave rise to it.
    pub parents: NodeSet<W>,
    /// How many of the trail's inferences had been made when it was found.
    pub after: usize,
}

/// What a lemma is.
#[derive(Clone)]
pub(crate) enum Source {
    Locked(Locked),
    HiddenPair(Subset),
    NakedPair(Subset),
    XWing(Fish),
    Chain(Proof),
}

impl<const W: usize> Lemma<W> {
    /// How many statements it adds to a proof, beyond the candidate that it rules out.
    pub fn inner_size(&self) -> u32 {
        match &self.source {
            Source::Chain(proof) => proof.size,
            _ => 0,
        }
    }
}

/// The inner chains' statements that these lemmas add together. The same chain counts once.
pub(super) fn inner_size_of<'a, const W: usize>(lemmas: impl Iterator<Item = &'a Lemma<W>>) -> u32 {
    let (mut counted, mut size) = (Vec::with_capacity(64), 0);
    for lemma in lemmas.filter(|lemma| lemma.inner_size() > 0) {
        if !counted.contains(&lemma.grounds.identity) {
            counted.push(lemma.grounds.identity);
            size += lemma.inner_size();
        }
    }
    size
}

impl Method {
    /// The searches for inner chains, in the order in which they are tried.
    pub(super) fn inner(self) -> &'static [Self] {
        match self {
            Self::Dynamic(2) => &[Self::Linear],
            Self::Dynamic(3) => &[Self::Linear, Self::Cases(Starts::Explainer)],
            Self::Dynamic(4) => &[Self::Dynamic(0)],
            Self::Dynamic(5..) => &[Self::Dynamic(0), Self::Dynamic(2)],
            _ => &[],
        }
    }

    /// A search with no lemmas that finds all that its inner ones do.
    pub(super) fn widest_inner(self) -> Option<Self> {
        match self {
            Self::Dynamic(2 | 3) => Some(Self::Cases(Starts::Explainer)),
            Self::Dynamic(4) => Some(Self::Dynamic(0)),
            _ => None,
        }
    }
}

/// A trail that turns to lemmas whenever it stalls.
pub(super) struct NestedTrail<'a, const W: usize> {
    pub board: &'a Board,
    pub net: &'a Net<W>,
    pub trail: &'a mut Trail<W>,
    method: Method,
    pub lemmas: Vec<Lemma<W>>,
    /// For each statement, what inner chains add to its size.
    pub inner_sizes: Table<[u16; 2], W>,
    /// The candidates that inner chains have ruled out, and by which lemma.
    by_chains: NodeSet<W>,
    lemma_of: Table<u16, W>,
    /// Whether the trail has stalled with no lemma left out, for its size or by a quirk of Explainer's.
    is_exhausted: bool,
}

impl<'a, const W: usize> NestedTrail<'a, W> {
    pub fn new(board: &'a Board, net: &'a Net<W>, trail: &'a mut Trail<W>, method: Method) -> Self {
        trail.rules = method.rules();
        let (inner_sizes, lemma_of) = Default::default();
        Self {
            board,
            net,
            trail,
            method,
            lemmas: Vec::new(),
            inner_sizes,
            by_chains: NodeSet::EMPTY,
            lemma_of,
            is_exhausted: false,
        }
    }

    /// Like [`Trail::follow`]. It may stop early once no proof of up to `budget` statements can come of it.
    #[inline]
    pub fn follow(
        &mut self,
        assumption: Statement,
        budget: u32,
        work: &mut Work,
    ) -> ControlFlow<(), Option<u16>> {
        let mut clash = self.trail.follow(self.net, assumption, budget.min(ABSENT.into()) as u16);
        if self.method.has_lemmas() {
            self.lemmas.clear();
            self.by_chains = NodeSet::EMPTY;
            let mut board = self.board.clone();
            let (mut seen, mut is_promising) = (0, false);
            loop {
                is_promising |= self.weigh(seen, clash.is_some()) < budget;
                self.is_exhausted = clash.is_none();
                if clash.is_some() {
                    break;
                }
                suppose(self.net, &mut board, &self.trail.inferences()[seen..]);
                seen = self.trail.inferences().len();
                work.spend(100)?;
                if !self.add_patterns(&board)
                    && !self.add_chains(&board, &mut is_promising, work)?
                {
                    break;
                }
                clash = self.trail.resume(self.net);
            }
        }
        // Storing and comparing its row takes longer the more candidates there are.
        let row = usize::from(self.net.len) / if W > 4 { 2 } else { 8 };
        work.spend((self.trail.inferences().len() + row) as u64)?;
        ControlFlow::Continue(clash)
    }

    /// All that the last assumption could rule out, with every lemma of this method.
    pub fn most_lost(&self) -> NodeSet<W> {
        if self.is_exhausted { self.lost() } else { NodeSet::below(self.net.len) }
    }

    /// What the last assumption has ruled out so far.
    pub fn lost(&self) -> NodeSet<W> {
        let statements = self.trail.inferences().iter().map(|inference| inference.statement);
        vectorised!(_ => statements.filter(|it| !it.is_true()).map(Statement::node).collect())
    }

    /// The same, with the cell mates of the true candidates that a clash has left unsettled.
    pub fn ruled_out(&self) -> NodeSet<W> {
        let statements = self.trail.inferences().iter().map(|inference| inference.statement);
        let mates = statements.filter(|it| it.is_true()).flat_map(|it| {
            self.net.members(self.net.premise(it.node(), 0)).filter(move |&mate| mate != it.node())
        });
        self.lost() | mates.collect()
    }

    /// Notes what inner chains add to the inferences from `first` on, and gives the smallest whole size among them.
    fn weigh(&mut self, first: usize, has_clashed: bool) -> u32 {
        if self.method.inner().is_empty() {
            return 0;
        }
        let inferences = self.trail.inferences();
        let mut smallest = u32::MAX;
        for &Inference { statement, cause } in
            &inferences[first..inferences.len() - usize::from(has_clashed)]
        {
            let inner_size = if let Cause::Rival(rival) = cause {
                self.inner_sizes[Statement::new(rival, true)]
            } else {
                let used = self.trail.ancestors[statement.node()] & self.by_chains;
                let lemmas = used.iter().map(|node| &self.lemmas[usize::from(self.lemma_of[node])]);
                inner_size_of(lemmas).min(u16::MAX.into()) as u16
            };
            self.inner_sizes[statement] = inner_size;
            smallest = smallest.min(u32::from(inner_size) + u32::from(self.trail.sizes[statement]));
        }
        smallest
    }

    /// Adds all that the first kind of pattern with anything to give rules out.
    pub fn add_patterns(&mut self, board: &Board) -> bool {
        let (base, after) = (self.board, self.trail.inferences().len());
        let add = |this: &mut Self, source: Source, finding: crate::step::Finding| {
            let grounds = Grounds { premises: finding.premises, identity: 0 };
            this.add(board, after, source, grounds, finding.eliminations & *board.all_candidates());
            Flow::Continue(())
        };
        let has_added = |this: &Self| this.trail.inferences().len() > after;
        for kind in [LockedCandidates::Pointing, LockedCandidates::Claiming] {
            let _ = kind.each(board, |locked| add(self, Source::Locked(locked), locked.finding()));
        }
        if !has_added(self) {
            let _ = Hidden(2).each(board, |pair| {
                // Among four open cells, the other two are a naked pair.
                if (pair.component.cells() & base.open()).len() <= 4 {
                    return Flow::Continue(());
                }
                add(self, Source::HiddenPair(pair), pair.hidden_finding(board))
            });
        }
        if !has_added(self) {
            let _ = Naked(2).each(board, |pair| {
                add(self, Source::NakedPair(pair), pair.naked_finding(pair.component.cells()))
            });
        }
        if !has_added(self) {
            let _ =
                Basic(2).each(board, |fish| add(self, Source::XWing(fish), fish.finding(board)));
        }
        has_added(self)
    }

    /// Adds all that the first search for inner chains with anything to give rules out, best chain first.
    ///
    /// `is_promising` says that a statement within the budget has come since the last of those searches
    /// ran. If none has, every new chain would rest on a statement that is too dear already.
    fn add_chains(
        &mut self,
        board: &Board,
        is_promising: &mut bool,
        work: &mut Work,
    ) -> ControlFlow<(), bool> {
        let after = self.trail.inferences().len();
        for (place, &method) in self.method.inner().iter().with_position() {
            if !*is_promising || self.trail.inferences().len() > after {
                self.is_exhausted = false;
                break;
            }
            *is_promising = !place.is_last();
            if !may_prove::<W>(board, method, work) {
                continue;
            }
            // Explainer overlooks some cases.
            self.is_exhausted &= method != Method::Cases(Starts::Explainer);
            for proof in all_proofs(board, method, work)?.iter() {
                work.spend(20)?;
                self.add(
                    board,
                    after,
                    Source::Chain(proof.clone()),
                    proof.grounds,
                    proof.victims(board),
                );
            }
        }
        ControlFlow::Continue(self.trail.inferences().len() > after)
    }

    fn add(
        &mut self,
        board: &Board,
        after: usize,
        source: Source,
        grounds: Grounds,
        victims: CandidateSet,
    ) {
        let (net, number) = (self.net, self.lemmas.len() as u16);
        vectorised!(_ => {
            let victims = victims.iter().map(|victim| net.node(victim));
            let victims = victims.filter(|&victim| self.trail.sizes[Statement::new(victim, false)] == ABSENT);
            let victims: NodeSet<W> = victims.collect();
            if victims.is_empty() {
                return;
            }
            let parents = parents(net, board, grounds.premises, &source);
            // What owes nothing to the assumption is no consequence of it.
            if parents.is_empty() {
                self.is_exhausted = false;
                return;
            }
            let ancestors = parents.iter().fold(NodeSet::EMPTY, |all, parent| all | self.trail.ancestors[parent]);
            for victim in victims.iter() {
                self.trail.add_lemma(net, victim, number, ancestors);
                self.lemma_of[victim] = number;
            }
            if matches!(source, Source::Chain(_)) {
                self.by_chains |= victims;
            }
            self.lemmas.push(Lemma { source, grounds, parents, after });
        });
    }
}

/// Whether a search for inner chains may find any.
fn may_prove<const W: usize>(board: &Board, method: Method, work: &Work) -> bool {
    // A chain in a line is a proof by the cases of any of its strong links. A crowded board seldom
    // has one, so there one look serves both searches.
    let method =
        if W > 4 && method == Method::Linear { Method::Cases(Starts::Explainer) } else { method };
    let look =
        || !matches!(method, Method::Cases(_)) || !memo::victims(board, method, work).is_empty();
    method.has_lemmas() || memo::has_victims(board, method, work).unwrap_or_else(look)
}

/// The options that these premises have lost under the assumption, and that the lemma needs gone.
#[inline(always)]
fn parents<const W: usize>(
    net: &Net<W>,
    board: &Board,
    premises: PremiseSet,
    source: &Source,
) -> NodeSet<W> {
    let mut parents = NodeSet::EMPTY;
    for premise in premises.ids() {
        for bit in ones(net.options.get(premise) & !board.options()[premise]) {
            let parent = net.member(premise, bit);
            if !matches!(source, Source::Locked(locked) if locked.cover.cells().contains(net.candidate(parent).cell))
            {
                parents |= NodeSet::of(parent);
            }
        }
    }
    parents
}

/// Changes a board as these inferences say.
pub(super) fn suppose<const W: usize>(net: &Net<W>, board: &mut Board, inferences: &[Inference]) {
    vectorised!(simd => {
        for inference in inferences {
            let candidate = net.candidate(inference.statement.node());
            match inference.cause {
                Cause::Rival(_) => {}
                _ if inference.statement.is_true() => board.place_with(simd, candidate),
                _ => board.eliminate_with(simd, candidate),
            }
        }
    });
}

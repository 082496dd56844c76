//! Follows one assumption to its consequences.
//!
//! Each statement keeps the first reason found for it. A true candidate rules out its cell mates and
//! then its peers by box, row and column. False candidates then take their turns in the order in which
//! they arose, and each makes true the last option of its cell, box, row and column.

use super::net::{Masks, Net};
use super::nodes::{Node, NodeSet, Statement, Table};
use super::proof::Links;
use crate::board::{PremiseId, ones};
use crate::simd::vectorised;

/// The size of a statement that doesn't follow.
pub(super) const ABSENT: u16 = u16::MAX;

/// Two bits that keep a premise's mask from ever looking like a single option.
const INERT: u16 = 0xc000;

/// Why a statement holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// This rival is true.
    Rival(Node),
    /// The other options of this premise are false.
    Last(PremiseId),
    /// A pattern or an inner chain, by its number.
    Lemma(u16),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Inference {
    pub statement: Statement,
    pub cause: Cause,
}

/// A premise that is down to one option, which becomes true when the candidate just lost has its turn.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Trigger {
    premise: PremiseId,
    option: u16,
    lost: Node,
}

/// How an assumption is followed.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub links: Links,
    /// Whether strong links may arise on the way.
    pub dynamic: bool,
    /// Whether to stop at the first candidate that is both true and false.
    pub stops_at_clash: bool,
}

pub(super) struct Trail<'a, const W: usize> {
    pub net: &'a Net<'a, W>,
    pub rules: Rules,
    /// For each statement that follows, how many statements its proof takes, itself included.
    pub sizes: Table<[u16; 2], W>,
    /// Under dynamic rules, the nodes of those statements.
    pub ancestors: Table<NodeSet<W>, W>,
    /// The options that aren't yet false.
    left: Masks,
    inferences: Table<[Inference; 2], W>,
    triggers: [Trigger; 1024],
    at: Cursors,
}

/// Kept apart from the tables, so that a search can hold them in registers.
#[derive(Clone, Copy, Default)]
struct Cursors {
    inferences: u16,
    /// The true candidates from here on have yet to rule out their rivals.
    settled: u16,
    triggers: usize,
    fired: usize,
}

impl<'a, const W: usize> Trail<'a, W> {
    #[inline(always)]
    pub fn new(net: &'a Net<'a, W>, rules: Rules) -> Self {
        Self {
            net,
            rules,
            sizes: Table::filled([ABSENT; 2]),
            ancestors: Table::filled(NodeSet::EMPTY),
            left: net.options,
            inferences: Table::filled(
                [Inference { statement: Statement(0), cause: Cause::Assumed }; 2],
            ),
            triggers: [Trigger { premise: PremiseId(0), option: 0, lost: 0 }; _],
            at: Cursors::default(),
        }
    }

    /// The statements so far, in order. After a clash, the last is the one that clashed.
    #[inline(always)]
    pub fn inferences(&self) -> &[Inference] {
        &self.inferences.as_slice().as_flattened()[..usize::from(self.at.inferences)]
    }

    /// Starts afresh from an assumption. It follows no strong link beyond a proof of `longest` statements.
    ///
    /// If a candidate turns out both true and false, it gives the sizes of the two proofs together.
    #[inline(never)]
    pub fn follow(&mut self, assumption: Statement, longest: u16) -> Option<u16> {
        vectorised!(_ => {
            self.left.copy(&self.net.options);
            self.sizes = Table::filled([ABSENT; 2]);
            self.ancestors[assumption.node()] = NodeSet::of(assumption.node());
            let mut at = Cursors::default();
            if assumption.is_true() {
                self.record(&mut at, assumption, Cause::Assumed);
                self.sizes[assumption] = 1;
            } else {
                self.rule_out(&mut at, self.rules.dynamic, assumption.node(), Cause::Assumed, 1);
                at.settled = 1;
            }
            self.at = at;
        });
        self.resume(longest)
    }

    /// Rules out a candidate by a lemma that rests on the statements about `ancestors`.
    #[inline(always)]
    pub fn add_lemma(&mut self, victim: Node, lemma: u16, ancestors: NodeSet<W>) {
        let mut at = self.at;
        self.ancestors[victim] = ancestors | NodeSet::of(victim);
        self.rule_out(&mut at, true, victim, Cause::Lemma(lemma), self.ancestors[victim].len());
        self.at = Cursors { settled: at.inferences, ..at };
    }

    /// Goes on until nothing more follows, like [`Self::follow`].
    #[inline(never)]
    pub fn resume(&mut self, longest: u16) -> Option<u16> {
        vectorised!(_ => {
            let mut at = self.at;
            let clash = if self.rules.dynamic { self.run(&mut at, true, longest) } else { self.run(&mut at, false, longest) };
            self.at = at;
            clash.err()
        })
    }

    #[inline(always)]
    fn run(&mut self, at: &mut Cursors, dynamic: bool, longest: u16) -> Result<(), u16> {
        loop {
            for n in at.settled..at.inferences {
                self.rule_out_rivals(at, dynamic, self.inferences[Statement(n)].statement.node())?;
            }
            at.settled = at.inferences;
            if at.fired == at.triggers {
                return Ok(());
            }
            let lost = self.triggers[at.fired % 1024].lost;
            if self.sizes[Statement::new(lost, false)] >= longest {
                return Ok(());
            }
            while at.fired < at.triggers && self.triggers[at.fired % 1024].lost == lost {
                self.fire(at, dynamic, self.triggers[at.fired % 1024])?;
                at.fired += 1;
            }
        }
    }

    #[inline(always)]
    fn rule_out_rivals(&mut self, at: &mut Cursors, dynamic: bool, node: Node) -> Result<(), u16> {
        let ties = &self.net.ties[node];
        let mut rivals = 0;
        for (nth, &premise) in ties.premises.iter().enumerate() {
            rivals |= u64::from(self.left.get(premise)) << (16 * nth);
            if dynamic {
                self.left.set(premise, self.left.get(premise) | INERT);
            }
        }
        rivals &= ties.rivals & if self.rules.links == Links::X { !0xffff } else { !0 };
        let (size, ancestors) = (self.sizes[Statement::new(node, true)] + 1, self.ancestors[node]);
        for bit in ones(rivals) {
            let rival = self.net.member(ties.premises[bit / 16 % 4], bit % 16);
            let size_if_true = self.sizes[Statement::new(rival, true)];
            if size_if_true != ABSENT && (dynamic || self.rules.stops_at_clash) {
                self.record(at, Statement::new(rival, false), Cause::Rival(node));
                return Err(size + size_if_true);
            }
            if dynamic {
                self.ancestors[rival] = ancestors | NodeSet::of(rival);
            }
            self.rule_out(at, dynamic, rival, Cause::Rival(node), size);
        }
        Ok(())
    }

    /// Turns come in the order of these calls, so what a candidate's turn will bring is known already.
    #[inline(always)]
    fn rule_out(&mut self, at: &mut Cursors, dynamic: bool, node: Node, cause: Cause, size: u16) {
        self.record(at, Statement::new(node, false), cause);
        self.sizes[Statement::new(node, false)] = size;
        let ties = &self.net.ties[node];
        for nth in 0..4 {
            let premise = ties.premises[nth];
            let left = self.left.get(premise) & !ties.bits[nth];
            self.left.set(premise, left);
            let option = if dynamic { left } else { self.net.others(node, nth) };
            self.triggers[at.triggers % 1024] = Trigger { premise, option, lost: node };
            at.triggers +=
                usize::from((option.count_ones() == 1) & self.rules.links.has_strong(nth));
        }
    }

    #[inline(always)]
    fn fire(
        &mut self,
        at: &mut Cursors,
        dynamic: bool,
        Trigger { premise, option, lost }: Trigger,
    ) -> Result<(), u16> {
        let node = self.net.member(premise, option.trailing_zeros() as usize);
        let statement = Statement::new(node, true);
        if self.sizes[statement] != ABSENT {
            return Ok(());
        }
        let mut ancestors = NodeSet::of(node);
        let size = if dynamic {
            for bit in ones(self.net.options.get(premise) ^ option) {
                ancestors |= self.ancestors[self.net.member(premise, bit)];
            }
            ancestors.len()
        } else {
            self.sizes[Statement::new(lost, false)] + 1
        };
        self.record(at, statement, Cause::Last(premise));
        let size_if_false = self.sizes[statement.opposite()];
        if size_if_false != ABSENT && (dynamic || self.rules.stops_at_clash) {
            return Err(size + size_if_false);
        }
        self.sizes[statement] = size;
        if dynamic {
            self.ancestors[node] = ancestors;
        }
        Ok(())
    }

    #[inline(always)]
    fn record(&mut self, at: &mut Cursors, statement: Statement, cause: Cause) {
        self.inferences[Statement(at.inferences)] = Inference { statement, cause };
        at.inferences += 1;
    }
}

impl Links {
    /// Whether a candidate's `nth` premise may make a strong link. The first is its cell.
    #[inline(always)]
    pub(super) fn has_strong(self, nth: usize) -> bool {
        self != if nth == 0 { Self::X } else { Self::Y }
    }
}

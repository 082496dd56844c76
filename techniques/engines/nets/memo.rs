//! Remembers inner searches, since many assumptions lead to the same position, and do so again after a step.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::Work;
use super::net::with_net;
use super::proof::{Method, Proof};
use super::prospects::Prospects;
use crate::board::{Board, CandidateSet};
use crate::techniques::{View, Want};

/// What has been worked out about one position.
#[derive(Default)]
struct Known {
    /// By plain chains and by dynamic ones.
    has_victims: [Option<bool>; 2],
    searches: Vec<(Method, Arc<[Proof]>)>,
}

type Generation = HashMap<CandidateSet, Known>;

/// When the recent generation is full, it replaces the old one.
#[derive(Default)]
struct Memo {
    recent: Generation,
    old: Generation,
    weight: usize,
}

impl Known {
    fn has_victims(&mut self, method: Method) -> &mut Option<bool> {
        &mut self.has_victims[usize::from(method == Method::Dynamic(0))]
    }
}

impl Memo {
    /// In proofs, of about 100 bytes each. A position counts as three.
    const CAPACITY: usize = 150_000;

    fn about(&mut self, board: &Board) -> &mut Known {
        if self.weight > Self::CAPACITY {
            *self = Self { old: std::mem::take(&mut self.recent), ..Self::default() };
        }
        self.recent.entry(*board.all_candidates()).or_insert_with_key(|position| {
            let known = self.old.remove(position).unwrap_or_default();
            self.weight += 3 + known.searches.iter().map(|(_, proofs)| proofs.len()).sum::<usize>();
            known
        })
    }
}

/// The best proof of everything that a method can conclude, best first.
pub(super) fn all_proofs(
    board: &Board,
    method: Method,
    work: &mut Work,
) -> ControlFlow<(), Arc<[Proof]>> {
    let recall = |memo: &mut Memo| {
        let mut searches = memo.about(board).searches.iter();
        searches.find(|(searched, _)| *searched == method).map(|(_, proofs)| proofs.clone())
    };
    if let Some(proofs) = work.cache.lend(recall) {
        return ControlFlow::Continue(proofs);
    }
    let proofs: Arc<[Proof]> =
        method.search(&View::new(board, work.cache), Want::All, work)?.into();
    work.cache.lend(|memo: &mut Memo| {
        memo.about(board).searches.push((method, proofs.clone()));
        memo.weight += proofs.len();
    });
    ControlFlow::Continue(proofs)
}

/// Whether the position is known to have any victims of plain chains, or for that method of dynamic ones.
pub(super) fn has_victims(board: &Board, method: Method, work: &Work) -> Option<bool> {
    work.cache.lend(|memo: &mut Memo| *memo.about(board).has_victims(method))
}

/// All that such chains may rule out.
pub(super) fn victims(board: &Board, method: Method, work: &Work) -> CandidateSet {
    work.cache.lend(|memo: &mut Memo| {
        let has_victims = memo.about(board).has_victims(method);
        if *has_victims == Some(false) {
            return CandidateSet::EMPTY;
        }
        let victims =
            with_net!(board, net => net.candidates(Prospects::of(board, net, method).victims));
        *has_victims = Some(!victims.is_empty());
        victims
    })
}

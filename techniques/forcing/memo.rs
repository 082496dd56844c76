//! Remembers inner searches, since many assumptions lead to the same position, and do so again after a step.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::proof::{Method, Proof};
use crate::board::{Board, CandidateSet};
use crate::techniques::{Collector, View, Want};

type Generation = HashMap<(Method, CandidateSet), Arc<[Proof]>>;

/// When the recent generation is full, it replaces the old one.
#[derive(Default)]
pub(crate) struct Memo {
    recent: Generation,
    old: Generation,
    weight: usize,
}

impl Memo {
    /// In proofs, of about 100 bytes each. A position counts as three.
    const CAPACITY: usize = 150_000;

    fn remember(&mut self, key: (Method, CandidateSet), proofs: Arc<[Proof]>) {
        if self.weight > Self::CAPACITY {
            *self = Self { old: std::mem::take(&mut self.recent), ..Self::default() };
        }
        self.weight += proofs.len() + 3;
        self.recent.insert(key, proofs);
    }
}

/// The best proof of everything that a method can conclude, best first.
pub(super) fn all_proofs(
    board: &Board,
    method: Method,
    work: &mut Collector,
) -> ControlFlow<(), Arc<[Proof]>> {
    let key = (method, *board.all_candidates());
    if let Some(proofs) = work.memo.recent.get(&key) {
        return ControlFlow::Continue(proofs.clone());
    }
    let proofs = match work.memo.old.remove(&key) {
        Some(proofs) => proofs,
        None => method.prove(&View::new(board), Want::All, work)?.into(),
    };
    work.memo.remember(key, proofs.clone());
    ControlFlow::Continue(proofs)
}

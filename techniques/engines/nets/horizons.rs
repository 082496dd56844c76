//! How far each assumption could get with inner chains, since most get nowhere at any step of a puzzle.
//!
//! An assumption's *horizon* is a position within it that has no such chain. A chain that is found in any
//! wider position holds there too, or gives way to singles. So the assumption never rules out a candidate
//! that its horizon has. After a step, the old horizon is most of the way to the new one.

use std::ops::ControlFlow;

use super::lemmas::{NestedTrail, suppose};
use super::nodes::{Node, NodeSet, Statement, Table};
use super::proof::Method;
use super::trail::ABSENT;
use super::{Work, memo};
use crate::board::{Candidate, CandidateSet};

/// The horizons by one kind of chain, as they were in the latest position.
#[derive(Default)]
struct Horizons {
    position: CandidateSet,
    /// What each has lost, by cell and digit. One that came to a contradiction has no horizon.
    lost: Vec<[Option<CandidateSet>; 9]>,
}

/// Notes the most that each node could rule out, and gives those that have such a bound.
pub(super) fn bound<const W: usize>(
    nested: &mut NestedTrail<W>,
    inner: Method,
    most_lost: &mut Table<NodeSet<W>, W>,
    work: &mut Work,
) -> ControlFlow<(), NodeSet<W>> {
    let (net, position, mut bounded) = (nested.net, *nested.board.all_candidates(), NodeSet::EMPTY);
    work.cache.lend(|kinds: &mut [Horizons; 2]| {
        let horizons = &mut kinds[usize::from(inner == Method::Dynamic(0))];
        // An old horizon is never wrong, but one from a later position would be of little use.
        if !(position - std::mem::replace(&mut horizons.position, position)).is_empty() {
            horizons.lost = vec![[Some(CandidateSet::EMPTY); 9]; 81];
        }
        for node in 0..net.len {
            let Candidate { cell, digit } = net.candidate(node);
            let known = &mut horizons.lost[cell.index()][digit.index()];
            let Some(lost) = known else { continue };
            if let Some(all) = horizon(nested, node, net.nodes(&(*lost & position)), inner, work)? {
                (most_lost[node], *lost) = (all, net.candidates(all));
                bounded.insert(node);
            } else {
                *known = None;
            }
        }
        ControlFlow::Continue(bounded)
    })
}

/// Assumes a node and some losses, and takes all the victims of chains at once until there are none.
fn horizon<const W: usize>(
    nested: &mut NestedTrail<W>,
    node: Node,
    mut victims: NodeSet<W>,
    inner: Method,
    work: &mut Work,
) -> ControlFlow<(), Option<NodeSet<W>>> {
    let (net, mut board, mut seen) = (nested.net, nested.board.clone(), 0);
    let is_open = nested.trail.follow(net, Statement::new(node, true), ABSENT).is_none();
    nested.lemmas.clear();
    while is_open && nested.trail.deny(net, victims) && nested.trail.resume(net).is_none() {
        suppose(net, &mut board, &nested.trail.inferences()[seen..]);
        seen = nested.trail.inferences().len();
        work.spend(100)?;
        victims = NodeSet::EMPTY;
        if !nested.add_patterns(&board) {
            victims = net.nodes(&memo::victims(&board, inner, work));
            if victims.is_empty() {
                return ControlFlow::Continue(Some(nested.lost()));
            }
        }
    }
    ControlFlow::Continue(None)
}

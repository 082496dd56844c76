//! Remote pair: along a chain of cells with the same two candidates, the two digits take turns.
//! So cells an odd number of steps apart hold both digits, as a naked pair does.

use std::iter::successors;

use itertools::Itertools;

use super::chain::Chain;
use crate::board::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet, Layout};
use crate::step::words::{and, or, removals};
use crate::step::{Explanation, Finding, Role};
use crate::techniques::{Collector, Flow, Technique, View};

/// Four cells or more: two would be a naked pair.
pub(crate) struct RemotePair;

impl Technique for RemotePair {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let mut left = view.bivalue();
        while let Some(cell) = left.first() {
            let digits = view.candidates(cell);
            let cells = digits.iter().fold(left, |cells, digit| cells & view.places(digit));
            left -= cells;
            if cells.len() >= 4 {
                offer_chains(view, cells, digits, found)?;
            }
        }
        Flow::Continue(())
    }
}

fn offer_chains(board: &Board, cells: CellSet, digits: DigitSet, found: &mut Collector) -> Flow {
    let (layout, mut paths) = (board.layout(), Vec::new());
    let targets: CellSet = digits.iter().map(|digit| board.places(digit)).collect();
    for start in cells {
        let rings = rings(layout, cells, start);
        for (steps, ring) in rings.clone().enumerate().skip(3).step_by(2) {
            for end in ring.after(start) {
                if (layout.peers(start) & layout.peers(end)).meets(targets) {
                    let mut path = vec![end];
                    for ring in rings.clone().take(steps).collect_vec().into_iter().rev() {
                        path.extend((ring & layout.peers(path[path.len() - 1])).first());
                    }
                    path.reverse();
                    paths.push(path);
                }
            }
        }
    }
    let victims = |path: &[Cell]| CandidateSet::of(seeing_both(layout, path), digits);
    let removes = |path: &[Cell]| victims(path) & *board.all_candidates();
    paths.sort_by_cached_key(|path| (path.len(), std::cmp::Reverse(removes(path).len())));
    let mut removed = CandidateSet::EMPTY;
    for path in paths {
        if !(removes(&path) - removed).is_empty() {
            removed |= removes(&path);
            let finding = Finding::eliminating(victims(&path)).given(path.iter().copied());
            let finding = finding.costing(path.len() as u32);
            found.offer(board, finding, move |board, finding| {
                explain(board, &path, digits, finding)
            })?;
        }
    }
    Flow::Continue(())
}

/// The cells that are no steps from the start, then one step, then two, and so on.
fn rings(layout: &Layout, cells: CellSet, start: Cell) -> impl Iterator<Item = CellSet> + Clone {
    let rings = successors(Some((CellSet::from(start), cells - start)), |&(ring, left)| {
        let next = left & ring.iter().map(|cell| layout.peers(cell)).collect::<CellSet>();
        (!next.is_empty()).then_some((next, left - next))
    });
    rings.map(|(ring, _)| ring)
}

/// A path's first, third, fifth... cells, and the others.
fn turns(path: &[Cell]) -> [CellSet; 2] {
    [0, 1].map(|turn| path.iter().copied().skip(turn).step_by(2).collect())
}

fn seeing_both(layout: &Layout, path: &[Cell]) -> CellSet {
    let seeing = |cells: CellSet| cells.iter().map(|cell| layout.peers(cell)).collect::<CellSet>();
    let [odd, even] = turns(path);
    seeing(odd) & seeing(even)
}

fn explain(board: &Board, path: &[Cell], digits: DigitSet, finding: &Finding) -> Explanation {
    let [odd, even] = turns(path);
    let reason = format!(
        "{} can each hold only {}, and each sees the next, so the two digits take turns along them. \
         One digit is in {}, and the other is in {}.",
        and(path),
        or(digits),
        and(odd),
        and(even),
    );
    let victims = finding.eliminations();
    let result = format!(
        "{} a cell of each kind, and so both digits. Remove {}.",
        and(victims.cells()) + if victims.cells().len() == 1 { " sees" } else { " each see" },
        removals(victims),
    );
    let turns = digits.iter().cycle().tuple_windows();
    let links = path.iter().zip(turns).map(|(&cell, (off, on))| {
        (Candidate::new(cell, off), cell.into(), Candidate::new(cell, on))
    });
    let chain = Chain::plain(links, false);
    Explanation::new(format!("Remote pair on {}", and(digits)), reason)
        .result(result)
        .mark(Role::SetA, odd)
        .mark(Role::SetB, even)
        .links(chain.drawn())
        .notation(chain.eureka(board))
}

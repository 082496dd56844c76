//! No technique has a false finding on a variant, whatever mixture of rules it has.

use std::collections::BTreeMap;

use super::singles::Singles;
use super::{CATALOGUE, Want};
use crate::board::{CandidateSet, Layout, Rules};
use crate::random::Random;
use crate::{NewVariant, Pipeline, Request};

/// Each kind of puzzle: whether it has diagonals, windows and regions.
const KINDS: [[bool; 3]; 7] = [
    [true, false, false],
    [false, true, false],
    [false, false, true],
    [true, true, false],
    [true, false, true],
    [false, false, true],
    [false, true, true],
];

/// Plays new puzzles by random steps, and checks all that every technique finds on the way.
/// `VARIANT_POSITIONS=100000` makes it a sweep.
#[test]
fn no_finding_on_a_variant_is_false() {
    let wanted = std::env::var("VARIANT_POSITIONS").map_or(200, |count| count.parse().unwrap());
    let (pipeline, mut random) = (Pipeline::default(), Random::new(wanted, 0));
    let (mut positions, mut findings) = (0, BTreeMap::new());
    for (attempt, [diagonals, windows, regions]) in (0..).zip(KINDS.into_iter().cycle()) {
        let layout = Layout::new(Rules { diagonals, windows, ..Rules::default() }).unwrap();
        let variant = regions.then_some(NewVariant::Jigsaw);
        let request = Request { seed: wanted, layout, variant, ..Request::default() };
        let Some(puzzle) = pipeline.generator(request).unwrap().attempt(attempt).unwrap() else {
            continue;
        };
        let truth: CandidateSet = puzzle.solve().unwrap().iter().collect();
        let mut run = pipeline.start(&puzzle.validate().unwrap(), true);
        Singles::ALL.fill(&mut run.board);
        while !run.board.is_solved() {
            let (board, mut inspection, mut steps) = (run.board.clone(), run.inspect(), Vec::new());
            for entry in CATALOGUE {
                // Nested chains are slow, so they are asked only where nothing else is found.
                if entry.id == "nested-forcing-chain" && !steps.is_empty() {
                    continue;
                }
                let found = inspection.gather(entry, Want::All).unwrap();
                for finding in found.iter().map(|deduction| deduction.finding) {
                    let is_false = finding.placement.is_some_and(|digit| !truth.contains(digit))
                        || (finding.eliminations & *board.all_candidates()).meets(&truth);
                    assert!(!is_false, "{} on {board:?}: {finding:?}", entry.id);
                }
                *findings.entry(entry.id).or_insert(0) += found.len();
                steps.extend(random.pick(found.iter()).map(|deduction| deduction.finding));
            }
            random.pick(steps.iter()).expect("some technique applies").apply(&mut run.board);
            // Now and then a single is left for the other techniques to trip over.
            if random.below(4) > 0 {
                Singles::ALL.fill(&mut run.board);
            }
            positions += 1;
        }
        if positions >= wanted {
            break;
        }
    }
    println!("{positions} positions: {findings:#?}");
    assert!(findings.values().filter(|&&count| count > 0).count() > 35, "{findings:?}");
}

//! A screen for death blossoms: which stems may blossom, and against which victims.
//!
//! Read backwards, a victim would make each petal take its digit from the stem. So one wave, which
//! assumes every candidate at once, shows which of them would leave a stem no digit.

use super::{Allowed, Assumptions, Graph, Waves};
use crate::board::{Board, CandidateSet, Cell};
use crate::techniques::screens;

/// The stems in reading order, each with the candidates that it may rule out by these links.
pub(crate) fn stems(board: &Board, graph: &Graph, links: Allowed) -> Vec<(Cell, CandidateSet)> {
    if !screens::is_on() {
        return board.open().iter().map(|stem| (stem, *board.all_candidates())).collect();
    }
    let layout = board.layout();
    let mut stems: Vec<_> = board.open().iter().map(|stem| (stem, CandidateSet::EMPTY)).collect();
    for batch in &graph.batches {
        let mut waves = Waves::new(board, graph, batch, links);
        waves.advance();
        let mut against = [[Assumptions::NONE; 81]; 9];
        for (_, node, assumptions) in waves.conclusions().filter(|(.., on)| on.any()) {
            for stem in layout.common_peers(node.cells) & board.places(node.digit) {
                against[node.digit.index()][stem.index()] |= assumptions;
            }
        }
        for (stem, all) in &mut stems {
            let each = board.candidates(*stem).iter().map(|d| against[d.index()][stem.index()]);
            if let Some(victims) = each.reduce(|all, one| all & one).filter(|all| all.any()) {
                *all |= batch.candidates(victims);
            }
        }
    }
    stems.retain(|(_, victims)| !victims.is_empty());
    stems
}

//! What each candidate rules out on a crowded board: by singles, in no order and with no note of why.
//!
//! An assumption that comes to a single takes over all that is known to follow from that single. They
//! all take turns, so the processor needn't wait for one to find its next.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::net::Net;
use super::nodes::{Node, NodeSet, Table};
use super::reach::Reach;
use super::spare::with_spare;
use crate::board::packed::{Lanes, Options};
use crate::board::{Board, PremiseId};
use crate::simd::vectorised;
use crate::techniques::screens::singles::has_one;

/// The position that one assumption has reached.
#[derive(Clone, Copy)]
struct Trial<const W: usize> {
    options: Options,
    placed: NodeSet<W>,
    /// For each lane of the options, the rows that have a single there.
    singles: Lanes,
    /// The lanes that have any.
    lanes: u32,
}

/// Notes the victims of each node, and gives the nodes that come to a contradiction instead.
pub(super) fn victims<const W: usize>(
    board: &Board,
    net: &Net<W>,
    reach: &Reach<W>,
    victims: &mut Table<NodeSet<W>, W>,
) -> NodeSet<W> {
    with_spare(|(trials, busy): &mut (Vec<Trial<W>>, Table<Node, W>)| {
        vectorised!(simd => {
            let blank = Trial { options: *board.options(), placed: NodeSet::EMPTY, singles: Lanes::ZERO, lanes: 0 };
            trials.resize(trials.len().max(net.len.into()), blank);
            for (node, trial) in (0..net.len).zip(&mut *trials) {
                let mut options = *board.options();
                options.place(simd, board.layout().packed(), net.candidate(node));
                (trial.options, trial.placed) = (options, NodeSet::of(node));
                trial.look(simd);
                (victims[node], busy[node]) = (reach.all_rivals(node), node);
            }
            let (mut count, mut next) = (net.len, Table::<Node, W>::default());
            while count > 0 {
                for n in 0..std::mem::take(&mut count) {
                    let trial = &trials[usize::from(busy[n])];
                    (busy[count], next[count]) = (busy[n], trial.single(net));
                    count += Node::from(trial.lanes != 0);
                }
                for n in 0..count {
                    let Ok([trial, known]) = trials.get_disjoint_mut([busy[n], next[n]].map(usize::from)) else { continue };
                    let all = victims[busy[n]] | victims[next[n]];
                    victims[busy[n]] = all;
                    trial.take_over(simd, known);
                    trial.look(simd);
                    trial.lanes = if (all & trial.placed).is_empty() { trial.lanes } else { 0 };
                }
            }
            let (unmet, mut refuted) = (unmet_premises(simd, board.options()), NodeSet::EMPTY);
            for (node, trial) in (0..net.len).zip(&*trials) {
                // A digit meets four premises. Any other that has no options can't be met.
                let accounted = unmet_premises(simd, &trial.options) + 4 * u32::from(trial.placed.len());
                if (accounted != unmet) | !(victims[node] & trial.placed).is_empty() {
                    refuted.insert(node);
                }
            }
            refuted
        })
    })
}

impl<const W: usize> Trial<W> {
    #[inline(always)]
    fn look<S: Simd>(&mut self, simd: S) {
        let zero = u16x32::splat(simd, 0);
        let mut rows = [zero; 3];
        for (row, options) in self.options.0.iter().enumerate() {
            rows[row % 3] |= has_one(options.vector(simd)).select(zero | 1 << row, zero);
        }
        let rows = rows[0] | rows[1] | rows[2];
        rows.store_array(&mut self.singles.0);
        self.lanes = rows.simd_ne(0).to_bitmask() as u32;
    }

    /// One of its singles or, to spare a branch, any node if it has none.
    #[inline(always)]
    fn single(&self, net: &Net<W>) -> Node {
        let lane = self.lanes.trailing_zeros() as u16 % 32;
        let row = (self.singles.0[usize::from(lane)] | 1 << 11).trailing_zeros() as u16;
        let premise = PremiseId(32 * row + lane);
        net.member(premise, self.options[premise].trailing_zeros() as usize)
    }

    #[inline(always)]
    fn take_over<S: Simd>(&mut self, simd: S, known: &Self) {
        for (own, known) in self.options.0.iter_mut().zip(&known.options.0) {
            (own.vector(simd) & known.vector(simd)).store_array(&mut own.0);
        }
        self.placed |= known.placed;
    }
}

#[inline(always)]
fn unmet_premises<S: Simd>(simd: S, options: &Options) -> u32 {
    let mut count = 0;
    for row in &options.0 {
        count += row.vector(simd).simd_ne(0).to_bitmask().count_ones();
    }
    count
}

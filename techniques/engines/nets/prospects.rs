//! Where a proof that branches may start, since most assumptions take part in none.
//!
//! It needs an assumption that comes to a contradiction, or a premise whose options all rule out the
//! same candidate. What each assumption rules out is far quicker to find than how.

use super::crowded;
use super::net::Net;
use super::nodes::{NodeSet, Table};
use super::proof::{Links, Method};
use super::reach::Reach;
use super::spare::with_spare;
use crate::board::{Board, PremiseId, PremiseSet};
use crate::simd::vectorised;
use crate::techniques::screens;

/// The starts that are worth a try. There may be too many, but never too few.
pub(super) struct Prospects<const W: usize> {
    /// The candidates to assume, as true or as false.
    pub nodes: NodeSet<W>,
    /// The premises whose cases may agree, unless that is any.
    premises: Option<PremiseSet>,
}

/// A set of nodes for each premise, by its id.
type ByPremise<const W: usize> = Table<NodeSet<W>, { PremiseId::COUNT / 64 }>;

impl<const W: usize> Prospects<W> {
    pub fn may_agree(&self, premise: PremiseId) -> bool {
        self.premises.as_ref().is_none_or(|premises| premises.contains(premise))
    }

    pub fn of(board: &Board, net: &Net<W>, method: Method) -> Self {
        let layout = board.layout();
        let is_plain =
            matches!(method, Method::Cases(_)) && screens::is_on() && layout.fits_lanes();
        // With few candidates, so many lead somewhere that looking first saves nothing.
        let is_crowded = W > 4 && method == Method::Dynamic(0) && screens::fit_classic(layout);
        if !is_plain && !is_crowded {
            return Self { nodes: NodeSet::below(net.len), premises: None };
        }
        with_spare(|(reach, victims, scratch): &mut (Reach<W>, Table<NodeSet<W>, W>, _)| {
            reach.introduce_rivals(board, net);
            let mut nodes = NodeSet::<W>::EMPTY;
            if is_crowded {
                for refuted in crowded::victims(board, net, reach, victims).iter() {
                    // What it rules out before its contradiction depends on the order.
                    victims[refuted] = NodeSet::below(net.len) - NodeSet::of(refuted);
                    net.partners(refuted, Links::Mixed).for_each(|partner| nodes.insert(partner));
                    nodes.insert(refuted);
                }
            } else {
                victims_of_plain_chains(board, net, reach, victims, scratch);
            }
            let premises = agreeing(net, victims, scratch);
            premises
                .ids()
                .flat_map(|premise| net.members(premise))
                .for_each(|node| nodes.insert(node));
            Self { nodes, premises: Some(premises) }
        })
    }
}

/// A plain chain runs both ways, so a node rules out just the candidates that rule it out.
fn victims_of_plain_chains<const W: usize>(
    board: &Board,
    net: &Net<W>,
    reach: &mut Reach<W>,
    victims: &mut Table<NodeSet<W>, W>,
    met_if: &mut ByPremise<W>,
) {
    reach.restart(board, net, Links::Mixed, board.layout().digits());
    while reach.extend() {}
    vectorised!(_ => {
        met_if.fill(PremiseId::PACKED, NodeSet::EMPTY);
        for node in reach.linked.iter() {
            victims[node] = reach.false_if[node];
            net.wiring[node].premises.into_iter().for_each(|PremiseId(premise)| met_if[premise] |= reach.true_if[node]);
        }
        for node in (NodeSet::below(net.len) - reach.linked).iter() {
            let premises = net.wiring[node].premises.into_iter();
            victims[node] = premises.fold(reach.all_rivals(node), |all, premise| all | met_if[premise.0]);
        }
    });
}

/// The premises whose options have a victim in common.
fn agreeing<const W: usize>(
    net: &Net<W>,
    victims: &Table<NodeSet<W>, W>,
    common: &mut ByPremise<W>,
) -> PremiseSet {
    vectorised!(_ => {
        common.fill(PremiseId::PACKED, NodeSet::below(net.len));
        for node in 0..net.len {
            net.wiring[node].premises.into_iter().for_each(|PremiseId(premise)| common[premise] = common[premise] & victims[node]);
        }
        let mut premises = PremiseSet::default();
        for premise in PremiseId::all_packed() {
            if (net.options.get(premise) != 0) & !common[premise.0].is_empty() {
                premises.insert(premise);
            }
        }
        premises
    })
}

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
    /// All that their proofs may rule out.
    pub victims: NodeSet<W>,
}

/// A set of nodes for each premise, by its id.
type ByPremise<const W: usize> = Table<NodeSet<W>, { PremiseId::COUNT / 64 }>;

impl<const W: usize> Prospects<W> {
    pub fn may_agree(&self, premise: PremiseId) -> bool {
        self.premises.as_ref().is_none_or(|premises| premises.contains(premise))
    }

    /// Whether it pays to look first. With few candidates, too many lead somewhere by dynamic chains.
    pub fn are_known(board: &Board, method: Method) -> bool {
        match method {
            Method::Cases(_) => screens::is_on() && board.layout().fits_lanes(),
            Method::Dynamic(0) => W > 4 && screens::fit_classic(board.layout()),
            _ => false,
        }
    }

    pub fn of(board: &Board, net: &Net<W>, method: Method) -> Self {
        let all = NodeSet::below(net.len);
        if !Self::are_known(board, method) {
            return Self { nodes: all, premises: None, victims: all };
        }
        with_spare(|(reach, victims): &mut (Reach<W>, Table<NodeSet<W>, W>)| {
            reach.introduce_rivals(board, net);
            // The width is asked again so that the narrow net isn't compiled with `crowded`.
            if W == 4 || method != Method::Dynamic(0) {
                victims_of_plain_chains(board, net, reach, victims);
                return Self::of_cases(net, victims);
            }
            let refuted = crowded::victims(board, net, reach, victims);
            // What one rules out before its contradiction depends on the order.
            refuted.iter().for_each(|node| victims[node] = all - NodeSet::of(node));
            let cases = Self::of_cases(net, victims);
            let partners = refuted.iter().flat_map(|node| net.partners(node, Links::Mixed));
            let nodes = cases.nodes | refuted | partners.collect();
            Self { nodes, victims: cases.victims | refuted, ..cases }
        })
    }

    /// The premises whose options have a victim in common.
    pub fn of_cases(net: &Net<W>, victims: &Table<NodeSet<W>, W>) -> Self {
        with_spare(|common: &mut ByPremise<W>| {
            vectorised!(_ => {
                common.fill(PremiseId::PACKED, NodeSet::below(net.len));
                for node in 0..net.len {
                    net.wiring[node].premises.into_iter().for_each(|PremiseId(premise)| common[premise] = common[premise] & victims[node]);
                }
                let (mut nodes, mut premises, mut victims) = (NodeSet::EMPTY, PremiseSet::default(), NodeSet::EMPTY);
                for premise in PremiseId::all_packed() {
                    if (net.options.get(premise) != 0) & !common[premise.0].is_empty() {
                        premises.insert(premise);
                        net.members(premise).for_each(|node| nodes.insert(node));
                        victims |= common[premise.0];
                    }
                }
                Self { nodes, premises: Some(premises), victims }
            })
        })
    }
}

/// A plain chain runs both ways, so a node rules out just the candidates that rule it out.
fn victims_of_plain_chains<const W: usize>(
    board: &Board,
    net: &Net<W>,
    reach: &mut Reach<W>,
    victims: &mut Table<NodeSet<W>, W>,
) {
    reach.restart(board, net, Links::Mixed, board.layout().digits());
    while reach.extend() {}
    with_spare(|met_if: &mut ByPremise<W>| {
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
        })
    });
}

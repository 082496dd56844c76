//! Chains: strong and weak links in turn, which show that one of the two ends is true.
//!
//! Two nodes are *strongly* linked if they can't both be false, and *weakly* if they can't both be
//! true. The kinds of chain differ only in the links that they may use.

mod chain;
mod explain;
mod graph;
mod remote_pair;
mod sets;
mod shortlist;
mod suspects;
mod waves;

pub(crate) use chain::{Chain, StrongLink};
pub(crate) use explain::{Sets, seen_by};
pub(crate) use graph::{Graph, Layer};
pub(crate) use remote_pair::RemotePair;
pub(crate) use suspects::Suspects;
pub(crate) use waves::{Rules, Waves};

use super::{Collector, Flow, Technique, View, Want};
use shortlist::Shortlist;

/// The shortest chains of some kind.
#[derive(Clone, Copy)]
pub(crate) struct Chains {
    /// The links that it tries, the plainer first.
    pub rules: &'static [Rules],
    /// The most strong links that a chain may have.
    pub longest: usize,
}

impl Chains {
    /// One digit throughout.
    pub const X: Self = Self::any(&[Rules { layers: &[Layer::Places], weak_in_cells: false }]);

    /// From one cell with two candidates to the next.
    pub const XY: Self = Self::any(&[Rules { layers: &[Layer::Cells], weak_in_cells: false }]);

    /// Any links between single candidates.
    pub const ALTERNATING: Self =
        Self::any(&[Rules { layers: &[Layer::Cells, Layer::Places], weak_in_cells: true }]);

    /// Groups too, and then almost locked sets.
    pub const GROUPED: Self = Self::any(&[
        Rules { layers: &[Layer::Cells, Layer::Places, Layer::Groups], weak_in_cells: true },
        Rules {
            layers: &[Layer::Cells, Layer::Places, Layer::Groups, Layer::Sets, Layer::BentSets],
            weak_in_cells: true,
        },
    ]);

    const fn any(rules: &'static [Rules]) -> Self {
        Self { rules, longest: usize::MAX }
    }
}

impl Technique for Chains {
    fn search(&self, view: &View, found: &mut Collector) -> Flow {
        let mut shortlist = Shortlist::new(view);
        let wants_all = found.want() == Want::All;
        for &rules in self.rules {
            let graph = view.links(rules.reach().max(Layer::Places));
            for line_up in &graph.line_ups {
                let mut waves = Waves::new(view, &graph, line_up, rules);
                while waves.length < self.longest.max(3) {
                    // A loop of two sets can take a third wave to show.
                    let shortest = (waves.length + 1).min(self.longest);
                    if Chain::least_cost(shortest) > found.ceiling() || !waves.advance() {
                        break;
                    }
                    found.spend(waves.work())?;
                    if !waves.falling.any() {
                        continue;
                    }
                    if waves.length > self.longest {
                        waves.loops_of_two(|chain| _ = shortlist.add(chain));
                    } else {
                        let mut ceiling = found.ceiling();
                        waves.chains(ceiling, |chain| {
                            let cost = shortlist.add(chain);
                            ceiling = if wants_all { ceiling } else { ceiling.min(cost) };
                            ceiling
                        });
                    }
                    shortlist.offer(&graph, found)?;
                    if !wants_all {
                        break;
                    }
                }
            }
        }
        Flow::Continue(())
    }
}

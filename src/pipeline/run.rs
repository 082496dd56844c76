//! A pipeline at work on one board.

use super::inspection::Inspection;
use super::{Move, Pipeline};
use crate::board::{Board, CandidateSet, Grid};
use crate::refusal::{Refusal, Status};
use crate::search::backtracking::backtrack;
use crate::sort::Arrange;
use crate::step::Deduction;
use crate::techniques::singles::Single;
use crate::techniques::{Cache, Collector, Entry, Want};

/// What a run is after, which decides among the findings of one technique.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The next digit, by the shortest arguments.
    Digit,
    /// The solution in few steps, for which a longer argument may be worth its length.
    Solution,
    /// Only the position that such steps lead to. They may go unlogged, and singles may be placed.
    Position,
}

/// How many times as long as the shortest argument one may be that gets further.
const MOST_DETOUR: u32 = 2;

/// The open cells after a finding and its singles, its cost, and the candidates then left. Less is better.
type Merit = (usize, u32, usize);

pub(crate) struct Run<'a> {
    pub pipeline: &'a Pipeline,
    pub board: Board,
    pub(super) collector: Collector,
    pub(super) cache: Cache,
    /// For backtracking, which finds it if it isn't known.
    pub solution: Option<Grid>,
}

impl Run<'_> {
    /// Places the pipeline's leading singles until there are none.
    #[inline]
    pub fn place_singles(&mut self, log: impl FnMut(Single)) {
        self.pipeline.singles.0.place_all(&mut self.board, log);
    }

    /// The same, where their order doesn't matter.
    pub fn fill_singles(&mut self) {
        self.pipeline.singles().fill(&mut self.board);
    }

    /// The steps of search that it has taken.
    pub fn work(&self) -> u64 {
        self.collector.meter.work()
    }

    /// The position as it stands, for techniques to search one after another.
    #[inline]
    pub fn inspect(&mut self) -> Inspection<'_> {
        Inspection::new(&self.board, &self.cache, &mut self.collector)
    }

    /// The findings of the first of these techniques that makes progress, and the board to apply them to.
    #[inline]
    pub fn first_findings<'e>(
        &mut self,
        searches: impl IntoIterator<Item = (&'e Entry, Want)>,
    ) -> Result<(&mut Vec<Deduction>, &mut Board), Refusal> {
        let mut inspection = self.inspect();
        for (entry, want) in searches {
            if !inspection.gather(entry, want)?.is_empty() {
                break;
            }
        }
        Ok((&mut self.collector.found, &mut self.board))
    }

    /// The cheapest finding of the first of these techniques that makes progress.
    #[inline]
    pub fn easiest<'e>(
        &mut self,
        entries: impl IntoIterator<Item = &'e Entry>,
    ) -> Result<Option<Deduction>, Refusal> {
        Ok(self.first_findings(entries.into_iter().map(|entry| (entry, Want::Cheapest)))?.0.pop())
    }

    /// Takes steps of the first of these techniques that makes progress, and gives its id.
    ///
    /// If one step is enough for a digit, it takes the best such. Otherwise it takes all that it
    /// found, cheapest first, until a digit comes: pruning later drops those that didn't help.
    pub fn stride<'e>(
        &mut self,
        entries: impl IntoIterator<Item = &'e Entry>,
        aim: Aim,
        mut log: impl FnMut(Deduction),
    ) -> Result<Option<&'static str>, Refusal> {
        let want = if aim == Aim::Digit { Want::Ties } else { Want::Within(MOST_DETOUR) };
        let singles = self.pipeline.singles();
        self.collector.chooses = true;
        let (found, board) = self.first_findings(entries.into_iter().map(|entry| (entry, want)))?;
        let Some(cheapest) = found.iter().map(|found| found.finding.cost).min() else {
            return Ok(None);
        };
        found.retain(|found| found.finding.cost <= cheapest.saturating_mul(MOST_DETOUR));
        if found.len() > 1 {
            let mut best: Option<(Merit, Option<Board>)> = None;
            found.arrange_by_cached_key(|Deduction { finding, .. }| {
                // Once a finding leaves only singles, nothing but a cheaper one can beat it.
                if matches!(best, Some(((0, cost, _), _)) if cost <= finding.cost) {
                    return (usize::MAX, 0, 0);
                }
                let mut after = board.clone();
                finding.apply(&mut after);
                singles.fill(&mut after);
                let merit = (after.open().len(), finding.cost, after.all_candidates().len());
                if best.as_ref().is_none_or(|(best, _)| merit < *best) {
                    let keeps = aim == Aim::Position && after.open() != board.open();
                    best = Some((merit, keeps.then_some(after)));
                }
                merit
            });
            if let Some((_, Some(after))) = best {
                *board = after;
                return Ok(Some(found[0].technique));
            }
        }
        let (technique, before) = (found[0].technique, *board.all_candidates());
        let mut lost = CandidateSet::EMPTY;
        for deduction in found.drain(..) {
            let finding = &deduction.finding;
            let is_spent = || {
                !finding.eliminations.meets(board.all_candidates())
                    || finding.scope(board.layout()).meets(&lost)
            };
            if !lost.is_empty() && is_spent() {
                continue;
            }
            finding.apply(board);
            let places = finding.placement.is_some();
            log(deduction);
            if places || singles.any_on(board) {
                break;
            }
            lost = before - *board.all_candidates();
        }
        Ok(Some(technique))
    }

    /// Settles a cell by search.
    pub fn backtrack(&mut self) -> Result<Deduction, Refusal> {
        backtrack(
            &self.board,
            self.collector.explains(),
            &mut self.solution,
            &mut self.collector.meter,
        )?
        .ok_or_else(|| Refusal::new(Status::NoSolution, "A technique took a false step."))
    }

    /// A stride with any technique beyond singles or, where they all stall, a search.
    pub fn stride_or_backtrack(&mut self, aim: Aim, log: &mut Vec<Move>) -> Result<(), Refusal> {
        self.stride_in_or_backtrack(self.pipeline.beyond_singles(), aim, log)
    }

    /// The same, with those techniques in this order.
    pub(super) fn stride_in_or_backtrack(
        &mut self,
        order: &[Entry],
        aim: Aim,
        log: &mut Vec<Move>,
    ) -> Result<(), Refusal> {
        let mut log = |deduction| log.push(Move::Other(Box::new(deduction)));
        if self.stride(order, aim, &mut log)?.is_none() {
            let deduction = self.backtrack()?;
            deduction.finding.apply(&mut self.board);
            log(deduction);
        }
        Ok(())
    }

    /// Goes on with singles and these techniques until the board is solved or they stall. `log` is
    /// told the id of each technique that acts, and the position in which it does.
    pub fn advance<'e>(
        &mut self,
        entries: impl IntoIterator<Item = &'e Entry> + Clone,
        mut log: impl FnMut(&'static str, &Board),
    ) -> Result<(), Refusal> {
        loop {
            self.fill_singles();
            if self.board.is_solved() {
                return Ok(());
            }
            let before = self.board.clone();
            match self.stride(entries.clone(), Aim::Position, drop)? {
                Some(technique) => log(technique, &before),
                None => return Ok(()),
            }
        }
    }
}

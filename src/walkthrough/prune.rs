//! Drops the steps that nothing needs.
//!
//! A step holds wherever its premises have the options that they had when it was found. So a log
//! can be replayed without one of its steps, and with no search: skip whatever no longer holds,
//! and see whether the rest still reaches the goal. Leaving steps out only leaves more candidates
//! on the board, so no pattern is ever spoilt by losing one of its own.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::board::{Board, CandidateSet, Cell};
use crate::pipeline::{Move, Pipeline};
use crate::techniques::singles::Singles;

/// What a log of moves is for.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// The whole grid. Singles come free: they are placed as soon as they appear.
    Solution,
    /// A position in which some digit can be placed.
    AnySingle,
    /// A position in which this cell is filled, or can be.
    Cell(Cell),
}

impl Goal {
    pub fn is_reached(self, singles: Singles, board: &Board) -> bool {
        match self {
            Self::Solution => board.is_solved(),
            Self::AnySingle => singles.any_on(board),
            Self::Cell(cell) => {
                !board.open().contains(cell)
                    || singles.on(board).iter().any(|single| single.candidate.cell == cell)
            }
        }
    }
}

/// A move, and what it takes for granted.
struct Lemma {
    step: Move,
    /// The candidates of its premises that were gone when it was found.
    presumes_gone: CandidateSet,
}

struct Replay {
    goal: Goal,
    singles: Singles,
}

impl Pipeline {
    /// The moves of a log that reaches a goal, without those that the goal doesn't need.
    pub(crate) fn prune(&self, start: &Board, mut log: Vec<Move>, goal: Goal) -> Vec<Move> {
        let is_free = |step: &Move| matches!(goal, Goal::Solution) && step.is_single();
        // Backtracking claims that the techniques have stalled, so all that comes before it stays.
        let settled = log.iter().rposition(Move::is_backtracking).map_or(0, |last| last + 1);
        let mut optional = log[settled..].iter().positions(|step| !is_free(step));
        let (Some(first), Some(_)) = (optional.next(), optional.next()) else { return log };

        let (tail, mut board) = (log.split_off(settled + first), start.clone());
        log.iter().for_each(|step| step.apply(&mut board));
        let mut lemmas = lemmas(board.clone(), tail, is_free);
        let replay = Replay { goal, singles: self.singles() };
        let hardness = |step: &Move| (!step.is_single()).then(|| self.rank(step.technique()));
        let doubts =
            (0..lemmas.len()).sorted_by_cached_key(|&n| Reverse((hardness(&lemmas[n].step), n)));
        let needed = replay.needed(&board, &lemmas, doubts);

        let mut rows = 0..;
        lemmas.retain(|_| rows.next().is_some_and(|n| needed.iter().any(|(row, _)| *row == n)));
        for Lemma { step, .. } in lemmas {
            step.apply(&mut board);
            log.push(step);
            replay.free_singles().place_all(&mut board, |single| log.push(Move::Single(single)));
        }
        log
    }
}

fn lemmas(mut board: Board, log: Vec<Move>, is_free: impl Fn(&Move) -> bool) -> Vec<Lemma> {
    let (layout, mut lemmas) = (board.layout(), Vec::new());
    let mut remaining = log.iter().filter(|step| !is_free(step)).count();
    for step in log {
        if is_free(&step) {
            step.apply(&mut board);
            continue;
        }
        let scopes = step.finding().premises.iter(layout).map(|premise| premise.scope(layout));
        // A step that names no premises may rest on anything.
        let scope = scopes.reduce(|all, scope| all | scope);
        let scope = scope.unwrap_or_else(|| CandidateSet::of(layout.cells(), layout.digits()));
        let presumes_gone = scope - *board.all_candidates();
        step.apply(&mut board);
        lemmas.push(Lemma { step, presumes_gone });
        remaining -= 1;
        if remaining == 0 {
            break;
        }
    }
    lemmas
}

impl Replay {
    /// Tries to do without each of the `doubts` in turn. Gives the lemmas that are left, each with
    /// the board on which it is taken.
    fn needed(
        &self,
        start: &Board,
        lemmas: &[Lemma],
        doubts: impl Iterator<Item = usize>,
    ) -> Vec<(usize, Board)> {
        let (mut path, mut trial) = (Vec::new(), Vec::new());
        self.reaches_goal(start.clone(), lemmas, 0..lemmas.len(), &mut path);
        for doubt in doubts {
            let Some(at) = path.iter().position(|&(row, _)| row == doubt) else { continue };
            let rest = path[at + 1..].iter().map(|&(row, _)| row);
            if self.reaches_goal(path[at].1.clone(), lemmas, rest, &mut trial) {
                path.truncate(at);
                path.append(&mut trial);
            }
        }
        path
    }

    fn reaches_goal(
        &self,
        mut board: Board,
        lemmas: &[Lemma],
        rows: impl Iterator<Item = usize>,
        taken: &mut Vec<(usize, Board)>,
    ) -> bool {
        taken.clear();
        for row in rows {
            let Lemma { step, presumes_gone } = &lemmas[row];
            if !presumes_gone.meets(board.all_candidates()) {
                taken.push((row, board.clone()));
                step.apply(&mut board);
                self.free_singles().place_all(&mut board, |_| ());
            }
        }
        self.goal.is_reached(self.singles, &board)
    }

    fn free_singles(&self) -> Singles {
        if matches!(self.goal, Goal::Solution) { self.singles } else { Singles::NONE }
    }
}

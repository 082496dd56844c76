//! Where sets of techniques lead on one board, exactly as pipelines of just those would go.
//!
//! Routes share their starts and often meet again, so no technique is run twice in one position.

use itertools::Itertools;

use crate::board::{Board, Layout};
use crate::pipeline::{Aim, Move, Run};
use crate::refusal::Refusal;
use crate::techniques::{Entry, Level};

/// Techniques by their ranks in the pipeline, in rising order.
pub(super) type Set = Vec<usize>;

/// The positions that have been reached, each with no single left, and the ways between them.
pub(super) struct Routes<'a, 'p> {
    pub entries: &'a [Entry],
    run: &'a mut Run<'p>,
    #[expect(clippy::vec_box, reason = "boards are too large to move as the list grows")]
    positions: Vec<Box<Position>>,
}

struct Position {
    board: Board,
    /// What each technique does here.
    leads: Vec<Lead>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead {
    Untried,
    Nowhere,
    To(usize),
}

pub(super) struct Route {
    /// The rank of the technique behind each stride.
    pub acted: Vec<usize>,
    /// Where it ends, unless that is the solution.
    pub stall: Option<usize>,
}

impl<'a, 'p> Routes<'a, 'p> {
    pub const START: usize = 0;

    pub fn new(entries: &'a [Entry], run: &'a mut Run<'p>) -> Self {
        Self { entries, run, positions: Vec::new() }
    }

    pub fn layout(&self) -> &Layout {
        self.run.board.layout()
    }

    /// Solves the board as a walk-through does, and gives the log. Below the extreme level, that is the first route.
    pub fn solve(&mut self, start: &Board) -> Result<Vec<Move>, Refusal> {
        let entries = self.entries;
        let plain = &entries[..entries.iter().take_while(|it| it.level < Level::Extreme).count()];
        let mut log = Vec::with_capacity(start.open().len() + 8);
        loop {
            self.run.place_singles(|single| log.push(Move::Single(single)));
            if self.run.board.is_solved() {
                if !self.positions.is_empty() {
                    self.arrive();
                }
                return Ok(log);
            }
            let board = self.run.board.clone();
            let acted =
                self.run.stride(plain, Aim::Solution, |step| log.push(Move::Other(step.into())))?;
            let rank = plain.iter().position(|entry| Some(entry.id) == acted);
            if rank.is_none() && plain.len() == entries.len() {
                return self.backtrack(log);
            }
            let mut leads = vec![Lead::Untried; entries.len()];
            leads[..rank.unwrap_or(plain.len())].fill(Lead::Nowhere);
            if let Some(rank) = rank {
                leads[rank] = Lead::To(self.positions.len() + 1);
            }
            self.positions.push(Box::new(Position { board, leads }));
            if rank.is_none() {
                // A walk-through that comes to forcing chains may take another way to them.
                self.run.board.clone_from(start);
                return self.run.finish();
            }
        }
    }

    /// Completes a log where every technique has stalled.
    fn backtrack(&mut self, mut log: Vec<Move>) -> Result<Vec<Move>, Refusal> {
        let guess = Move::Other(self.run.backtrack()?.into());
        guess.apply(&mut self.run.board);
        log.push(guess);
        log.append(&mut self.run.finish()?);
        Ok(log)
    }

    /// Goes from a position as far as these techniques do, when they are tried in this order.
    pub fn follow(&mut self, mut at: usize, order: &[usize]) -> Result<Route, Refusal> {
        let mut acted = Vec::new();
        while !self.positions[at].board.is_solved() {
            let Some((n, next)) = self.step(at, order)? else {
                return Ok(Route { acted, stall: Some(at) });
            };
            acted.push(order[n]);
            at = next;
        }
        Ok(Route { acted, stall: None })
    }

    /// The place in the order of the first technique that leads on from a position, and where to.
    pub fn step(&mut self, at: usize, order: &[usize]) -> Result<Option<(usize, usize)>, Refusal> {
        self.explore(at, order)?;
        Ok(self.first_lead(at, order))
    }

    /// The same, as far as that is known.
    fn first_lead(&self, at: usize, order: &[usize]) -> Option<(usize, usize)> {
        order.iter().enumerate().find_map(|(n, &rank)| match self.positions[at].leads[rank] {
            Lead::To(next) => Some((n, next)),
            _ => None,
        })
    }

    /// Runs the untried techniques that come before any that is known to lead on.
    fn explore(&mut self, at: usize, order: &[usize]) -> Result<(), Refusal> {
        let ahead = &order[..self.first_lead(at, order).map_or(order.len(), |(n, _)| n)];
        let Position { board, leads } = &*self.positions[at];
        let untried =
            ahead.iter().copied().filter(|&rank| leads[rank] == Lead::Untried).collect_vec();
        if untried.is_empty() {
            return Ok(());
        }
        self.run.board.clone_from(board);
        let entries = untried.iter().map(|&rank| &self.entries[rank]);
        let acted = self.run.stride(entries, Aim::Solution, drop)?;
        for rank in untried {
            if acted == Some(self.entries[rank].id) {
                self.positions[at].leads[rank] = Lead::To(self.arrive());
                break;
            }
            self.positions[at].leads[rank] = Lead::Nowhere;
        }
        Ok(())
    }

    /// The position that singles lead to from the run's board.
    fn arrive(&mut self) -> usize {
        self.run.fill_singles();
        let board = &self.run.board;
        let is_same = |known: &Position| {
            known.board.open() == board.open()
                && known.board.all_candidates() == board.all_candidates()
        };
        self.positions.iter().position(|known| is_same(known)).unwrap_or_else(|| {
            let leads = vec![Lead::Untried; self.entries.len()];
            self.positions.push(Box::new(Position { board: board.clone(), leads }));
            self.positions.len() - 1
        })
    }
}

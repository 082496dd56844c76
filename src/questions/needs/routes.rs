//! Where sets of techniques lead on one board, exactly as pipelines of just those would go.
//!
//! Routes share their starts and often meet again, so no technique is run twice in one position.

use itertools::Itertools;

use crate::board::{Board, Layout};
use crate::pipeline::{Aim, Move, Pipeline, Run};
use crate::refusal::Refusal;
use crate::techniques::{Entry, Level};

/// Techniques by their ranks in the pipeline, in rising order.
pub(super) type Set = Vec<usize>;

/// The positions that have been reached, each with no single left, and the ways between them.
pub(super) struct Routes<'a> {
    pub entries: &'a [Entry],
    run: Run<'a>,
    positions: Vec<Position>,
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

impl<'a> Routes<'a> {
    pub const START: usize = 0;

    pub fn new(pipeline: &'a Pipeline, start: &Board) -> Self {
        let (entries, run) = (pipeline.beyond_singles(), pipeline.start(start, false));
        Self { entries, run, positions: Vec::new() }
    }

    pub fn layout(&self) -> &Layout {
        self.run.board.layout()
    }

    /// Solves the board as a walk-through does, and gives the log. Below the extreme level, that is the first route.
    pub fn solve(&mut self) -> Result<Vec<Move>, Refusal> {
        let (entries, start) = (self.entries, self.run.board.clone());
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
            let (board, mut leads) = (self.run.board.clone(), vec![Lead::Untried; entries.len()]);
            let acted =
                self.run.stride(plain, Aim::Solution, |step| log.push(Move::Other(step.into())))?;
            let rank = plain.iter().position(|entry| Some(entry.id) == acted);
            leads[..rank.unwrap_or(plain.len())].fill(Lead::Nowhere);
            if let Some(rank) = rank {
                leads[rank] = Lead::To(self.positions.len() + 1);
            }
            self.positions.push(Position { board, leads });
            if rank.is_none() {
                break;
            }
        }
        if plain.len() < entries.len() {
            // A walk-through that comes to forcing chains may take another way to them.
            (self.run.board, log) = (start, Vec::new());
        } else {
            let guess = Move::Other(self.run.backtrack()?.into());
            guess.apply(&mut self.run.board);
            log.push(guess);
        }
        log.append(&mut self.run.finish()?);
        Ok(log)
    }

    /// Goes from a position as far as these techniques do, when they are tried in this order.
    pub fn follow(&mut self, mut at: usize, order: &[usize]) -> Result<Route, Refusal> {
        let mut acted = Vec::new();
        while !self.positions[at].board.is_solved() {
            self.explore(at, order)?;
            let Some((n, next)) = self.first_lead(at, order) else {
                return Ok(Route { acted, stall: Some(at) });
            };
            acted.push(order[n]);
            at = next;
        }
        Ok(Route { acted, stall: None })
    }

    /// The place in the order of the first technique that is known to lead on, and where to.
    fn first_lead(&self, at: usize, order: &[usize]) -> Option<(usize, usize)> {
        order.iter().enumerate().find_map(|(n, &rank)| match self.positions[at].leads[rank] {
            Lead::To(next) => Some((n, next)),
            _ => None,
        })
    }

    /// Runs the untried techniques that come before any that is known to lead on.
    fn explore(&mut self, at: usize, order: &[usize]) -> Result<(), Refusal> {
        let ahead = &order[..self.first_lead(at, order).map_or(order.len(), |(n, _)| n)];
        let Position { board, leads } = &self.positions[at];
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
        self.positions.iter().position(is_same).unwrap_or_else(|| {
            let leads = vec![Lead::Untried; self.entries.len()];
            self.positions.push(Position { board: board.clone(), leads });
            self.positions.len() - 1
        })
    }
}

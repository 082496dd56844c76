//! Which techniques a puzzle needs.

use itertools::Itertools;
use serde::Serialize;

use crate::board::Board;
use crate::pipeline::{Move, Pipeline, Run};
use crate::refusal::Refusal;
use crate::search::backtracking;
use crate::techniques::{Entry, Family, Level};
use crate::walkthrough::{Goal, Used, tally};

/// The techniques that a puzzle calls for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Needs {
    /// What the walk-through uses, singles included. It takes an easy step wherever one helps.
    pub used: Vec<Used>,
    /// The easiest set of techniques that solves the puzzle together with singles and has none to
    /// spare, hardest last. Where the pipeline's techniques stall, it is `backtracking` alone.
    pub required: Vec<Required>,
    /// If a required technique assumes that the solution is unique: the hardest technique that
    /// the puzzle takes without any such.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub without_uniqueness: Option<&'static str>,
}

/// A technique without which the other required ones stall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Required {
    /// The technique's id.
    pub technique: &'static str,
    /// Its level.
    pub level: Level,
    /// The techniques, no harder in level, that could stand in for it.
    pub alternatives: Vec<&'static str>,
}

impl Pipeline {
    /// The techniques that a board calls for.
    ///
    /// ```
    /// let board = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
    /// let needs = ergoku::Pipeline::default().needs(&board)?;
    /// assert_eq!(needs.required[0].technique, "pointing");
    /// # Ok::<(), ergoku::Refusal>(())
    /// ```
    pub fn needs(&self, board: &Board) -> Result<Needs, Refusal> {
        let mut run = self.start(board, false);
        let log = run.finish()?;
        let (required, without_uniqueness) = if log.iter().any(Move::is_backtracking) {
            let (technique, level) = (backtracking::ID, Level::Extreme);
            (vec![Required { technique, level, alternatives: Vec::new() }], None)
        } else if log.iter().all(Move::is_single) {
            (Vec::new(), None)
        } else {
            let mut start = board.clone();
            log.iter().take_while(|step| step.is_single()).for_each(|step| step.apply(&mut start));
            let acted = log.iter().filter(|step| !step.is_single());
            let acted = acted.map(|step| self.rank(step.technique())).sorted().dedup().collect();
            let mut trials = Trials { pipeline: self, run, start, tried: Vec::new() };
            let set = trials.easiest_set(acted)?;
            let required = set.iter().map(|&rank| trials.requirement(&set, rank)).try_collect()?;
            (required, trials.without_uniqueness(&set)?)
        };
        let used = tally(&self.prune(board, log, Goal::Solution));
        Ok(Needs { used, required, without_uniqueness })
    }
}

/// Techniques by their ranks in the pipeline, in rising order.
type Set = Vec<usize>;

/// Tries sets of techniques on one board, exactly as a pipeline of just those would.
///
/// More techniques nearly always get further, but not quite: a step may spoil a unique rectangle,
/// or shrink a pattern into one that the set lacks. So that only guides the choice of what to try.
struct Trials<'a> {
    pipeline: &'a Pipeline,
    run: Run<'a>,
    start: Board,
    tried: Vec<Trial>,
}

struct Trial {
    offered: Set,
    acted: Set,
    end: Board,
}

impl Trials<'_> {
    /// The set whose hardest technique is easiest, then its next hardest, and so on.
    /// `acted` is what solved the board when every technique was on offer.
    fn easiest_set(&mut self, acted: Set) -> Result<Set, Refusal> {
        if acted.len() == 1 {
            return Ok(acted);
        }
        let hardest = acted[acted.len() - 1];
        let mut set = vec![hardest];
        loop {
            let stall = self.outcome(&set)?;
            if stall.is_solved() {
                break;
            }
            // With the others held back until the set stalls, the hardest of them to act can't be avoided.
            let order = set.iter().copied().chain((0..hardest).filter(|rank| !set.contains(rank)));
            let newcomers = self.advance(stall, &order.collect_vec())?;
            match newcomers.into_iter().rfind(|rank| !set.contains(rank)) {
                Some(rank) if self.run.board.is_solved() => set = with(&set, rank),
                _ => {
                    set = acted;
                    break;
                }
            }
        }
        'trim: loop {
            for &rank in set.iter().rev() {
                let fewer = without(&set, rank);
                if self.outcome(&fewer)?.is_solved() {
                    set = fewer;
                    continue 'trim;
                }
            }
            return Ok(set);
        }
    }

    fn requirement(&mut self, set: &Set, rank: usize) -> Result<Required, Refusal> {
        let entries = self.pipeline.beyond_singles();
        let Entry { id: technique, level, .. } = entries[rank];
        let (others, mut alternatives) = (without(set, rank), Vec::new());
        let stall = self.outcome(&others)?;
        for (rival, entry) in entries.iter().enumerate() {
            if entry.level > level || set.contains(&rival) {
                continue;
            }
            self.run.board.clone_from(&stall);
            if self.run.easiest([entry])?.is_some()
                && self.outcome(&with(&others, rival))?.is_solved()
            {
                alternatives.push(entry.id);
            }
        }
        Ok(Required { technique, level, alternatives })
    }

    fn without_uniqueness(&mut self, set: &Set) -> Result<Option<&'static str>, Refusal> {
        let entries = self.pipeline.beyond_singles();
        let leans = |&rank: &usize| entries[rank].family == Some(Family::Uniqueness);
        if !set.iter().any(leans) {
            return Ok(None);
        }
        let others = (0..entries.len()).filter(|rank| !leans(rank)).collect_vec();
        let hardest = self.advance(self.start.clone(), &others)?.pop();
        let hardest = hardest.filter(|_| self.run.board.is_solved());
        Ok(Some(hardest.map_or(backtracking::ID, |rank| entries[rank].id)))
    }

    /// Where a set of techniques ends up.
    fn outcome(&mut self, set: &Set) -> Result<Board, Refusal> {
        // A technique that never acts makes no difference.
        let within = |part: &Set, whole: &Set| part.iter().all(|rank| whole.contains(rank));
        let alike = |trial: &&Trial| within(&trial.acted, set) && within(set, &trial.offered);
        if let Some(trial) = self.tried.iter().find(alike) {
            return Ok(trial.end.clone());
        }
        let acted = self.advance(self.start.clone(), set)?;
        self.tried.push(Trial { offered: set.clone(), acted, end: self.run.board.clone() });
        Ok(self.run.board.clone())
    }

    /// Takes the run from a board as far as these techniques go in this order, and gives those that acted.
    fn advance(&mut self, board: Board, order: &[usize]) -> Result<Set, Refusal> {
        let (entries, mut acted) = (self.pipeline.beyond_singles(), Set::new());
        self.run.board = board;
        let order = order.iter().map(|&rank| &entries[rank]);
        self.run.advance(order, |id, _| acted.push(self.pipeline.rank(id)))?;
        Ok(acted.into_iter().sorted_unstable().dedup().collect())
    }
}

fn with(set: &Set, rank: usize) -> Set {
    set.iter().copied().merge([rank]).collect()
}

fn without(set: &Set, rank: usize) -> Set {
    set.iter().copied().filter(|&other| other != rank).collect()
}

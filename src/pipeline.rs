//! Drives the techniques: find, apply, log, fall back.

use std::sync::{Arc, OnceLock};

use crate::board::{Board, Candidate, CandidateSet};
use crate::refusal::{Refusal, Status};
use crate::search::backtracking::{self, backtrack};
use crate::step::{Deduction, Finding, Step};
use crate::techniques::explainer::{ORDER, Rule};
use crate::techniques::singles::{Single, Singles};
use crate::techniques::{Collector, Entry, Flow, Halt, Selection, View, Want, Watcher};

/// Techniques in the order in which they are tried. Every question about a board is put to one.
///
/// The default is the whole catalogue. A pipeline keeps nothing from one puzzle to the next.
#[derive(Clone)]
pub struct Pipeline {
    entries: Vec<Entry>,
    /// The singles that lead the list, and how many entries those are.
    singles: (Singles, usize),
    explainer_rules: OnceLock<Vec<Rule>>,
    work_limit: u64,
    watcher: Option<Watcher>,
}

/// How far the work on one board has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// Steps of search so far.
    pub work: u64,
    /// Cells still to fill.
    pub open_cells: usize,
}

impl Pipeline {
    /// The work limit unless another is set: far more than the hardest known puzzles take.
    pub const DEFAULT_WORK_LIMIT: u64 = 20_000_000_000;

    /// These techniques, in this order.
    pub fn new(entries: impl IntoIterator<Item = Entry>) -> Self {
        let entries: Vec<Entry> = entries.into_iter().collect();
        let leading = entries
            .iter()
            .map(|entry| entry.technique.singles())
            .take_while(|&kind| kind != Singles::NONE);
        let singles =
            leading.fold((Singles::NONE, 0), |(all, count), kind| (all.and(kind), count + 1));
        Self {
            entries,
            singles,
            explainer_rules: OnceLock::new(),
            work_limit: Self::DEFAULT_WORK_LIMIT,
            watcher: None,
        }
    }

    /// Its techniques, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Refuses a question with [`Status::WorkLimit`] once it has taken this many steps of search.
    #[must_use]
    pub fn work_limit(self, work_limit: u64) -> Self {
        Self { work_limit, ..self }
    }

    /// Calls `watch` now and then during long work. It may break to call the work off.
    #[must_use]
    pub fn watched(self, watch: impl Fn(Progress) -> Flow + Send + Sync + 'static) -> Self {
        Self {
            watcher: Some(Arc::new(move |work, open_cells| watch(Progress { work, open_cells }))),
            ..self
        }
    }

    /// Some of its techniques, with the same work limit and watcher.
    pub(crate) fn only(&self, keep: impl Fn(&Entry) -> bool) -> Self {
        let (work_limit, watcher) = (self.work_limit, self.watcher.clone());
        Self { work_limit, watcher, ..Self::new(self.entries.iter().copied().filter(keep)) }
    }

    /// Lets the watcher call off a job that is made of many short ones, of which `done` are done.
    pub(crate) fn check_in(&self, done: u64) -> Result<(), Refusal> {
        match &self.watcher {
            Some(watch) if watch(done, 81).is_break() => Err(Halt::CalledOff.into()),
            _ => Ok(()),
        }
    }

    /// The singles that lead the list. Nobody counts them as techniques.
    pub(crate) fn singles(&self) -> Singles {
        self.singles.0
    }

    /// The rest of the list.
    pub(crate) fn beyond_singles(&self) -> &[Entry] {
        &self.entries[self.singles.1..]
    }

    /// A technique's place among those beyond singles. Backtracking comes after them all.
    pub(crate) fn rank(&self, id: &str) -> usize {
        let entries = self.beyond_singles();
        entries.iter().position(|entry| entry.id == id).unwrap_or(entries.len())
    }

    /// Sudoku Explainer's rules for the techniques that it has, in Explainer's order.
    pub(crate) fn explainer_rules(&self) -> &[Rule] {
        let is_chosen = |rule: &&Rule| self.entries.iter().any(|entry| entry.id == rule.entry.id);
        self.explainer_rules.get_or_init(|| ORDER.iter().filter(is_chosen).copied().collect())
    }

    /// Starts work on a board. `explains` says whether its deductions may be turned into steps.
    pub(crate) fn start(&self, board: &Board, explains: bool) -> Run<'_> {
        let collector = Collector::new(explains, self.work_limit, self.watcher.clone());
        Run { pipeline: self, board: board.clone(), collector }
    }
}

impl Default for Pipeline {
    fn default() -> Self {
        Selection::all().into()
    }
}

impl From<Selection> for Pipeline {
    fn from(selection: Selection) -> Self {
        Self::new(selection.entries().copied())
    }
}

/// One entry in the log of a solve. Singles are most of it, and are kept small.
pub(crate) enum Move {
    Single(Single),
    Other(Box<Deduction>),
}

impl Move {
    pub fn technique(&self) -> &'static str {
        match self {
            Self::Single(single) => single.kind.id(),
            Self::Other(deduction) => deduction.technique,
        }
    }

    pub fn is_single(&self) -> bool {
        matches!(self, Self::Single(_))
    }

    pub fn is_backtracking(&self) -> bool {
        !self.is_single() && self.technique() == backtracking::ID
    }

    pub fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Single(single) => Some(single.candidate),
            Self::Other(deduction) => deduction.finding.placement,
        }
    }

    pub fn finding(&self) -> Finding {
        match self {
            Self::Single(single) => single.finding(),
            Self::Other(deduction) => deduction.finding,
        }
    }

    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Single(single) => board.place(single.candidate),
            Self::Other(deduction) => deduction.finding.apply(board),
        }
    }

    pub fn explain(&self, board: &Board) -> Step {
        match self {
            Self::Single(single) => single.step(board),
            Self::Other(deduction) => Step::new(board, deduction),
        }
    }
}

/// What a run is after, which decides among the findings of one technique.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The next digit, by the shortest arguments.
    Digit,
    /// The solution in few steps, for which a longer argument may be worth its length.
    Solution,
}

/// How many times as long as the shortest argument one may be that gets further.
const MOST_DETOUR: u32 = 2;

/// A pipeline at work on one board.
pub(crate) struct Run<'a> {
    pipeline: &'a Pipeline,
    pub board: Board,
    pub collector: Collector,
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

    /// What the first of these techniques that makes progress finds.
    #[inline]
    pub fn easiest<'e>(
        &mut self,
        entries: impl IntoIterator<Item = &'e Entry>,
    ) -> Result<Option<Deduction>, Refusal> {
        Ok(first_findings(&mut self.collector, &self.board, entries, Want::Cheapest)?.pop())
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
        let want = if aim == Aim::Digit { Want::Ties } else { Want::All };
        let (singles, board) = (self.pipeline.singles(), &mut self.board);
        let found = first_findings(&mut self.collector, board, entries, want)?;
        let Some(cheapest) = found.iter().map(|found| found.finding.cost).min() else {
            return Ok(None);
        };
        found.retain(|found| found.finding.cost <= cheapest.saturating_mul(MOST_DETOUR));
        if found.len() > 1 {
            found.sort_by_cached_key(|found| {
                let mut after = board.clone();
                found.finding.apply(&mut after);
                singles.fill(&mut after);
                (after.open().len(), found.finding.cost, after.all_candidates().len())
            });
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
        backtrack(&self.board, &mut self.collector)?
            .ok_or_else(|| Refusal::new(Status::NoSolution, "A technique took a false step."))
    }

    /// A stride with any technique beyond singles or, where they all stall, a search.
    pub fn stride_or_backtrack(&mut self, aim: Aim, log: &mut Vec<Move>) -> Result<(), Refusal> {
        let mut log = |deduction| log.push(Move::Other(Box::new(deduction)));
        if self.stride(self.pipeline.beyond_singles(), aim, &mut log)?.is_none() {
            let deduction = self.backtrack()?;
            deduction.finding.apply(&mut self.board);
            log(deduction);
        }
        Ok(())
    }

    /// Goes on with singles and these techniques until the board is solved or they stall. `log` is
    /// told the id of each technique that acts, and how many cells were open.
    pub fn advance<'e>(
        &mut self,
        entries: impl IntoIterator<Item = &'e Entry> + Clone,
        mut log: impl FnMut(&'static str, usize),
    ) -> Result<(), Refusal> {
        loop {
            self.fill_singles();
            let open = self.board.open().len();
            if open == 0 {
                return Ok(());
            }
            match self.stride(entries.clone(), Aim::Solution, drop)? {
                Some(technique) => log(technique, open),
                None => return Ok(()),
            }
        }
    }

    /// Fills the board, and logs every move. It backtracks only where the techniques stall.
    pub fn finish(&mut self) -> Result<Vec<Move>, Refusal> {
        let mut log = Vec::with_capacity(self.board.open().len() + 8);
        loop {
            self.place_singles(|single| log.push(Move::Single(single)));
            if self.board.is_solved() {
                return Ok(log);
            }
            self.stride_or_backtrack(Aim::Solution, &mut log)?;
        }
    }
}

/// What the first of these techniques that makes progress finds.
#[inline]
fn first_findings<'c, 'e>(
    collector: &'c mut Collector,
    board: &Board,
    entries: impl IntoIterator<Item = &'e Entry>,
    want: Want,
) -> Result<&'c mut Vec<Deduction>, Halt> {
    let view = View::new(board);
    collector.findings().clear();
    for entry in entries {
        if !collector.gather(entry, &view, want)?.is_empty() {
            break;
        }
    }
    Ok(collector.findings())
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        let message = match halt {
            Halt::WorkLimit(limit) => {
                format!("Gave up at the work limit of {limit} steps of search.")
            }
            Halt::CalledOff => "The work was called off.".to_owned(),
        };
        Self::new(Status::WorkLimit, message)
    }
}

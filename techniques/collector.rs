use std::ops::ControlFlow;
use std::sync::Arc;

use super::forcing::Memo;
use super::{Entry, View};
use crate::board::Board;
use crate::step::{Deduction, Explanation, Finding};

/// Whether a search should go on. Pass it up with `?`.
pub type Flow = ControlFlow<()>;

/// Is told now and then how much work has been done and how many cells are open, and may call it off.
pub(crate) type Watcher = Arc<dyn Fn(u64, usize) -> Flow + Send + Sync>;

/// How many of a technique's findings the caller needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The cheapest, and the first of equals.
    Cheapest,
    /// All that share the lowest cost.
    Ties,
    /// Every one.
    All,
}

/// Why work on a puzzle ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    WorkLimit(u64),
    CalledOff,
}

/// Takes a technique's findings, and stops its search when it has what it wants.
pub struct Collector {
    want: Want,
    explains: bool,
    entry: Option<Entry>,
    found: Vec<Deduction>,
    ceiling: u32,
    open_cells: usize,
    work: u64,
    work_limit: u64,
    next_check: u64,
    watcher: Option<Watcher>,
    halt: Option<Halt>,
    pub(crate) memo: Memo,
}

impl Collector {
    /// How much work passes between two calls to the watcher.
    const CHECK_EVERY: u64 = 1 << 18;

    /// `explains` says whether to keep the patterns, from which explanations are built.
    pub(crate) fn new(explains: bool, work_limit: u64, watcher: Option<Watcher>) -> Self {
        Self {
            want: Want::Cheapest,
            explains,
            entry: None,
            found: Vec::new(),
            ceiling: u32::MAX,
            open_cells: 0,
            work: 0,
            work_limit,
            next_check: Self::CHECK_EVERY.min(work_limit),
            watcher,
            halt: None,
            memo: Memo::default(),
        }
    }

    /// Runs one technique, and gives its findings in the order that it offered them.
    #[inline]
    pub(crate) fn gather(
        &mut self,
        entry: &Entry,
        view: &View,
        want: Want,
    ) -> Result<&mut Vec<Deduction>, Halt> {
        self.found.clear();
        (self.want, self.entry, self.ceiling) = (want, Some(*entry), u32::MAX);
        self.open_cells = view.open().len();
        let _ = entry.technique.search(view, self);
        self.halt.map_or(Ok(&mut self.found), Err)
    }

    /// What the last technique found.
    #[inline]
    pub(crate) fn findings(&mut self) -> &mut Vec<Deduction> {
        &mut self.found
    }

    /// Hands in a finding, which is ignored if it changes nothing on the board.
    ///
    /// `explain` is called later, if at all, with the board on which the step is shown.
    #[inline]
    pub fn offer(
        &mut self,
        board: &Board,
        mut finding: Finding,
        explain: impl Fn(&Board, &Finding) -> Explanation + Send + Sync + 'static,
    ) -> Flow {
        let productive =
            finding.placement.is_some() || finding.eliminations.meets(board.all_candidates());
        let Some(entry) = self.entry.filter(|_| productive && finding.cost <= self.ceiling) else {
            return Flow::Continue(());
        };
        if self.want != Want::All && finding.cost < self.ceiling || self.want == Want::Cheapest {
            self.found.clear();
        }
        finding.rated = finding.rated.or(entry.rating.map(|rating| (rating, entry.name)));
        let explain = self.explains.then(|| Box::new(explain) as _);
        self.found.push(Deduction {
            technique: finding.technique.unwrap_or(entry.id),
            finding,
            explain,
        });
        match self.want {
            Want::Cheapest if finding.cost == 0 => return Flow::Break(()),
            Want::Cheapest => self.ceiling = finding.cost - 1,
            Want::Ties => self.ceiling = finding.cost,
            Want::All => {}
        }
        Flow::Continue(())
    }

    /// The highest cost that is still of interest. A search need not finish anything dearer.
    #[inline(always)]
    pub fn ceiling(&self) -> u32 {
        self.ceiling
    }

    /// Counts steps of search towards the work limit. Any search that can run long calls this.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Flow {
        self.work += steps;
        if self.work > self.next_check { self.check() } else { Flow::Continue(()) }
    }

    /// Counts steps of a search that is no technique's.
    #[inline]
    pub(crate) fn charge(&mut self, steps: u64) -> Result<(), Halt> {
        let _ = self.spend(steps);
        self.halt.map_or(Ok(()), Err)
    }

    #[inline(always)]
    pub(crate) fn want(&self) -> Want {
        self.want
    }

    /// Whether findings may be asked for their premises and explanations.
    #[inline(always)]
    pub(crate) fn explains(&self) -> bool {
        self.explains
    }

    #[cold]
    fn check(&mut self) -> Flow {
        if self.work > self.work_limit {
            self.halt = Some(Halt::WorkLimit(self.work_limit));
        } else if self
            .watcher
            .as_ref()
            .is_some_and(|watch| watch(self.work, self.open_cells).is_break())
        {
            self.halt = Some(Halt::CalledOff);
        }
        if self.halt.is_some() {
            return Flow::Break(());
        }
        self.next_check = (self.work + Self::CHECK_EVERY).min(self.work_limit);
        Flow::Continue(())
    }
}

//! Keeps what an engine has worked out, without having to know what that is.

use std::any::Any;
use std::cell::RefCell;

use crate::board::{Board, CandidateSet};

/// Values that are found by their type. Its owner decides how long they last: a puzzle or a thread.
#[derive(Default)]
pub(crate) struct Cache(RefCell<Vec<Box<dyn Any>>>);

impl Cache {
    pub const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    /// Runs `job` with the `T` that an earlier job left, or with a new one if none is free.
    #[inline]
    pub fn lend<T: Any + Default, R>(&self, job: impl FnOnce(&mut T) -> R) -> R {
        let mut value = self.take();
        let result = job(&mut value);
        self.0.borrow_mut().push(value);
        result
    }

    #[inline(never)]
    fn take<T: Any + Default>(&self) -> Box<T> {
        let mut values = self.0.borrow_mut();
        let kept = values.iter().rposition(|value| value.is::<T>()).map(|n| values.swap_remove(n));
        kept.and_then(|value| value.downcast().ok()).unwrap_or_default()
    }
}

/// Values that hold for one position. Each waits in the puzzle's cache until another position takes its place.
pub(crate) struct PositionCache<'a> {
    position: &'a CandidateSet,
    puzzle_cache: &'a Cache,
}

impl<'a> PositionCache<'a> {
    pub fn new(board: &'a Board, puzzle_cache: &'a Cache) -> Self {
        Self { position: board.all_candidates(), puzzle_cache }
    }

    /// Runs `job` with the `T` that an earlier job left in this position, or with a new one.
    #[inline]
    pub fn lend<T: Any + Default, R>(&self, job: impl FnOnce(&mut T) -> R) -> R {
        self.puzzle_cache.lend(|kept: &mut Option<(CandidateSet, T)>| {
            if kept.as_ref().is_some_and(|(position, _)| position != self.position) {
                *kept = None;
            }
            job(&mut kept.get_or_insert_with(|| (*self.position, T::default())).1)
        })
    }
}

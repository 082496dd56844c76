//! Lends out large tables, since clearing fresh ones would take longer than most searches do.

use std::any::Any;
use std::cell::RefCell;

thread_local! {
    static SHELF: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// Runs `job` with a `T` that an earlier job may have written in. It must read only what it writes itself.
#[inline]
pub(super) fn with_spare<T: Any + Default, R>(job: impl FnOnce(&mut T) -> R) -> R {
    let mut spare = take();
    let result = job(&mut spare);
    SHELF.with_borrow_mut(|shelf| shelf.push(spare));
    result
}

#[inline(never)]
fn take<T: Any + Default>() -> Box<T> {
    let shelved = SHELF.with_borrow_mut(|shelf| {
        Some(shelf.swap_remove(shelf.iter().rposition(|spare| spare.is::<T>())?))
    });
    shelved.and_then(|spare| spare.downcast().ok()).unwrap_or_default()
}

//! Leaves the repeats out of short lists.

/// As itertools' `unique`, `unique_by` and `all_unique`, without the hash table that each of those compiles.
/// The time grows with the square of the number of different items.
pub(crate) trait Distinct: Iterator + Sized {
    fn distinct(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: Clone + PartialEq,
    {
        self.distinct_by(Clone::clone)
    }

    fn distinct_by<K: PartialEq>(
        self,
        mut key: impl FnMut(&Self::Item) -> K,
    ) -> impl Iterator<Item = Self::Item> {
        let mut seen = Vec::new();
        self.filter(move |item| is_new(key(item), &mut seen))
    }

    fn all_distinct(mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        let mut seen = Vec::new();
        self.all(|item| is_new(item, &mut seen))
    }
}

impl<I: Iterator> Distinct for I {}

fn is_new<T: PartialEq>(item: T, seen: &mut Vec<T>) -> bool {
    let is_new = !seen.contains(&item);
    if is_new {
        seen.push(item);
    }
    is_new
}

//! Proves a pattern once, however many steps cite it.

use super::{Highlight, Step, Target, Windows};
use crate::board::CellSet;

/// The patterns that earlier steps have argued, each by its title and its cells.
#[derive(Default)]
pub(crate) struct Told(Vec<(String, CellSet)>, Windows);

impl Told {
    /// The next step, without the proofs that the reader has already had.
    pub fn abridged(&mut self, mut step: Step) -> Step {
        if step.branches.iter().any(|line| line.is_shared) {
            step.edit_outline(|lines| {
                lines.retain(|line| {
                    !line.is_shared
                        || self.is_news(line.text.trim_end_matches(':'), &line.highlights)
                });
            });
        } else if step.premises.len() > 1
            && !self.is_news(&step.title, &step.highlights)
            && let Some(recap) = step.recap.take()
        {
            step.retell(recap, step.result.clone());
        }
        self.1.introduce(&mut step);
        step
    }

    /// Whether a pattern is new to the reader. From now on it isn't.
    fn is_news(&mut self, title: &str, marks: &[Highlight]) -> bool {
        let cells = marks.iter().filter_map(|mark| match mark.target {
            Target::Cell { cell } => Some(cell),
            _ => None,
        });
        let cells: CellSet = cells.collect();
        // With no cells marked, nothing tells it from another of the same name.
        if cells.is_empty() {
            return true;
        }
        let is_news = !self.0.iter().any(|(told, own)| own.contains(cells) && told == title);
        self.0.extend(is_news.then(|| (title.to_owned(), cells)));
        is_news
    }
}

//! Difficulty as people feel it.

use serde::Serialize;

use crate::board::Board;
use crate::pipeline::Pipeline;
use crate::refusal::Refusal;
use crate::techniques::Level;

/// How hard a puzzle is for a person.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Effort {
    /// The level of the hardest technique that it needs.
    pub level: Level,
}

impl Pipeline {
    /// How hard a board is for a person.
    pub fn effort(&self, board: &Board) -> Result<Effort, Refusal> {
        let level_of = |id| {
            self.entries()
                .iter()
                .find(|entry| entry.id == id)
                .map_or(Level::Extreme, |entry| entry.level)
        };
        let level = self.needs(board)?.used.iter().map(|used| level_of(used.technique)).max();
        Ok(Effort { level: level.unwrap_or(Level::Easy) })
    }
}

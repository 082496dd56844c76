//! Keeps the graphs of a puzzle's latest positions, since routes through it often meet again.

use std::cell::Cell;

use super::graph::Graph;
use crate::board::Board;

/// About as many as a route has positions.
const MOST: usize = 8;

thread_local! {
    /// The last puzzle's graphs, which are of use only for their room.
    static SPARE: Cell<Vec<Graph>> = const { Cell::new(Vec::new()) };
}

pub(super) struct Recent {
    graphs: Vec<Graph>,
    /// How many positions have had one. They take the graphs in turn.
    count: usize,
    /// The one that was used last, and has the room for waves.
    latest: usize,
}

impl Recent {
    /// The board's graph, as far as it has grown.
    pub fn graph_of(&mut self, board: &Board) -> &mut Graph {
        let mut known = self.graphs.iter().take(self.count);
        let known = known.position(|graph| graph.position == *board.all_candidates());
        let place = known.unwrap_or_else(|| self.start(board));
        self.graphs[place].spare.swap(&self.graphs[self.latest].spare);
        self.latest = place;
        &mut self.graphs[place]
    }

    /// Gives the next graph to a new position.
    fn start(&mut self, board: &Board) -> usize {
        let place = self.count % MOST;
        self.count += 1;
        if place == self.graphs.len() {
            self.graphs.push(Graph::default());
        }
        self.graphs[place].start_afresh(board);
        place
    }
}

impl Default for Recent {
    fn default() -> Self {
        Self { graphs: SPARE.take(), count: 0, latest: 0 }
    }
}

impl Drop for Recent {
    fn drop(&mut self) {
        _ = SPARE.try_with(|spare| spare.set(std::mem::take(&mut self.graphs)));
    }
}

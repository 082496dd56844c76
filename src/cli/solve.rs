//! `ergoku solve`

use std::io::{self, Write};
use std::process::ExitCode;

use ergoku::{Grid, Puzzle};

use super::answer::Answer;
use super::batch::Batch;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    batch: Batch,
}

impl Solve {
    pub fn run(&self) -> io::Result<ExitCode> {
        self.batch.run(|puzzle| Ok(Solved { solution: puzzle.solve()? }))
    }
}

#[derive(serde::Serialize)]
struct Solved {
    solution: Grid,
}

impl Answer for Solved {
    fn write(&self, _: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}", self.solution)
    }
}

//! `ergoku grade`

use std::io::{self, Write};
use std::process::ExitCode;

use ergoku::{Effort, Puzzle};

use super::answer::Answer;
use super::batch::Batch;
use super::techniques::Techniques;

#[derive(clap::Args)]
pub struct Grade {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    techniques: Techniques,
}

impl Grade {
    pub fn run(&self) -> io::Result<ExitCode> {
        let pipeline = self.techniques.pipeline();
        self.batch.run(|puzzle| pipeline.effort(&puzzle.validate()?))
    }
}

impl Answer for Effort {
    fn write(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}  {}  {}", puzzle.grid(), self.level, self.why)
    }
}

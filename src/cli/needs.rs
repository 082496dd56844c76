//! `ergoku needs`

use std::io::{self, Write};
use std::process::ExitCode;

use ergoku::Puzzle;
use itertools::Itertools;

use super::answer::Answer;
use super::batch::Batch;
use super::techniques::Techniques;

#[derive(clap::Args)]
pub struct Needs {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    techniques: Techniques,
}

impl Needs {
    pub fn run(&self) -> io::Result<ExitCode> {
        let pipeline = self.techniques.pipeline();
        self.batch.run(|puzzle| pipeline.needs(&puzzle.validate()?))
    }
}

impl Answer for ergoku::Needs {
    fn write(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
        let used = self
            .used
            .iter()
            .format_with(", ", |used, f| f(&format_args!("{} x{}", used.technique, used.count)));
        writeln!(out, "{}  {used}", puzzle.grid())
    }
}

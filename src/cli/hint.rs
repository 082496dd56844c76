//! `ergoku hint`

use std::io::{self, Write};
use std::process::ExitCode;

use ergoku::{Puzzle, Step};

use super::answer::Answer;
use super::batch::Batch;
use super::techniques::Techniques;

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    techniques: Techniques,
    /// List every available step
    #[arg(long)]
    all: bool,
}

impl Hint {
    pub fn run(&self) -> io::Result<ExitCode> {
        let pipeline = self.techniques.pipeline();
        self.batch.run(|puzzle| {
            let board = puzzle.validate()?;
            Ok(Steps {
                steps: if self.all {
                    pipeline.all_steps(&board)?
                } else {
                    pipeline.hint(&board)?
                },
            })
        })
    }
}

#[derive(serde::Serialize)]
pub struct Steps {
    pub steps: Vec<Step>,
}

impl Answer for Steps {
    fn write(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{}", puzzle.grid())?;
        self.steps.iter().try_for_each(|step| writeln!(out, "{}. {}", step.title, step.text))
    }
}

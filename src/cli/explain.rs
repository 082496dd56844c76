//! `ergoku explain`

use std::io;
use std::process::ExitCode;

use super::hint::Steps;

use super::batch::Batch;
use super::techniques::Techniques;

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    techniques: Techniques,
}

impl Explain {
    pub fn run(&self) -> io::Result<ExitCode> {
        let pipeline = self.techniques.pipeline();
        self.batch.run(|puzzle| {
            Ok(Steps { steps: pipeline.walkthrough(&puzzle.validate()?)?.steps().collect() })
        })
    }
}

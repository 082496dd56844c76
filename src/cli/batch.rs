//! Streams puzzles through all cores, and prints their answers in input order.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use ergoku::{Puzzle, Refusal};
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;

use super::answer::{Answer, write_json, write_text};
use super::input::Input;

#[derive(clap::Args)]
pub struct Batch {
    #[command(flatten)]
    pub input: Input,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    /// How many puzzles to work on at once [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Batch {
    /// Puts a question to every puzzle. The exit status is 1 if any was refused.
    pub fn run<A: Answer>(
        &self,
        ask: impl Fn(&Puzzle) -> Result<A, Refusal> + Sync,
    ) -> io::Result<ExitCode> {
        self.run_on(self.input.puzzles()?, ask)
    }

    /// The same, for a caller that has begun to read the input.
    pub fn run_on<A: Answer>(
        &self,
        puzzles: impl Iterator<Item = Result<Puzzle, Refusal>> + Send,
        ask: impl Fn(&Puzzle) -> Result<A, Refusal> + Sync,
    ) -> io::Result<ExitCode> {
        let write = if self.json { write_json } else { write_text };
        let respond = |read: &Result<Puzzle, Refusal>| {
            let (answer, mut text) =
                (read.as_ref().map_err(Refusal::clone).and_then(&ask), Vec::new());
            write(read.as_ref().ok(), answer.as_ref(), &mut text).map(|()| (text, answer.is_err()))
        };
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get));
        let pool = pool.build().map_err(io::Error::other)?;
        let (progress, mut out, mut refused) =
            (ProgressBar::no_length(), anstream::stdout(), false);
        for chunk in &puzzles.chunks(256) {
            let chunk = chunk.collect_vec();
            let answers: Vec<_> =
                pool.install(|| chunk.par_iter().map(respond).collect::<io::Result<_>>())?;
            refused |= answers.iter().any(|&(_, refused)| refused);
            progress
                .suspend(|| out.write_all(&answers.into_iter().map(|(text, _)| text).concat()))?;
            progress.inc(chunk.len() as u64);
        }
        progress.finish_and_clear();
        Ok(ExitCode::from(u8::from(refused)))
    }
}

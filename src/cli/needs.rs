//! `ergoku needs`

use std::io::{self, Write};
use std::process::ExitCode;

use ergoku::{Pipeline, Puzzle, Refusal, Required};
use itertools::Itertools;

use super::answer::Answer;
use super::batch::Batch;
use super::prose;
use super::question::Question;
use super::techniques::Techniques;

#[derive(clap::Args)]
pub struct Needs {
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    batch: Batch,
}

impl Needs {
    pub fn run(&self) -> io::Result<ExitCode> {
        let pipeline = self.pipeline();
        self.batch.run(|puzzle| self.ask(&pipeline, puzzle))
    }
}

impl Question for Needs {
    type Answer<'a> = ergoku::Needs;

    fn pipeline(&self) -> Pipeline {
        self.techniques.pipeline()
    }

    fn ask(&self, pipeline: &Pipeline, puzzle: &Puzzle) -> Result<ergoku::Needs, Refusal> {
        pipeline.needs(&puzzle.validate()?)
    }
}

impl Answer for ergoku::Needs {
    fn write(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
        prose::heading(puzzle, out)?;
        match &self.required[..] {
            [] => writeln!(out, "Requires nothing beyond singles.")?,
            [Required { technique: "backtracking", .. }] => {
                writeln!(out, "Requires backtracking: the chosen techniques can't solve it.")?;
            }
            required => {
                writeln!(out, "Requires, besides singles:")?;
                required.iter().for_each(|required| prose::paragraph("  - ", &line(required), out));
            }
        }
        if let Some(instead) = self.without_uniqueness {
            let text = format!(
                "That route leans on the solution being unique. Without uniqueness it takes {instead}."
            );
            prose::paragraph("", &text, out);
        }
        if !self.used.is_empty() {
            let used = self
                .used
                .iter()
                .format_with(", ", |used, f| f(&format_args!("{} {}", used.count, used.technique)));
            prose::paragraph("", &format!("The walk-through uses {used}."), out);
        }
        writeln!(out)
    }
}

fn line(Required { technique, level, alternatives, .. }: &Required) -> String {
    match &alternatives[..] {
        [] => format!("{technique} ({level})"),
        others => format!("{technique} ({level}), or in its place {}", prose::list(others, " or ")),
    }
}

//! `ergoku hint`

use std::io::{self, Write};
use std::process::ExitCode;

use ergoku::{Cell, Marks, Pipeline, Puzzle, Refusal, Reveal};
use serde::Serialize;

use super::answer::Answer;
use super::batch::Batch;
use super::prose;
use super::techniques::Techniques;

#[derive(clap::Args)]
pub struct Hint {
    /// How much to give away
    #[arg(long, value_name = "STAGE", default_value = "result", ignore_case = true)]
    reveal: Reveal,
    /// Show how to get this cell, such as r4c5
    #[arg(long, conflicts_with = "all")]
    cell: Option<Cell>,
    /// List every available step, easiest first
    #[arg(long)]
    all: bool,
    /// Whether you have pencil marks on the board [default: as the position was written]
    #[arg(long, ignore_case = true, conflicts_with = "all")]
    marks: Option<Marks>,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    batch: Batch,
}

impl Hint {
    pub fn run(&self) -> io::Result<ExitCode> {
        let pipeline = self.techniques.pipeline();
        self.batch.run(|puzzle| Ok(Told { hint: self.ask(&pipeline, puzzle)?, asked: self }))
    }

    fn ask(&self, pipeline: &Pipeline, puzzle: &Puzzle) -> Result<ergoku::Hint, Refusal> {
        let (board, marks) = (puzzle.validate()?, self.marks.unwrap_or(puzzle.marks()));
        if self.all {
            let steps = pipeline.all_steps(&board)?;
            return Ok(ergoku::Hint {
                steps: steps.iter().map(|step| step.reveal(self.reveal)).collect(),
            });
        }
        let hint = match self.cell {
            Some(cell) => pipeline.hint_for_cell(&board, cell, marks)?,
            None => pipeline.hint(&board, marks)?,
        };
        Ok(hint.reveal(self.reveal))
    }
}

#[derive(Serialize)]
struct Told<'a> {
    #[serde(flatten)]
    hint: ergoku::Hint,
    #[serde(skip)]
    asked: &'a Hint,
}

impl Answer for Told<'_> {
    fn write(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
        prose::heading(puzzle, out)?;
        match &self.hint.steps[..] {
            [] => writeln!(out, "\n{}", self.why_nothing(puzzle))?,
            steps if self.asked.all => {
                for group in steps.chunk_by(|a, b| a.technique == b.technique) {
                    let name = Some(group[0].technique).filter(|id| !id.is_empty());
                    writeln!(out, "\n{} ({})", name.unwrap_or("steps"), group.len())?;
                    group.iter().for_each(|step| prose::step("  - ", step, out));
                }
            }
            steps => {
                for (n, step) in steps.iter().enumerate() {
                    writeln!(out)?;
                    let lead = if steps.len() == 1 { String::new() } else { prose::numeral(n) };
                    prose::step(&lead, step, out);
                }
            }
        }
        writeln!(out)
    }
}

impl Told<'_> {
    fn why_nothing(&self, puzzle: &Puzzle) -> String {
        let grid = puzzle.grid();
        match self.asked.cell.map(|cell| (cell, grid.get(cell))) {
            Some((cell, Some(digit))) => format!("{cell} already holds {digit}."),
            Some((cell, None)) => format!("This grid has no {cell}."),
            None if grid.filled() == grid.layout().cells() => "The puzzle is solved.".to_owned(),
            None => "The chosen techniques find nothing here.".to_owned(),
        }
    }
}

//! `ergoku explain`

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use ergoku::{Passage, Pipeline, Puzzle, Refusal, Step, Used, Walkthrough};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::answer::Answer;
use super::batch::Batch;
use super::pictures::{self, Grids, Illustrated};
use super::prose;
use super::question::Question;
use super::techniques::{Techniques, is_single};

#[derive(clap::Args)]
pub struct Explain {
    /// Explain each single too, instead of folding runs of them
    #[arg(long)]
    unfold: bool,
    /// Whose order of techniques to follow
    #[arg(long, value_enum, default_value_t = Order::Teaching)]
    order: Order,
    /// When to draw the grid
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    grids: Grids,
    /// Also write the solve to this file, as a web page with a picture of every step
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    /// The easiest for a person first, without needless steps
    Teaching,
    /// Sudoku Explainer's: the path behind its rating, with each step's rating
    Se,
}

impl Explain {
    pub fn run(&self) -> io::Result<ExitCode> {
        let (pipeline, file) = (self.pipeline(), self.html.as_deref());
        pictures::run(&self.batch, self.grids, file, |puzzle| self.ask(&pipeline, puzzle))
    }
}

impl Question for Explain {
    type Answer<'a> = Explained<'a>;

    fn pipeline(&self) -> Pipeline {
        self.techniques.pipeline()
    }

    fn ask(&self, pipeline: &Pipeline, puzzle: &Puzzle) -> Result<Explained<'_>, Refusal> {
        let board = puzzle.validate()?;
        let walkthrough = match self.order {
            Order::Teaching => pipeline.walkthrough(&board)?,
            Order::Se => pipeline.explainer_walkthrough(&board)?,
        };
        Ok(Explained { walkthrough, asked: self, grids: false })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Explained<'a> {
    #[serde(flatten)]
    walkthrough: Walkthrough,
    #[serde(skip)]
    asked: &'a Explain,
    #[serde(skip)]
    grids: bool,
}

impl Answer for Explained<'_> {
    fn write(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> io::Result<()> {
        prose::heading(puzzle, out)?;
        if self.grids {
            pictures::draw(self.walkthrough.start(), out)?;
        }
        let passages = if self.asked.unfold {
            self.walkthrough.steps().map(|step| Passage::Step(Box::new(step))).collect_vec()
        } else {
            self.walkthrough.passages().collect_vec()
        };
        for (n, passage) in passages.iter().enumerate() {
            writeln!(out)?;
            match passage {
                Passage::Step(step) => {
                    prose::step(&prose::numeral(n), step, out);
                    if self.grids {
                        pictures::draw(&**step, out)?;
                    }
                }
                Passage::Singles(digits) => {
                    let mut text = prose::count(digits.len(), "single") + ":";
                    for digit in digits {
                        write!(text, " {}={}", digit.cell, digit.digit)
                            .map_err(io::Error::other)?;
                    }
                    prose::paragraph(&prose::numeral(n), &text, out);
                }
            }
        }
        if self.grids
            && let Some(last) = self.walkthrough.steps().last()
        {
            pictures::draw(&last.outcome(), out)?;
        }
        writeln!(out)?;
        prose::paragraph("", &summary(&self.walkthrough.used()), out);
        writeln!(out)
    }

    fn steps(&self) -> Vec<Step> {
        self.walkthrough.steps().collect()
    }
}

impl Illustrated for Explained<'_> {
    const OPTION: &'static str = "--html";

    fn draw_grids(&mut self) {
        self.grids = true;
    }

    fn document(&self, puzzle: &Puzzle) -> String {
        self.walkthrough.html(puzzle.label().unwrap_or("Sudoku walk-through"))
    }
}

fn summary(used: &[Used]) -> String {
    let (singles, others): (Vec<&Used>, _) =
        used.iter().partition(|used| is_single(used.technique));
    let singles = singles.iter().map(|used| used.count).sum();
    let steps = others.iter().map(|used| used.count).sum();
    let names =
        others.iter().map(|used| format!("{} {}", used.count, used.technique)).collect_vec();
    match (singles, steps) {
        (0, 0) => "The puzzle is already solved.".to_owned(),
        (_, 0) => format!("Solved with {} and nothing else.", prose::count(singles, "single")),
        _ => format!(
            "Solved with {} and {}: {}.",
            prose::count(singles, "single"),
            prose::count(steps, "other step"),
            prose::list(&names, " and "),
        ),
    }
}

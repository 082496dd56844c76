//! Where a command's puzzles come from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ergoku::{Layout, Puzzle, Refusal};

#[derive(clap::Args)]
pub struct Input {
    /// Puzzles, links or files. With none, or `-`, standard input is read
    #[arg(value_name = "PUZZLE")]
    sources: Vec<String>,
    /// The grid's number of rows
    #[arg(long, default_value = "9", value_name = "ROWS")]
    #[arg(value_parser = PossibleValuesParser::new(["3", "4", "6", "9"]).try_map(layout))]
    size: &'static Layout,
}

fn layout(size: String) -> Result<&'static Layout, &'static str> {
    size.parse().ok().and_then(Layout::of_size).ok_or("no such size")
}

impl Input {
    pub fn puzzles(&self) -> io::Result<impl Iterator<Item = Result<Puzzle, Refusal>> + Send> {
        let standard_input = ["-".to_owned()];
        let names = if self.sources.is_empty() { &standard_input[..] } else { &self.sources };
        let sources = names.iter().map(|name| open(name)).collect::<io::Result<Vec<_>>>()?;
        Ok(sources.into_iter().flat_map(|source| ergoku::read(source, self.size)))
    }
}

fn open(name: &str) -> io::Result<Box<dyn BufRead + Send>> {
    Ok(match name {
        "-" => Box::new(BufReader::new(io::stdin())),
        path if Path::new(path).is_file() => Box::new(BufReader::new(File::open(path)?)),
        text => Box::new(Cursor::new(text.to_owned())),
    })
}

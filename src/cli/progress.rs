//! Standard output, and a progress line on standard error that keeps out of its way.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Short jobs end before anything is drawn.
const DELAY: Duration = Duration::from_millis(300);

pub struct Progress {
    pub bar: ProgressBar,
    /// It passes colours on, in the way that this terminal understands.
    out: AutoStream<io::Stdout>,
    is_wanted: bool,
    shares_screen: bool,
}

impl Progress {
    /// `template` is in indicatif's notation. Nothing is drawn unless standard error is a terminal.
    pub fn new(template: &str, length: Option<u64>, is_wanted: bool) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is sound");
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            out: AutoStream::always(io::stdout()),
            is_wanted: is_wanted && io::stderr().is_terminal(),
            shares_screen: io::stdout().is_terminal(),
        }
    }

    /// Prints what came of `count` more puzzles.
    pub fn print(&mut self, count: u64, text: &[u8], complaints: &[u8]) -> io::Result<()> {
        let mut print = || {
            self.out.write_all(text)?;
            io::stderr().write_all(complaints)
        };
        let is_visible = self.shares_screen && !text.is_empty() || !complaints.is_empty();
        if is_visible { self.bar.suspend(print) } else { print() }?;
        if self.is_wanted && self.bar.elapsed() > DELAY {
            self.is_wanted = false;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.bar.enable_steady_tick(DELAY);
        }
        self.bar.inc(count);
        Ok(())
    }
}

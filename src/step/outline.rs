//! A proof with branches, as data.

use serde::Serialize;

use super::{Highlight, Role, Target};
use crate::board::Candidate;

/// One line of a proof with branches, and the lines that are indented under it.
///
/// A line that has lines of its own opens a supposition, a case or a lemma. What is true there holds
/// only there. What any other line makes true holds for the rest of its branch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OutlineLine {
    /// Its words.
    pub text: String,
    /// What it speaks of: the `pivot` that it supposes, what it makes `true`, what it rules out or
    /// needs `false`, and the `pattern` and its `base`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub highlights: Vec<Highlight>,
    /// The branch that it opens.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<OutlineLine>,
    /// Whether it proves a pattern that several steps cite. A walk-through shows it only once.
    #[serde(skip)]
    pub(crate) is_shared: bool,
}

impl OutlineLine {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), highlights: Vec::new(), lines: Vec::new(), is_shared: false }
    }

    #[must_use]
    pub(crate) fn mark<T: Into<Target>>(
        mut self,
        role: Role,
        targets: impl IntoIterator<Item = T>,
    ) -> Self {
        self.highlights.extend(Highlight::each(role, targets));
        self
    }

    /// Puts these lines under it.
    #[must_use]
    pub(crate) fn over(self, lines: impl IntoIterator<Item = Self>) -> Self {
        Self { lines: Vec::from_iter(lines), ..self }
    }

    /// The same with no mark on a candidate that is `secret`.
    pub(crate) fn hiding(&self, is_secret: &impl Fn(&Candidate) -> bool) -> Self {
        Self {
            text: self.text.clone(),
            highlights: Highlight::hiding(&self.highlights, is_secret),
            lines: self.lines.iter().map(|line| line.hiding(is_secret)).collect(),
            ..*self
        }
    }
}

/// An outline as text, indented two spaces for each level.
pub(super) fn written(lines: &[OutlineLine]) -> String {
    fn write(lines: &[OutlineLine], depth: usize, text: &mut String) {
        for line in lines {
            text.extend(std::iter::repeat_n("  ", depth).chain([&line.text, "\n"]));
            write(&line.lines, depth + 1, text);
        }
    }
    let mut text = String::with_capacity(512);
    write(lines, 0, &mut text);
    text.pop();
    text
}

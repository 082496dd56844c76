//! The form in which a position is saved. Later versions of ergoku read every earlier form.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{IllegalMove, Position};
use crate::board::{Board, CandidateSet, Cell, Digit, DigitSet, Grid, Puzzle, Rules};

/// The form with `rules`, which a reader of the first must refuse rather than drop.
const VERSION: u32 = 2;

/// A saved game.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Saved {
    /// The version of this form.
    ergoku: u32,
    /// The digits that the puzzle came with.
    givens: Grid,
    /// Those and the player's own.
    board: Grid,
    /// A variant's further rules.
    #[serde(default, skip_serializing_if = "Rules::is_empty")]
    rules: Rules,
    /// The digits that the player has noted, by cell.
    #[serde(default, skip_serializing_if = "ByCell::is_empty")]
    notes: ByCell,
    /// The digits that the player has crossed out, by cell.
    #[serde(default, skip_serializing_if = "ByCell::is_empty")]
    crossed_out: ByCell,
    /// The text that came with the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

impl From<Position> for Saved {
    fn from(Position { layout, grid, givens, notes, crossed_out, label }: Position) -> Self {
        Self {
            ergoku: if layout.is_plain() { 1 } else { VERSION },
            rules: layout.rules().clone(),
            givens: grid.without(grid.filled() - givens),
            board: grid,
            notes: ByCell(notes),
            crossed_out: ByCell(crossed_out),
            label,
        }
    }
}

/// It replays the moves, so what is restored could have been played.
impl TryFrom<Saved> for Position {
    type Error = String;

    fn try_from(saved: Saved) -> Result<Self, String> {
        if saved.ergoku > VERSION {
            return Err(format!("the game is saved in form {}, by a later ergoku", saved.ergoku));
        }
        if saved.board.layout() != saved.givens.layout() {
            return Err("`givens` and `board` differ in size".to_owned());
        }
        let layout = saved.givens.layout().with(&saved.rules).map_err(|fault| fault.message)?;
        let mut position = Self { layout, label: saved.label, ..Self::new(saved.givens) };
        let mut play = |action: Action, cell, digit| {
            action(&mut position, cell, digit)
                .map_err(|illegal| illegal.to_string().trim_end_matches('.').to_owned())
        };
        for own in saved.board.iter().filter(|one| saved.givens.get(one.cell) != Some(one.digit)) {
            play(Self::place, own.cell, own.digit)?;
        }
        let layers = [(Self::cross_out as Action, saved.crossed_out), (Self::mark, saved.notes)];
        for (action, marks) in layers {
            for (cell, digits) in marks.iter() {
                digits.iter().try_for_each(|digit| play(action, cell, digit))?;
            }
        }
        Ok(position)
    }
}

type Action = fn(&mut Position, Cell, Digit) -> Result<(), IllegalMove>;

/// Marks, written as the digits of each cell that has any.
#[derive(Default)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(inline, with = "std::collections::BTreeMap<Cell, DigitSet>")
)]
struct ByCell(CandidateSet);

impl ByCell {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn iter(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.0.cells().iter().map(|cell| (cell, self.0.digits_in(cell)))
    }
}

impl Serialize for ByCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for ByCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for ByCell {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut cells: A) -> Result<Self, A::Error> {
        while let Some((cell, digits)) = cells.next_entry::<Cell, DigitSet>()? {
            self.0 |= CandidateSet::of(cell, digits);
        }
        Ok(self)
    }
}

/// It is saved as a [`Position`].
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Position::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Position::deserialize(deserializer)?.puzzle())
    }
}

/// It is saved as a [`Position`].
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Puzzle::from(self).serialize(serializer)
    }
}

/// It is validated afresh.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Puzzle::deserialize(deserializer)?.validate().map_err(serde::de::Error::custom)
    }
}

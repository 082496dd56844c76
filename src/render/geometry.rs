//! Where things stand in an SVG. The web page lays its own grid out to the same measures.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::board::{Candidate, Cell};

/// A cell's side.
pub(super) const CELL: f32 = 60.0;
/// The room above and to the left of the grid, for the names of columns and rows.
pub(super) const MARGIN: f32 = 24.0;
/// The room to the right of the grid and below it.
pub(super) const EDGE: f32 = 4.0;
/// From one candidate of a cell to the next.
pub(super) const PITCH: f32 = 18.0;
/// The radius of the shape behind a marked candidate.
pub(super) const BADGE: f32 = 8.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// A quarter turn.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// A cell's centre.
impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        let along = |n: u8| MARGIN + (f32::from(n) - 0.5) * CELL;
        Self::new(along(cell.column()), along(cell.row()))
    }
}

/// A candidate's place in its cell, as on a telephone's keypad.
impl From<Candidate> for Point {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let (row, column) = ((digit.value() - 1) / 3, (digit.value() - 1) % 3);
        Self::from(cell) + Self::new(f32::from(column) - 1.0, f32::from(row) - 1.0) * PITCH
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// As in a path, to a tenth of a unit.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = [self.x, self.y].map(|along| (along * 10.0).round() / 10.0);
        write!(f, "{x} {y}")
    }
}

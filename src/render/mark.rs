//! How each role looks. Colour never tells two marks apart alone: each has a shape and a symbol too.

use anstyle::{AnsiColor, Style};

use crate::step::Role;

/// What a picture says about a part of the grid. A key lists marks in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mark {
    /// A base or a cover, outside a fish.
    Region,
    /// The same, left clear for the tints of the cells in it.
    Frame,
    Role(Role),
    /// True at one point of a proof and false at another.
    TrueAndFalse,
    /// A fin, outside a fish.
    Extra,
    /// An empty cell that a blocker sees.
    RuledOut,
    Place,
    Remove,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Disc,
    Square,
    Diamond,
    Hexagon,
}

pub(super) struct Look {
    /// Its name in a key.
    pub name: &'static str,
    /// What goes before its digits in a terminal.
    pub symbol: char,
    pub style: Style,
    /// What goes behind a candidate in an SVG.
    pub shape: Shape,
    pub colour: &'static str,
    /// A digit's colour on that shape.
    pub ink: &'static str,
}

impl Mark {
    /// The colours are close to Okabe and Ito's, which colour-blind readers can tell apart.
    pub fn look(self) -> Look {
        use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
        use Shape::{Diamond, Disc, Hexagon, Square};
        let (light, dark) = ("#fff", "#111");
        let (name, symbol, ansi, shape, colour, ink) = match self {
            Self::Role(Role::Pattern) => ("pattern", '*', Cyan, Disc, "#0072b2", light),
            Self::Role(Role::Base) => ("base", '>', Blue, Disc, "#56b4e9", dark),
            Self::Role(Role::Cover) => ("cover", '/', Yellow, Square, "#f0c52e", dark),
            Self::Role(Role::Fin) => ("fin", '^', Magenta, Diamond, "#e69f00", dark),
            Self::Role(Role::Pivot) => ("pivot", '@', Magenta, Hexagon, "#7b4fb5", light),
            Self::Role(Role::Blocker) => ("blocker", '#', Yellow, Square, "#e69f00", dark),
            Self::Role(Role::True) => ("true", '+', Cyan, Disc, "#0072b2", light),
            Self::Role(Role::False) => ("false", '~', Yellow, Square, "#cdd2db", dark),
            Self::Role(Role::SetA) => ("set A", 'a', Cyan, Disc, "#56b4e9", dark),
            Self::Role(Role::SetB) => ("set B", 'b', Yellow, Square, "#e69f00", dark),
            Self::Role(Role::SetC) => ("set C", 'c', Magenta, Diamond, "#d98cb8", dark),
            Self::Role(Role::SetD) => ("set D", 'd', Blue, Hexagon, "#5cc4ae", dark),
            Self::TrueAndFalse => ("both", '!', Magenta, Diamond, "#d98cb8", dark),
            Self::Region | Self::Frame => ("look here", '?', Blue, Disc, "#56b4e9", dark),
            Self::Extra => ("extra", '^', Magenta, Diamond, "#e69f00", dark),
            Self::RuledOut => ("ruled out", 'x', Yellow, Disc, "#a86f00", light),
            Self::Place => ("place", '=', Green, Square, "#00875f", light),
            Self::Remove => ("remove", '-', Red, Disc, "#cc3d00", light),
        };
        Look { name, symbol, style: ansi.on_default().bold(), shape, colour, ink }
    }

    /// What a candidate shows when it has this mark and then gets another.
    pub fn then(self, later: Self) -> Self {
        let [yes, no] = [Role::True, Role::False].map(Self::Role);
        match self {
            Self::Role(Role::Pivot) => self,
            _ if later != yes && later != no => later,
            Self::Role(Role::True | Role::False) if self != later => Self::TrueAndFalse,
            Self::TrueAndFalse => self,
            _ => later,
        }
    }
}

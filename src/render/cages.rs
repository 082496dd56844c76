//! A killer's cages: their labels, and their lines in SVG.

use super::geometry::{CELL, Point};
use super::outline::outline;
use crate::board::{Cell, CellSet, Layout};

/// Each cage's sum, in its first cell. A cage in several pieces has it in each, with a letter that joins them.
pub(super) fn labels(layout: &Layout) -> Vec<(Cell, String)> {
    let (mut labels, mut letters) = (Vec::new(), ('a'..='z').chain('A'..='Z'));
    for cage in &layout.rules().cages {
        let (mut rest, mut firsts) = (cage.cells, Vec::new());
        while let Some(first) = rest.first() {
            rest -= (1..9).fold(CellSet::from(first), |it, _| it | (it.neighbours() & rest));
            firsts.push(first);
        }
        let mut text = cage.sum.to_string();
        text.extend(if firsts.len() > 1 { letters.next() } else { None });
        labels.extend(firsts.into_iter().map(|cell| (cell, text.clone())));
    }
    labels
}

/// A dashed line inside each cage.
pub(super) fn lines(layout: &Layout) -> String {
    let lines: String = layout.rules().cages.iter().map(|cage| outline(cage.cells, 3.5)).collect();
    format!(
        "<path class=\"cages\" d=\"{lines}\" fill=\"none\" stroke=\"currentColor\" stroke-opacity=\".75\" stroke-dasharray=\"3 2.5\"/>\n"
    )
}

/// Each cage's sum, on a patch that breaks its line at the first cell's corner, above the candidates.
pub(super) fn sums(layout: &Layout) -> String {
    let (mut patches, mut sums) = (String::new(), String::new());
    for (cell, label) in labels(layout) {
        let corner = Point::from(cell) - Point::new(0.5, 0.5) * CELL;
        let (Point { x, y }, width) = (corner + Point::new(1.5, 7.5), 2 + 6 * label.len());
        patches += &format!("M{}h{width}v11h-{width}z", corner - Point::new(-0.5, 2.5));
        sums += &format!(r#"<text x="{x}" y="{y}">{label}</text>"#);
    }
    format!(
        "<g class=\"sums\" font-size=\"11\" font-weight=\"bold\" text-anchor=\"start\">\
         <path class=\"paper\" d=\"{patches}\" fill=\"#fff\"/>{sums}</g>\n"
    )
}

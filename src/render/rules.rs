//! The SVG that shows a variant's windows and diagonals, and tells its regions apart.

use super::Picture;
use super::geometry::{CELL, Point};
use super::outline::squares;
use crate::board::{ComponentKind, diagonals, windows};

/// Shades a windoku's windows, and draws the diagonals.
pub(super) fn ground(picture: &Picture) -> String {
    let (rules, mut svg) = (picture.layout.rules(), String::new());
    if rules.windows {
        let path = squares(windows()[..4].iter().copied().collect());
        svg += &format!("<path d=\"{path}\" fill-opacity=\".1\"/>\n");
    }
    for diagonal in diagonals().into_iter().filter(|_| rules.diagonals) {
        let ends = [diagonal.first(), diagonal.iter().last()];
        let [first, last] = ends.map(|end| Point::from(end.expect("it has cells")));
        let (from, to) = (first.towards(last, -1.0 / 16.0), first.towards(last, 17.0 / 16.0));
        let opacity = if picture.is_bare { ".5" } else { ".2" };
        svg += &format!(
            "<path d=\"M{from}L{to}\" stroke=\"currentColor\" stroke-opacity=\"{opacity}\" stroke-width=\"2\"/>\n"
        );
    }
    svg
}

/// A jigsaw's regions' names, each in the corner of a filled cell, where no candidate needs the room.
pub(super) fn region_names(picture: &Picture) -> impl Iterator<Item = (Point, String)> {
    let are_named = picture.layout.rules().regions.is_some() && !picture.is_bare;
    let regions = picture.layout.components_of_kind(ComponentKind::Box).filter(move |_| are_named);
    regions.filter_map(|region| {
        let cells = [picture.givens, picture.grid.filled()].map(|cells| cells & region.cells());
        let corner = Point::from(cells[0].first().or(cells[1].first())?);
        Some((corner + Point::new(0.33, 0.35) * CELL, format!("{region:#}")))
    })
}

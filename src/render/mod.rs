//! Pictures of steps. All are drawn from a step's highlights and links, so none can disagree with its text.

mod arrows;
pub(crate) mod book;
mod cages;
mod geometry;
mod html;
mod key;
mod mark;
mod outline;
mod picture;
mod rules;
mod svg;
mod terminal;
mod walls;

pub use picture::Picture;

/// Users' text, made safe to put between tags or quotes.
fn escaped(text: &str) -> impl std::fmt::Display {
    quick_xml::escape::escape(text)
}

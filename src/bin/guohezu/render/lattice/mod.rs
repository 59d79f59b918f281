//! A picture as points joined by lines, like a xiangqi board. It is ASCII but for 马 and 卒, since
//! box-drawing characters are double width on Chinese consoles.

mod link;
mod panel;
mod piece;
mod spacing;

use unicode_width::UnicodeWidthStr;

pub use self::link::Link;
use self::panel::Panel;
pub use self::piece::{BLANK, UNFILLED, symbol, unreachable};
use self::spacing::Spacing;
use super::Picture;
use super::picture::Mark;
use crate::terminal::{Palette, Size};

pub struct Lattice<'a> {
    picture: &'a Picture<'a>,
    spacing: Spacing,
}

impl<'a> Lattice<'a> {
    /// As evenly spaced as `width` allows, or `None` if it is too wide even so.
    pub fn fitting(picture: &'a Picture, width: usize) -> Option<Self> {
        let columns = picture.window.last().y - picture.window.first().y + 1;
        let narrowest = (columns <= width as u64).then(|| Self::narrowest(picture))?;
        Some(Self { picture, spacing: narrowest.spacing.spread(width)? })
    }

    pub fn narrowest(picture: &'a Picture) -> Self {
        Self { picture, spacing: Spacing::narrowest(picture.window, piece::column_widths(picture)) }
    }

    /// As large as the room allows, for pieces at least as wide as `widths`.
    pub fn filling(picture: &'a Picture, widths: &[usize], room: Size, palette: Palette) -> Option<Self> {
        // The horse may come to any column.
        let horse = symbol(Mark::Horse).text.width();
        let widths = piece::column_widths(picture)
            .into_iter()
            .zip(widths)
            .map(|(own, &least)| own.max(least).max(horse));
        let narrowest = Spacing::narrowest(picture.window, widths.collect());
        // A tall piece is only a patch of colour.
        Some(Self { picture, spacing: narrowest.filling(room, palette.has_paper())? })
    }

    pub fn width(&self) -> usize {
        self.spacing.whole_width()
    }

    /// The lines of the drawing, in panels of whole columns that fit `width`, with an empty line between them.
    pub fn lines(&self, palette: Palette, width: usize) -> impl Iterator<Item = String> {
        self.spacing.panels(width).into_iter().flat_map(move |columns| {
            let gap = (columns.start > 0).then(String::new);
            gap.into_iter().chain(Panel::new(self.picture, &self.spacing, palette, columns).lines())
        })
    }
}

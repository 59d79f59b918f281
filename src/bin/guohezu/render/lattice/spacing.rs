//! How far apart the points stand, and how large their pieces are.

use std::ops::Range;

use guohezu::Window;
use unicode_width::UnicodeWidthStr;

use super::piece;
use crate::terminal::Size;

/// The shortest line between two pieces: `=>`.
pub const SHORTEST_LINE: usize = 2;
/// Columns stand at most this many characters apart for each line between rows. Windows are wide, so a
/// board that fills one is wider.
const ASPECT: usize = 3;
const FILLING_ASPECT: usize = 4;
/// The lines from one row to the next: the usual, the least for pieces three lines tall, and the most.
const RISE: usize = 2;
const TALL_RISE: usize = 4;
const MOST_RISE: usize = 12;
const TALL_PIECE_WIDTH: usize = 7;
/// After the last column, for B.
const RIGHT_MARGIN: usize = 5;

#[derive(Clone)]
pub struct Spacing {
    window: Window,
    /// The widest text of each column.
    widths: Vec<usize>,
    pub rise: usize,
    /// The least distance between columns.
    run: usize,
    /// Whether a line is left clear above the board and below.
    pub has_border: bool,
    may_be_tall: bool,
}

impl Spacing {
    pub fn narrowest(window: Window, widths: Vec<usize>) -> Self {
        Self { window, widths, rise: RISE, run: 0, has_border: true, may_be_tall: false }
    }

    pub fn filling(self, Size { width, height }: Size, may_be_tall: bool) -> Option<Self> {
        let enlarged = (RISE..=MOST_RISE).rev().map(|rise| Self { rise, may_be_tall, ..self.clone() });
        let spacings = enlarged.chain([Self { has_border: false, ..self.clone() }]);
        spacings
            .filter(|spacing| spacing.height() <= height)
            .find_map(|spacing| spacing.spread_to(FILLING_ASPECT, width))
    }

    /// With the columns as even as `width` allows, if it allows them at all.
    pub fn spread(self, width: usize) -> Option<Self> {
        self.spread_to(ASPECT, width)
    }

    fn spread_to(mut self, aspect: usize, width: usize) -> Option<Self> {
        let widest = self.column_width(*self.widths.iter().max()?);
        // An enlarged board must not be stretched upright.
        let least = if self.rise == RISE { 0 } else { 2 * self.rise };
        for run in (least..=(aspect * self.rise).max(widest + SHORTEST_LINE + 1).min(width)).rev() {
            self.run = run;
            if self.whole_width() <= width {
                return Some(self);
            }
        }
        None
    }

    /// The lines that a piece takes above its middle, and as many below.
    pub fn reach(&self) -> usize {
        usize::from(self.may_be_tall && self.rise >= TALL_RISE)
    }

    pub fn piece_width(&self, text_width: usize) -> usize {
        // Its text stays in the middle.
        if self.reach() == 0 { text_width } else { text_width.max(TALL_PIECE_WIDTH + 1 - text_width % 2) }
    }

    fn column_width(&self, widest_text: usize) -> usize {
        if self.reach() == 0 { widest_text } else { widest_text.max(TALL_PIECE_WIDTH + 1) }
    }

    pub fn whole_width(&self) -> usize {
        self.width(0..self.widths.len())
    }

    fn height(&self) -> usize {
        let rows = (self.window.last().x - self.window.first().x) as usize;
        2 + rows * self.rise + 2 * self.reach() + 2 * usize::from(self.has_border)
    }

    pub fn label_width(&self) -> usize {
        1 + self.window.last().x.to_string().len()
    }

    /// The place of the middle of each of `columns`.
    pub fn centres(&self, columns: Range<usize>) -> impl Iterator<Item = usize> {
        let (mut free, mut next) = (self.label_width() + 1 + piece::start_tag().width(), 0);
        self.widths[columns].iter().map(move |&width| {
            let width = self.column_width(width);
            let centre = next.max(free + (width - 1) / 2);
            (free, next) = (centre + width / 2 + 1 + SHORTEST_LINE, centre + self.run);
            centre
        })
    }

    pub fn width(&self, columns: Range<usize>) -> usize {
        let last = self.column_width(self.widths[columns.end - 1]);
        self.centres(columns).last().unwrap_or(0) + last / 2 + 1 + RIGHT_MARGIN
    }

    /// Runs of whole columns that fit `width`. A wider column is a panel by itself.
    pub fn panels(&self, width: usize) -> Vec<Range<usize>> {
        let (mut panels, mut start) = (Vec::new(), 0);
        while start < self.widths.len() {
            let ends = self.centres(start..self.widths.len()).zip(&self.widths[start..]);
            let fitting =
                ends.take_while(|&(centre, last)| centre + last / 2 + 1 + RIGHT_MARGIN <= width).count();
            panels.push(start..start + fitting.max(1));
            start += fitting.max(1);
        }
        panels
    }
}

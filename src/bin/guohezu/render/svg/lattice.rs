//! The board: lines, axes, the path, counts and pieces, in that order from the back.

use std::io::{self, Write};

use guohezu::{Point, Step};

use super::{INK, MARGIN, PAPER, PATH, SHADE_FILLS, WOOD, emphasis_colours, symbol};
use crate::render::picture::Mark;
use crate::render::{Picture, Stage, View};

/// The advance of a digit at our size, rounded up from the widest of the usual fonts.
const DIGIT: f64 = 8.4;
const PILL_HEIGHT: f64 = 22.0;
/// A handwritten digit, and a line of them, at 96 to the inch.
const WRITTEN_DIGIT: f64 = 14.0;
const BLANK_HEIGHT: f64 = 36.0;
/// The distance between rows, and the least between columns.
const PITCH: f64 = 52.0;
/// How far a line runs on where the window cuts the board.
const STUB: f64 = 18.0;

pub struct Lattice<'a> {
    picture: &'a Picture<'a>,
    /// The place of the window's first point.
    origin: (f64, f64),
    /// The place of each column. Columns of long counts stand further apart.
    columns: Vec<f64>,
    /// How far counts and pieces reach beyond the first and last columns.
    overhang: (f64, f64),
}

impl<'a> Lattice<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let (first, last) = (picture.window.first(), picture.window.last());
        // Withheld counts have their room too, so that the steps of one table line up.
        let widest_in = |y: u64| {
            let counts = (first.x..=last.x).filter_map(|x| picture.count(Point::new(x, y)));
            let digits = counts.max().map_or(0, |count| count.to_string().len()).max(y.to_string().len());
            pill_width(digits).max(blank_width(picture).unwrap_or(0.0))
        };
        let widths: Vec<f64> = (first.y..=last.y).map(widest_in).collect();
        let overhang = ((widths[0] / 2.0).max(20.0), (widths[widths.len() - 1] / 2.0).max(17.0) + 18.0);
        let labels = (last.x.to_string().len() as f64 * DIGIT).ceil();
        let top = if picture.view.has_counts() { 96.0 } else { 76.0 };
        let origin = (MARGIN + 22.0 + labels + 10.0 + overhang.0, top);
        let gap = if picture.has_path() { 22.0 } else { 10.0 };
        let mut columns = vec![origin.0];
        for pair in widths.windows(2) {
            columns.push(columns[columns.len() - 1] + ((pair[0] + pair[1]) / 2.0 + gap).max(PITCH));
        }
        Self { picture, origin, columns, overhang }
    }

    pub fn width(&self) -> f64 {
        self.place(self.picture.window.last()).0 + self.overhang.1 + MARGIN
    }

    pub fn height(&self) -> f64 {
        self.place(self.picture.window.last()).1 + 40.0
    }

    fn place(&self, point: Point) -> (f64, f64) {
        let first = self.picture.window.first();
        (self.columns[(point.y - first.y) as usize], self.origin.1 + (point.x - first.x) as f64 * PITCH)
    }

    pub fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        self.lines(out)?;
        self.axes(out)?;
        self.leaps(out)?;
        self.path(out)?;
        writeln!(out, r#"<g text-anchor="middle">"#)?;
        self.picture.points().try_for_each(|point| self.count(out, point))?;
        self.picture.points().try_for_each(|point| self.piece(out, point))?;
        writeln!(out, "</g>")
    }

    fn lines(&self, out: &mut impl Write) -> io::Result<()> {
        let (first, last, target) =
            (self.picture.window.first(), self.picture.window.last(), self.picture.board.target());
        let stub = |continues: bool| if continues { STUB } else { 0.0 };
        let (left, top) = (self.origin.0 - stub(first.y > 0), self.origin.1 - stub(first.x > 0));
        let end = self.place(last);
        let (right, bottom) = (end.0 + stub(last.y < target.y), end.1 + stub(last.x < target.x));
        let (width, height) = (right - left, bottom - top);
        writeln!(out, r##"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#f8ecd0"/>"##)?;
        write!(out, r#"<path fill="none" stroke="{WOOD}" stroke-linecap="square" d=""#)?;
        for x in first.x..=last.x {
            write!(out, "M{left} {}H{right}", self.place(Point::new(x, first.y)).1)?;
        }
        for y in first.y..=last.y {
            write!(out, "M{} {top}V{bottom}", self.place(Point::new(first.x, y)).0)?;
        }
        writeln!(out, r#""/>"#)?;
        if self.picture.window == self.picture.board.window() {
            let (x, y, width, height) = (left - 5.0, top - 5.0, width + 10.0, height + 10.0);
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="none" stroke="{WOOD}" stroke-width="2"/>"#
            )?;
        }
        Ok(())
    }

    fn axes(&self, out: &mut impl Write) -> io::Result<()> {
        let (first, last) = (self.picture.window.first(), self.picture.window.last());
        writeln!(out, r##"<g fill="#6b5630" text-anchor="middle">"##)?;
        for y in first.y..=last.y {
            writeln!(out, r#"<text x="{}" y="48">{y}</text>"#, self.place(Point::new(first.x, y)).0)?;
        }
        let labels_end = self.origin.0 - self.overhang.0 - 10.0;
        for x in first.x..=last.x {
            let baseline = self.place(Point::new(x, first.y)).1 + 4.5;
            writeln!(out, r#"<text x="{labels_end}" y="{baseline}" text-anchor="end">{x}</text>"#)?;
        }
        let (left, top) = self.origin;
        writeln!(
            out,
            r#"<g font-style="italic"><text x="{left}" y="27">y</text><text x="{MARGIN}" y="{}">x</text></g>"#,
            top + 4.0
        )?;
        writeln!(
            out,
            r##"<path fill="none" stroke="#6b5630" d="M{} 23.5h22m-5-3.5l5 3.5l-5 3.5M{MARGIN} {}v22m-3.5-5l3.5 5l3.5-5"/>"##,
            left + 9.0,
            top + 10.0
        )?;
        writeln!(out, "</g>")
    }

    /// Dashes from each horse to its control points, where no count would be crossed.
    fn leaps(&self, out: &mut impl Write) -> io::Result<()> {
        let (board, window) = (self.picture.board, self.picture.window);
        if self.picture.view != View::Marks {
            return Ok(());
        }
        for point in board.controlled(window) {
            if let Some(horse) =
                board.horse_closing(point).filter(|&horse| horse != point && window.contains(horse))
            {
                let ((x1, y1), (x2, y2)) = (self.place(horse), self.place(point));
                writeln!(
                    out,
                    r##"<path d="M{x1} {y1}L{x2} {y2}" stroke="#b3261e" stroke-opacity="0.55" stroke-dasharray="3 4"/>"##
                )?;
            }
        }
        Ok(())
    }

    fn path(&self, out: &mut impl Write) -> io::Result<()> {
        for point in self.picture.points() {
            let Some(step) = self.picture.step_from(point) else { continue };
            let (x, y) = self.place(point);
            let (next, angle) = (step.after(point), if step == Step::Down { 90 } else { 0 });
            let (length, arrow) = if self.picture.window.contains(next) {
                let (end_x, end_y) = self.place(next);
                let length = end_x - x + end_y - y;
                (length, length / 2.0)
            } else {
                (STUB, STUB)
            };
            writeln!(
                out,
                r##"<g transform="translate({x} {y}) rotate({angle})"><path d="M0 0H{length}" stroke="{PATH}" stroke-width="4" stroke-linecap="round"/><use xlink:href="#arrow" x="{arrow}"/></g>"##
            )?;
        }
        Ok(())
    }

    fn is_blank(&self, point: Point) -> bool {
        blank_width(self.picture).is_some() && self.picture.stage.withholds(point)
    }

    fn pill_width(&self, point: Point) -> Option<f64> {
        let digits = self.picture.digits(point)?;
        if self.is_blank(point) { blank_width(self.picture) } else { Some(pill_width(digits.len())) }
    }

    fn count(&self, out: &mut impl Write, point: Point) -> io::Result<()> {
        let ((x, y), emphasis) = (self.place(point), self.picture.emphasis(point).map(emphasis_colours));
        let Some((digits, width)) = self.picture.digits(point).zip(self.pill_width(point)) else {
            let Some((fill, stroke)) = emphasis else { return Ok(()) };
            return writeln!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="19" fill="{fill}" stroke="{stroke}" stroke-width="2"/>"#
            );
        };
        if self.is_blank(point) {
            let (left, top) = (x - width / 2.0, y - BLANK_HEIGHT / 2.0);
            return writeln!(
                out,
                r##"<rect x="{left}" y="{top}" width="{width}" height="{BLANK_HEIGHT}" rx="4" fill="#fff" stroke="{INK}" stroke-width="1.2"/>"##
            );
        }
        let fill = self.picture.share_shade(point).map_or(PAPER, |shade| SHADE_FILLS[shade]);
        let is_target = self.picture.mark(point) == Mark::Target;
        let (stroke, thickness) = match self.picture.step_from(point) {
            _ if is_target || self.picture.is_bottleneck(point) => (INK, 2.0),
            Some(_) => (PATH, 2.0),
            None => (WOOD, 0.7),
        };
        let (fill, stroke, thickness) =
            emphasis.map_or((fill, stroke, thickness), |(fill, stroke)| (fill, stroke, 2.5));
        let (left, top, baseline) = (x - width / 2.0, y - PILL_HEIGHT / 2.0, y + 4.5);
        let ink = if digits == "0" || digits == "?" { r##" fill="#7d7464""## } else { "" };
        writeln!(
            out,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{PILL_HEIGHT}" rx="11" fill="{fill}" stroke="{stroke}" stroke-width="{thickness}"/><text x="{x}" y="{baseline}"{ink}>{digits}</text>"#
        )
    }

    fn piece(&self, out: &mut impl Write, point: Point) -> io::Result<()> {
        let (x, y) = self.place(point);
        let mark = self.picture.mark(point);
        match mark {
            Mark::Horse => symbol(out, "horse", (x, y), 1.0)?,
            Mark::Control => symbol(out, "control", (x, y), 1.0)?,
            Mark::Block => symbol(out, "block", (x, y), 1.0)?,
            Mark::Free | Mark::Start | Mark::Target => {}
        }
        // Where a count or a closing mark takes the point, the pawn and the flag stand beside it.
        let half_width = match self.pill_width(point) {
            _ if point != Point::START && point != self.picture.board.target() => return Ok(()),
            Some(width) => Some(width / 2.0),
            None if mark == Mark::Horse => Some(17.0),
            None => mark.is_closed().then_some(9.0),
        };
        let letter = |out: &mut dyn Write, letter: char, x: f64, y: f64| {
            writeln!(out, r#"<text x="{x}" y="{y}" font-size="15" font-weight="bold">{letter}</text>"#)
        };
        if point == Point::START {
            let (centre, scale) = match half_width {
                Some(_) if self.is_blank(point) => ((x, y - 30.0), 0.7),
                Some(_) if self.picture.view.has_counts() => ((x, y - 25.0), 0.8),
                Some(half) => ((x - half - 9.0, y - 21.0), 0.7),
                None => ((x, y), 1.0),
            };
            symbol(out, "pawn", centre, scale)?;
            letter(
                out,
                'A',
                centre.0 - 8.0 - 15.0 * scale,
                centre.1 - if half_width.is_some() { -5.0 } else { 13.0 },
            )?;
        }
        if point == self.picture.board.target() {
            let beside =
                half_width.or((point == Point::START).then_some(17.0)).map_or(0.0, |half| half + 5.0);
            symbol(out, "flag", (x + beside, y), 1.0)?;
            letter(out, 'B', x + beside.max(6.0) + 9.0, y + 20.0)?;
        }
        Ok(())
    }
}

fn pill_width(digits: usize) -> f64 {
    ((digits as f64 * DIGIT / 2.0).ceil() * 2.0 + 10.0).max(PILL_HEIGHT)
}

/// In a worksheet. It is the same for every blank, so that it tells nothing of the answer.
fn blank_width(picture: &Picture) -> Option<f64> {
    matches!(picture.stage, Stage::Blanks(_))
        .then(|| picture.most_digits().max(2) as f64 * WRITTEN_DIGIT + 16.0)
}

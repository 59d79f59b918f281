//! A picture as a standalone SVG.
//!
//! It brings its own paper, so that it reads on light and dark pages. The pieces' characters are
//! strokes in `symbols.svg`, so that it needs no Chinese font. Its only text is numbers and our own
//! sentences, none of which needs escaping.

mod lattice;
mod legend;

use std::io::{self, Write};

use self::lattice::Lattice;
use self::legend::Legend;
use super::Picture;
use super::shading::SHADES;
use super::stage::Emphasis;

const PAPER: &str = "#fffaf0";
const INK: &str = "#22201c";
const WOOD: &str = "#8a6a3b";
const PATH: &str = "#0b62a4";
const SHADE_FILLS: [&str; SHADES] = ["#fff6d6", "#ffe8a3", "#ffd270", "#ffb347", "#ff8f2e"];
const MARGIN: f64 = 20.0;
/// Room for the legend under a small board.
const MIN_WIDTH: f64 = 380.0;

/// `caption` is the first sentence under the board, and the picture's title.
pub fn draw(out: &mut impl Write, picture: &Picture, caption: &str) -> io::Result<()> {
    let lattice = Lattice::new(picture);
    let width = lattice.width().max(MIN_WIDTH);
    let legend = Legend::new(picture, caption, width - 2.0 * MARGIN);
    let height = lattice.height() + legend.height() + MARGIN;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif" font-size="13" fill="{INK}">"#
    )?;
    writeln!(out, "<title>{caption}</title>")?;
    out.write_all(include_bytes!("symbols.svg"))?;
    let (inner_width, inner_height) = (width - 1.0, height - 1.0);
    writeln!(
        out,
        r##"<rect x="0.5" y="0.5" width="{inner_width}" height="{inner_height}" rx="10" fill="{PAPER}" stroke="#d9c9a8"/>"##
    )?;
    writeln!(out, r#"<g transform="translate({} 0)">"#, ((width - lattice.width()) / 2.0).floor())?;
    lattice.draw(out)?;
    writeln!(out, "</g>\n<g transform=\"translate({MARGIN} {})\">", lattice.height())?;
    legend.draw(out)?;
    writeln!(out, "</g>\n</svg>")
}

/// Fill and outline. The sum's is the darker, so that they differ in grey too.
fn emphasis_colours(emphasis: Emphasis) -> (&'static str, &'static str) {
    match emphasis {
        Emphasis::Sum => ("#9fdcb4", "#14572f"),
        Emphasis::Source => ("#e3f0fb", PATH),
    }
}

/// One of the shapes in `symbols.svg`.
fn symbol(out: &mut impl Write, id: &str, (x, y): (f64, f64), scale: f64) -> io::Result<()> {
    writeln!(out, r##"<use xlink:href="#{id}" transform="translate({x} {y}) scale({scale})"/>"##)
}

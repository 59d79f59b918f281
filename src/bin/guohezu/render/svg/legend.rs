//! The key and the sentences under the board, flowed to its width.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{PATH, SHADE_FILLS, WOOD, emphasis_colours, symbol};
use crate::render::picture::Mark;
use crate::render::shading::{SHADES, share_name};
use crate::render::stage::Emphasis;
use crate::render::{Picture, View, words};
use crate::terminal::wrap_phrases;

/// No less than a column of text takes on average, in the usual fonts.
const COLUMN: f64 = 7.0;
const ICON: f64 = 28.0;
const KEY_LINE: f64 = 30.0;
const TEXT_LINE: f64 = 20.0;

enum Icon {
    Mark(Mark),
    Path,
    Shade(usize),
    Emphasis(Emphasis),
}

pub struct Legend {
    /// Each with the left end and the middle height of its place.
    entries: Vec<(Icon, String, (f64, f64))>,
    key_height: f64,
    lines: Vec<String>,
    caption_lines: usize,
}

impl Legend {
    pub fn new(picture: &Picture, caption: &str, width: f64) -> Self {
        let ends = [(guohezu::Point::START, Mark::Start), (picture.board.target(), Mark::Target)];
        let ends =
            ends.into_iter().filter(|&(point, _)| picture.window.contains(point)).map(|(_, mark)| mark);
        let mut icons: Vec<(Icon, String)> = (ends
            .chain(picture.marks_in_view().filter(|mark| mark.is_closed())))
        .map(|mark| (Icon::Mark(mark), mark.name().into()))
        .collect();
        icons.extend(picture.has_path().then(|| (Icon::Path, tr!("path", "路径"))));
        icons.extend(
            words::emphases(picture)
                .map(|emphasis| (Icon::Emphasis(emphasis), emphasis.name(&picture.stage).into())),
        );
        let mut sentences = words::remarks(picture);
        match picture.view {
            View::Question | View::Marks => {}
            View::FromStart => sentences.push(tr!(
                "Each number counts the paths from A to that point.",
                "每个数表示从 A 走到该点的路径条数。"
            )),
            View::Through if !picture.has_share_shades() => {}
            View::Through => icons.extend((0..SHADES).map(|shade| (Icon::Shade(shade), share_name(shade)))),
        }

        let (mut entries, mut left, mut row) = (Vec::new(), 0.0, 0.0);
        for (icon, name) in icons {
            let length = ICON + name.width() as f64 * COLUMN;
            if left > 0.0 && (left + length > width || matches!(icon, Icon::Shade(0))) {
                (left, row) = (0.0, row + 1.0);
            }
            entries.push((icon, name, (left, (row + 0.5) * KEY_LINE)));
            left += length + 8.0;
        }
        let key_height = if entries.is_empty() { 0.0 } else { (row + 1.0) * KEY_LINE };

        // The caption is bold and full of digits, so wider.
        let bold_columns = (width / (COLUMN + 1.0)) as usize;

        let mut lines: Vec<String> =
            wrap_phrases(caption, bold_columns).into_iter().map(String::from).collect();
        let caption_lines = lines.len();
        lines.extend(
            sentences.iter().flat_map(|text| wrap_phrases(text, (width / COLUMN) as usize)).map(String::from),
        );
        Self { entries, key_height, lines, caption_lines }
    }

    pub fn height(&self) -> f64 {
        self.key_height + self.lines.len() as f64 * TEXT_LINE
    }

    pub fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        for &(ref icon, ref name, (left, y)) in &self.entries {
            let x = left + 11.0;
            match *icon {
                Icon::Mark(Mark::Start) => symbol(out, "pawn", (x, y), 0.7)?,
                Icon::Mark(Mark::Target) => symbol(out, "flag", (x - 4.0, y + 9.0), 0.7)?,
                Icon::Mark(Mark::Horse) => symbol(out, "horse", (x, y), 0.7)?,
                Icon::Mark(Mark::Control) => symbol(out, "control", (x, y), 0.9)?,
                Icon::Mark(_) => symbol(out, "block", (x, y), 0.8)?,
                Icon::Path => {
                    writeln!(out, r#"<path d="M{left} {y}h22" stroke="{PATH}" stroke-width="4"/>"#)?;
                    symbol(out, "arrow", (x, y), 1.0)?;
                }
                Icon::Emphasis(emphasis) => {
                    let (fill, stroke) = emphasis_colours(emphasis);
                    writeln!(
                        out,
                        r#"<circle cx="{x}" cy="{y}" r="9" fill="{fill}" stroke="{stroke}" stroke-width="2"/>"#
                    )?;
                }
                Icon::Shade(shade) => writeln!(
                    out,
                    r#"<circle cx="{x}" cy="{y}" r="9" fill="{}" stroke="{WOOD}" stroke-width="0.7"/>"#,
                    SHADE_FILLS[shade]
                )?,
            }
            writeln!(out, r#"<text x="{}" y="{}">{name}</text>"#, left + ICON, y + 4.5)?;
        }
        for (index, line) in self.lines.iter().enumerate() {
            let weight = if index < self.caption_lines { "bold" } else { "normal" };
            let baseline = self.key_height + (index + 1) as f64 * TEXT_LINE;
            writeln!(out, r#"<text y="{baseline}" font-weight="{weight}">{line}</text>"#)?;
        }
        Ok(())
    }
}

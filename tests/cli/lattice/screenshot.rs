//! The READMEs' picture: what a terminal shows for their first commands, as SVG.

use std::fmt::Write;
use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::terminal::{run_on, runs};
use crate::support::project_file;

const COMMANDS: [&str; 3] = ["count 6 6 3 3", "show --grid", "count 6 6 3 3 --json"];
const COLUMNS: usize = 66;
/// A character's cell and the window's margin, in pixels.
const WIDTH: usize = 9;
const HEIGHT: usize = 19;
const MARGIN: usize = 16;

#[test]
fn the_picture_in_each_readme_is_current() {
    let mut remedies = Vec::new();
    for (language, readme) in [("en", "README.md"), ("zh", "README.zh-CN.md")] {
        let (readme, name) = (project_file(readme), format!("terminal.{language}.svg"));
        let mut session = String::new();
        for command in COMMANDS {
            assert!(readme.contains(&format!("\nguohezu {command} ")) && readme.contains(&name));
            let shown = run_on("xterm-256color", COLUMNS as u16, &format!("{command} --lang {language}"));
            write!(session, "\x1b[2m$\x1b[0m \x1b[1mguohezu {command}\x1b[0m\n{shown}\n").unwrap();
        }
        let (picture, fresh) = (svg(session.trim_end()), Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name));
        if picture != project_file(&format!("docs/{name}")) {
            std::fs::write(&fresh, picture).unwrap();
            remedies.push(format!("cp {} docs/", fresh.display()));
        }
    }
    assert!(remedies.is_empty(), "run: {}", remedies.join("; "));
}

fn svg(session: &str) -> String {
    let (width, height) = (COLUMNS * WIDTH + 2 * MARGIN, session.lines().count() * HEIGHT + 2 * MARGIN);
    let rows = session.lines().enumerate().map(|(row, line)| {
        format!("<g transform=\"translate({MARGIN} {})\">{}</g>\n", MARGIN + row * HEIGHT, row_of(line))
    });
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15" fill="#d4d4d4" text-anchor="middle" shape-rendering="crispEdges">
<rect width="{width}" height="{height}" rx="8" fill="#1e1e1e" shape-rendering="auto"/>
{}</svg>
"##,
        rows.collect::<String>()
    )
}

/// Each character is placed by itself, so that no font can shift the columns.
fn row_of(line: &str) -> String {
    let (mut papers, mut letters, mut left) = (String::new(), String::new(), 0);
    for group in runs(line).chunk_by(|(one, _), (next, _)| one.paper == next.paper) {
        let width = group.iter().map(|(_, text)| text.width() * WIDTH).sum::<usize>();
        if let Some(fill) = group[0].0.paper.map(colour) {
            write!(papers, r#"<rect x="{left}" width="{width}" height="{HEIGHT}" fill="{fill}"/>"#).unwrap();
        }
        for (look, text) in group {
            let mut middles = Vec::new();
            for character in text.chars() {
                let width = character.width().unwrap() * WIDTH;
                middles.extend((character != ' ').then(|| (left as f64 + width as f64 / 2.0).to_string()));
                left += width;
            }
            let mut style = look.ink.map(|ink| format!(r#" fill="{}""#, colour(ink))).unwrap_or_default();
            style.extend(look.is_bold.then_some(r#" font-weight="bold""#));
            style.extend(look.is_faint.then_some(r#" opacity="0.6""#));
            let text = text.replace(' ', "").replace('&', "&amp;").replace('<', "&lt;");
            if !text.is_empty() {
                write!(letters, r#"<text x="{}" y="15"{style}>{text}</text>"#, middles.join(" ")).unwrap();
            }
        }
    }
    papers + &letters
}

/// From xterm's cube or its greys. The first 16 differ from one terminal to the next.
fn colour(number: u8) -> String {
    let index = number.checked_sub(16).expect("the picture would depend on a theme");
    let [red, green, blue] = match index {
        216.. => [8 + 10 * (index - 216); 3],
        _ => [index / 36, index / 6 % 6, index % 6].map(|level| if level == 0 { 0 } else { 55 + 40 * level }),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

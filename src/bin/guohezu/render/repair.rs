//! A repair as a diff, with the reason for each edit.

use std::io::{self, Write};

use serde::Serialize;
use similar::{ChangeTag, TextDiff};
use unicode_width::UnicodeWidthChar;

use crate::repair::{LineEdit, Remaining, Repair};
use crate::terminal::{Console, Role, escaped};

const INDENT: usize = 2;
/// Of a line that is cut to fit, about this many columns are kept before the first change.
const LEAD: usize = 20;

#[derive(Serialize)]
struct Json<'a> {
    edits: Vec<EditJson<'a>>,
    source: &'a str,
    remaining: Vec<&'static str>,
}

#[derive(Serialize)]
struct EditJson<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
}

pub fn json(repair: &Repair) -> impl Serialize {
    let edits = repair.edits.iter().map(|edit| EditJson {
        line: edit.line,
        before: &edit.before,
        after: &edit.after,
    });
    let remaining = repair.remaining.iter().map(|Remaining::TooSlow| "too-slow");
    Json { edits: edits.collect(), source: &repair.source, remaining: remaining.collect() }
}

pub fn heading(repair: &Repair) -> &'static str {
    match (repair.remaining.is_empty(), repair.edits.len()) {
        (true, 1) => t!("With this change it passes a fresh check:", "这样改一处，重新对拍就能通过："),
        (true, _) => t!("With these changes it passes a fresh check:", "这样改过以后，重新对拍就能通过："),
        (false, _) => {
            t!("Changed like this, it is right wherever it finishes:", "这样改过以后，能算完的数据都正确：")
        }
    }
}

/// What is still wrong after the repair.
pub fn remark(repair: &Repair) -> Option<&'static str> {
    repair.remaining.first().map(|Remaining::TooSlow| {
        t!(
            "It is still too slow: it walks every path. Count them in a table instead.",
            "它仍然会超时：每条路径都走了一遍。请改用递推来计数。"
        )
    })
}

/// Long lines are cut round their change unless `verbose`.
pub fn write(console: &mut Console, repair: &Repair, verbose: bool) -> io::Result<()> {
    console.heading(heading(repair))?;
    let digits = repair.edits.last().map_or(1, |edit| edit.line.to_string().len());
    let margin = INDENT + digits + " - ".len();
    let room = if verbose { usize::MAX } else { console.prose_width().saturating_sub(margin).max(2 * LEAD) };
    for (index, edit) in repair.edits.iter().enumerate() {
        for (tag, text) in rows(edit, room) {
            let number = if tag != ChangeTag::Insert || edit.before.trim().is_empty() {
                edit.line.to_string()
            } else {
                String::new()
            };
            let (sign, role) = match tag {
                ChangeTag::Insert => ('+', Role::Good),
                ChangeTag::Delete => ('-', Role::Bad),
                ChangeTag::Equal => (' ', Role::Plain),
            };
            let (number, text) = (format!("{number:>digits$}"), format!("{sign} {text}"));
            writeln!(
                console,
                "{:INDENT$}{} {}",
                "",
                console.palette.paint(Role::Faint, number),
                console.palette.paint(role, text)
            )?;
        }
        // Lines in a row that change for one reason share it.
        let next = repair.edits.get(index + 1).map_or(&[][..], |next| &next.reasons);
        for reason in edit.reasons.iter().filter(|reason| !next.contains(reason)) {
            console.paragraph(margin, &escaped(reason, 200))?;
        }
    }
    remark(repair).map_or(Ok(()), |remark| console.paragraph(INDENT, remark))
}

/// The old and new lines, without their common indentation. An added line is shown beside the old one.
fn rows(edit: &LineEdit, room: usize) -> Vec<(ChangeTag, String)> {
    let safe = |line: &str| escaped(&line.trim_end().replace('\t', "    "), usize::MAX);
    let [old, new]: [Vec<String>; 2] = [&edit.before, &edit.after]
        .map(|text| text.lines().map(safe).filter(|line| !line.is_empty()).collect());
    let indent =
        old.iter().chain(&new).map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    let [old, new]: [Vec<&str>; 2] =
        [&old, &new].map(|lines| lines.iter().map(|line| &line[indent..]).collect());
    let common = |a: &str, b: &str| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let unchanged =
        old.first().and_then(|old| new.iter().filter(|new| *new != old).map(|new| common(old, new)).max());
    let is_long = old.iter().chain(&new).any(|line| width(line) > room);
    let skipped = if is_long { unchanged.unwrap_or(0).saturating_sub(LEAD) } else { 0 };

    let diff = TextDiff::from_slices(&old, &new);
    let changes = diff.iter_all_changes().map(|change| (change.tag(), change.value()));
    let rows: Vec<(ChangeTag, &str)> = changes.collect();
    let is_addition = rows.iter().all(|(tag, _)| *tag != ChangeTag::Delete);
    rows.into_iter()
        .map(|(tag, line)| (tag, fitted(line, if is_addition { 0 } else { skipped }, room)))
        .collect()
}

fn width(text: &str) -> usize {
    text.chars().filter_map(UnicodeWidthChar::width).sum()
}

/// `line` from its character `skipped`, within `room` columns.
fn fitted(line: &str, skipped: usize, room: usize) -> String {
    let mut text: String = line.chars().skip(skipped).collect();
    if skipped > 0 {
        text.insert_str(0, "...");
    }
    if width(&text) <= room {
        return text;
    }
    let mut used = 0;
    let kept = text.chars().take_while(|character| {
        used += character.width().unwrap_or(0);
        used + "...".len() <= room
    });
    kept.chain("...".chars()).collect()
}

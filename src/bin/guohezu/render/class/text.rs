//! The marks for a terminal, and the notes before and after them.

use std::collections::BTreeSet;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Marks, table, words};
use crate::class::{Hole, Roster, Row, Tally, Totals, Trouble};
use crate::render::INDENT;
use crate::terminal::lang::{counted, list};
use crate::terminal::{Console, Role, escaped};

/// The mistakes after these get a line each, without their symptom.
const DESCRIBED: usize = 3;

pub fn note_start(console: &mut Console, roster: &Roster, anonymous: bool) -> io::Result<()> {
    let sources = counted(roster.languages().count(), "source", "个程序");
    let place = match escaped(&roster.wrappers.join("/"), 100) {
        wrappers if wrappers.is_empty() || anonymous => String::new(),
        wrappers => tr!(" from {wrappers}/", " {wrappers}/ 里的"),
    };
    console.note(&tr!(
        "running {sources}{place} with your rights; this is no sandbox",
        "将以你的权限运行{place} {sources}，没有沙箱保护"
    ))
}

/// What to do about the pupils who were not marked, once for each cause.
pub fn note_problems(console: &mut Console, rows: &[Row], has_task: bool) -> io::Result<()> {
    let advice = rows.iter().filter_map(|row| match row.outcome.as_ref().err()? {
        Trouble::Missing(_) => None,
        Trouble::Ambiguous(_) if has_task => Some(t!(
            "where a pupil has several sources for the task, remove all but one",
            "有学生给这道题交了多个程序；请只留下一个"
        )),
        Trouble::Ambiguous(_) => Some(t!(
            "where a pupil has several sources, pick one with --task NAME, or remove the others\nIf a folder holds a whole class, mark that folder.",
            "有学生交了多个程序；请用 --task NAME 指定一个，或者移走多余的\n如果某个文件夹其实是一个班，请单独批改它。"
        )),
        Trouble::NoCompiler(message) => Some(message),
        // The table has said it.
        Trouble::Unreadable(message) | Trouble::CheckFailed(message) => console.json.then_some(&**message),
    });
    advice.collect::<BTreeSet<&str>>().into_iter().try_for_each(|advice| console.note(advice))
}

pub fn write(console: &mut Console, marks: &Marks, rows: &[Row]) -> io::Result<()> {
    let totals = Totals::of(rows);
    console.heading(&words::headline(&totals))?;
    console.paragraph(0, &words::basis(marks))?;
    writeln!(console)?;
    table::write(console, rows, marks.scored_tests().count())?;
    let names = |pupils: &[usize]| list(pupils.iter().map(|&index| words::name(&rows[index])), usize::MAX);
    let holes =
        Hole::of(rows).into_iter().map(|hole| format!("{} {}", words::hole(&hole), names(&hole.pupils)));
    write_list(console, words::holes_heading(), holes.collect())?;
    write_list(
        console,
        words::same_heading(),
        marks.outputs.same_sources.iter().map(|group| names(group)).collect(),
    )?;
    write_tally(console, &Tally::of(rows, marks.outputs.wanted.bounds), &totals)
}

fn write_list(console: &mut Console, heading: &str, items: Vec<String>) -> io::Result<()> {
    if !items.is_empty() {
        writeln!(console)?;
        console.heading(heading)?;
    }
    items.iter().try_for_each(|item| console.paragraph(INDENT, item))
}

fn write_tally(console: &mut Console, tallies: &[Tally], totals: &Totals) -> io::Result<()> {
    let Some(commonest) = tallies.first() else { return Ok(()) };
    let digits = commonest.pupils.len().to_string().len();
    let longest = tallies.iter().map(|tally| tally.words.title.width()).max().unwrap_or(0);
    writeln!(console)?;
    console.heading(words::tally_heading())?;
    for (rank, Tally { mistake, words: said, pupils }) in tallies.iter().enumerate() {
        let padded = format!("{}{:2$}", said.title, "", longest - said.title.width());
        let title = console.palette.paint(Role::Strong, padded);
        writeln!(
            console,
            "{:INDENT$}{:digits$}  {title}  {}",
            "",
            pupils.len(),
            words::lesson_command(*mistake)
        )?;
        if rank < DESCRIBED {
            console.wrapped(Role::Faint, &said.symptom, INDENT + digits + 2, Some(console.prose_width()))?;
        }
    }
    words::unexplained(totals).iter().try_for_each(|sentence| console.paragraph(INDENT, sentence))
}

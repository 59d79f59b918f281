//! The marks for a terminal, and the notes before and after them.

use std::collections::BTreeSet;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Marks, table, words};
use crate::class::{Hole, Problem, Roster, Row, Tally, Totals};
use crate::render::INDENT;
use crate::terminal::lang::{counted, list};
use crate::terminal::{Console, Role, escaped};

/// The mistakes after these get a line each, without their symptom.
const DESCRIBED: usize = 3;

pub fn note_roster(console: &mut Console, roster: &Roster) -> io::Result<()> {
    words::strays(&roster.strays).iter().try_for_each(|strays| console.note(strays))?;
    let sources = counted(roster.languages().count(), "source", "个程序");
    let place = match escaped(&roster.wrappers.join("/"), 100) {
        wrappers if wrappers.is_empty() => wrappers,
        wrappers => tr!(" from {wrappers}/", " {wrappers}/ 里的"),
    };
    console.note(&tr!(
        "running {sources}{place} with your rights; this is no sandbox",
        "将以你的权限运行{place} {sources}，没有沙箱保护"
    ))
}

/// What to do about the pupils who were not marked, once for each cause.
pub fn note_problems(console: &mut Console, rows: &[Row]) -> io::Result<()> {
    let advice = rows.iter().filter_map(|row| match row.outcome.as_ref().err()? {
        Problem::Missing(_) => None,
        Problem::Ambiguous(_) => Some(t!(
            "where a pupil has several sources, pick one with --task NAME, or remove the others",
            "有学生交了多个程序；请用 --task NAME 指定一个，或者移走多余的"
        )),
        Problem::NoCompiler(message) => Some(message),
        // The table has said it.
        Problem::Unreadable(message) | Problem::CheckFailed(message) => console.json.then_some(&**message),
    });
    advice.collect::<BTreeSet<&str>>().into_iter().try_for_each(|advice| console.note(advice))
}

pub fn write(console: &mut Console, marks: &Marks) -> io::Result<()> {
    let totals = Totals::of(&marks.rows);
    console.heading(&words::headline(&totals))?;
    console.paragraph(0, &words::basis(marks))?;
    writeln!(console)?;
    table::write(console, &marks.rows, marks.scored_tests().count())?;
    write_holes(console, &marks.rows)?;
    write_tally(console, &Tally::of(&marks.rows), &totals)
}

fn write_holes(console: &mut Console, rows: &[Row]) -> io::Result<()> {
    let holes = Hole::of(rows);
    if !holes.is_empty() {
        writeln!(console)?;
        console.heading(words::holes_heading())?;
    }
    holes.iter().try_for_each(|hole| {
        let names = list(hole.pupils.iter().map(|&index| words::name(&rows[index])), usize::MAX);
        console.paragraph(INDENT, &format!("{} {names}", words::hole(hole)))
    })
}

fn write_tally(console: &mut Console, tallies: &[Tally], totals: &Totals) -> io::Result<()> {
    let Some(commonest) = tallies.first() else { return Ok(()) };
    let digits = commonest.pupils.len().to_string().len();
    let longest = tallies.iter().map(|tally| tally.mistake.title().width()).max().unwrap_or(0);
    writeln!(console)?;
    console.heading(words::tally_heading())?;
    for (rank, &Tally { mistake, ref pupils }) in tallies.iter().enumerate() {
        let padded = format!("{}{:2$}", mistake.title(), "", longest - mistake.title().width());
        let title = console.palette.paint(Role::Strong, padded);
        writeln!(
            console,
            "{:INDENT$}{:digits$}  {title}  {}",
            "",
            pupils.len(),
            words::lesson_command(mistake)
        )?;
        if rank < DESCRIBED {
            console.wrapped(
                Role::Faint,
                mistake.symptom(),
                INDENT + digits + 2,
                Some(console.prose_width()),
            )?;
        }
    }
    words::unexplained(totals).iter().try_for_each(|sentence| console.paragraph(INDENT, sentence))
}

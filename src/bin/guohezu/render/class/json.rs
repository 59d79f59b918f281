//! A pupil's line of JSON. `docs/marking.md` lists the keys.

use std::io;

use serde::Serialize;

use crate::check::Report;
use crate::class::{Problem, Row};
use crate::render::check_report;
use crate::terminal::Console;

#[derive(Serialize)]
struct Marked<'a, C> {
    pupil: &'a str,
    #[serde(flatten)]
    check: C,
    lines: &'a [usize],
    problem: (),
}

/// Its `null` and empty keys spare a script a special case.
#[derive(Serialize)]
struct Unmarked<'a> {
    pupil: &'a str,
    verdict: (),
    mistakes: [(); 0],
    score: (),
    problem: &'a str,
    files: &'a [String],
}

pub fn write(console: &mut Console, row: &Row, report: Option<&Report>, verbose: bool) -> io::Result<()> {
    let pupil = &row.pupil;
    match &row.outcome {
        Ok(summary) => {
            let check = report.map(|report| check_report::json(report, verbose));
            console.json_line(&Marked { pupil, check, lines: &summary.lines.numbers, problem: () })
        }
        Err(problem) => {
            let files = match problem {
                Problem::Missing(files) | Problem::Ambiguous(files) => files,
                _ => row.file.as_slice(),
            };
            console.json_line(&Unmarked {
                pupil,
                verdict: (),
                mistakes: [],
                score: (),
                problem: problem.id(),
                files,
            })
        }
    }
}

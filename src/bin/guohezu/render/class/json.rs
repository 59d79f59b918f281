//! A pupil's line of JSON. `docs/json.md` lists the keys.

use std::io;

use serde::Serialize;

use super::Wanted;
use crate::check::Report;
use crate::class::{Row, Trouble};
use crate::render::check_report;
use crate::terminal::Console;

#[derive(Serialize)]
struct Marked<'a, C> {
    pupil: &'a str,
    #[serde(flatten)]
    check: C,
    lines: &'a [usize],
    problem: (),
    same_as: &'a [&'a str],
}

/// Its `null` and empty keys spare a script a special case.
#[derive(Serialize)]
struct Unmarked<'a> {
    pupil: &'a str,
    verdict: (),
    mistakes: [(); 0],
    score: (),
    problem: &'a str,
    problem_id: &'a str,
    files: &'a [String],
    same_as: &'a [&'a str],
}

pub fn write(
    console: &mut Console,
    row: &Row,
    report: Option<&Report>,
    same_as: &[&str],
    Wanted { verbose, bounds, .. }: Wanted,
) -> io::Result<()> {
    let pupil = &row.pupil;
    match &row.outcome {
        Ok(summary) => {
            let check = report.map(|report| check_report::json(report, verbose));
            console.json_line(&Marked { pupil, check, lines: &summary.lines.numbers, problem: (), same_as })
        }
        Err(problem) => {
            let files = match problem {
                Trouble::Missing(files) | Trouble::Ambiguous(files) => files,
                _ => row.file.as_slice(),
            };
            console.json_line(&Unmarked {
                pupil,
                verdict: (),
                mistakes: [],
                score: (),
                problem: problem.id(),
                problem_id: bounds.problem.id,
                files,
                same_as,
            })
        }
    }
}

//! One pupil's report, as a part of the class's page or as a page of its own.

use anyhow::Result;
use askama::Template;
use guohezu::Point;

use super::words;
use crate::check::{Report, Reveal};
use crate::class::{Lines, Row, starred};
use crate::program::{Limits, Run, Source};
use crate::render::check_report::{finding, words as check_words};
use crate::render::diagnosis::input_lines;
use crate::render::{data_report, trace};
use crate::terminal::{Role, escaped};
use crate::trace::TracedTable;

const LISTED_LINES: usize = 300;
const LISTED_CHARACTERS: usize = 300;
const SHOWN_OUTPUT_LINES: usize = 6;
/// Of a larger table, this many rows and columns round the wrong cell.
const SHOWN_SIDE: i64 = 7;

#[derive(Template)]
#[template(path = "pupil.html")]
struct Section<'a> {
    /// Its place on the class's page, if it is on that.
    index: Option<usize>,
    row: &'a Row,
    report: Option<Parts>,
}

#[derive(Template)]
#[template(path = "feedback.html")]
struct OwnPage<'a> {
    title: String,
    section: Section<'a>,
}

struct Parts {
    /// The score, the verdict, and how the search ended.
    outcome: Vec<String>,
    notes: Vec<String>,
    /// Labels and values, of the counterexample.
    facts: Vec<(&'static str, String)>,
    table: Option<Tables>,
    /// The compile error, or the findings.
    remarks: Vec<Remark>,
    listing: Vec<Line>,
    unlisted: usize,
}

struct Remark {
    heading: String,
    sentences: Vec<String>,
    code: Vec<Line>,
    changes: Vec<Change>,
}

struct Line {
    number: usize,
    text: String,
    /// `blamed` for a line to change, `seen` for one where the trouble showed.
    class: &'static str,
}

struct Change {
    line: usize,
    before: String,
    /// `−`, or nothing where the change is not revealed.
    sign: &'static str,
    /// Empty if the line goes, or the change is not revealed.
    after: String,
    reasons: String,
}

struct Tables {
    /// The pupil's, then the right one.
    grids: [Grid; 2],
    sentences: Vec<String>,
}

struct Grid {
    title: String,
    columns: Vec<u64>,
    rows: Vec<(u64, Vec<Cell>)>,
}

struct Cell {
    text: String,
    class: &'static str,
    is_focus: bool,
}

/// A part of the class's page, with stars for `hidden_name`.
pub fn section(index: usize, row: &Row, report: Option<&Report>, hidden_name: &str) -> Result<String> {
    let html = Section::new(Some(index), row, report).render()?;
    // All text is escaped, so each bracket is a tag's.
    let pieces =
        html.split_inclusive('>').map(|piece| piece.split_at(piece.find('<').unwrap_or(piece.len())));
    Ok(pieces.map(|(text, tag)| starred(text, hidden_name) + tag).collect())
}

/// A page of its own.
pub fn whole(row: &Row, report: Option<&Report>) -> Result<String> {
    Ok(OwnPage { title: words::name(row), section: Section::new(None, row, report) }.render()?)
}

impl<'a> Section<'a> {
    fn new(index: Option<usize>, row: &'a Row, report: Option<&Report>) -> Self {
        Self { index, row, report: report.and_then(|report| Some(parts(report, report.source.as_ref()?))) }
    }
}

fn parts(report: &Report, source: &Source) -> Parts {
    let Lines { numbers, are_to_change } =
        if report.reveal >= Reveal::Line { Lines::of(report) } else { Lines::default() };
    let class = |number| match (numbers.contains(&number), are_to_change) {
        (false, _) => "",
        (true, true) => "blamed",
        (true, false) => "seen",
    };
    let mut lines = source.text.lines().zip(1..);
    let listed = |(text, number)| Line { number, text: code(text), class: class(number) };
    let outcome = [report.score.as_ref().map(data_report::score_line), Some(check_words::verdict(report))];
    Parts {
        outcome: outcome
            .into_iter()
            .flatten()
            .chain(check_words::other_problem(report))
            .chain(check_words::facts(report, false))
            .chain(check_words::outlook(report, false))
            .collect(),
        notes: report
            .notes
            .iter()
            .map(|note| check_words::note(note, report.bounds))
            .chain(check_words::unwatched(report).map(Into::into))
            .collect(),
        facts: report.counterexample().map(|run| facts(run, report.limits)).unwrap_or_default(),
        table: report
            .table
            .found()
            .filter(|_| report.conclusion.is_table_relevant)
            .map(|table| tables(table, report.reveal)),
        remarks: remarks(report, source),
        listing: lines.by_ref().take(LISTED_LINES).map(listed).collect(),
        unlisted: lines.count(),
    }
}

fn code(text: &str) -> String {
    let lines = text.lines().map(|line| escaped(&line.replace('\t', "    "), LISTED_CHARACTERS));
    lines.collect::<Vec<_>>().join("\n")
}

fn facts(run: &Run, limits: Limits) -> Vec<(&'static str, String)> {
    let mut lines = run.output.lines();
    let mut output: Vec<String> =
        lines.by_ref().take(SHOWN_OUTPUT_LINES).map(|line| escaped(line, 120)).collect();
    output.extend(lines.next().map(|_| "...".into()));
    let output = if output.is_empty() { tr!("(nothing)", "（没有输出）") } else { output.join("\n") };
    let facts = [
        (t!("input", "输入"), input_lines(run.case).join("\n")),
        (t!("expected", "正确答案"), words::answer(run.case)),
        (t!("printed", "程序输出"), output),
    ];
    facts
        .into_iter()
        .chain(check_words::ending(run, limits).map(|ending| (t!("ending", "结束方式"), ending)))
        .collect()
}

fn remarks(report: &Report, source: &Source) -> Vec<Remark> {
    let quoted = |numbers: &[usize], class| -> Vec<Line> {
        let line = |&number: &usize| Line { number, text: code(source.line(number).trim_start()), class };
        numbers.iter().map(line).collect()
    };
    let compile_error = report.compile_error.iter().map(|error| Remark {
        heading: escaped(&error.message, 300),
        sentences: check_words::compile_advice(error, report.reveal).into_iter().map(Into::into).collect(),
        code: quoted(error.line.as_slice(), "blamed"),
        changes: Vec::new(),
    });
    let findings = report.revealed_findings();
    let remarks = findings.iter().enumerate().map(|(index, own)| {
        let advice = finding::advice(own, report.reveal).into_iter().flatten();
        let changes = own.edits.iter().map(|edit| Change {
            line: edit.line,
            before: code(&edit.before),
            sign: if report.reveal == Reveal::Fix { " −" } else { "" },
            // A line to type is never cut.
            after: edit
                .after
                .lines()
                .filter(|_| report.reveal == Reveal::Fix)
                .map(|line| escaped(&line.replace('\t', "    "), usize::MAX) + "\n")
                .collect(),
            reasons: escaped(&edit.reasons.join(" "), LISTED_CHARACTERS),
        });
        Remark {
            heading: finding::summary(findings, index),
            sentences: own.faults.iter().take(2).map(check_words::fault).chain(advice).collect(),
            code: match (&own.edits[..], &own.lines[..]) {
                ([], []) => quoted(&own.seen_at, "seen"),
                ([], lines) => quoted(lines, "blamed"),
                _ => Vec::new(),
            },
            changes: changes.collect(),
        }
    });
    compile_error.chain(remarks).collect()
}

fn tables(table: &TracedTable, reveal: Reveal) -> Tables {
    let (window, cells) = (trace::window(table, SHOWN_SIDE, SHOWN_SIDE), trace::cells(table));
    let (rows, columns) = (window.first().x..=window.last().x, window.first().y..=window.last().y);
    let grid = |title: String, is_pupils: bool| {
        let cell = |place| {
            let (drawn, is_focus) =
                (&cells[&place][usize::from(!is_pupils)], place == trace::place(table, table.focus()));
            let class = match drawn.role {
                Role::Wrong => "wrong",
                Role::Faint | Role::Horse | Role::Control => "closed",
                _ => "",
            };
            Cell { text: drawn.text.replace('H', t!("H", "马")).replace('x', "×"), class, is_focus }
        };
        let rows =
            rows.clone().map(|x| (x, columns.clone().map(|y| cell(Point::new(x, y))).collect())).collect();
        Grid { title, columns: columns.clone().collect(), rows }
    };
    let [theirs, ours] = trace::titles(table);
    Tables { grids: [grid(theirs, true), grid(ours, false)], sentences: trace::sentences(table, reveal) }
}

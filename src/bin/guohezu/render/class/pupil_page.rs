//! One pupil's part of the page.

use std::collections::BTreeSet;

use anyhow::Result;
use askama::Template;

use super::words;
use crate::check::Report;
use crate::class::{Row, blamed_lines};
use crate::program::{Limits, Run, Source};
use crate::render::check_report::words as check_words;
use crate::render::{data_report, diagnosis, repair, trace};
use crate::repair::Repair;
use crate::terminal::escaped;
use crate::trace::{TracedCell, TracedTable};

const LISTED_LINES: usize = 300;
const LISTED_CHARACTERS: usize = 300;
const SHOWN_OUTPUT_LINES: usize = 6;
const SHOWN_FAULTS: usize = 5;
/// Of a larger table, this many rows and columns round the wrong cell.
const SHOWN_SIDE: i32 = 7;

#[derive(Template)]
#[template(path = "pupil.html")]
struct Section<'a> {
    index: usize,
    row: &'a Row,
    findings: Option<Findings>,
}

struct Findings {
    verdict: String,
    score: String,
    notes: Vec<String>,
    /// Labels and values, of the counterexample.
    facts: Vec<(&'static str, String)>,
    /// The mistakes, then the compile error or the faults.
    remarks: Vec<Remark>,
    table: Option<Tables>,
    repair: Option<Mending>,
    listing: Vec<Line>,
    unlisted: usize,
}

struct Remark {
    heading: String,
    code: Option<Line>,
    sentences: Vec<String>,
}

struct Line {
    number: usize,
    text: String,
    is_blamed: bool,
}

struct Mending {
    heading: &'static str,
    changes: Vec<Change>,
    remark: Option<&'static str>,
}

struct Change {
    line: usize,
    before: String,
    /// Empty if the line goes.
    after: String,
    reasons: String,
}

struct Tables {
    /// The pupil's, then the right one.
    grids: [Grid; 2],
    sentences: Vec<String>,
    code: Vec<Line>,
}

struct Grid {
    title: String,
    columns: Vec<i32>,
    rows: Vec<(i32, Vec<Cell>)>,
}

struct Cell {
    text: String,
    classes: String,
}

pub fn section(index: usize, row: &Row, report: Option<&Report>) -> Result<String> {
    let findings = report.and_then(|report| Some(findings(report, report.source.as_ref()?)));
    Ok(Section { index, row, findings }.render()?)
}

fn findings(report: &Report, source: &Source) -> Findings {
    let blamed = blamed_lines(report);
    let mut lines = source.text.lines().zip(1..);
    let listed = |(text, number)| Line { number, text: code(text), is_blamed: blamed.contains(&number) };
    Findings {
        verdict: check_words::verdict(report),
        score: report.score.as_ref().map(data_report::score_line).unwrap_or_default(),
        notes: report.notes.iter().map(check_words::note).collect(),
        facts: report.counterexample().map(|run| facts(run, report.limits)).unwrap_or_default(),
        remarks: mistakes(report, source).into_iter().chain(errors(report, source)).collect(),
        table: report.table.as_ref().map(|table| tables(table, source)),
        repair: report.repair.as_ref().map(mending),
        listing: lines.by_ref().take(LISTED_LINES).map(listed).collect(),
        unlisted: lines.count(),
    }
}

fn code(text: &str) -> String {
    let lines = text.lines().map(|line| escaped(&line.replace('\t', "    "), LISTED_CHARACTERS));
    lines.collect::<Vec<_>>().join("\n")
}

fn quoted_line(source: &Source, number: usize) -> Line {
    Line { number, text: code(source.line(number).trim_start_matches([' ', '\t'])), is_blamed: true }
}

fn facts(run: &Run, limits: Limits) -> Vec<(&'static str, String)> {
    let mut lines = run.output.lines();
    let mut output: Vec<String> =
        lines.by_ref().take(SHOWN_OUTPUT_LINES).map(|line| escaped(line, 120)).collect();
    output.extend(lines.next().map(|_| "...".into()));
    let output = if output.is_empty() { tr!("(nothing)", "（没有输出）") } else { output.join("\n") };
    let facts = [
        (t!("input", "输入"), run.case.to_string()),
        (t!("expected", "正确答案"), run.expected.to_string()),
        (t!("printed", "程序输出"), output),
    ];
    facts
        .into_iter()
        .chain(check_words::ending(run, limits).map(|ending| (t!("ending", "结束方式"), ending)))
        .collect()
}

fn mistakes(report: &Report, source: &Source) -> Vec<Remark> {
    let Some(findings) = report.findings.as_ref().filter(|_| !report.passed()) else { return Vec::new() };
    let (named, explanations) = (findings.mistakes(), &findings.explanations);
    let remark = |heading, explanations: &[_], mistake| {
        let advice = diagnosis::advice(explanations, mistake, Some(source.language));
        Remark { heading, code: None, sentences: advice.lines().map(String::from).collect() }
    };
    let mut remarks: Vec<Remark> = named
        .iter()
        .map(|&mistake| remark(diagnosis::heading(&explanations[0], mistake), explanations, mistake))
        .collect();
    let possible: BTreeSet<_> = explanations.iter().flat_map(|explanation| &explanation.mistakes).collect();
    for &mistake in possible.into_iter().filter(|mistake| !named.contains(mistake)) {
        remarks.push(remark(tr!("One possibility: {mistake}", "可能之一：{mistake}"), &[], mistake));
    }
    if remarks.is_empty() {
        let sentences = findings.fails_when.iter().map(|rule| rule.words.to_string()).collect();
        remarks.push(Remark {
            heading: tr!("This is no known mistake", "这不是已知的常见错误"),
            code: None,
            sentences,
        });
    }
    let last = remarks.len() - 1;
    remarks[last].sentences.extend(diagnosis::unexplained(findings));
    remarks
}

fn errors(report: &Report, source: &Source) -> Vec<Remark> {
    let code = |line: Option<usize>| line.map(|line| quoted_line(source, line));
    let compile_error = report.compile_error.iter().map(|error| Remark {
        heading: escaped(&error.message, 300),
        code: code(error.line),
        sentences: error.advice.iter().cloned().collect(),
    });
    let mut advised = Vec::new();
    let faults = report.faults.iter().take(SHOWN_FAULTS).map(|fault| {
        let advice =
            check_words::fault_advice(fault, source.language).filter(|advice| !advised.contains(advice));
        advised.extend(advice);
        let sentences = advice.into_iter().map(String::from).collect();
        Remark { heading: check_words::fault(fault), code: code(fault.line), sentences }
    });
    compile_error.chain(faults).collect()
}

fn mending(repair: &Repair) -> Mending {
    let changes = repair.edits.iter().map(|edit| Change {
        line: edit.line,
        before: code(&edit.before),
        after: code(&edit.after),
        reasons: escaped(&edit.reasons.join(t!("; ", "；")), LISTED_CHARACTERS),
    });
    Mending { heading: repair::heading(repair), changes: changes.collect(), remark: repair::remark(repair) }
}

fn tables(table: &TracedTable, source: &Source) -> Tables {
    let span = |centre: i32, last: i32| {
        let first = (centre - SHOWN_SIDE / 2).min(last + 1 - SHOWN_SIDE).max(0);
        first..=last.min(first + SHOWN_SIDE - 1)
    };
    let (case, focus) = (table.case, table.focus());
    let (xs, ys) = (span(focus.0, case.n), span(focus.1, case.m));
    let grid = |title: String, is_pupils: bool| {
        let cell = |point| {
            let cell @ TracedCell { expected, is_closed, is_wrong, .. } = table.cell(point);
            let text = match (is_pupils, is_closed) {
                (true, _) => trace::actual_text(cell),
                (false, true) if point == (case.x, case.y) => t!("H", "马").into(),
                (false, true) => "×".into(),
                (false, false) => expected.to_string(),
            };
            let classes =
                [(is_closed, "closed"), (is_pupils && is_wrong, "wrong"), (point == focus, "focus")];
            let classes: Vec<&str> =
                classes.into_iter().filter_map(|(applies, class)| applies.then_some(class)).collect();
            Cell { text, classes: classes.join(" ") }
        };
        let rows = xs.clone().map(|x| (x, ys.clone().map(|y| cell((x, y))).collect())).collect();
        Grid { title, columns: ys.clone().collect(), rows }
    };
    let [theirs, ours] = trace::titles(table);
    Tables {
        grids: [grid(theirs, true), grid(ours, false)],
        sentences: trace::sentences(table),
        code: table.suspect_lines().into_iter().map(|line| quoted_line(source, line)).collect(),
    }
}

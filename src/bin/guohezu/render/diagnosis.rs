//! The reports of `diagnose`, and the parts that `check` shares with them.

use std::io::{self, Write};

use anyhow::Result;
use guohezu::{Board, Point};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::grid::{Cell, Grid};
use super::json::{Decimal, pair};
use super::{INDENT, Picture, View, text, words};
use crate::diagnosis::inference::Explanation;
use crate::diagnosis::{Mistake, leap_names};
use crate::problem::Case;
use crate::terminal::lang::list;
use crate::terminal::{self, Console, Role, escaped};

/// With more explanations than this, each gets its ids alone.
const DESCRIBED: usize = 3;

/// The keys `mistakes` and `candidates`.
#[derive(Serialize)]
pub struct Named<'a> {
    mistakes: &'a [Mistake],
    candidates: Vec<&'a [Mistake]>,
}

impl<'a> Named<'a> {
    pub fn new(explanations: &'a [Explanation]) -> Self {
        let candidates: Vec<&[Mistake]> =
            explanations.iter().map(|explanation| &explanation.mistakes[..]).collect();
        Self { mistakes: if let [only] = candidates[..] { only } else { &[] }, candidates }
    }
}

/// A labelled value of one or more lines, which must be safe to show.
pub struct Fact {
    pub label: &'static str,
    pub role: Role,
    pub lines: Vec<String>,
}

impl Fact {
    pub fn input(case: Case) -> Self {
        Self { label: t!("input", "输入"), role: Role::Strong, lines: vec![case.to_string()] }
    }

    pub fn expected(answer: impl ToString) -> Self {
        Self { label: t!("expected", "正确答案"), role: Role::Good, lines: vec![answer.to_string()] }
    }

    pub fn actual(lines: Vec<String>) -> Self {
        Self { label: t!("actual", "你的输出"), role: Role::Bad, lines }
    }
}

pub fn write_facts(console: &mut Console, facts: &[Fact]) -> io::Result<()> {
    let width = facts.iter().map(|fact| fact.label.width()).max().unwrap_or(0) + 2;
    for fact in facts {
        for (index, line) in fact.lines.iter().enumerate() {
            let label = if index == 0 { fact.label } else { "" };
            let (gap, line) = (width - label.width(), console.palette.paint(fact.role, line));
            writeln!(console, "{:INDENT$}{label}{:gap$}{line}", "", "")?;
        }
    }
    Ok(())
}

/// The right table of `case`.
pub fn write_board(console: &mut Console, case: Case) -> Result<()> {
    let board = case.board();
    let picture = Picture::new(&board, board.window(), View::FromStart, &[])?;
    writeln!(console)?;
    console.heading(t!("Its right table", "正确的递推表"))?;
    text::draw(console, &picture, INDENT, terminal::width())?;
    if case.answer() == 0 {
        console.paragraph(INDENT, &words::no_path(&board))?;
    }
    Ok(())
}

/// `no_match` and `tie` say what to do next when there is no explanation, or several.
pub fn write_explanations(
    console: &mut Console,
    explanations: &[Explanation],
    no_match: &str,
    tie: &str,
) -> io::Result<()> {
    let ids = |explanation: &Explanation| {
        explanation.mistakes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" + ")
    };
    writeln!(console)?;
    match explanations {
        [] => {
            console.heading(t!("This is no known mistake", "这不是已知的常见错误"))?;
            console.paragraph(INDENT, no_match)
        }
        [only] => {
            console.heading(&match only.mistakes.iter().any(|mistake| mistake.is_stray_write()) {
                true => tr!("The failures are consistent with: {}", "出错的情况符合：{}", ids(only)),
                false => tr!("Likely mistake: {}", "很可能是这个错误：{}", ids(only)),
            })?;
            describe(console, only, INDENT)
        }
        several => {
            console.heading(&tr!(
                "{} explanations fit equally well",
                "有 {} 种解释都说得通",
                several.len()
            ))?;
            for explanation in several {
                writeln!(console, "{:INDENT$}{}", "", console.palette.paint(Role::Strong, ids(explanation)))?;
                if several.len() <= DESCRIBED {
                    describe(console, explanation, 2 * INDENT)?;
                }
            }
            console.paragraph(INDENT, tie)
        }
    }
}

fn describe(console: &mut Console, explanation: &Explanation, indent: usize) -> io::Result<()> {
    for &mistake in &explanation.mistakes {
        let entry = mistake.entry();
        let name = if explanation.mistakes.len() > 1 { format!("[{mistake}] ") } else { String::new() };
        let leaps = match explanation.missing_leaps() {
            leaps @ 1.. if mistake == Mistake::MissingLeap => {
                tr!(" Missing: {}.", "漏掉的是 {}。", list(leap_names(leaps), 8))
            }
            _ => String::new(),
        };
        console.paragraph(
            indent,
            &tr!("{name}{}{leaps}\nFix: {}", "{name}{}{leaps}\n改法：{}", entry.symptom, entry.fix),
        )?;
    }
    Ok(())
}

fn write_diagnosis(console: &mut Console, explanations: &[Explanation]) -> io::Result<()> {
    let check = t!(
        "One input tells little. To try hundreds, run: guohezu check -- ./a.out",
        "一组数据能说明的有限。要对拍几百组，请运行：guohezu check -- ./a.out"
    );
    write_explanations(console, explanations, check, check)
}

pub struct AnswerReport {
    pub case: Case,
    pub actual: String,
    pub explanations: Vec<Explanation>,
}

impl AnswerReport {
    pub fn write(&self, console: &mut Console) -> Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            expected: &'a str,
            actual: &'a str,
            #[serde(flatten)]
            named: Named<'a>,
        }
        let (case, expected) = (self.case, self.case.answer().to_string());
        if console.json {
            let named = Named::new(&self.explanations);
            return Ok(console.json_line(&Json { expected: &expected, actual: &self.actual, named })?);
        }
        if expected == self.actual {
            return Ok(console.verdict(
                true,
                &tr!("Right: {case} gives {expected}", "答案正确：{case} 的答案就是 {expected}"),
            )?);
        }
        console.verdict(false, t!("Wrong answer", "答案错误"))?;
        write_facts(
            console,
            &[Fact::input(case), Fact::expected(expected), Fact::actual(vec![escaped(&self.actual, 60)])],
        )?;
        Ok(write_diagnosis(console, &self.explanations)?)
    }
}

pub struct TableReport {
    pub case: Case,
    pub table: Vec<Vec<String>>,
    pub difference: Option<Point>,
    pub explanations: Vec<Explanation>,
}

impl TableReport {
    pub fn write(&self, console: &mut Console) -> Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            first_difference: Option<Difference<'a>>,
            #[serde(flatten)]
            named: Named<'a>,
        }
        #[derive(Serialize)]
        struct Difference<'a> {
            point: [u64; 2],
            expected: Decimal<u64>,
            actual: &'a str,
        }
        if console.json {
            let difference = |point| Difference {
                point: pair(point),
                expected: Decimal(self.expected(point)),
                actual: self.actual(point),
            };
            let json = Json {
                first_difference: self.difference.map(difference),
                named: Named::new(&self.explanations),
            };
            return Ok(console.json_line(&json)?);
        }
        let Some(point) = self.difference else {
            return Ok(console.verdict(true, t!("The table is right", "递推表完全正确"))?);
        };
        let (board, actual) = (self.case.board(), escaped(self.actual(point), 40));
        console.verdict(false, &tr!("The table first goes wrong at {point}", "递推表最先在 {point} 出错"))?;
        write_facts(
            console,
            &[Fact::input(self.case), Fact::expected(self.expected(point)), Fact::actual(vec![actual])],
        )?;
        console.paragraph(INDENT, &self.reason(&board, point))?;
        writeln!(console)?;
        console.heading(t!("Your table", "你的递推表"))?;
        let cell = |here: Point| {
            let cell = Cell::new(
                escaped(self.actual(here), 40),
                if board.is_closed(here) { Role::Control } else { Role::Plain },
            );
            if here == point { cell.bracketed(Role::Bad) } else { cell }
        };
        Grid::new(board.window(), cell).draw(console, INDENT, terminal::width())?;
        Ok(write_diagnosis(console, &self.explanations)?)
    }

    fn actual(&self, point: Point) -> &str {
        &self.table[point.x as usize][point.y as usize]
    }

    fn expected(&self, point: Point) -> u64 {
        Case { n: point.x as i32, m: point.y as i32, ..self.case }.answer()
    }

    fn reason(&self, board: &Board, point: Point) -> String {
        if board.is_closed(point) {
            let why = words::why_closed(board, point);
            return tr!(
                "{point} is closed: {why}. So its count is 0.",
                "{point} 不能走：{why}。所以它的路径数是 0。"
            );
        }
        if point == Point::START {
            return tr!(
                "The start has one path: the one with no steps.",
                "起点的路径数是 1：原地不动也算一条。"
            );
        }
        let above = point.x.checked_sub(1).map_or(0, |x| self.expected(Point::new(x, point.y)));
        let left = self.expected(point) - above;
        tr!(
            "{point} is free, so it is {above} from above plus {left} from the left.",
            "{point} 可以走，它应该等于上面的 {above} 加左边的 {left}。"
        )
    }
}

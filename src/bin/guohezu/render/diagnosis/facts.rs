//! A failing case: its input, its outputs and its right table.

use std::io::{self, Write};

use anyhow::Result;
use guohezu::{Modulus, Point, Window};
use unicode_width::UnicodeWidthStr;

use crate::problem::{CLASSIC_SIDE, Case};
use crate::render::grid::Grid;
use crate::render::{INDENT, Picture, View, text, words};
use crate::terminal::{self, Console, Role};

/// Of an input with more lines than this, half as many are shown.
const INPUT_LINES: usize = 7;
const INPUT_COLUMNS: usize = 60;

/// The lines of an input, cut if they are many or long.
pub fn input_lines(case: Case) -> Vec<String> {
    let (input, count) = (case.input(), case.line_count());
    let shown = if count > INPUT_LINES { INPUT_LINES / 2 } else { count };
    // Dots would pass for cells.
    let cut = |line: &str| match line.split_at_checked(INPUT_COLUMNS) {
        Some((start, rest)) if !rest.is_empty() => {
            tr!("{start} ({} more)", "{start}（还有 {} 格）", rest.len())
        }
        _ => line.into(),
    };
    let mut lines = Vec::from_iter(input.lines().take(shown).map(cut));
    lines.extend((shown < count).then(|| tr!("({count} lines in all)", "（共 {count} 行）")));
    lines
}

pub fn is_cut(case: Case) -> bool {
    input_lines(case).join("\n") != case.input()
}

/// A labelled value of one or more lines, which must be safe to show.
pub struct Fact {
    pub label: &'static str,
    pub role: Role,
    pub lines: Vec<String>,
}

impl Fact {
    pub fn input(case: Case) -> Self {
        Self { label: t!("input", "输入"), role: Role::Strong, lines: input_lines(case) }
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

/// The right table of `case` under a heading, unless it is too large to read.
pub fn write_board(console: &mut Console, case: Case) -> Result<()> {
    if case.n.max(case.m) > CLASSIC_SIDE {
        return Ok(());
    }
    writeln!(console)?;
    console.heading(t!("Its right table", "正确的递推表"))?;
    if case.horse().is_none() || case.modulus.is_some() {
        return write_counts(console, case, terminal::width());
    }
    let board = case.board();
    text::draw(
        console,
        &Picture::new(&board, board.window(), View::FromStart, &[])?,
        INDENT,
        terminal::width(),
    )?;
    if case.answer() == 0 {
        console.paragraph(INDENT, &words::no_path(&board))?;
    }
    Ok(())
}

/// The table alone, with rows and columns numbered as the problem numbers them.
pub fn write_counts(console: &mut Console, case: Case, width: Option<usize>) -> Result<()> {
    let (board, modulus) = (case.board(), case.modulus.map(Modulus::new).transpose()?);
    let picture = Picture::modulo(&board, board.window(), View::FromStart, &[], modulus.as_ref())?;
    let (origin, target) = (case.format().origin() as u64, board.target());
    let window = Window::new(Point::new(origin, origin), Point::new(target.x + origin, target.y + origin));
    let cell = |point: Point| text::cell(&picture, Point::new(point.x - origin, point.y - origin));
    Ok(Grid::new(window, cell).draw(console, INDENT, width)?)
}

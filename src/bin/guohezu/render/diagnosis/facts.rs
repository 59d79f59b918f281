//! A failing case: its input, its outputs and its right table.

use std::io::{self, Write};

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use crate::problem::Case;
use crate::render::{INDENT, Picture, View, text, words};
use crate::terminal::{self, Console, Role};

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

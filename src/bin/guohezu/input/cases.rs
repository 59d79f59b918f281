//! A stream of cases, `N M X Y`, under an optional title, header and count.

use std::fmt::Display;
use std::io;

use anyhow::Result;
use guohezu::{Board, Point};

use super::fields::{Numbers, content};
use super::header::Row;
use super::notation::Notation;
use super::order::{self, Order};
use super::plain_case::plain_case;
use super::preamble::{Preamble, not_a_case, wrong_length};
use super::{Complaint, Lines, number};
use crate::terminal::lang::counted;

/// A target and a horse, of any size that can be counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates {
    target: Point,
    horse: Point,
}

impl From<[u64; 4]> for Coordinates {
    fn from([n, m, x, y]: [u64; 4]) -> Self {
        Self { target: Point::new(n, m), horse: Point::new(x, y) }
    }
}

impl Coordinates {
    #[inline]
    pub fn board(self) -> Board {
        let mut board = Board::new(self.target).expect("the coordinates were read within range");
        board.add_horse(self.horse).expect("the coordinates were read within range");
        board
    }
}

pub struct Cases {
    lines: Lines,
    preamble: Box<Preamble>,
    notation: Notation,
    read: u64,
}

impl Cases {
    pub fn new(lines: Lines) -> Self {
        Self { lines, preamble: Box::default(), notation: Notation::default(), read: 0 }
    }

    /// The next case. `before_waiting` is called before each read, which may block.
    #[inline]
    pub fn next(
        &mut self,
        before_waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> Result<Option<Coordinates>> {
        let is_plain_file = self.notation == Notation::Plain && self.preamble.header.is_none();
        let numbers = match is_plain_file.then(|| self.lines.take_buffered(plain_case)).flatten() {
            Some(numbers) => Some(numbers),
            None => self.read_case(before_waiting)?,
        };
        self.read += u64::from(numbers.is_some());
        match self.preamble.promise {
            Some((line, promised)) if self.read > promised || (numbers.is_none() && self.read < promised) => {
                Err(self.broken_promise(line, promised))
            }
            _ => Ok(numbers.map(Coordinates::from)),
        }
    }

    /// The only case, or `None` if the input is blank. `too_many` is the remedy for a second one.
    pub fn single(&mut self, too_many: &str) -> Result<Option<Coordinates>> {
        let Some(case) = self.next(&mut || Ok(()))? else {
            return if self.preamble.saw_text { Err(self.no_case()) } else { Ok(None) };
        };
        match self.next(&mut || Ok(()))? {
            Some(_) => Err(self.error(tr!("a second case\n{too_many}", "这里有第二组数据\n{too_many}"))),
            None => Ok(Some(case)),
        }
    }

    /// An error about the last case.
    pub fn error(&self, problem: impl Display) -> anyhow::Error {
        self.lines.error(problem)
    }

    pub fn no_case(&self) -> anyhow::Error {
        self.lines.file_error(t!(
            "no case found; expected a line of four numbers, N M X Y, such as 6 6 3 3",
            "没有找到数据；需要一行四个整数 N M X Y，例如 6 6 3 3"
        ))
    }

    fn read_case(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<Option<[u64; 4]>> {
        while self.lines.advance_after(before_waiting)? {
            let row = match self.read {
                0 => self.preamble.read_line(&self.lines)?,
                _ => self.later_row().map_err(|problem| self.error(problem))?,
            };
            if let Some((numbers, notation)) = row {
                self.notation.include(notation).map_err(|problem| self.error(problem))?;
                return Ok(Some(numbers));
            }
        }
        if self.read == 0 { self.preamble.finish(&self.lines) } else { Ok(None) }
    }

    fn later_row(&mut self) -> Result<Option<Row>, Complaint> {
        let text = self.lines.text();
        let row = match &mut self.preamble.header {
            Some(header) => header.read_row(self.lines.bytes())?,
            None => bare_row(&text)?,
        };
        let positions = self.preamble.header.as_ref().map_or(order::USUAL, |header| header.positions);
        if row.is_none()
            && matches!(Order::of(&text), Order::Stated(stated) if !order::agree(stated, positions))
        {
            return Err(tr!(
                "this names the columns in another order than the cases above have\nKeep one order in a file.",
                "这一行给出的列顺序和上面的数据不同\n同一个文件里请使用同一种顺序。"
            ));
        }
        Ok(row)
    }

    fn broken_promise(&self, line: u64, promised: u64) -> anyhow::Error {
        let cases = counted(promised, "case", "组数据");
        if self.read > promised {
            return self.error(tr!(
                "line {line} announces {cases}, and this is one more",
                "第 {line} 行说共有 {cases}，这一组是多出来的"
            ));
        }
        let read = self.read;
        self.lines.error_at(
            line,
            tr!(
                "this announces {cases}, but the input ends after {read}",
                "这一行说共有 {cases}，实际只有 {read} 组"
            ),
        )
    }
}

fn bare_row(text: &str) -> Result<Option<Row>, Complaint> {
    let numbers = Numbers::read(content(text), number::coordinate).map_err(|problem| not_a_case(&problem))?;
    match numbers.all() {
        Some([]) => Ok(None),
        Some(&[n, m, x, y]) => Ok(Some(([n, m, x, y], numbers.notation))),
        _ => Err(wrong_length(numbers.found)),
    }
}

//! A stream of cases, `N M X Y`, under an optional title, header and count.

use std::fmt::Display;
use std::io;

use anyhow::Result;
use guohezu::{Board, Point};

use super::fields::{Numbers, without_comment, words};
use super::header::{Header, has_four_names};
use super::lines::encoding_problem;
use super::{Lines, Problem, number};
use crate::terminal::lang::counted;
use crate::terminal::quoted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    target: Point,
    horse: Point,
}

impl From<[u64; 4]> for Case {
    fn from([n, m, x, y]: [u64; 4]) -> Self {
        Self { target: Point::new(n, m), horse: Point::new(x, y) }
    }
}

impl Case {
    #[inline]
    pub fn board(self) -> Board {
        let mut board = Board::new(self.target).expect("the coordinates were read within range");
        board.add_horse(self.horse).expect("the coordinates were read within range");
        board
    }
}

pub struct Cases {
    lines: Lines,
    header: Option<Header>,
    /// The line that says how many cases follow, and its number.
    promise: Option<(u64, u64)>,
    read: u64,
    saw_text: bool,
}

impl Cases {
    pub fn new(lines: Lines) -> Self {
        Self { lines, header: None, promise: None, read: 0, saw_text: false }
    }

    /// The next case. `before_waiting` is called before each read, which may block.
    #[inline]
    pub fn next(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<Option<Case>> {
        let numbers = if self.read == 0 { self.first(before_waiting)? } else { self.later(before_waiting)? };
        self.read += u64::from(numbers.is_some());
        match self.promise {
            Some((line, promised)) if self.read > promised || (numbers.is_none() && self.read < promised) => {
                Err(self.broken_promise(line, promised))
            }
            _ => Ok(numbers.map(Case::from)),
        }
    }

    /// The only case, or `None` if the input is blank. `too_many` is the remedy for a second one.
    pub fn single(&mut self, too_many: &str) -> Result<Option<Case>> {
        let Some(case) = self.next(&mut || Ok(()))? else {
            return if self.saw_text { Err(self.no_case()) } else { Ok(None) };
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

    #[inline]
    fn later(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<Option<[u64; 4]>> {
        while self.lines.advance_after(before_waiting)? {
            let numbers = match &mut self.header {
                Some(header) => header.read_row(self.lines.bytes()),
                None => match plain_case(self.lines.bytes()) {
                    Some(numbers) => return Ok(Some(numbers)),
                    None => loose_case(&self.lines.text()),
                },
            };
            if let Some(numbers) = numbers.map_err(|problem| self.error(problem))? {
                return Ok(Some(numbers));
            }
        }
        Ok(None)
    }

    fn first(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<Option<[u64; 4]>> {
        // The numbers of lines too short to be a case, with the line of each.
        let mut short: Vec<(u64, u64)> = Vec::new();
        let mut unknown_names = None;
        while self.lines.advance_after(before_waiting)? {
            let (line, text) = (self.lines.number(), self.lines.text());
            let content = without_comment(&text);
            self.saw_text |= !text.trim().is_empty();
            if let Some(header) = Header::recognise(&text).map_err(|problem| self.error(problem))? {
                (self.header, unknown_names) = (Some(header), None);
                continue;
            }
            let lone_number =
                words(content).count() == 1 && content.contains(|digit: char| digit.is_ascii_digit());
            let case = if let Some(header) = self.header.as_mut().filter(|_| !lone_number) {
                let row = header.read_row(self.lines.bytes());
                row.map_err(|problem| self.error(problem))?
            } else if words(content).next().is_none() {
                None
            } else if let Some(problem) = encoding_problem(content) {
                return Err(self.error(problem));
            } else if !content.contains(char::is_numeric) {
                unknown_names = has_four_names(content).then(|| self.error(unknown_order(content)));
                None
            } else {
                let numbers = Numbers::read(content, number::coordinate).map_err(|problem| {
                    self.error(if has_four_names(content) {
                        unknown_order(content)
                    } else {
                        not_a_case(&problem)
                    })
                })?;
                match numbers.all() {
                    Some(&[n, m, x, y]) => Some([n, m, x, y]),
                    Some(values) if short.len() + values.len() <= 4 => {
                        short.extend(values.iter().map(|&value| (line, value)));
                        None
                    }
                    _ if short.len() > 1 => return Err(self.short_line(&short)),
                    _ => return Err(self.error(wrong_length(numbers.found))),
                }
            };
            if case.is_some() {
                if short.len() > 1 {
                    return Err(self.short_line(&short));
                }
                self.promise = short.pop();
                return unknown_names.map_or(Ok(case), Err);
            }
        }
        match short[..] {
            [] => Ok(None),
            [(_, n), (_, m), (_, x), (_, y)] if self.header.is_none() => {
                unknown_names.map_or(Ok(Some([n, m, x, y])), Err)
            }
            _ => Err(self.short_line(&short)),
        }
    }

    /// Blames the first short line, or the second if the first could be a count.
    fn short_line(&self, short: &[(u64, u64)]) -> anyhow::Error {
        let mut lines = short.chunk_by(|a, b| a.0 == b.0);
        let first = lines.next().expect("a short line was seen");
        let blamed = lines.next().filter(|_| first.len() == 1).unwrap_or(first);
        self.lines.error_at(blamed[0].0, wrong_length(blamed.len()))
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

/// The usual line, four short numbers and single spaces, read at full speed.
#[inline]
fn plain_case(line: &[u8]) -> Option<[u64; 4]> {
    let (mut numbers, mut field, mut digits) = ([0; 4], 0, 0);
    for &byte in line {
        match byte {
            b'0'..=b'9' if digits < 18 => {
                numbers[field] = numbers[field] * 10 + u64::from(byte - b'0');
                digits += 1;
            }
            b' ' if digits > 0 && field < 3 => (field, digits) = (field + 1, 0),
            _ => return None,
        }
    }
    (field == 3 && digits > 0).then_some(numbers)
}

fn loose_case(text: &str) -> Result<Option<[u64; 4]>, Problem> {
    let numbers =
        Numbers::read(without_comment(text), number::coordinate).map_err(|problem| not_a_case(&problem))?;
    match numbers.all() {
        Some([]) => Ok(None),
        Some(&[n, m, x, y]) => Ok(Some([n, m, x, y])),
        _ => Err(wrong_length(numbers.found)),
    }
}

fn not_a_case(problem: &str) -> Problem {
    if problem.contains('\n') {
        return problem.into();
    }
    tr!(
        "{problem}\nA case is four numbers, N M X Y. Start any other text with #.",
        "{problem}\n每组数据是四个整数 N M X Y。其他文字请以 # 开头。"
    )
}

fn wrong_length(found: usize) -> Problem {
    tr!(
        "expected four numbers, N M X Y, but found {found}\nPut one case on each line. For a map use --map; for a list of closed cells, --points.",
        "需要四个整数 N M X Y，实际有 {found} 个\n每行写一组数据。地图请用 --map，障碍点列表请用 --points。"
    )
}

fn unknown_order(names: &str) -> Problem {
    tr!(
        "{} looks like a header, but the order of its columns is unknown\nName them n, m (the target) and x, y (the horse). If it is a title, start it with #.",
        "{} 像是表头，但无法确定各列的顺序\n请把列命名为 n、m（终点）和 x、y（马）。如果它是标题，请在前面加 #。",
        quoted(names.trim())
    )
}

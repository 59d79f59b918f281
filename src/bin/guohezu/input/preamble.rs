//! What stands above the first case: titles, a header and a count.

use anyhow::{Error, Result};

use super::fields::{Numbers, content, without_comment, words};
use super::header::{Header, Row, has_four_names};
use super::notation::Notation;
use super::order::{self, Order};
use super::text::encoding_problem;
use super::{Complaint, Lines, number};
use crate::terminal::{self, quoted};

/// A header must come this soon after a line that only a header makes a title.
const TITLE_LINES: u64 = 20;

#[derive(Default)]
pub struct Preamble {
    pub header: Option<Header>,
    /// The line that says how many cases follow, and its number.
    pub promise: Option<(u64, u64)>,
    pub saw_text: bool,
    /// The numbers of lines too short to be a case, with the line of each.
    short: Vec<(u64, u64)>,
    short_notation: Notation,
    /// The first line that is either a title or a faulty case, such as `Week 3`.
    doubtful_title: Option<(u64, Error)>,
    /// A line that seems to name the columns, in an order that we cannot tell.
    doubtful_header: Option<Error>,
}

impl Preamble {
    /// The first case, if the current line is it.
    pub fn read_line(&mut self, lines: &Lines) -> Result<Option<Row>> {
        let text = lines.text();
        let content = content(&text);
        self.saw_text |= !text.trim().is_empty();
        if let Some((_, error)) =
            self.doubtful_title.take_if(|(line, _)| lines.number() > *line + TITLE_LINES)
        {
            return Err(error);
        }
        if is_rule(content) || self.read_header(lines, &text)? {
            return Ok(None);
        }
        let is_lone_number =
            words(content).count() == 1 && content.contains(|digit: char| digit.is_ascii_digit());
        let row = match self.header.as_mut().filter(|_| !is_lone_number) {
            Some(header) => header.read_row(lines.bytes()).map_err(|problem| lines.error(problem)),
            None => self.read_bare(lines, content),
        };
        if matches!(row, Ok(None)) {
            return row;
        }
        self.ensure_no_doubt()?;
        let row = row?;
        if self.short.len() > 1 {
            return Err(self.short_line(lines));
        }
        self.promise = self.short.pop();
        Ok(row)
    }

    /// At the end of an input in which no line was a case: the one case, if it is broken over lines.
    pub fn finish(&mut self, lines: &Lines) -> Result<Option<[u64; 4]>> {
        if self.short.is_empty() {
            return self.doubtful_title.take().map_or(Ok(None), |(_, error)| Err(error));
        }
        self.ensure_no_doubt()?;
        match self.short[..] {
            [(_, n), (_, m), (_, x), (_, y)] if self.header.is_none() => Ok(Some([n, m, x, y])),
            _ => Err(self.short_line(lines)),
        }
    }

    fn ensure_no_doubt(&mut self) -> Result<()> {
        let title = self.doubtful_title.take().map(|(_, error)| error);
        title.or(self.doubtful_header.take()).map_or(Ok(()), Err)
    }

    /// Whether the line is about the columns.
    fn read_header(&mut self, lines: &Lines, text: &str) -> Result<bool> {
        if let Some(header) = Header::recognise(text).map_err(|problem| lines.error(problem))? {
            self.accept(header);
            return Ok(true);
        }
        let content = without_comment(text);
        let is_comment = words(content).next().is_none();
        if self.header.is_some() && is_comment
            || words(content).filter(|word| number::is_number(word)).count() > 1
        {
            return Ok(false);
        }
        let names = if is_comment { text } else { content };
        match Order::of(names) {
            Order::Stated(order::USUAL) if is_comment => {}
            Order::Stated(positions) => self.accept(Header::of_order(positions)),
            Order::Unmentioned => return Ok(false),
            Order::InProse if is_comment => terminal::note(
                &lines
                    .error(t!(
                        "this comment puts the names in another order, but cases are read as N M X Y\nFor another order, add a header such as: x y n m",
                        "这条注释里的顺序不是 N M X Y，但数据仍按 N M X Y 读取\n如果要换顺序，请加一行表头，例如：x y n m"
                    ))
                    .to_string(),
            ),
            Order::InProse | Order::Unclear => self.doubtful_header = Some(lines.error(unknown_order(names))),
        }
        Ok(true)
    }

    fn accept(&mut self, header: Header) {
        (self.header, self.doubtful_title, self.doubtful_header) = (Some(header), None, None);
    }

    fn read_bare(&mut self, lines: &Lines, content: &str) -> Result<Option<Row>> {
        if words(content).next().is_none() {
            return Ok(None);
        }
        let numbers = match encoding_problem(content) {
            Some(problem) => Err(problem),
            None if !content.contains(|sign: char| sign.is_numeric() || sign == '#') => {
                if has_four_names(content) {
                    self.doubtful_header = Some(lines.error(unknown_order(content)));
                }
                return Ok(None);
            }
            None => Numbers::read(content, number::coordinate).map_err(|problem| {
                if has_four_names(content) && !content.contains('#') {
                    unknown_order(content)
                } else {
                    not_a_case(&problem)
                }
            }),
        };
        let numbers = match numbers {
            Ok(numbers) => numbers,
            Err(problem) if self.header.is_none() && could_be_title(content) => {
                self.doubtful_title.get_or_insert((lines.number(), lines.error(problem)));
                return Ok(None);
            }
            Err(problem) => return Err(lines.error(problem)),
        };
        match numbers.all() {
            Some(&[n, m, x, y]) => Ok(Some(([n, m, x, y], numbers.notation))),
            Some(values) if self.short.len() + values.len() <= 4 => {
                self.short_notation.include(numbers.notation).map_err(|problem| lines.error(problem))?;
                self.short.extend(values.iter().map(|&value| (lines.number(), value)));
                Ok(None)
            }
            _ if self.short.len() > 1 => Err(self.short_line(lines)),
            _ => Err(lines.error(wrong_length(numbers.found))),
        }
    }

    /// Blames the first short line, or the second if the first could be a count.
    fn short_line(&self, lines: &Lines) -> Error {
        let mut groups = self.short.chunk_by(|a, b| a.0 == b.0);
        let first = groups.next().expect("a short line was seen");
        let blamed = groups.next().filter(|_| first.len() == 1).unwrap_or(first);
        lines.error_at(blamed[0].0, wrong_length(blamed.len()))
    }
}

/// A line of dashes, as under a header.
fn is_rule(text: &str) -> bool {
    ["--", "==", "──"].iter().any(|stroke| text.contains(stroke))
        && text.chars().all(|sign| "-=─+|: \t".contains(sign))
}

/// With three numbers and one other word, it is more likely a case with a slip in it.
fn could_be_title(text: &str) -> bool {
    words(text).filter(|word| number::is_number(word)).nth(2).is_none()
        || words(text).filter(|word| word.starts_with(char::is_alphabetic)).nth(1).is_some()
}

pub fn not_a_case(problem: &str) -> Complaint {
    if problem.contains('\n') {
        return problem.into();
    }
    tr!(
        "{problem}\nA case is four numbers, N M X Y. Start any other text with #.",
        "{problem}\n每组数据是四个整数 N M X Y。其他文字请以 # 开头。"
    )
}

pub fn wrong_length(found: usize) -> Complaint {
    tr!(
        "expected four numbers, N M X Y, but found {found}\nPut one case on each line. For a map use --map; for a list of closed cells, --points.",
        "需要四个整数 N M X Y，实际有 {found} 个\n每行写一组数据。地图请用 --map，障碍点列表请用 --points。"
    )
}

fn unknown_order(names: &str) -> Complaint {
    let remedy = match names.trim_start().starts_with('#') {
        true => t!("If it is only a remark, delete it.", "如果它只是备注，请删掉它。"),
        false => t!("If it is a title, start it with #.", "如果它是标题，请在前面加 #。"),
    };
    tr!(
        "{} looks like a header, but the order of its columns is unknown\nName them n, m (the target) and x, y (the horse). {remedy}",
        "{} 像是表头，但无法确定各列的顺序\n请把列命名为 n、m（终点）和 x、y（马）。{remedy}",
        quoted(names.trim())
    )
}

//! Naming a board, the same way for `count`, `show`, `paths`, `explain` and `play`.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use clap::ValueHint;
use guohezu::{Board, Point};

use super::problem_args::ProblemArg;
use crate::input::{self, Cases, Coordinates, Lines, argument};
use crate::problem::{Bounds, Format, Problem};
use crate::terminal::{self, Progress};

#[derive(clap::Args, Default)]
pub struct BoardArgs {
    #[arg(value_name = "N M X Y", allow_negative_numbers = true, group = "source", value_hint = ValueHint::Other, help = t!(
        "The target (N,M) and the horse (X,Y), or the target alone. With no board given, standard input is read",
        "终点 (N,M) 和马 (X,Y)，也可以只给终点。不给棋盘时，从标准输入读取"
    ))]
    numbers: Vec<String>,
    #[arg(short, long, value_name = "FILE", group = "source", help = t!(
        "Read N M X Y, or an input of --problem, from a file; - is standard input",
        "从文件读取 N M X Y，或 --problem 那道题的输入；- 表示标准输入"
    ))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "FILE", group = "source", help = t!(
        "Read rows of . (free) and # or * (closed), or a JSON matrix of 0 and 1",
        "读取由 .（可走）和 # 或 *（障碍）组成的地图，或 0/1 的 JSON 矩阵"
    ))]
    map: Option<PathBuf>,
    #[arg(long, value_name = "FILE", group = "source", help = t!(
        "Read H W K, then K closed cells, counted from 1",
        "读取 H W K，以及 K 个障碍点（行列从 1 开始）"
    ))]
    points: Option<PathBuf>,
    #[arg(long, value_name = "X,Y", value_parser = argument::point, allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Add a horse; may repeat", "增加一匹马，可重复使用"))]
    horse: Vec<Point>,
    #[arg(long, value_name = "X,Y", value_parser = argument::point, allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Close one point; may repeat", "增加一个障碍点，可重复使用"))]
    block: Vec<Point>,
    #[command(flatten)]
    problem: ProblemArg,
}

/// What the arguments name.
pub enum Given {
    Board(Board),
    Cases(Cases),
}

impl BoardArgs {
    /// `None` unless every word is digits.
    pub fn of_plain_numbers(words: &[OsString]) -> Option<Self> {
        let is_plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
        let numbers = words.iter().map(|word| word.to_str().filter(is_plain).map(String::from));
        Some(Self { numbers: numbers.collect::<Option<_>>()?, ..Self::default() })
    }

    pub fn source(&self) -> Result<Given> {
        let read = |path: &Path, read: fn(Lines) -> Result<Board>| {
            let _progress = (!is_typed(path)).then(|| Progress::spinner(t!("reading", "正在读取")));
            read(Lines::open(path)?)
        };
        let (id, format) = (self.problem().id, self.problem().format);
        let board = match (self.cases_path(), &self.map, &self.points) {
            (Some(path), _, _) if matches!(format, Format::Map { .. }) => read(path, input::read_map)?,
            (Some(path), _, _) if matches!(format, Format::List { .. }) => read(path, input::read_points)?,
            (None, _, _) if format != Format::Horse => fail!(
                "--problem {id} reads that judge's input, from -i FILE or standard input",
                "--problem {id} 要读那道题的输入：请用 -i 文件名，或者从标准输入读"
            ),
            (Some(path), _, _) => return Ok(Given::Cases(Cases::new(Lines::open(path)?))),
            (_, Some(path), _) => read(path, input::read_map)?,
            (_, _, Some(path)) => read(path, input::read_points)?,
            _ => self.board_from_numbers()?,
        };
        Ok(Given::Board(self.with_extras(board)?))
    }

    pub fn problem(&self) -> &'static Problem {
        self.problem.get()
    }

    fn cases_path(&self) -> Option<&Path> {
        let standard_input = self.names_no_source() || self.numbers == ["-"];
        self.input.as_deref().or(standard_input.then_some(Path::new("-")))
    }

    fn names_no_source(&self) -> bool {
        self.numbers.is_empty() && self.input.is_none() && self.map.is_none() && self.points.is_none()
    }

    pub fn has_blocks(&self) -> bool {
        !self.block.is_empty()
    }

    /// Whether cases will come from the keyboard.
    pub fn cases_are_typed(&self) -> bool {
        self.cases_path().is_some_and(is_typed)
    }

    fn board_from_numbers(&self) -> Result<Board> {
        let numbers = argument::numbers(&self.numbers).map_err(|problem| {
            let is_file = self.numbers.iter().any(|argument| Path::new(argument).is_file());
            let remedy = t!(
                "To read a file, put -i, --map or --points before it.",
                "要读取文件，请在文件名前加 -i、--map 或 --points。"
            );
            Error::msg(if is_file { format!("{problem}\n{remedy}") } else { problem })
        })?;
        match numbers.all() {
            Some(&[n, m]) => Ok(Board::new(Point::new(n, m))?),
            Some(&[n, m, x, y]) => Ok(Coordinates::from([n, m, x, y]).board()),
            _ => fail!(
                "expected four numbers, N M X Y, or two, N M, but found {}\nThe target comes first, then the horse: 6 6 3 3",
                "需要四个整数 N M X Y，或两个整数 N M，实际有 {} 个\n先写终点，再写马，例如：6 6 3 3",
                numbers.found
            ),
        }
    }

    #[inline(always)]
    pub fn with_extras(&self, mut board: Board) -> Result<Board> {
        self.horse.iter().try_for_each(|&horse| board.add_horse(horse))?;
        self.block.iter().try_for_each(|&block| board.add_block(block))?;
        Ok(board)
    }

    /// The one board of a command that takes no more.
    pub fn single(&self) -> Result<Board> {
        self.single_or(|cases| Err(cases.no_case()))
    }

    /// A person who names no board gets the sample; a script never does.
    pub fn single_or_sample(&self, is_for_a_person: bool) -> Result<Board> {
        if !self.names_no_source() {
            return self.single();
        }
        let sample = || {
            if !is_for_a_person || !self.horse.is_empty() || self.has_blocks() {
                fail!(
                    "no board given\nName one after the command, such as 6 6 3 3.",
                    "没有给出棋盘\n请在命令后面写上棋盘，例如 6 6 3 3。"
                );
            }
            let sample = Bounds::of(self.problem()).sample();
            terminal::note(&tr!(
                "no board given, so this is the sample, {sample}",
                "没有给出棋盘，下面是样例 {sample}"
            ));
            Ok(sample.board())
        };
        if self.cases_are_typed() { sample() } else { self.single_or(|_| sample()) }
    }

    /// As [`single`](Self::single), with `blank` to say what a blank input means.
    fn single_or(&self, blank: impl FnOnce(&Cases) -> Result<Board>) -> Result<Board> {
        let mut cases = match self.source()? {
            Given::Board(board) => return Ok(board),
            Given::Cases(cases) => cases,
        };
        let case = if self.cases_are_typed() {
            terminal::note(t!(
                "type N M X Y, such as 6 6 3 3, and press Enter",
                "请输入 N M X Y（例如 6 6 3 3），然后按回车"
            ));
            cases.next(&mut || Ok(()))?
        } else {
            cases.single(t!(
                "This command takes one board; only count takes several.",
                "这个命令只接受一个棋盘；只有 count 可以处理多组数据。"
            ))?
        };
        self.with_extras(case.map_or_else(|| blank(&cases), |case| Ok(case.board()))?)
    }
}

fn is_typed(path: &Path) -> bool {
    path == Path::new("-") && io::stdin().is_terminal()
}

/// Refuses a point that `flag` named beyond the target.
pub fn ensure_on_board(board: &Board, flag: &str, point: Point) -> Result<()> {
    if !board.window().contains(point) {
        fail!(
            "{flag}: {point} is beyond the target {}",
            "{flag}：{point} 超出了终点 {} 的范围",
            board.target()
        );
    }
    Ok(())
}

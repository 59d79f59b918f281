use std::ffi::OsString;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use guohezu::{Board, Error, Modulus};

use super::board_args::{BoardArgs, Given};
use super::help::examples;
use super::problem_args::ModulusArg;
use super::refusal::refusal;
use crate::input::Cases;
use crate::render::json;
use crate::terminal::{self, Console, Progress};

/// A board with no more steps than this is counted too soon to need a spinner or a flush.
const QUICK_STEPS: u64 = 200;
/// While counts are slow, answers wait no longer than this in the buffer.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("count 6 6 3 3", t!("the judge's sample: 6", "题目的样例，答案是 6")),
    ("count -i cases.txt --json", t!("one answer for each line of a file", "文件里每行一组数据，每组一个答案")),
    ("count 1000 1000 --horse 3,3 --horse 500,500 --block 7,0", t!("two horses and a block", "两匹马和一个障碍点")),
    ("count --map grid.txt --mod 1e9+7", t!("a map, under a modulus", "读取地图，答案取模")),
]))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    modulus: ModulusArg,
}

impl Args {
    /// `guohezu count` with numbers or nothing. One case is all start-up, and this spares it clap's part.
    pub fn without_flags(arguments: &[OsString]) -> Option<Self> {
        let [_, command, words @ ..] = arguments else { return None };
        let board = BoardArgs::of_plain_numbers(words).filter(|_| command == "count")?;
        Some(Self { board, modulus: ModulusArg::default() })
    }

    pub fn run(self, console: &mut Console) -> Result<()> {
        let modulus = self.modulus.or_that_of(self.board.problem())?;
        let mut counter = Counter { console, modulus, lists_blocks: self.board.has_blocks(), flushed: None };
        match self.board.source()? {
            Given::Board(board) => counter.answer(&board, |error| error),
            Given::Cases(cases) => self.answer_all(cases, counter),
        }
    }

    fn answer_all(&self, mut cases: Cases, mut counter: Counter) -> Result<()> {
        if self.board.cases_are_typed() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            terminal::note(&tr!(
                "type N M X Y on each line, such as 6 6 3 3; {end} ends",
                "请每行输入一组 N M X Y（例如 6 6 3 3）；按 {end} 结束"
            ));
        }
        let mut answered = false;
        while let Some(case) = cases.next(&mut || counter.console.flush())? {
            counter.answer(&self.board.with_extras(case.board())?, |error| cases.error(error))?;
            answered = true;
        }
        if answered { Ok(()) } else { Err(cases.no_case()) }
    }
}

struct Counter<'a> {
    console: &'a mut Console,
    modulus: Option<Modulus>,
    lists_blocks: bool,
    flushed: Option<Instant>,
}

impl Counter<'_> {
    /// `locate` adds the board's place to a refusal.
    #[inline]
    fn answer(&mut self, board: &Board, locate: impl FnOnce(anyhow::Error) -> anyhow::Error) -> Result<()> {
        let is_slow = board.target().x + board.target().y > QUICK_STEPS;
        if is_slow && self.flushed.is_none_or(|flushed| flushed.elapsed() > FLUSH_INTERVAL) {
            self.console.flush()?;
            self.flushed = Some(Instant::now());
        }
        let progress = is_slow.then(Progress::counting);
        let count = match &self.modulus {
            Some(modulus) => board.count_modulo(modulus).map(Into::into),
            None => board.count(),
        };
        let count = count.map_err(|error| locate(self.refusal(error)))?;
        let (mut buffer, long);
        let digits = match count.to_u64() {
            Some(small) => {
                buffer = itoa::Buffer::new();
                buffer.format(small)
            }
            None => {
                long = count.to_string();
                &long
            }
        };
        drop(progress);
        if self.console.json {
            self.console.json_line(&json::counted_listing(
                board,
                self.modulus.as_ref().map(Modulus::value),
                digits,
                self.lists_blocks.then(|| board.window()),
            ))?;
        } else {
            self.console.write_all(digits.as_bytes())?;
            self.console.write_all(b"\n")?;
        }
        Ok(())
    }

    fn refusal(&self, error: Error) -> anyhow::Error {
        let remedy = match self.modulus {
            None => t!(
                "Count under a modulus, such as --mod 1e9+7, or use a smaller board or fewer closed points.",
                "可以改为取模（例如 --mod 1e9+7），或者缩小棋盘、减少不能走的点。"
            ),
            Some(_) => t!(
                "Use a modulus whose primes are smaller, such as 1e9+7, or a smaller board or fewer closed points.",
                "可以换一个质因数较小的模数（例如 1e9+7），或者缩小棋盘、减少不能走的点。"
            ),
        };
        refusal(error, remedy)
    }
}

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Error, Result};
use clap::ValueHint;
use guohezu::{Count, Paths, Step};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::board_args::BoardArgs;
use super::help::examples;
use super::refusal::refusal;
use crate::input::argument;
use crate::render::json::Decimal;
use crate::render::words;
use crate::terminal::lang::counted;
use crate::terminal::{self, Console, Progress};

const DEFAULT_LIMIT: u64 = 20;
/// Longer numbers are abridged in messages.
const DIGITS: usize = 130;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("paths 6 6 3 3", t!("the sample's six paths", "样例的 6 条路径")),
    ("paths 200 200 3 3 --nth 1e100", t!("one path, by its place in dictionary order", "按字典序取出一条路径")),
    ("paths 20 20 4 0 --random 5 --seed 1", t!("five at random, the same five each time", "随机抽 5 条，每次结果相同")),
]))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "K", group = "which", value_parser = argument::any_number, allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!("List the first K paths; the default is 20", "列出前 K 条路径，默认 20 条"))]
    limit: Option<u64>,
    #[arg(long, group = "which", help = t!("List every path", "列出所有路径"))]
    all: bool,
    #[arg(long, value_name = "K", group = "which", value_parser = argument::count, allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!("Print path number K, from 1 and of any size", "输出第 K 条路径；K 从 1 开始，可以非常大"))]
    nth: Option<Count>,
    #[arg(long, value_name = "K", group = "which", value_parser = argument::any_number, allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!("Draw K paths, uniformly and with replacement", "等概率地随机抽取 K 条路径（可能重复）"))]
    random: Option<u64>,
    #[arg(long, value_name = "S", value_parser = argument::any_number, allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Make --random repeatable", "随机种子，让 --random 的结果可以重现"))]
    seed: Option<u64>,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if self.seed.is_some() && self.random.is_none() {
            fail!("--seed has no effect without --random", "--seed 需要和 --random 一起使用");
        }
        let board = self.board.single()?;
        let progress = Progress::counting();
        let paths = Paths::new(&board).map_err(|error| {
            refusal(error, t!(
                "Paths are read from a table of the whole board, so use a smaller one. For their number, use count.",
                "列出路径需要整个棋盘的递推表，请缩小棋盘。只要条数的话，请用 count。"
            ))
        })?;
        drop(progress);
        let no_path = || words::no_path(&board);
        if let Some(rank) = &self.nth {
            let Some(path) = paths.nth(rank) else {
                let total = words::abridged(paths.total(), DIGITS);
                return Err(Error::msg(match paths.total().is_zero() {
                    true => no_path(),
                    false => tr!(
                        "--nth: this board's paths are numbered from 1 to {total}",
                        "--nth：这个棋盘的路径编号是 1 到 {total}"
                    ),
                }));
            };
            write_path(console, rank, &path)?;
        } else if let Some(draws) = self.random {
            let mut rng = self.generator()?;
            for _ in 0..draws {
                let (rank, path) =
                    paths.sample(|bytes| rng.fill_bytes(bytes)).ok_or_else(|| Error::msg(no_path()))?;
                write_path(console, rank, &path)?;
            }
        } else if paths.total().is_zero() {
            terminal::note(&no_path());
        } else {
            self.list(console, &paths)?;
        }
        Ok(())
    }

    fn list(&self, console: &mut Console, paths: &Paths) -> io::Result<()> {
        let limit = if self.all { u64::MAX } else { self.limit.unwrap_or(DEFAULT_LIMIT) };
        (1..=limit).zip(paths.iter()).try_for_each(|(index, path)| write_path(console, index, &path))?;
        if !self.all && self.limit.is_none() && *paths.total() > limit.into() {
            console.note(&tr!(
                "these are the first {limit} of {}; see more with --limit, --all or --nth",
                "这是前 {limit} 条，一共有 {}；用 --limit、--all 或 --nth 查看更多",
                counted(words::abridged(paths.total(), DIGITS), "path", "条路径")
            ))?;
        }
        Ok(())
    }

    fn generator(&self) -> Result<ChaCha8Rng> {
        if let Some(seed) = self.seed {
            return Ok(ChaCha8Rng::seed_from_u64(seed));
        }
        let mut seed = [0; 32];
        if let Err(error) = getrandom::fill(&mut seed) {
            fail!(
                "the system gave no random seed ({error}); use --seed",
                "无法从系统取得随机种子（{error}）；请使用 --seed"
            );
        }
        Ok(ChaCha8Rng::from_seed(seed))
    }
}

fn write_path(console: &mut Console, index: impl Display, path: &[Step]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<I> {
        index: I,
        steps: String,
    }
    let steps = words::spelled(path);
    if console.json {
        console.json_line(&Line { index: Decimal(index), steps })
    } else {
        writeln!(console, "{steps}")
    }
}

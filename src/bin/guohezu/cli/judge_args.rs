//! The flags that `check`, `mark`, `gen` and `audit` share.

use anyhow::Result;
use clap::ValueHint;

use super::problem_args::{ModulusArg, ProblemArg};
use crate::input::argument;
use crate::problem::{Bounds, Need, Promises};

#[derive(clap::Args)]
pub struct BoundsArgs {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    modulus: ModulusArg,
    #[arg(long, value_name = "K", value_parser = argument::any_number, allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!(
        "The longest side; for p1002 it is 20, or 15 on some judges, and may go up to 2000",
        "边长的上限；p1002 默认 20，有些题库是 15，最大可以到 2000"
    ))]
    max: Option<u64>,
    #[arg(long, help = t!(
        "Include inputs with a closed start, which Luogu promises not to use",
        "包括起点是控制点的数据（洛谷保证不出现）"
    ))]
    strict: bool,
    #[arg(long, value_name = "PROMISES", value_delimiter = ',', hide_possible_values = true, help = t!(
        "What the judge promises of the horse: on-board, not-target, or both with a comma",
        "题目对马的保证：on-board（在棋盘内）、not-target（不在终点），可用逗号连写"
    ))]
    promise: Vec<Promise>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Promise {
    OnBoard,
    NotTarget,
}

impl BoundsArgs {
    pub fn bounds(&self) -> Result<Bounds> {
        let own = Bounds::of(self.problem.get());
        let (id, least, most) = (own.problem.id, *own.problem.sides.start(), own.problem.largest_max());
        let Some(max) =
            self.max.map_or(Ok(own.max), i32::try_from).ok().filter(|max| (least..=most).contains(max))
        else {
            fail!(
                "--max: for {id}, it must be from {least} to {most}",
                "--max：{id} 的上限只能在 {least} 到 {most} 之间"
            );
        };
        if !self.promise.is_empty() && !own.has(Need::Horse) {
            fail!("--promise is about the horse, and {id} has none", "--promise 说的是马，而 {id} 里没有马");
        }
        let promises = Promises {
            on_board: self.promise.contains(&Promise::OnBoard),
            not_target: self.promise.contains(&Promise::NotTarget),
        };
        let modulus = self.modulus.or_that_of(own.problem)?.map(|modulus| modulus.value());
        Ok(Bounds { max, strict: own.strict || self.strict, promises, modulus, ..own })
    }
}

#[derive(clap::Args)]
pub struct SeedArgs {
    #[arg(long, value_name = "S", default_value = "0", hide_default_value = true, value_parser = argument::any_number,
        allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Choose other cases; the default is 0", "随机种子，用来换一批数据；默认 0"))]
    pub seed: u64,
}

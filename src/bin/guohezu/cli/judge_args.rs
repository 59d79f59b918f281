//! The flags that `check`, `mark`, `gen` and `audit` share.

use clap::ValueHint;

use crate::input::argument;
use crate::problem::{Bounds, MAX_SIDE, Promises};

#[derive(clap::Args)]
pub struct BoundsArgs {
    #[arg(long, value_name = "K", value_parser = argument::within(1..=MAX_SIDE as u64), allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!(
        "The largest N, M, X and Y; the default is 20, and some judges use 15",
        "N、M、X、Y 的上限；默认 20，有些题库是 15"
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
    pub fn bounds(&self) -> Bounds {
        let promises = Promises {
            on_board: self.promise.contains(&Promise::OnBoard),
            not_target: self.promise.contains(&Promise::NotTarget),
        };
        Bounds { promises, max: self.max.map_or(MAX_SIDE, |max| max as i32), strict: self.strict }
    }
}

#[derive(clap::Args)]
pub struct SeedArgs {
    #[arg(long, value_name = "S", default_value = "0", hide_default_value = true, value_parser = argument::any_number,
        allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Choose other cases; the default is 0", "随机种子，用来换一批数据；默认 0"))]
    pub seed: u64,
}

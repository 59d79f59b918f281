use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;

use super::help::examples;
use super::judge_args::{BoundsArgs, SeedArgs};
use crate::data::{coverage, folder};
use crate::input::argument;
use crate::render::data_report;
use crate::terminal::Console;

const DEFAULT_CASES: usize = 10;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("gen data", t!("data/1.in to data/10.out", "生成 data/1.in 到 data/10.out")),
    ("gen data --cases 20 --max 15 --seed 7", t!("twenty cases for a judge whose limit is 15", "为上限是 15 的题目生成 20 组数据")),
]))]
pub struct Args {
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath, help = t!(
        "The folder to write in; no file in it is overwritten",
        "存放数据的文件夹；不会覆盖已有的文件"
    ))]
    folder: PathBuf,
    #[arg(long, value_name = "K", value_parser = argument::within(1..=176_400), allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!("How many cases; the default is 10", "数据的组数，默认 10"))]
    cases: Option<u64>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    bounds: BoundsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (bounds, asked) = (self.bounds.bounds(), self.cases.map(|cases| cases as usize));
        let cases = coverage::choose(bounds, asked.unwrap_or(DEFAULT_CASES), self.seed.seed);
        if asked.is_some_and(|asked| asked > cases.len()) {
            fail!(
                "--cases: only {} different inputs lie within these bounds",
                "--cases：这个范围内只有 {} 组不同的输入",
                cases.len()
            );
        }
        folder::write(&self.folder, &cases)?;
        Ok(data_report::generated(console, &self.folder, &cases, &coverage::gaps(&cases, bounds))?)
    }
}

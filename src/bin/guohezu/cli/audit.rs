use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;

use super::Outcome;
use super::help::examples;
use super::judge_args::BoundsArgs;
use crate::data::{coverage, folder};
use crate::problem::Case;
use crate::render::data_report;
use crate::terminal::Console;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("audit data", t!("verify the answers and look for gaps", "核对答案，查找漏洞")),
    ("audit data --max 15", t!("for a judge whose limit is 15", "题目的数据上限是 15")),
]))]
pub struct Args {
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath, help = t!(
        "A folder of NAME.in files, each beside its NAME.out or NAME.ans",
        "存放数据的文件夹：每个 NAME.in 对应一个 NAME.out 或 NAME.ans"
    ))]
    folder: PathBuf,
    #[command(flatten)]
    bounds: BoundsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<Outcome> {
        let bounds = self.bounds.bounds();
        let tests = folder::read(&self.folder, bounds)?;
        let sound: Vec<Case> = tests.iter().filter_map(|test| test.case.as_ref().ok().copied()).collect();
        Outcome::fault_if(sound.len() < tests.len()).reported(data_report::audited(
            console,
            &tests,
            &coverage::gaps(&sound, bounds),
        ))
    }
}

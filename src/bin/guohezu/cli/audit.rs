use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;

use super::Outcome;
use super::help::examples;
use super::judge_args::BoundsArgs;
use crate::data::{self, coverage};
use crate::problem::Case;
use crate::render::data_report;
use crate::terminal::Console;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("audit data", t!("verify the answers and look for gaps", "核对答案，查找漏洞")),
    ("audit zu.zip", t!("the same for a zip", "检查 zip 里的数据")),
    ("audit data --max 15", t!("for a judge whose limit is 15", "题目的数据上限是 15")),
]))]
pub struct Args {
    #[arg(value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath, help = t!(
        "NAME.in files, each beside its NAME.out or NAME.ans; or a package for Luogu, Hydro or LemonLime",
        "测试数据：每个 NAME.in 对应一个 NAME.out 或 NAME.ans；也可以是洛谷、Hydro、LemonLime 的数据包"
    ))]
    data: PathBuf,
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other, help = t!(
        "Of several tasks, the one in the folder of this name",
        "有多道题的数据时，只检查这个名字的文件夹"
    ))]
    task: Option<String>,
    #[command(flatten)]
    bounds: BoundsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<Outcome> {
        let bounds = self.bounds.bounds()?;
        let (tests, warnings) = data::review(&self.data, self.task.as_deref(), bounds)?;
        let sound: Vec<Case> =
            tests.iter().filter(|test| test.defect().is_none()).filter_map(|test| test.case).collect();
        Outcome::fault_if(sound.len() < tests.len()).reported(data_report::audited(
            console,
            &tests,
            &warnings,
            &coverage::gaps(&sound, bounds),
            bounds,
        ))
    }
}

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::ValueHint;

use super::help::examples;
use super::judge_args::{BoundsArgs, SeedArgs};
use crate::data::{self, Judge, Layout, coverage};
use crate::input::argument;
use crate::problem::Problem;
use crate::render::data_report;
use crate::terminal::{Console, quoted};

pub const DEFAULT_CASES: usize = 10;
const LONGEST_NAME: usize = 64;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("gen data", t!("data/1.in to data/10.out", "生成 data/1.in 到 data/10.out")),
    ("gen zu.zip", t!("a zip to upload to Luogu", "生成可以直接上传到洛谷的 zip")),
    ("gen zu.zip --judge hydro --file-io zu", t!("a problem to import into Hydro, with file I/O", "生成可以导入 Hydro 的题目包，使用文件读写")),
    ("gen contest --judge lemon --name zu", t!("a contest that LemonLime opens: contest/zu.cdf", "生成 LemonLime 可以打开的比赛：contest/zu.cdf")),
    ("gen data --cases 20 --max 15 --seed 7", t!("twenty cases for a judge whose limit is 15", "为上限是 15 的题目生成 20 组数据")),
    ("gen data --problem dp-h", t!("full-size data for AtCoder DP H", "为 AtCoder DP H 生成满规模的数据")),
]))]
pub struct Args {
    #[arg(value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath, help = t!(
        "The folder to write in, or NAME.zip; no file is overwritten",
        "存放数据的文件夹，或 NAME.zip；不会覆盖已有的文件"
    ))]
    destination: PathBuf,
    #[arg(long, value_name = "K", value_parser = argument::within(1..=176_400), allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!("How many cases; the default is 10", "数据的组数，默认 10"))]
    cases: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = plain_name, value_hint = ValueHint::Other, help = t!(
        "Write NAME1.in, NAME1.out and so on; also the name of the task",
        "文件名用 NAME1.in、NAME1.out 等；也用作题目的英文名"
    ))]
    name: Option<String>,
    #[arg(long, ignore_case = true, hide_possible_values = true, help = t!(
        "Lay the files out for luogu, hydro (also for HUSTOJ) or lemon (LemonLime)",
        "按评测系统的要求打包：luogu（洛谷）、hydro（HUSTOJ 也用它）或 lemon（LemonLime）"
    ))]
    judge: Option<Judge>,
    #[arg(long, value_name = "SECONDS", value_parser = argument::seconds, allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("The judge's time limit; by default the problem's", "写入配置的时间限制（秒），默认按题目"))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = argument::within(1..=1 << 20), allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("The judge's memory limit; by default the problem's", "写入配置的内存限制（MB），默认按题目"))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "NAME", value_parser = plain_name, value_hint = ValueHint::Other, help = t!(
        "Have the judge give solutions NAME.in, and read NAME.out",
        "让评测系统使用文件读写：读 NAME.in，写 NAME.out"
    ))]
    file_io: Option<String>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    bounds: BoundsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (bounds, asked) = (self.bounds.bounds()?, self.cases.map(|cases| cases as usize));
        let layout = self.layout(bounds.problem)?;
        let cases = coverage::choose(bounds, asked.unwrap_or(DEFAULT_CASES), self.seed.seed);
        if asked.is_some_and(|asked| asked > cases.len()) {
            fail!(
                "--cases: only {} different inputs can be made within these bounds",
                "--cases：这个范围内只能生成 {} 组不同的输入",
                cases.len()
            );
        }
        data::write(&self.destination, &layout, &cases)?;
        let gaps = coverage::gaps(&cases, bounds);
        Ok(data_report::generated(console, &self.destination, &layout, &cases, &gaps, bounds)?)
    }

    fn layout(&self, problem: &'static Problem) -> Result<Layout> {
        let layout = Layout {
            problem,
            judge: self.judge,
            name: self.name.clone(),
            time_limit: self.time_limit.unwrap_or(Duration::from_secs(problem.seconds)),
            memory_limit_mb: self.memory_limit.unwrap_or(problem.megabytes),
            file_io: self.file_io.clone(),
        };
        if self.judge.is_none()
            && (self.time_limit.is_some() || self.memory_limit.is_some() || self.file_io.is_some())
        {
            fail!(
                "limits and --file-io go into a judge's configuration\nAdd --judge luogu, hydro or lemon.",
                "时间限制、内存限制和 --file-io 要写进评测系统的配置\n请加上 --judge luogu、hydro 或 lemon。"
            );
        }
        if self.judge == Some(Judge::Luogu) && self.file_io.is_some() {
            fail!(
                "--file-io: Luogu's configuration has no place for file I/O",
                "--file-io：洛谷的配置文件不能设置文件读写"
            );
        }
        let is_for_upload =
            self.judge.map_or_else(|| data::is_zip(&self.destination), |judge| judge != Judge::Lemon);
        if is_for_upload && !data::has_one_number(&layout.test_name(1)) {
            fail!(
                "--name: an online judge would misread {}.in, which has more than one number in it",
                "--name：{}.in 里不止一段数字，在线评测系统会认错",
                layout.test_name(1)
            );
        }
        Ok(layout)
    }
}

/// A name that is safe in a path on every system.
fn plain_name(argument: &str) -> Result<String, String> {
    let name = argument.strip_suffix(".in").or(argument.strip_suffix(".out")).unwrap_or(argument);
    let is_plain = name.chars().all(|character| character.is_alphanumeric() || "_-".contains(character));
    if !is_plain || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(tr!(
            "{} is not a name of 1 to {LONGEST_NAME} letters, digits, _ and -, such as zu",
            "{} 不能用作名字；请用 1 到 {LONGEST_NAME} 个字母、数字、_ 或 -，例如 zu",
            quoted(argument)
        ));
    }
    Ok(name.into())
}

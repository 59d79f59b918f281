use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use clap::ValueHint;

use super::Outcome;
use super::help::examples;
use super::judge_args::{BoundsArgs, SeedArgs};
use crate::diagnosis::investigation::{Findings, investigate};
use crate::input::argument;
use crate::program::{Program, Runner};
use crate::render::check_report;
use crate::terminal::{Console, quoted};

#[derive(clap::Args)]
#[command(
    override_usage = "guohezu check [OPTIONS] -- <PROGRAM> [ARG]...",
    after_help = examples(&[
        ("check -- ./a.out", t!("a compiled program", "编译好的程序")),
        ("check -- python3 sol.py", t!("a script", "Python 程序")),
        ("check --file-io zu -- ./zu", t!("a program that reads zu.in and writes zu.out", "用 freopen 读 zu.in、写 zu.out 的程序")),
    ])
)]
pub struct Args {
    #[arg(required = true, value_name = "PROGRAM", value_hint = ValueHint::AnyPath, help = t!(
        "The solution and its arguments. It runs with your rights: this is no sandbox",
        "要测试的程序及其参数。它以你的权限运行，没有沙箱保护"
    ))]
    program: Vec<OsString>,
    #[arg(long, help = t!("Run every input, not a few hundred chosen ones", "测试全部输入，而不是挑选出的几百组"))]
    all: bool,
    #[arg(long, value_name = "SECONDS", default_value = "1", hide_default_value = true, value_parser = argument::seconds,
        allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("The time for each run; the default is 1", "每次运行的时间限制（秒），默认 1"))]
    time_limit: Duration,
    #[arg(long, value_name = "NAME", value_parser = file_stem, value_hint = ValueHint::Other, help = t!(
        "Run in a temporary folder with NAME.in, and read NAME.out",
        "在临时文件夹里运行，输入放在 NAME.in，从 NAME.out 读取输出"
    ))]
    file_io: Option<String>,
    #[arg(long, value_name = "J", value_parser = argument::within(1..=128), allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("How many runs at once; the default is one for each core", "同时运行几份；默认等于 CPU 核数"))]
    jobs: Option<u64>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    bounds: BoundsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<Outcome> {
        let runner = Runner {
            program: Program::new(self.program, self.file_io)?,
            time_limit: self.time_limit,
            jobs: self.jobs.map_or_else(Runner::cores, |jobs| jobs as usize),
        };
        let findings = investigate(&runner, self.bounds.bounds(), self.seed.seed, self.all)?;
        Outcome::fault_if(findings.counterexample.is_some()).reported(report(console, findings, &runner))
    }
}

fn report(console: &mut Console, findings: Findings, runner: &Runner) -> Result<()> {
    if console.json {
        console.json_line(&check_report::json(&findings))?;
    } else {
        check_report::write(console, &findings, runner)?;
    }
    if let Some(run) = findings.closed_start_failure {
        console.note(&tr!(
                "it fails when the horse closes the start: {} should give 0\nLuogu promises no such input. To include them, add --strict.",
                "起点是控制点时程序会出错：{} 的答案应该是 0\n洛谷保证没有这种数据。要测试它们，请加 --strict。",
                run.case
            ))?;
    }
    Ok(())
}

fn file_stem(argument: &str) -> Result<String, String> {
    let stem = argument.strip_suffix(".in").or(argument.strip_suffix(".out")).unwrap_or(argument);
    if stem.is_empty() || stem.contains(['/', '\\', ':']) {
        return Err(tr!(
            "{} is not a plain name; for zu.in and zu.out, give zu",
            "{} 不是单纯的文件名；读写 zu.in 和 zu.out 的程序请写 zu",
            quoted(argument)
        ));
    }
    Ok(stem.into())
}

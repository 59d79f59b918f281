use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::{ValueEnum, ValueHint};

use super::Outcome;
use super::help::examples;
use super::judge_args::{BoundsArgs, SeedArgs};
use super::saved_input;
use crate::check::{Checker, Reveal, Settings, Solution};
use crate::data;
use crate::input::argument;
use crate::program::{BuildOptions, Language, Runner, Source, supervised};
use crate::render::{check_report, data_report, watch};
use crate::terminal::{Console, FullScreen, Progress, quoted};

const REPAIR_TIME: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(
    override_usage = "guohezu check [OPTIONS] <SOURCE>\n       guohezu check [OPTIONS] -- <PROGRAM> [ARG]...",
    after_help = examples(&[
        ("check sol.cpp", t!("build it, test it, and point at the line", "编译、对拍，指出错在哪一行")),
        ("check --watch sol.cpp", t!("check every save, with hints on request", "每次保存都检查，按 h 看提示")),
        ("check sol.py -v", t!("the long report", "详细报告")),
        ("check grid.cpp --problem dp-h", t!("a solution of AtCoder DP H", "检查 AtCoder DP H 的程序")),
        ("check zu.cpp --data data", t!("score it on existing tests too", "同时用现成的数据评分")),
        ("check -- ./a.out", t!("a program in any language", "任何语言编译好的程序")),
    ])
)]
pub struct Args {
    #[arg(required = true, value_name = "PROGRAM", value_hint = ValueHint::AnyPath, help = t!(
        "A source (.cpp .c .py .java .pas), or a program and its arguments. It runs with your rights: this is no sandbox",
        "源文件（.cpp .c .py .java .pas），或者程序及其参数。它以你的权限运行，没有沙箱保护"
    ))]
    program: Vec<OsString>,
    #[arg(long, help = t!(
        "Check again on every save, and give hints a step at a time", "每次保存都重新检查，一步一步给提示"
    ))]
    pub watch: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "watch", value_hint = ValueHint::FilePath, help = t!(
        "Write the failing input, whole", "把出错的那组输入完整地写入文件"
    ))]
    pub save_input: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<Outcome> {
        let solution = Solution::from_words(self.program)?;
        let reveal = self.settings.reveal()?;
        let mut settings = self.settings.settings(REPAIR_TIME)?;
        if let Some(path) = &self.settings.data {
            let tests = settings.tests.insert(data::read(path, settings.bounds)?);
            data_report::note_defects(console, tests)?;
        }
        if self.watch {
            watch::run(source_to_watch(&solution, console)?, settings, reveal, console.palette)?;
            return Ok(Outcome::Done);
        }
        if let Some(path) = &self.save_input {
            saved_input::ensure_replaceable(path, settings.bounds)?;
        }
        let mut report = supervised(|| {
            Checker::new(settings).check(&solution, &Progress::spinner(t!("checking", "正在检查")))
        })?;
        report.reveal = reveal;
        let saved = self
            .save_input
            .as_ref()
            .zip(report.counterexample())
            .map(|(path, run)| saved_input::write(path, run.case));
        report.saved_input = self.save_input.filter(|_| matches!(saved, Some(Ok(()))));
        let printed = check_report::print(console, &report, self.settings.verbose);
        saved.transpose()?;
        Outcome::fault_if(!report.passed()).reported(printed)
    }
}

fn source_to_watch<'a>(solution: &'a Solution, console: &Console) -> Result<&'a Path> {
    let path = match solution {
        Solution::Source(path) => path,
        // A script that can be run by itself is a source all the same.
        Solution::Program(words) if words.len() == 1 && Language::of(words[0].as_ref()).is_some() => {
            Path::new(&words[0])
        }
        Solution::Program(_) => fail!(
            "--watch takes one source: a .cpp, .c, .py, .java or .pas file",
            "--watch 后面要跟一个源文件：.cpp、.c、.py、.java 或 .pas"
        ),
    };
    if console.json {
        fail!("--watch has no JSON", "--watch 不能输出 JSON");
    }
    if !FullScreen::is_available() {
        fail!(
            "--watch needs a terminal\nFor one report, leave it out.",
            "--watch 需要在终端里运行\n只要一份报告的话，请去掉它。"
        );
    }
    // A wrong name is refused at once. Only later may the file go missing for a while.
    Source::read(path).map(|_| path)
}

// The flags that `check` and `mark` share. A doc comment would become their help.
#[derive(clap::Args)]
pub struct SettingsArgs {
    #[arg(short, long, help = t!("The long report", "输出详细报告"))]
    pub verbose: bool,
    #[arg(long, value_name = "STEP", hide_possible_values = true, help = t!(
        "How much to show: input (the failing one), line (also where and why) or fix (also the change); else GUOHEZU_REVEAL, else fix",
        "提示到哪一步：input（出错的输入）、line（加上哪一行、为什么）或 fix（加上改法）；默认看 GUOHEZU_REVEAL，再默认 fix"
    ))]
    reveal: Option<Reveal>,
    #[arg(long, value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath, help = t!(
        "Score on these tests", "用这些测试数据评分"
    ))]
    pub data: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = argument::seconds,
        allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("The time for each run; by default the problem's, 1 for p1002", "每次运行的时间限制（秒）；默认按题目，p1002 是 1"))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = argument::within(1..=1 << 20), allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!(
        "The memory for each run; by default the problem's for a source, and none for a program",
        "每次运行的内存限制（MB）；源文件默认按题目，程序默认不限"
    ))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_none, allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!(
        "The seconds of work to spend on a repair; 30 for check, 10 for mark, and 0 is none",
        "寻找改法大约最多用多少秒；check 默认 30，mark 默认 10，0 表示不找"
    ))]
    repair_time: Option<Duration>,
    #[arg(long, value_name = "PATH", value_hint = ValueHint::ExecutablePath, help = t!(
        "The compiler or interpreter; else CXX or CC, else the PATH, else an IDE's",
        "编译器或解释器；默认依次找 CXX 或 CC、PATH、IDE 自带的"
    ))]
    compiler: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = standard, value_hint = ValueHint::Other, help = t!(
        "The language standard, such as c++14; by default, whichever builds it",
        "语言标准，例如 c++14；默认用能通过编译的那个"
    ))]
    std: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = file_stem, value_hint = ValueHint::Other, help = t!(
        "Require it to read NAME.in and write NAME.out; in a source, these are found by themselves",
        "要求程序读 NAME.in、写 NAME.out；源文件里的文件读写会自动识别"
    ))]
    file_io: Option<String>,
    #[arg(long, help = t!("Run every small input, not only the chosen ones", "测试全部小规模的输入，而不只是挑选出的那些"))]
    all: bool,
    #[arg(long, value_name = "J", value_parser = argument::within(1..=128), allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("How many runs at once; the default is one for each core", "同时运行几份；默认等于 CPU 核数"))]
    jobs: Option<u64>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    bounds: BoundsArgs,
}

impl SettingsArgs {
    pub fn reveal(&self) -> Result<Reveal> {
        let variable = std::env::var_os("GUOHEZU_REVEAL").unwrap_or_default();
        match (self.reveal, variable.to_string_lossy().trim()) {
            (Some(step), _) => Ok(step),
            (None, "") => Ok(Reveal::Fix),
            // A slip in it must not give the answers away.
            (None, name) => Reveal::from_str(name, true).or_else(|_| {
                fail!(
                    "GUOHEZU_REVEAL: {} is not one of input, line, fix",
                    "GUOHEZU_REVEAL：不能是 {}，可选的值有 input、line、fix",
                    quoted(name)
                )
            }),
        }
    }

    pub fn settings(&self, default_repair_time: Duration) -> Result<Settings> {
        let bounds = self.bounds.bounds()?;
        Ok(Settings {
            bounds,
            seed: self.seed.seed,
            every_case: self.all,
            time_limit: self.time_limit.unwrap_or(Duration::from_secs(bounds.problem.seconds)),
            memory_limit: self.memory_limit.map(|megabytes| megabytes << 20),
            jobs: self.jobs.map_or_else(Runner::cores, |jobs| jobs as usize),
            file_io: self.file_io.clone(),
            build: BuildOptions {
                compiler: self.compiler.clone(),
                standard: self.std.clone(),
                expects_many: false,
            },
            repair_time: self.repair_time.unwrap_or(default_repair_time),
            tests: None,
        })
    }
}

fn seconds_or_none(argument: &str) -> Result<Duration, String> {
    if argument.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { argument::seconds(argument) }
}

fn standard(argument: &str) -> Result<String, String> {
    let name = argument.trim_start_matches("-std=").to_ascii_lowercase();
    let year = ["c++", "gnu++", "gnu", "c"].iter().find_map(|family| name.strip_prefix(family));
    if year.is_some_and(|year| matches!(year.as_bytes(), [b'0'..=b'9', b'0'..=b'9' | b'a'..=b'z'])) {
        return Ok(name);
    }
    Err(tr!(
        "{} is not a standard such as c++14 or c11",
        "{} 不是语言标准；应该写成 c++14、c11 这样",
        quoted(argument)
    ))
}

pub fn file_stem(argument: &str) -> Result<String, String> {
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

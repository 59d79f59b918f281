//! The command line: one file for each command.

mod audit;
mod board_args;
mod check;
mod count;
mod diagnose;
mod explain;
mod generate;
mod help;
mod judge_args;
mod manual;
mod mark;
mod mistakes;
mod outcome;
mod paths;
mod play;
mod problem_args;
mod refusal;
mod saved_input;
mod show;
mod usage;

use std::ffi::OsString;

use anyhow::Result;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

pub use self::outcome::Outcome;
use crate::terminal::lang::Lang;
use crate::terminal::{Console, FullScreen};

#[derive(Parser)]
#[command(
    version,
    bin_name = "guohezu",
    about = t!(
        "Count a pawn's paths past a horse (NOIP 2002, Luogu P1002), see why, and find out what is wrong with a solution",
        "过河卒（NOIP 2002，洛谷 P1002）：数出卒避开马的路径，看懂递推，找出程序错在哪里"
    ),
    after_help = help::examples(&[
        ("sol.cpp", t!("check every save, with hints on request", "每次保存都检查，按 h 看提示")),
        ("check sol.cpp", t!("find the line that is wrong", "找出程序错在哪一行")),
        ("count 6 6 3 3", t!("the answer for target (6,6), horse (3,3)", "终点 (6,6)、马在 (3,3) 时的答案")),
        ("show --grid", t!("the sample, with the count at every point", "画出样例，标上每个点的路径数")),
        ("explain 8 6 0 4", t!("a short lesson on this board", "用这个棋盘讲解递推")),
        ("mark class", t!("mark a folder of sources", "批改一个文件夹里的所有程序")),
    ])
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, display_order = 100, help = t!("Print JSON, one object a line", "输出 JSON，每行一个对象"))]
    json: bool,
    // The next two take effect in `apply_early_flags`.
    #[arg(long, global = true, display_order = 101, value_name = "WHEN", hide_possible_values = true, help = t!(
        "Use colour: auto (the default), always or never",
        "是否使用颜色：auto（默认）、always 或 never"
    ))]
    color: Option<ColorChoice>,
    #[arg(long, global = true, display_order = 102, hide_possible_values = true, help = t!(
        "The language: en or zh (中文); else GUOHEZU_LANG, else the system's",
        "语言：zh 或 en (English)；默认看 GUOHEZU_LANG，再看系统语言"
    ))]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
// Defining only the command that is used keeps start-up short.
#[command(defer = true)]
enum Command {
    #[command(about = t!("Test a solution, and point at the line that is wrong", "对拍：检查你的程序，指出错在哪一行"))]
    Check(check::Args),
    #[command(about = t!("Print the number of paths, exactly or under a modulus", "输出路径条数（精确值或取模）"))]
    Count(count::Args),
    #[command(about = t!("Draw the board, in text or as SVG", "画出棋盘（文本或 SVG）"))]
    Show(show::Args),
    #[command(about = t!("Mark a whole class from a folder or zip of sources", "批改全班的程序（文件夹或 zip）"))]
    Mark(mark::Args),
    #[command(about = t!("Explain the count with this board's own numbers", "用这个棋盘上的数讲解答案的由来"))]
    Explain(explain::Args),
    #[command(about = t!("Move the horse and watch the table fill, full screen", "全屏演示：移动马，看递推表一步步填出来"))]
    Play(play::Args),
    #[command(about = t!("List the paths, pick one by number, or draw at random", "列出路径、取第 K 条或随机抽取"))]
    Paths(paths::Args),
    #[command(about = t!("List the known mistakes, or explain one", "列出常见错误，或讲解其中一种"))]
    Mistakes(mistakes::Args),
    #[command(about = t!("Name the mistake behind one wrong answer or table", "根据一个错误答案或递推表判断错因"))]
    Diagnose(diagnose::Args),
    #[command(about = t!("Write test data that exposes every known mistake", "生成能卡掉所有已知错误的测试数据"))]
    Gen(generate::Args),
    #[command(about = t!("Verify test data and list the mistakes it lets through", "检查测试数据，列出它卡不掉的错误"))]
    Audit(audit::Args),
    #[command(about = t!("Print a shell's completion script", "输出 shell 的补全脚本"))]
    Completions(manual::CompletionArgs),
    #[command(about = t!("Print the manual page", "输出 man 手册页"))]
    Man,
}

/// Applies `--lang` and `--color` before parsing, since help and usage errors obey them too.
pub fn apply_early_flags(arguments: &[OsString]) {
    last_value(arguments, "--lang").unwrap_or_else(Lang::from_environment).select();
    match last_value(arguments, "--color") {
        Some(ColorChoice::Always) => anstream::ColorChoice::Always.write_global(),
        Some(ColorChoice::Never) => anstream::ColorChoice::Never.write_global(),
        _ => {}
    }
}

fn last_value<T: ValueEnum>(arguments: &[OsString], flag: &str) -> Option<T> {
    let ours = arguments.split(|argument| argument == "--").next()?;
    let value =
        (0..ours.len()).rev().find_map(|index| match ours[index].to_str()?.strip_prefix(flag)? {
            "" => ours.get(index + 1)?.to_str(),
            joined => joined.strip_prefix('='),
        })?;
    T::from_str(value, false).ok()
}

fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let mut matches = Cli::command().args_override_self(true).try_get_matches_from(arguments)?;
    Cli::from_arg_matches_mut(&mut matches)
}

pub fn run(mut arguments: Vec<OsString>, console: &mut Console) -> Result<Outcome> {
    if let Some(args) = count::Args::without_flags(&arguments) {
        return Outcome::Done.reported(args.run(console));
    }
    let mut parsed = parse(&arguments);
    // As when a file is dropped on the program.
    let is_bare_source = parsed.as_ref().is_err_and(usage::has_source_for_command);
    if is_bare_source {
        arguments.insert(1, "check".into());
        parsed = parse(&arguments);
    }
    let cli = match parsed {
        Ok(cli) => cli,
        Err(error) => return Outcome::Done.reported(usage::answer(&error, &arguments, console)),
    };
    console.json = cli.json;
    match cli.command {
        Command::Count(args) => Outcome::Done.reported(args.run(console)),
        Command::Show(args) => Outcome::Done.reported(args.run(console)),
        Command::Explain(args) => Outcome::Done.reported(args.run(console)),
        Command::Paths(args) => Outcome::Done.reported(args.run(console)),
        Command::Check(mut args) => {
            args.watch |=
                is_bare_source && !cli.json && args.save_input.is_none() && FullScreen::is_available();
            args.run(console)
        }
        Command::Diagnose(args) => args.run(console),
        Command::Gen(args) => Outcome::Done.reported(args.run(console)),
        Command::Mark(args) => Outcome::Done.reported(args.run(console)),
        Command::Mistakes(args) => Outcome::Done.reported(args.run(console)),
        Command::Play(args) => Outcome::Done.reported(args.run(console)),
        Command::Audit(args) => args.run(console),
        Command::Completions(args) => Outcome::Done.reported(args.run(console)),
        Command::Man => Outcome::Done.reported(manual::man_page(console)),
    }
}

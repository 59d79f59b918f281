//! What clap could not parse, in the user's language and with the user's text escaped.

use std::error::Error as _;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::help;
use crate::input::{normalised, number};
use crate::program::{Language, quoted_path};
use crate::terminal::lang::list;
use crate::terminal::{Console, path_name, quoted};

/// Prints the help or version that was asked for, or gives the error.
pub fn answer(error: &clap::Error, arguments: &[OsString], console: &mut Console) -> Result<()> {
    let mut command = help::command();
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        let shown = command.try_get_matches_from(arguments).err();
        let text = shown.as_ref().unwrap_or(error).render();
        let text = if console.palette.coloured { text.ansi().to_string() } else { text.to_string() };
        return Ok(console.write_all(text.as_bytes())?);
    }
    if matches!(
        error.kind(),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand
    ) {
        let _ = writeln!(anstream::stderr(), "{}", command.render_help().ansi());
        fail!("no command given; try: guohezu show --grid", "缺少命令；可以试试：guohezu show --grid");
    }
    let subcommand = arguments.iter().skip(1).find_map(|argument| command.find_subcommand(argument));
    let name = subcommand.map(clap::Command::get_name).filter(|&name| name != "help");
    let (problem, name) = (problem(error, name), name.map(|name| format!(" {name}")).unwrap_or_default());
    fail!("{problem}\nSee: guohezu{name} --help", "{problem}\n用法见：guohezu{name} --help")
}

/// Whether the name of a source stands where that of a command should.
pub fn has_source_for_command(error: &clap::Error) -> bool {
    let Some(ContextValue::String(name)) = error.get(ContextKind::InvalidSubcommand) else { return false };
    Language::of(Path::new(name)).is_some() && !Path::new(name).is_dir()
}

fn problem(error: &clap::Error, subcommand: Option<&str>) -> String {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.as_str()],
        Some(ContextValue::Strings(several)) => several.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    };
    let joined = |kind| list(context(kind), 10);
    let suggestion = |kind| match context(kind).last() {
        Some(similar) => tr!("; did you mean {similar}?", "；你是不是想输入 {similar}？"),
        None => String::new(),
    };
    let (argument, value) = (joined(ContextKind::InvalidArg), joined(ContextKind::InvalidValue));
    let starts_with_digit =
        |text: &str| normalised(text.as_bytes()).starts_with(|first: char| first.is_ascii_digit());
    match error.kind() {
        ErrorKind::InvalidSubcommand => match joined(ContextKind::InvalidSubcommand) {
            name if Path::new(&name).is_dir() || name.to_ascii_lowercase().ends_with(".zip") => tr!(
                "give one source, or mark all that are in there: guohezu mark {}",
                "请给一个源文件；要批改里面所有的程序，请用：guohezu mark {}",
                quoted_path(name.as_ref())
            ),
            name if Path::new(&name).is_file() => tr!(
                "{} is no command, nor a .cpp, .c, .py, .java or .pas file",
                "{} 既不是命令，也不是 .cpp、.c、.py、.java 或 .pas 文件",
                path_name(&name)
            ),
            name if starts_with_digit(&name) => tr!(
                "a command comes before the numbers, as in: guohezu count 6 6 3 3",
                "数字前面要先写命令，例如：guohezu count 6 6 3 3"
            ),
            name => {
                let similar = suggestion(ContextKind::SuggestedSubcommand);
                tr!("unknown command {}{similar}", "没有 {} 这个命令{similar}", quoted(&name))
            }
        },
        ErrorKind::UnknownArgument if argument.strip_prefix('-').is_some_and(starts_with_digit) => {
            number::negative(&argument)
        }
        ErrorKind::UnknownArgument => {
            let hint = match (argument.as_str(), subcommand) {
                ("--mod", Some(_)) => tr!(
                    "; only count, show and explain take a modulus",
                    "；只有 count、show 和 explain 可以取模"
                ),
                (_, Some("check")) if context(ContextKind::SuggestedArg).is_empty() => tr!(
                    "; put -- before the program and its own options",
                    "；请在程序和它自己的选项前面加上 --"
                ),
                _ => suggestion(ContextKind::SuggestedArg),
            };
            tr!("unexpected argument {}{hint}", "无法识别的参数 {}{hint}", quoted(&argument))
        }
        ErrorKind::InvalidValue if value.is_empty() => tr!("{argument} needs a value", "{argument} 缺少取值"),
        ErrorKind::InvalidValue => tr!(
            "{argument}: {} is not one of {}",
            "{argument}：不能是 {}，可选的值有 {}",
            quoted(&value),
            joined(ContextKind::ValidValue)
        ),
        ErrorKind::ValueValidation => {
            let problem = error.source().map(ToString::to_string).unwrap_or_default();
            tr!("{argument}: {problem}", "{argument}：{problem}")
        }
        ErrorKind::TooManyValues => tr!("{argument} takes no value", "{argument} 不需要取值"),
        ErrorKind::ArgumentConflict => tr!(
            "{argument} cannot be used with {}",
            "{argument} 不能和 {} 同时使用",
            joined(ContextKind::PriorArg)
        ),
        ErrorKind::MissingRequiredArgument => tr!("missing {argument}", "缺少 {argument}"),
        ErrorKind::InvalidUtf8 => tr!("an argument is not valid UTF-8", "有一个参数不是有效的 UTF-8 文本"),
        kind => tr!("bad arguments: {kind}", "参数有误：{kind}"),
    }
}

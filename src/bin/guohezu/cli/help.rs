//! Help in either language.

use clap::builder::StyledStr;
use clap::builder::styling::Style;
use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::terminal::lang::Lang;
use crate::terminal::{self, wrap};

const HEADING: Style = Style::new().bold().underline();
const MAX_WIDTH: usize = 100;
/// No less than the column at which clap starts an option's help.
const HELP_COLUMN: usize = 32;

/// Each example's arguments, under its purpose.
pub fn examples(examples: &[(&str, &str)]) -> StyledStr {
    let mut text = format!("{HEADING}{}{HEADING:#}", t!("Examples:", "示例："));
    let width = examples.iter().map(|(arguments, _)| arguments.len()).max().unwrap_or(0);
    for (arguments, purpose) in examples {
        text += &match width <= 24 {
            true => format!("\n  guohezu {arguments:width$}  # {purpose}"),
            false => format!("\n  # {purpose}\n  guohezu {arguments}"),
        };
    }
    text.into()
}

/// The command line as help shows it. Parsing does without this, which keeps start-up short.
pub fn command() -> Command {
    let mut command = Cli::command().max_term_width(MAX_WIDTH);
    if Lang::current() == Lang::En {
        return command;
    }
    command.build();
    in_chinese(command, terminal::width().unwrap_or(MAX_WIDTH).min(MAX_WIDTH))
}

/// Translates the words that clap adds, and breaks the lines, since clap breaks only at spaces.
fn in_chinese(command: Command, width: usize) -> Command {
    let wrapped = |text: Option<&StyledStr>, width: usize| {
        wrap(&text.map(ToString::to_string).unwrap_or_default(), width.max(20)).join("\n")
    };
    let argument = |argument: Arg| {
        let help = match argument.get_id().as_str() {
            "help" => "显示帮助".into(),
            "version" => "显示版本".into(),
            _ => wrapped(argument.get_help(), width.saturating_sub(HELP_COLUMN)),
        };
        let heading = if argument.is_positional() { "参数" } else { "选项" };
        argument.help(help).help_heading(heading)
    };
    let about = match command.get_name() {
        "help" => "显示帮助，或某个命令的帮助".into(),
        _ => wrapped(command.get_about(), width),
    };
    command
        .about(about)
        .help_template(format!(
            "{{about-with-newline}}\n{HEADING}用法:{HEADING:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading("命令")
        .mut_args(argument)
        .mut_subcommands(|subcommand| in_chinese(subcommand, width))
}

//! Completion scripts and the manual page, both made from the clap definitions.
//!
//! Each is written to a buffer first, because the generators panic when a write fails.

use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use crate::terminal::Console;
use crate::terminal::lang::Lang;

#[derive(clap::Args)]
#[command(after_help = super::help::examples(&[
    ("completions bash > ~/.local/share/bash-completion/completions/guohezu", t!("for bash", "用于 bash")),
    ("completions powershell | Out-String | Invoke-Expression", t!("for PowerShell; add it to $PROFILE", "用于 PowerShell，可以写进 $PROFILE")),
]))]
pub struct CompletionArgs {
    #[arg(hide_possible_values = true, help = t!(
        "bash, zsh, fish, powershell or elvish",
        "bash、zsh、fish、powershell 或 elvish"
    ))]
    shell: Shell,
}

impl CompletionArgs {
    pub fn run(self, console: &mut Console) -> Result<()> {
        // The scripts are those of `completions/`, whatever the locale.
        let language = Lang::current();
        Lang::En.select();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "guohezu", &mut script);
        language.select();
        // With two colons, zsh offers no flag after the first number.
        let script = String::from_utf8_lossy(&script).replace("'*::numbers", "'*:numbers");
        Ok(console.write_all(offering_files(script, self.shell).as_bytes())?)
    }
}

/// clap's bash script offers flags for every word of a command. With no offer, bash offers files by itself.
fn offering_files(mut script: String, shell: Shell) -> String {
    const ALWAYS: &str = "COMPREPLY=( $(compgen -W \"${opts}\" -- \"${cur}\") )\n            return 0";
    const FIRST_WORD: &str = " || ${COMP_CWORD} -eq 2";
    let mut command = Cli::command();
    command.build();
    let takes_a_path = |command: &&clap::Command| {
        let paths = [ValueHint::AnyPath, ValueHint::FilePath, ValueHint::DirPath];
        shell == Shell::Bash && command.get_positionals().any(|word| paths.contains(&word.get_value_hint()))
    };
    for name in command.get_subcommands().filter(takes_a_path).map(clap::Command::get_name) {
        let (before, rest) =
            script.split_at(script.find(&format!("guohezu__subcmd__{name})\n")).unwrap_or(script.len()));
        script = before.to_owned() + &rest.replacen(FIRST_WORD, "", 1).replacen(ALWAYS, "return 0", 1);
    }
    script
}

/// One page for all the commands.
pub fn man_page(console: &mut Console) -> Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let whole = Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    write_examples(&mut page, &command)?;
    for subcommand in command.get_subcommands() {
        let own = subcommand.clone().mut_args(|argument| {
            let shared = argument.is_global_set() || argument.get_id() == "help";
            argument.hide(shared)
        });
        let (part, mut sections) = (Man::new(own), Vec::new());
        part.render_synopsis_section(&mut sections)?;
        writeln!(sections, ".PP")?;
        part.render_description_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        writeln!(page, ".SH \"GUOHEZU {}\"", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&sections).lines().filter(|line| !line.starts_with(".SH")) {
            writeln!(page, "{line}")?;
        }
        write_examples(&mut page, subcommand)?;
    }
    writeln!(
        page,
        ".SH \"EXIT STATUS\"\n{}",
        t!(
            "0: done. 1: check, diagnose or audit found a fault. 2: bad arguments or input, a limit, or a failed read or write.",
            "0：完成。1：check、diagnose 或 audit 发现了问题。2：参数或输入有误、超过上限，或读写失败。"
        )
    )?;
    Ok(console.write_all(&page)?)
}

fn write_examples(page: &mut Vec<u8>, command: &clap::Command) -> std::io::Result<()> {
    let Some(examples) = command.get_after_help() else { return Ok(()) };
    // No-fill mode keeps one example to a line.
    writeln!(page, ".PP\n.nf\n{}\n.fi", examples.to_string().replace('-', r"\-"))
}

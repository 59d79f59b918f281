//! The command-line tool. Each module uses only those above it: see `docs/architecture.md`.

#[macro_use]
mod terminal;

mod input;

mod problem;

mod program;

mod diagnosis;

mod syntax;

mod reading;

mod trace;

mod repair;

mod conclusion;

mod data;

mod check;

mod class;

mod render;

mod cli;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::cli::Outcome;
use crate::program::Interrupted;
use crate::terminal::Console;

const COULD_NOT_RUN: u8 = 2;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    cli::apply_early_flags(&arguments);
    let mut console = Console::new();
    let ran = cli::run(arguments, &mut console);
    // The answers above a bad line go out before its error.
    let flushed = console.flush();
    ExitCode::from(match ran.and_then(|outcome| outcome.reported(flushed)) {
        Ok(Outcome::Done) => 0,
        Ok(Outcome::FaultFound) => 1,
        Err(error) if error.is::<Interrupted>() => Interrupted::EXIT_CODE,
        Err(error) => {
            report(&error);
            terminal::hold_own_window();
            COULD_NOT_RUN
        }
    })
}

fn report(error: &anyhow::Error) {
    // Every other failure of the system becomes a message where it happens.
    terminal::error(&match error.downcast_ref::<io::Error>() {
        Some(error) => tr!("cannot write the output: {}", "无法写出结果：{}", terminal::cause(error)),
        None => error.to_string(),
    });
}

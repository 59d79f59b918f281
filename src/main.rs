#[macro_use]
mod lang;

mod cli;
mod input;
mod judge;
mod refusal;
mod render;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::terminal::Console;

#[derive(Clone, Copy)]
enum Exit {
    Done = 0,
    FaultFound = 1,
    CouldNotRun = 2,
    Interrupted = judge::Interrupted::EXIT_CODE as isize,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    cli::apply_early_flags(&arguments);
    let mut console = Console::new();
    let ran = cli::run(arguments, &mut console);
    // The answers above a bad line go out before its error.
    let flushed = console.flush();
    let finding = if console.fault_found { Exit::FaultFound } else { Exit::Done };
    let exit = match ran.and(flushed.map_err(Into::into)) {
        Ok(()) => finding,
        Err(error) => report(&error).unwrap_or(finding),
    };
    ExitCode::from(exit as u8)
}

/// Prints `error` and gives its exit code, or `None` if the reader merely closed the pipe.
fn report(error: &anyhow::Error) -> Option<Exit> {
    if error.is::<judge::Interrupted>() {
        return Some(Exit::Interrupted);
    }
    // Every other failure of the system becomes a message where it happens.
    match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return None,
        Some(error) => {
            terminal::error(&tr!("cannot write the output: {}", "无法写出结果：{}", terminal::cause(error)));
        }
        None => terminal::error(&error.to_string()),
    }
    Some(Exit::CouldNotRun)
}

//! The warnings of GCC and Clang that can stand behind a failure.

use std::process::Command;

use anyhow::Result;

use super::site::Site;
use super::{Order, Toolchain, c_family, headers};
use crate::program::Stream;

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub line: usize,
    pub kind: WarningKind,
    /// In the compiler's words, not yet escaped.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WarningKind {
    AssignmentInTest,
    IdleComma,
    NumberForAddress,
    EmptyIf,
    MaybeUnset,
}

/// As GCC says each, and then Clang.
const WORDS: [(WarningKind, [&str; 2]); 5] = [
    (WarningKind::AssignmentInTest, ["assignment used as truth value", "assignment as a condition"]),
    (WarningKind::IdleComma, ["operand of comma operator has no effect", "expression result unused"]),
    (WarningKind::NumberForAddress, ["*', but argument", "*' but the argument has type"]),
    (WarningKind::EmptyIf, ["empty body in an 'if'", "if statement has empty body"]),
    (WarningKind::MaybeUnset, ["used uninitialized", "uninitialized when"]),
];

/// A build of their own, since a judge's hides them. Only an optimiser sees a variable that is never set.
pub fn of(toolchain: &Toolchain, order: Order) -> Result<Vec<Warning>> {
    let (site, name) = (Site::new(&toolchain.compiler)?, c_family::file_name(order.source.language));
    site.write(name, &order.source.text)?;
    let mut command = Command::new(&site.compiler);
    command.args(["-O1", "-S", "-DONLINE_JUDGE", "-Wall", "-Wempty-body", name]);
    command.args(order.standard.map(|standard| format!("-std={standard}")));
    command.args(headers::only_those_used(&site, &order.source.text)?);
    let log = site.run_for(Stream::Errors, &command)?.unwrap_or_default();
    Ok(log.lines().filter_map(|line| read(line, name)).collect())
}

fn read(said: &str, name: &str) -> Option<Warning> {
    let (place, words) = said.split_once(": warning: ")?;
    let message = words.split(" [-W").next()?;
    let &(kind, _) =
        WORDS.iter().find(|(_, spellings)| spellings.iter().any(|words| message.contains(words)))?;
    // `%d` for a `long long *` is another matter.
    let has_an_address =
        kind == WarningKind::NumberForAddress && (message.ends_with("*'") || message.ends_with("*'}"));
    (!has_an_address).then_some(Warning {
        line: c_family::own_line(place, name)?,
        kind,
        message: message.into(),
    })
}

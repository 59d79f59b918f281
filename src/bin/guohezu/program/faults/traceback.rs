//! The tracebacks of Python, Java and Pascal.

use super::{Cause, Sighting, number_after};
use crate::program::{Ending, Run};

fn errors_of_crash(run: &Run) -> Option<&str> {
    matches!(run.ending, Ending::Crashed(_)).then_some(&run.errors)
}

fn exception(line: &str) -> Cause {
    let (name, message) = line.split_once(": ").unwrap_or((line, ""));
    let name = name.rsplit('.').next().unwrap_or(name).trim();
    Cause::Exception { name: name.into(), message: message.trim().into() }
}

pub fn python(run: &Run) -> Option<Sighting> {
    let (_, traceback) = errors_of_crash(run)?.rsplit_once("Traceback (most recent call last):")?;
    let line = traceback.lines().rev().find_map(|frame| number_after(frame, "main.py\", line "));
    Some((line, exception(traceback.lines().find(|line| !line.is_empty() && !line.starts_with(' '))?)))
}

pub fn java(run: &Run) -> Option<Sighting> {
    let errors = errors_of_crash(run)?;
    // A failure in a static initialiser is wrapped in another.
    let (_, trace) =
        errors.rsplit_once("Caused by: ").or(errors.split_once("Exception in thread \"main\" "))?;
    let is_own =
        |frame: &&str| !["at java.", "at jdk.", "at sun."].iter().any(|library| frame.contains(library));
    let line = trace.lines().filter(is_own).find_map(|frame| number_after(frame, ".java:"));
    Some((line, exception(trace.lines().next()?)))
}

/// As `gz_indices.pas` reports it.
fn stray_index(errors: &str) -> Option<Cause> {
    let report = &errors[errors.rfind("stray index ")?..];
    let [index, first, last] = ["index ", " from ", " to "].map(|marker| number_after(report, marker));
    Some(Cause::Subrange { index: index?, first: first?, last: last? })
}

pub fn pascal(run: &Run) -> Option<Sighting> {
    // Free Pascal writes its trace to standard output.
    let trace = [errors_of_crash(run)?, &run.output].into_iter().find(|text| text.contains(" at $"))?;
    let named = [("ERangeError", 201), ("EIntOverflow", 215), ("EDivByZero", 200), ("EStackOverflow", 202)];
    let by_name = || named.iter().find(|(name, _)| trace.contains(name)).map(|&(_, code)| code);
    let cause = match number_after::<u32>(trace, "Runtime error ").or_else(by_name)? {
        200 => Cause::DivisionByZero,
        201 => stray_index(&run.errors).unwrap_or(Cause::OutOfRange),
        202 => Cause::StackOverflow,
        215 => Cause::SignedOverflow("integer".into()),
        216 => Cause::WildPointer { in_scanf: false },
        code => Cause::Exception { name: format!("Runtime error {code}"), message: String::new() },
    };
    let line = trace
        .lines()
        .filter(|frame| frame.contains("main.pas"))
        .find_map(|frame| number_after(frame, "line "));
    Some((line, cause))
}

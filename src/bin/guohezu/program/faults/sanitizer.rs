//! The reports of a sanitized C or C++ program.

use super::{Cause, Sighting, number_after};
use crate::program::{Ending, Exit, Run};

/// SIGILL, SIGTRAP and Windows' illegal instruction.
const TRAPS: [Exit; 3] = [Exit::Signal(4), Exit::Signal(5), Exit::Code(0xC000_001D_u32 as i32)];

pub fn read(run: &Run) -> Vec<Sighting> {
    let mut sightings: Vec<Sighting> = run.errors.lines().filter_map(undefined_behaviour).collect();
    // The crash that ends the run is most often the last of those again.
    if let Some(crash) = crash(run).filter(|_| !sightings.iter().any(|(_, cause)| ends_trust(cause))) {
        sightings.push(crash);
    }
    // After a stray index, an overflow may be only the sum of garbage.
    let mut is_trusted = true;
    sightings.retain(|(_, cause)| {
        let is_kept = is_trusted || matches!(cause, Cause::Index { index: -3..100, .. });
        is_trusted &= !ends_trust(cause);
        is_kept
    });
    sightings
}

fn ends_trust(cause: &Cause) -> bool {
    !matches!(cause, Cause::SignedOverflow(_))
}

fn own_line(text: &str) -> Option<usize> {
    number_after(text, "main.cpp:").or_else(|| number_after(text, "main.c:"))
}

fn undefined_behaviour(line: &str) -> Option<Sighting> {
    let (place, words) = line.split_once(": runtime error: ")?;
    let cause = if words.contains("out of bounds for type") {
        match number_after::<i128>(words, "index ") {
            // An unsigned -1 is still what the pupil thinks of as -1.
            Some(index) => Cause::Index { index: signed(index), length: number_after(words, "[") },
            None => Cause::OutOfBounds,
        }
    } else if words.contains("cannot be represented in type") {
        Cause::SignedOverflow(words.split('\'').nth(1).unwrap_or("int").replace("long int", "long"))
    } else if words.contains("division by zero") {
        Cause::DivisionByZero
    } else if words.contains("end of a value-returning function") {
        Cause::MissingReturn
    } else {
        Cause::Other(words.into())
    };
    Some((own_line(place), cause))
}

fn signed(index: i128) -> i64 {
    u32::try_from(index).map_or(index as i64, |index| (index as i32).into())
}

fn crash(run: &Run) -> Option<Sighting> {
    let report = run.errors.split_once("ERROR: AddressSanitizer: ").map(|(_, report)| report);
    // The first stack is where it happened; later ones say where memory was allocated.
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let frames = report.unwrap_or_default().lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let frames = frames.collect::<Vec<_>>().join("\n");
    // The debug library folds its message, even within a phrase.
    let library =
        run.errors.split_once("Error: attempt to").map(|(_, words)| words.split_whitespace().take(30));
    let library = library.map(|words| words.collect::<Vec<_>>().join(" ")).unwrap_or_default();
    let kind =
        report.and_then(|report| report.trim_start_matches("attempting ").split([' ', ':', '\n']).next());
    let cause = match kind {
        _ if let Some(index) = number_after::<i128>(&library, "out-of-bounds index ") => {
            Cause::Index { index: signed(index), length: number_after(&library, "only holds ") }
        }
        _ if let Some((_, thrown)) = run.errors.split_once("after throwing an instance of '") => {
            let message = thrown.split_once("what():").and_then(|(_, what)| what.lines().next());
            match thrown.split('\'').next()? {
                "std::out_of_range" => Cause::OutOfBounds,
                name => {
                    Cause::Exception { name: name.into(), message: message.unwrap_or_default().trim().into() }
                }
            }
        }
        _ if library.contains("empty container") => Cause::Empty,
        _ if library.contains("iterator") => Cause::BadIterator,
        _ if !library.is_empty() => Cause::Other(format!("attempt to {}", library.split('.').next()?)),
        Some("stack-overflow") => Cause::StackOverflow,
        Some(kind) if kind.contains("buffer-overflow") || kind.contains("buffer-underflow") => {
            Cause::OutOfBounds
        }
        Some("SEGV" | "BUS") => Cause::WildPointer { in_scanf: frames.contains("scanf") },
        Some("FPE") => Cause::DivisionByZero,
        // These say more of the sanitizer's limits than of the program.
        Some("failed" | "out" | "allocator" | "requested" | "hard") => return None,
        Some("ABRT") => Cause::Abort,
        Some("double-free") => Cause::DoubleFree,
        Some("free" | "bad-free") => Cause::BadFree,
        Some(kind) if kind.contains("use-after") => Cause::Dangling,
        Some(kind) if kind.ends_with("param-overlap") => Cause::Overlap,
        Some("negative-size-param" | "container-overflow" | "unknown-crash") => Cause::OutOfBounds,
        Some(kind) => Cause::Other(kind.into()),
        None if TRAPS.iter().any(|&trap| run.ending == Ending::Crashed(trap)) => Cause::OutOfBounds,
        None => return None,
    };
    // The top frame of an endless recursion is wherever the stack happened to end.
    let line = match cause {
        Cause::StackOverflow => frames.lines().filter_map(own_line).take(5).last(),
        _ => own_line(&frames),
    };
    Some((line, cause))
}

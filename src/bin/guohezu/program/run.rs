//! What one run of a solution showed.

use std::time::Duration;

use super::Exit;
use super::source::encoding_of;
use crate::problem::{Case, without_ignored_ending};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(Exit),
    TimedOut,
    Flooded(Stream),
    OutOfMemory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stream {
    Output,
    Errors,
}

impl Stream {
    /// Judges ignore standard error, so it gets more room.
    pub fn most_bytes(self) -> u64 {
        match self {
            Self::Output => 1 << 20,
            Self::Errors => 16 << 20,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub case: Case,
    pub expected: u64,
    pub ending: Ending,
    /// All of it, but for the ending that Luogu ignores.
    pub output: String,
    pub errors: String,
    /// Without the waits for a core.
    pub elapsed: Duration,
    /// The files that it wrote unasked.
    pub files: Vec<String>,
}

impl Run {
    pub fn new(case: Case, ending: Ending, output: &[u8], errors: &[u8]) -> Self {
        let text = |bytes| {
            let bytes = without_ignored_ending(bytes);
            encoding_of(bytes).decode_without_bom_handling(bytes).0.into_owned()
        };
        let (output, errors) = (text(output), text(errors));
        Self {
            case,
            expected: case.answer(),
            ending,
            output,
            errors,
            elapsed: Duration::ZERO,
            files: Vec::new(),
        }
    }

    pub fn passed(&self) -> bool {
        self.ending == Ending::Finished && self.output == self.expected.to_string()
    }

    /// Whether it had to be stopped.
    pub fn ran_away(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Flooded(_) | Ending::OutOfMemory)
    }

    pub fn verdict(&self) -> &'static str {
        match self.ending {
            _ if self.passed() => "AC",
            Ending::Finished => "WA",
            Ending::Crashed(_) => "RE",
            Ending::TimedOut => "TLE",
            Ending::Flooded(_) => "OLE",
            Ending::OutOfMemory => "MLE",
        }
    }
}

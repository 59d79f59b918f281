//! What one run of a solution showed.

use std::time::Duration;

use super::Exit;
use super::source::encoding_of;
use crate::problem::{Case, without_ignored_ending};

/// A crash that has first filled this much, as an endless recursion does, takes as long as fifty ordinary runs.
const HEAVY_MEMORY: u64 = 64 << 20;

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
    /// As [`Case::answer`] gives it.
    pub expected: u64,
    pub ending: Ending,
    /// All of it, but for the ending that Luogu ignores.
    pub output: String,
    pub errors: String,
    /// Without the waits for a core.
    pub elapsed: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// The files that it wrote unasked.
    pub files: Vec<String>,
    /// Whether it made the output file, if the judge asks for one.
    pub made_output_file: Option<bool>,
}

impl Run {
    /// Three runs that had to be stopped, or eight heavy crashes.
    pub(super) const MOST_STRAIN: usize = 24;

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
            memory: 0,
            files: Vec::new(),
            made_output_file: None,
        }
    }

    pub fn passed(&self) -> bool {
        self.ending == Ending::Finished
            && match self.expected {
                u64::MAX => *self.output == *self.case.exact_answer(),
                expected => self.output == expected.to_string(),
            }
    }

    /// Whether it had to be stopped.
    pub fn ran_away(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Flooded(_) | Ending::OutOfMemory)
    }

    /// What it counts towards the end of a batch. Only failures that are slow to come count.
    pub fn strain(&self) -> usize {
        match self.ending {
            _ if self.ran_away() => Self::MOST_STRAIN / 3,
            Ending::Crashed(_) if self.memory >= HEAVY_MEMORY => Self::MOST_STRAIN / 8,
            _ => 0,
        }
    }

    /// After how many of `runs` no more are worth the wait, if it comes to that.
    pub fn enough_after<'a>(runs: impl IntoIterator<Item = &'a Self>) -> Option<usize> {
        let mut strain = 0;
        let last = runs.into_iter().position(|run| {
            strain += run.strain();
            strain >= Self::MOST_STRAIN
        });
        last.map(|last| last + 1)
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

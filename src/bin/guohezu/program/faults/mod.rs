//! What a sanitizer or a traceback caught in the act.

mod sanitizer;
mod traceback;

use super::{Language, Run};
use crate::problem::Case;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: Option<usize>,
    pub case: Case,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// An index outside an array or vector, of this length if that is known.
    Index {
        index: i64,
        length: Option<u64>,
    },
    /// An index outside a Pascal array, which need not start at 0.
    Subrange {
        index: i64,
        first: i64,
        last: i64,
    },
    /// Outside some array, by an index that is not known.
    OutOfBounds,
    /// Pascal's range error: a stray index, or a count too large for its variable.
    OutOfRange,
    /// An address in no array at all.
    WildPointer {
        in_scanf: bool,
    },
    /// In the type of this name.
    SignedOverflow(String),
    StackOverflow,
    DivisionByZero,
    MissingReturn,
    DoubleFree,
    /// Of memory that was never allocated.
    BadFree,
    /// A use of memory that was freed, or of a variable whose block has ended.
    Dangling,
    /// A copy between ranges that overlap.
    Overlap,
    /// An element of an empty container.
    Empty,
    /// An iterator that is at the end, or no longer valid.
    BadIterator,
    /// By `abort` or a failed `assert`.
    Abort,
    /// Such as `IndexError` or `InputMismatchException`, with its own words.
    Exception {
        name: String,
        message: String,
    },
    /// In the sanitizer's own words.
    Other(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    OutOfBounds,
    Overflow,
    Exception,
    Other,
}

impl Fault {
    pub fn all_in(run: &Run, language: Language) -> Vec<Self> {
        let found = match language {
            Language::Cpp | Language::C => sanitizer::read(run),
            Language::Python => traceback::python(run).into_iter().collect(),
            Language::Java => traceback::java(run).into_iter().collect(),
            Language::Pascal => traceback::pascal(run).into_iter().collect(),
        };
        found.into_iter().map(|(line, cause)| Self { line, case: run.case, cause }).collect()
    }

    /// Each different fault on its smallest case, in the order of their lines.
    pub fn distinct(faults: &[Self]) -> Vec<&Self> {
        let mut distinct: Vec<&Self> = faults.iter().collect();
        distinct.sort_by_key(|fault| (fault.identity(), fault.case));
        distinct.dedup_by_key(|fault| fault.identity());
        distinct.sort_by_key(|fault| (fault.line.is_none(), fault.line, fault.case));
        distinct
    }

    pub fn kind(&self) -> FaultKind {
        match self.cause {
            Cause::Index { .. } | Cause::OutOfBounds => FaultKind::OutOfBounds,
            Cause::SignedOverflow(_) => FaultKind::Overflow,
            Cause::Exception { .. } | Cause::OutOfRange | Cause::Subrange { .. } => FaultKind::Exception,
            _ => FaultKind::Other,
        }
    }

    /// Whether it is a death that a sanitized build can bring about in a sound program.
    pub(super) fn may_be_sanitizers_own(&self) -> bool {
        matches!(self.cause, Cause::WildPointer { in_scanf: false } | Cause::StackOverflow | Cause::BadFree)
    }

    /// Equal for faults that one correction would cure.
    pub fn identity(&self) -> (Option<usize>, FaultKind, bool) {
        (
            self.line,
            self.kind(),
            matches!(self.cause, Cause::Index { index: ..0, .. } | Cause::Subrange { index: ..=0, .. }),
        )
    }
}

/// A line of the source, if one is known, and what happened there.
type Sighting = (Option<usize>, Cause);

/// The whole number that follows the first `marker` in `text`.
fn number_after<T: std::str::FromStr>(text: &str, marker: &str) -> Option<T> {
    let rest = text.split_once(marker)?.1;
    rest.split(|next: char| !next.is_ascii_digit() && next != '-').next()?.parse().ok()
}

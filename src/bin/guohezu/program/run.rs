//! What one run of a solution showed.

use std::process::ExitStatus;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::problem::Case;

/// Of a longer output, this many characters are kept from each end.
const KEPT_CHARACTERS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub case: Case,
    pub expected: u64,
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn new(case: Case, ending: Ending, output: &[u8], errors: &[u8]) -> Self {
        Self { case, expected: case.answer(), ending, output: excerpt(output), errors: excerpt(errors) }
    }

    pub fn passed(&self) -> bool {
        self.ending == Ending::Finished && self.output == self.expected.to_string()
    }

    /// Whether it had to be stopped.
    pub fn ran_away(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Flooded)
    }

    pub fn verdict(&self) -> &'static str {
        match self.ending {
            _ if self.passed() => "AC",
            Ending::Finished => "WA",
            Ending::Crashed(_) => "RE",
            Ending::TimedOut => "TLE",
            Ending::Flooded => "OLE",
        }
    }
}

/// The output without what Luogu ignores, and without its middle if it is long.
fn excerpt(bytes: &[u8]) -> String {
    // A program built on a Chinese Windows prints GBK. The detector is slow, so it gets a sample.
    let sample: Vec<u8> = bytes.iter().copied().skip_while(u8::is_ascii).take(KEPT_CHARACTERS).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let (text, _) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode_without_bom_handling(bytes);
    let text = text.trim_end_matches([' ', '\r', '\n']);
    let head = text.char_indices().nth(KEPT_CHARACTERS).map(|(end, _)| end);
    let tail = text.char_indices().nth_back(KEPT_CHARACTERS).map(|(start, _)| start);
    match head.zip(tail).filter(|(end, start)| end < start) {
        Some((end, start)) => format!("{}\n...\n{}", &text[..end], &text[start..]),
        None => text.into(),
    }
}

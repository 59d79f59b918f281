//! How far the pupil has come, and how much they have asked to be told.

use std::collections::BTreeMap;

use crate::check::{News, Report, Reveal};
use crate::diagnosis::Mistake;

/// What tells one fault from the next. Its line is no part of that, since lines move as the pupil works.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    CompileError(String),
    Mistake(Option<Mistake>),
}

pub struct Hints {
    /// A report in it reveals what has been asked for.
    pub latest: News,
    /// The faults that there were before their number last changed, and those that there are now.
    pub fault_counts: [Option<usize>; 2],
    /// Whether a hint was asked for while it was still being worked out.
    pub is_awaited: bool,
    most: Reveal,
    /// So a try that fails, or a slip of the finger on the way, takes back no hint.
    reached: BTreeMap<Subject, Reveal>,
}

impl Hints {
    pub fn up_to(most: Reveal) -> Self {
        Self {
            latest: News::Started,
            fault_counts: [None; 2],
            is_awaited: false,
            most,
            reached: BTreeMap::new(),
        }
    }

    pub fn take(&mut self, news: News) {
        self.latest = news;
        match &mut self.latest {
            News::Started | News::Failed(_) => self.is_awaited = false,
            News::Verdict(report) => report.reveal = Reveal::Input,
            News::Finished(report) => {
                report.reveal = self.reached.get(&subject(report)).copied().unwrap_or(Reveal::Input);
                if let count @ Some(_) = report.fault_count()
                    && count != self.fault_counts[1]
                {
                    self.fault_counts = [self.fault_counts[1], count];
                }
                if std::mem::take(&mut self.is_awaited) {
                    self.ask();
                }
            }
        }
    }

    /// The step that is left to ask for, if it has anything to tell.
    pub fn next_step(&self) -> Option<Reveal> {
        let News::Finished(report) = &self.latest else { return None };
        let (has_finding, error) = (!report.conclusion.findings.is_empty(), report.compile_error.as_ref());
        let next = match report.reveal {
            Reveal::Input => (has_finding || error.map_or(!report.passed(), |error| error.advice.is_some()))
                .then_some(Reveal::Line),
            Reveal::Line => (has_finding
                || error.is_some_and(|error| error.cause() != error.advice.as_deref()))
            .then_some(Reveal::Fix),
            Reveal::Fix => None,
        };
        next.filter(|&next| next <= self.most)
    }

    pub fn ask(&mut self) {
        match (self.next_step(), &mut self.latest) {
            (Some(next), News::Finished(report)) => {
                report.reveal = next;
                self.reached.insert(subject(report), next);
            }
            (_, News::Verdict(report)) => self.is_awaited = !report.passed() && self.most > Reveal::Input,
            _ => {}
        }
    }
}

fn subject(report: &Report) -> Subject {
    match &report.compile_error {
        Some(error) => Subject::CompileError(error.message.clone()),
        None => Subject::Mistake(report.conclusion.findings.first().map(|first| first.mistake)),
    }
}

//! A finding in the making, with the failures of the file as saved in which it has a hand.

use super::{Basis, Finding};
use crate::diagnosis::{Mistake, Observation};
use crate::problem::Bounds;
use crate::program::{Fault, Language};
use crate::trace::TracedTable;

pub struct Claim<'a> {
    pub finding: Finding,
    pub shares: Vec<Share<'a>>,
    /// In place of the mistake's.
    pub title: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct Share<'a> {
    pub seen: &'a Observation,
    /// Whether nothing in this failure is left to be explained.
    pub is_whole: bool,
    /// How many other faults are at work on this input.
    pub company: usize,
}

impl Share<'_> {
    fn rank(&self) -> impl Ord + use<> {
        (!self.seen.case().is_small(), !self.is_whole, self.company, self.seen.plainness())
    }
}

impl<'a> Claim<'a> {
    pub fn new(mistake: Mistake, basis: Basis, shares: Vec<Share<'a>>) -> Self {
        let (words, is_guess, lines, seen_at, input, is_hidden, edits, detail, faults) = Default::default();
        let finding = Finding {
            mistake,
            words,
            basis,
            is_guess,
            lines,
            seen_at,
            input,
            is_hidden,
            edits,
            detail,
            faults,
        };
        Self { finding, shares, title: None }
    }

    pub fn best_share(&self) -> Option<Share<'a>> {
        self.shares.iter().copied().min_by_key(Share::rank)
    }

    pub fn accounts_for(&self, seen: &Observation) -> bool {
        self.shares.iter().any(|share| share.is_whole && share.seen.case() == seen.case())
    }

    /// First comes a line that the compiler points at, then whatever fails alone on the plainest input.
    /// So a fault that hides others comes before them, and one that does no harm yet comes last.
    pub fn urgency(&self) -> impl Ord + use<> {
        let (share, finding) = (self.best_share(), &self.finding);
        let line = finding.lines.iter().chain(&finding.seen_at).next().copied();
        (finding.basis != Basis::Compiler, share.is_none(), share.map(|share| share.rank()), line)
    }

    /// Takes the lines that `table` names, if its flaw is this fault's work.
    pub fn adopt(&mut self, table: &TracedTable) -> bool {
        let (mistake, lines) = (table.mistake().map(|(mistake, _)| mistake), table.suspect_lines());
        let is_alone = self.best_share().is_some_and(|share| share.is_whole && share.company == 0);
        let is_own = mistake == Some(self.finding.mistake) || (is_alone && mistake.is_some());
        self.finding.seen_at.extend(lines.into_iter().filter(|_| is_own));
        is_own
    }

    pub fn into_finding(self, bounds: Bounds, language: Option<Language>) -> Finding {
        let share = self.best_share().filter(|_| self.finding.basis != Basis::Compiler);
        let mut finding = self.finding;
        finding.words = finding.mistake.words(bounds, language);
        finding.words.title = self.title.map_or(finding.words.title, Into::into);
        let caught_on = finding.faults.iter().map(|fault| fault.case).min_by_key(|case| case.plainness());
        let shown_on = share
            .filter(|share| share.is_whole || finding.basis != Basis::Repair)
            .map(|share| share.seen.case());
        finding.is_hidden = shown_on.or(caught_on).is_none() && finding.input.is_some();
        finding.input = shown_on.or(caught_on).or(finding.input);

        let (own, other): (Vec<_>, Vec<_>) =
            finding.faults.into_iter().partition(|fault| Some(fault.case) == finding.input);
        finding.faults = Fault::distinct(&own).into_iter().cloned().collect();
        let is_new = |fault: &&Fault| own.iter().all(|known| known.identity() != fault.identity());
        finding.faults.extend(Fault::distinct(&other).into_iter().filter(is_new).cloned());
        finding.seen_at.extend(finding.faults.iter().filter_map(|fault| fault.line));
        finding.seen_at.sort_unstable();
        finding.seen_at.dedup();
        finding
    }
}

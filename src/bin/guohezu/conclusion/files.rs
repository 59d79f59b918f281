//! A program that never gets its input, or whose answer never arrives, shows nothing of its other lines.

use std::collections::{BTreeMap, BTreeSet};

use super::claim::{Claim, Share};
use super::{Basis, Evidence};
use crate::diagnosis::Mistake;
use crate::program::{FileMisuse, MisuseKind};

impl Evidence<'_> {
    /// Whether its files, or its being for another problem, account for the runs. Then no other evidence is worth gathering.
    pub fn is_cut_off(&self) -> bool {
        self.runs.mistakes().contains(&Mistake::FileNotOpened)
            || self.is_stopped_by_a_misuse()
            || self.runs.other_problem.is_some()
    }

    pub(super) fn is_stopped_by_a_misuse(&self) -> bool {
        self.runs.failed > 0 && self.misuses.iter().any(|misuse| self.bears_out(misuse))
    }

    /// A misuse may lie in a branch that is never taken, so the runs must be as it would make them.
    fn bears_out(&self, misuse: &FileMisuse) -> bool {
        let mut runs = self.runs.observations.iter().map(|seen| &seen.run);
        match self.runs.failed {
            0 => misuse.is_only_of_case(),
            _ if misuse.loses_output() => runs.all(|run| run.output.is_empty()),
            // With no input, a program may still print a right 0 or 1.
            _ => runs.all(|run| !run.passed() || run.expected <= 1),
        }
    }
}

pub fn claims<'a>(evidence: &Evidence<'a>) -> Vec<Claim<'a>> {
    let mut by_mistake = BTreeMap::<_, Vec<_>>::new();
    for misuse in evidence.misuses.iter().filter(|misuse| evidence.bears_out(misuse)) {
        by_mistake.entry(mistake(&misuse.kind)).or_default().push(misuse);
    }
    let claim = |(mistake, misuses): (Mistake, Vec<&FileMisuse>)| {
        let shares = evidence.runs.failures().map(|seen| Share { seen, is_whole: true, company: 0 });
        let mut claim = Claim::new(mistake, Basis::Runs, shares.collect());
        claim.finding.lines = Vec::from_iter(BTreeSet::from_iter(misuses.iter().map(|misuse| misuse.line)));
        claim.finding.detail =
            misuses.iter().filter_map(|misuse| detail(&misuse.kind)).reduce(|a, b| a + " " + &b);
        claim
    };
    by_mistake.into_iter().map(claim).collect()
}

fn mistake(kind: &MisuseKind) -> Mistake {
    match kind {
        MisuseKind::NotOpened { .. } => Mistake::FileNotOpened,
        MisuseKind::WrongName { .. } => Mistake::FileName,
        MisuseKind::Reversed { .. } => Mistake::FileMode,
        MisuseKind::ClosedBeforeFlush => Mistake::ClosedBeforeFlush,
    }
}

fn detail(kind: &MisuseKind) -> Option<String> {
    Some(match kind {
        MisuseKind::NotOpened { wanted, is_disabled: false } => {
            tr!("{wanted} is never opened.", "没有打开 {wanted}。")
        }
        MisuseKind::NotOpened { wanted, is_disabled: true } => {
            tr!("A comment or an #if hides {wanted}.", "打开 {wanted} 的语句被注释或 #if 去掉了。")
        }
        MisuseKind::WrongName { given, wanted } => {
            tr!("\"{given}\" should be \"{wanted}\".", "“{given}”应该是“{wanted}”。")
        }
        MisuseKind::Reversed { name, is_output: true } => {
            tr!("{name} is for writing.", "{name} 是用来写的。")
        }
        MisuseKind::Reversed { name, is_output: false } => {
            tr!("{name} is for reading.", "{name} 是用来读的。")
        }
        MisuseKind::ClosedBeforeFlush => return None,
    })
}

//! Without a repair, a mistake needs a model, a catch in the act or a compiler's word. A guess gets no name.

use super::claim::{Claim, Share};
use super::{Basis, Evidence, caught};
use crate::diagnosis::{Explanation, FailsWhen, Mistake, Observation};
use crate::program::{Attempt, Fault};

pub fn claims<'a>(evidence: &Evidence<'a>) -> Vec<Claim<'a>> {
    let mut claims = modelled(evidence);
    add_tables(evidence, &mut claims);
    for (mistake, faults) in caught::by_mistake(evidence) {
        add_faults(evidence, &mut claims, mistake, &faults);
    }
    add_warnings(evidence, &mut claims);
    claims
}

pub fn rivals(evidence: &Evidence) -> Vec<Vec<Mistake>> {
    let common = evidence.runs.mistakes();
    let own = |explanation: &Explanation| {
        let mistakes = explanation.mistakes.iter().copied();
        Vec::from_iter(
            mistakes
                .filter(|&mistake| !common.contains(&mistake) && is_earned(evidence, explanation, mistake)),
        )
    };
    let rivals: Vec<_> = evidence.runs.explanations.iter().map(own).collect();
    if rivals.iter().any(Vec::is_empty) { Vec::new() } else { rivals }
}

/// With a source to look at, the runs alone do not prove what it could show or refute.
fn is_earned(evidence: &Evidence, explanation: &Explanation, mistake: Mistake) -> bool {
    let Some(reading) = evidence.reading else { return true };
    let is_watched = !matches!(evidence.faults, Attempt::NotTried(_)) && !caught::wraps(evidence);
    match mistake {
        Mistake::TooSlow | Mistake::MemoForgetsZero => {
            reading.code.as_ref().map_or(true, |code| code.may_walk_paths())
        }
        // A stray store may be what keeps it going.
        Mistake::SlowAtFullSize => evidence.faults().is_empty(),
        _ => !(explanation.is_guess(mistake) || mistake.is_undefined() && is_watched),
    }
}

fn modelled<'a>(evidence: &Evidence<'a>) -> Vec<Claim<'a>> {
    let (runs, explanations) = (evidence.runs, &evidence.runs.explanations);
    let mut earned = runs.mistakes();
    earned.retain(|&mistake| is_earned(evidence, &explanations[0], mistake));
    let claim = |&mistake: &Mistake| {
        let shares = runs.failures().filter(|seen| seen.mistakes.contains(&mistake)).map(|seen| Share {
            seen,
            is_whole: seen.is_explained && seen.mistakes.iter().all(|other| earned.contains(other)),
            company: seen.mistakes.len() - 1,
        });
        let mut claim = Claim::new(mistake, Basis::Runs, shares.collect());
        let detail = explanations[0].detail(mistake);
        claim.finding.detail = detail
            .filter(|_| explanations.iter().all(|other| other.detail(mistake) == detail))
            .map(Into::into);
        claim.finding.is_guess =
            evidence.reading.is_none() && (mistake.is_undefined() || explanations[0].is_guess(mistake));
        claim
    };
    earned.iter().map(claim).filter(|claim| !claim.shares.is_empty()).collect()
}

fn claim_of<'c, 'a>(claims: &'c mut Vec<Claim<'a>>, mistake: Mistake, basis: Basis) -> &'c mut Claim<'a> {
    let index = claims.iter().position(|claim| claim.finding.mistake == mistake).unwrap_or_else(|| {
        claims.push(Claim::new(mistake, basis, Vec::new()));
        claims.len() - 1
    });
    &mut claims[index]
}

fn add_tables<'a>(evidence: &Evidence<'a>, claims: &mut Vec<Claim<'a>>) {
    for table in evidence.tables {
        let seen = evidence.runs.failures().find(|seen| seen.case() == table.case);
        let (Some(seen), Some((mistake, true))) = (seen, table.mistake()) else { continue };
        if !seen.mistakes.contains(&mistake) {
            // A model that needs no such fault for this very answer is only a likeness of the program.
            claims.retain(|claim| !(claim.finding.mistake.has_table() && claim.accounts_for(seen)));
        }
        let claim = claim_of(claims, mistake, Basis::Caught);
        claim.shares.push(Share { seen, is_whole: false, company: 0 });
        claim.finding.seen_at.extend(table.suspect_lines());
    }
}

fn add_faults<'a>(evidence: &Evidence<'a>, claims: &mut Vec<Claim<'a>>, mistake: Mistake, faults: &[&Fault]) {
    let caught_in = |seen: &&Observation| faults.iter().any(|fault| fault.case == seen.case());
    let failures: Vec<&Observation> = evidence.runs.failures().filter(caught_in).collect();
    // An exception may be how a known mistake shows, as with a read past the input.
    let owner = claims.iter().find(|claim| {
        let is_own = |seen: &&Observation| claim.shares.iter().any(|share| share.seen.case() == seen.case());
        let ends_badly =
            [Mistake::InputFormat, Mistake::WaitsForKey, Mistake::FileIo].contains(&claim.finding.mistake);
        mistake == Mistake::Crash && ends_badly && failures.iter().all(is_own)
    });
    let mistake = owner.map_or(mistake, |claim| claim.finding.mistake);
    let is_open = |seen: &&Observation| !claims.iter().any(|claim| claim.accounts_for(seen));
    let shares: Vec<Share> =
        failures.into_iter().filter(is_open).filter_map(|seen| share(evidence, mistake, seen)).collect();
    let claim = claim_of(claims, mistake, Basis::Caught);
    claim.shares.extend(shares);
    claim.finding.faults.extend(faults.iter().copied().cloned());
}

/// A fault that is caught in a failing run may yet have no part in the failure.
fn share<'a>(evidence: &Evidence, mistake: Mistake, seen: &'a Observation) -> Option<Share<'a>> {
    let is_in_region =
        seen.is_explained && seen.mistakes.iter().all(|other| other.is_stray()) && mistake.is_stray();
    let traced = evidence.table_on(seen.case()).and_then(|table| table.mistake());
    let has_other_cause = seen.run.ran_away()
        || evidence.runs.fails_when.as_ref().is_some_and(FailsWhen::is_constant)
        || traced.is_some_and(|(other, _)| other != mistake && !(other.is_stray() && mistake.is_stray()));
    let is_whole = seen.crashed() || is_in_region;
    (is_whole || !has_other_cause).then_some(Share { seen, is_whole, company: 0 })
}

fn add_warnings<'a>(evidence: &Evidence<'a>, claims: &mut Vec<Claim<'a>>) {
    let code = evidence.reading.and_then(|reading| reading.code.as_ref().ok());
    let Some((code, seen)) = code.zip(evidence.runs.best_failure()) else { return };
    for warning in evidence.warnings {
        let Some(mistake) = caught::of_warning(code, warning) else { continue };
        let claim = claim_of(claims, mistake, Basis::Compiler);
        claim.shares.push(Share { seen, is_whole: false, company: 0 });
        let finding = &mut claim.finding;
        let lines = if mistake == Mistake::UnsetVariable { &mut finding.seen_at } else { &mut finding.lines };
        lines.extend((!lines.contains(&warning.line)).then_some(warning.line));
        finding.detail.get_or_insert(tr!("The compiler warns: {}", "编译器的警告：{}", warning.message));
    }
}

//! With a repair, the repair decides: each cure is a finding, and nothing else is.

use super::claim::{Claim, Share};
use super::{Basis, Evidence, caught};
use crate::diagnosis::{Mistake, Observation, sole_mistake};
use crate::problem::{Bounds, Case};
use crate::program::{Cause, Ending, Exit, Fault};
use crate::repair::{Behaviour, Cure, Repair};

pub fn claims<'a>(evidence: &Evidence<'a>, repair: &Repair) -> Vec<Claim<'a>> {
    let is_still_slow = |seen: &&Observation| repair.proof.remaining.is_some() && seen.run.ran_away();
    let (slow, mended): (Vec<_>, Vec<_>) = evidence.runs.failures().partition(is_still_slow);
    let mut claims: Vec<Claim> = Vec::new();
    for cure in &repair.cures {
        let shares = mended.iter().filter_map(|seen| share(cure, &repair.cures, seen));
        let mut claim = Claim::new(name(evidence.bounds, cure), Basis::Repair, shares.collect());
        let caught =
            evidence.tables.iter().filter(|table| table.mistake() == Some((claim.finding.mistake, true)));
        let caught_in = caught.filter_map(|table| mended.iter().find(|seen| seen.case() == table.case));
        claim.shares.extend(caught_in.map(|seen| Share { seen, is_whole: true, company: 0 }));
        let is_untried = |seen: &&&Observation| cure.is_for_full_size && seen.case().is_vast();
        let company = repair.cures.iter().filter(|other| other.is_for_full_size).count().saturating_sub(1);
        claim.shares.extend(mended.iter().filter(is_untried).map(|seen| Share {
            seen,
            is_whole: company == 0,
            company,
        }));
        claim.finding.lines = cure.edits.iter().map(|edit| edit.line).collect();
        claim.finding.edits = cure.edits.clone();
        (claim.finding.input, claim.title) = (input(cure), cure.title);
        claims.push(claim);
    }
    for (mistake, faults) in caught::by_mistake(evidence) {
        for fault in faults {
            let owners =
                (0..claims.len()).filter(|&index| brings_about(&repair.cures[index], fault, mistake));
            let owners: Vec<usize> = owners.collect();
            let named = owners.iter().find(|&&index| claims[index].finding.mistake == mistake);
            if let Some(&owner) = named.or(owners.first().filter(|_| owners.len() == 1)) {
                claims[owner].finding.faults.push(fault.clone());
                // A copy that kills its process cannot be tried on every case, so the catch must speak for it.
                let is_untried = !repair.cures[owner].undone.contains_key(&fault.case);
                let crashes =
                    mended.iter().filter(|seen| is_untried && seen.crashed() && seen.case() == fault.case);
                claims[owner].shares.extend(crashes.map(|seen| Share { seen, is_whole: true, company: 0 }));
            }
        }
    }
    if let Some(mistake) = repair.proof.remaining {
        let shares = slow.into_iter().map(|seen| Share { seen, is_whole: true, company: 0 });
        claims.push(Claim::new(mistake, Basis::Runs, shares.collect()));
    }
    if evidence.runs.mistakes().contains(&Mistake::MemoForgetsZero) {
        let slow = claims.iter_mut().filter(|claim| claim.finding.mistake == Mistake::TooSlow);
        slow.for_each(|claim| claim.finding.mistake = Mistake::MemoForgetsZero);
    }
    claims
}

/// The rule names the mistake. A model may sharpen a vague name, if it gives every answer of the copy.
fn name(bounds: Bounds, cure: &Cure) -> Mistake {
    let answer = |(&case, &behaviour): (&Case, &Behaviour)| match behaviour {
        Behaviour::Right { strays: 0 } => Some((case, case.answer().into())),
        Behaviour::Wrong { printed, .. } => Some((case, printed?)),
        _ => None,
    };
    let answers: Option<Vec<_>> = cure.undone.iter().map(answer).collect();
    answers
        .filter(|_| cure.mistake.is_vague())
        .and_then(|answers| sole_mistake(bounds, &answers))
        // A first row or column that is lost gives the same answers as a board that is moved.
        .filter(|&mistake| mistake != Mistake::OffByOne)
        .unwrap_or(cure.mistake)
}

/// The plainest case that fails with this fault alone. Only the longest search is sure to be too slow.
fn input(cure: &Cure) -> Option<Case> {
    // A trial runs out of steps long before a judge runs out of time, and which dead ends take that long is not known.
    let is_telling =
        |behaviour: Behaviour| behaviour != Behaviour::Slow || cure.mistake != Mistake::MemoForgetsZero;
    let flawed = cure
        .undone
        .iter()
        .filter(|&(_, &behaviour)| behaviour != Behaviour::Right { strays: 0 } && is_telling(behaviour));
    let rank = |&(case, behaviour): &(&Case, &Behaviour)| {
        let steps = (*behaviour == Behaviour::Slow).then(|| -case.fewest_steps());
        (matches!(behaviour, Behaviour::Right { .. }), steps, case.plainness())
    };
    flawed.min_by_key(rank).map(|(&case, _)| case)
}

/// The part that `cure`'s fault has in a failure of the file as saved.
fn share<'a>(cure: &Cure, all: &[Cure], seen: &'a Observation) -> Option<Share<'a>> {
    // A run that is cut short never comes to its last `return`.
    let is_at_work = |&behaviour: &Behaviour| match behaviour {
        Behaviour::FailingExit => ends_alike(behaviour, seen),
        _ => behaviour != Behaviour::Right { strays: 0 },
    };
    let behaviour = |cure: &Cure| cure.undone.get(&seen.case()).copied().filter(is_at_work);
    let (own, at_work): (Behaviour, Vec<Behaviour>) =
        (behaviour(cure)?, all.iter().filter_map(behaviour).collect());
    let only_strays = |behaviour: &Behaviour| matches!(behaviour, Behaviour::Right { .. });
    let is_whole = at_work.len() == 1 || ends_alike(own, seen);
    if only_strays(&own) && at_work.iter().any(|&other| ends_alike(other, seen)) {
        return None;
    }
    let company = at_work.iter().filter(|other| !is_whole || !only_strays(other)).count().saturating_sub(1);
    Some(Share { seen, is_whole, company })
}

fn ends_alike(behaviour: Behaviour, seen: &Observation) -> bool {
    match behaviour {
        Behaviour::Right { .. } => false,
        Behaviour::Slow => seen.run.ran_away(),
        Behaviour::FailingExit => matches!(seen.run.ending, Ending::Crashed(Exit::Code(-1..=255))),
        Behaviour::Crashed { .. } => seen.run.verdict() == "RE",
        Behaviour::Buried => seen.run.verdict() == "WA" && seen.run.output.parse::<i128>().is_err(),
        Behaviour::Wrong { printed, .. } => {
            seen.run.verdict() == "WA" && seen.run.output.parse().ok() == printed
        }
    }
}

/// Whether the copy with this fault alone goes wrong in the same way, where `fault`, a case of `mistake`, was caught.
fn brings_about(cure: &Cure, fault: &Fault, mistake: Mistake) -> bool {
    match (&fault.cause, cure.undone.get(&fault.case)) {
        (Cause::SignedOverflow(_), _) | (_, None) => cure.mistake == mistake,
        (_, Some(Behaviour::Right { strays: 1.. } | Behaviour::Crashed { .. })) => true,
        (_, Some(Behaviour::Wrong { .. })) => cure.mistake.is_stray(),
        _ => false,
    }
}

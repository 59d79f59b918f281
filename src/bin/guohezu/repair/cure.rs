//! A repair, split by mistake. With one mistake's edits undone, the program has just that fault.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;

use super::Workshop;
use super::edits::Edit;
use super::lines::{self, LineEdit};
use super::minimal::Reducer;
use super::moves::without;
use super::suite::{Sample, spread};
use super::trial::{Outcome, Rig, Trial, Until};
use crate::diagnosis::Mistake;
use crate::problem::Case;
use crate::reading::Purpose;

/// A copy that kills its process is run on this many cases in turn, to find one that does it.
const LONE_RUNS: usize = 24;

#[derive(Clone, Debug)]
pub struct Cure {
    pub mistake: Mistake,
    /// In place of the mistake's, if all of these edits have one.
    pub title: Option<&'static str>,
    /// These edits alone, on the file as saved.
    pub edits: Vec<LineEdit>,
    /// What the repaired program does without them.
    pub undone: HashMap<Case, Outcome>,
}

pub fn split(
    shop: &Workshop,
    reducer: &Reducer,
    trial: &[usize],
    samples: &[Sample],
) -> Result<Option<Vec<Cure>>> {
    let edits = |ids: &[usize]| -> Vec<&Edit> { ids.iter().map(|&id| &shop.edits[id]).collect() };
    let mut groups = BTreeMap::<Mistake, Vec<usize>>::new();
    for &id in trial {
        groups.entry(mistake_of(shop, &shop.edits[id], &edits(trial))).or_default().push(id);
    }
    let cures = shop.pool.map(groups.into_iter(), |(mistake, ids)| {
        let rest = without(trial, &ids);
        let mut undone =
            reducer.rig_for(&rest)?.map(|rig| outcomes(&rig, rest, samples)).transpose()?.unwrap_or_default();
        // A walk stays slow whatever is undone. And a needed edit is missed on every case alike, which tells nothing.
        let is_needed = edits(&ids).iter().any(|edit| edit.is_needed);
        undone.retain(|_, outcome| match outcome {
            Outcome::Slow => !reducer.is_slow,
            Outcome::Right { strays: 1.. } => !is_needed,
            _ => true,
        });
        let title = edits(&ids).iter().map(|edit| edit.title).min().flatten();
        Ok(lines::apply(shop.code.text, &edits(&ids)).map(|(edits, _)| Cure {
            mistake,
            title,
            edits,
            undone,
        }))
    })?;
    Ok(cures.into_iter().collect())
}

/// A rule that knows only the kind of slip leaves the name to the part of the program that it is in.
fn mistake_of(shop: &Workshop, edit: &Edit, all: &[&Edit]) -> Mistake {
    let leader =
        all.iter().find(|other| other.leads && other.sweeps.iter().any(|key| edit.sweeps.contains(key)));
    // A closed point that is counted stays that, even if it is the start or the answer.
    let is_slip = edit.mistake.is_vague() && edit.mistake != Mistake::ClosedCounted;
    match (leader, shop.code.purpose_at(edit.place()).filter(|_| is_slip)) {
        (Some(leader), _) => leader.mistake,
        (_, Some(Purpose::Guard)) => Mistake::WrongGuard,
        (_, Some(Purpose::Seed)) => Mistake::WrongStart,
        (_, Some(Purpose::Answer)) => Mistake::WrongCellPrinted,
        (_, Some(Purpose::Mark | Purpose::Sum) | None) => edit.mistake,
    }
}

fn outcomes(rig: &Rig, trial: Trial, samples: &[Sample]) -> Result<HashMap<Case, Outcome>> {
    let run =
        |samples: &[Sample]| anyhow::Ok(rig.run(std::slice::from_ref(&trial), samples, Until::End)?.concat());
    let all = run(samples)?;
    if all.is_empty() {
        for sample in spread(samples, LONE_RUNS) {
            if run(&[sample])?.is_empty() {
                return Ok(HashMap::from([(sample.case, Outcome::Crashed { progress: 0 })]));
            }
        }
    }
    Ok(samples.iter().map(|sample| sample.case).zip(all).collect())
}

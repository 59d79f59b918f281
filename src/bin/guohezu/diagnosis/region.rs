//! Mistakes whose effect cannot be foretold. They are known by where the failures fall.

use super::Mistake;
use super::fitting::FEWEST_ANSWERS;
use super::model::Model;
use super::observation::{Observation, answers};
use crate::problem::{Bounds, Case, Need};

/// Fewer sound runs than this do not tell a region from a program that is simply broken.
const FEWEST_SOUND: usize = 5;

/// The cases that set such a mistake off.
pub struct Region {
    pub contains: Box<dyn Fn(Case) -> bool>,
    pub detail: Option<String>,
    /// Whether even a run that looks sound tells nothing here.
    pub spoils_all: bool,
}

impl Region {
    pub fn new(contains: impl Fn(Case) -> bool + 'static) -> Self {
        Self { contains: Box::new(contains), detail: None, spoils_all: false }
    }
}

/// Runs, sorted by whether a model accounts for them.
pub struct Comparison<'a> {
    pub model: &'a Model,
    pub mistake: Mistake,
    pub all_sound: &'a [&'a Observation],
    /// Those of `all_sound` that lie in no region under suspicion.
    pub sound: Vec<&'a Observation>,
    pub odd: Vec<&'a Observation>,
}

/// The regions that the runs bear out.
#[derive(Default)]
pub struct Regions {
    evident: Vec<(Mistake, Region)>,
    /// Whether they account for crashes alone, because no model fits the counts.
    crashes_only: bool,
}

impl Regions {
    /// It takes the classic problem's hundreds of cases to tell one.
    pub fn find(bounds: Bounds, model: &Model, observations: &[Observation]) -> Self {
        if !bounds.has(Need::Classic) {
            return Self::default();
        }
        let open = || observations.iter().filter(|seen| !seen.is_explained);
        let (sound, odd): (Vec<_>, Vec<_>) = open().partition(|seen| seen.is_reproduced_by(model));
        let evident = evident_regions(model, &sound, &odd);
        if !evident.is_empty() {
            return Self { evident, crashes_only: false };
        }
        let (crashed, others): (Vec<_>, Vec<_>) = open().partition(|seen| seen.crashed());
        let finished: Vec<_> = others.into_iter().filter(|seen| seen.is_finished).collect();
        Self { evident: evident_regions(model, &finished, &crashed), crashes_only: true }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Mistake, Region)> {
        self.evident.iter()
    }

    pub fn spoil(&self, case: Case) -> bool {
        !self.crashes_only && self.iter().any(|(_, region)| region.spoils_all && (region.contains)(case))
    }

    /// The mistakes that may be behind a run that the model does not reproduce.
    pub fn behind(&self, seen: &Observation) -> Vec<Mistake> {
        let holding = self.iter().filter(|(_, region)| (region.contains)(seen.case()));
        holding.filter(|_| !self.crashes_only || seen.crashed()).map(|(mistake, _)| *mistake).collect()
    }
}

/// Of the sets of regions that hold all odd runs, the one that the runs bear out best.
fn evident_regions(model: &Model, sound: &[&Observation], odd: &[&Observation]) -> Vec<(Mistake, Region)> {
    // A closed or cut-off target has slips of its own, so it counts neither for a region nor against.
    let odd: Vec<&Observation> = odd.iter().copied().filter(|seen| seen.run.expected > 0).collect();
    if odd.is_empty() {
        return Vec::new();
    }
    let region_of = |mistake: Mistake| {
        let all = Comparison { model, mistake, all_sound: sound, sound: sound.to_vec(), odd: odd.clone() };
        Some((mistake, mistake.definition().region(&all)?))
    };
    let regions: Vec<(Mistake, Region)> = Mistake::ALL.into_iter().filter_map(region_of).collect();
    // A set of regions has a bit for each.
    let holding = |seen: &Observation| -> usize {
        regions
            .iter()
            .enumerate()
            .map(|(bit, (_, region))| usize::from((region.contains)(seen.case())) << bit)
            .sum()
    };
    let evident_among = |suspects: usize| -> Option<usize> {
        let outside: Vec<_> = sound.iter().copied().filter(|seen| holding(seen) & suspects == 0).collect();
        let counts_outside =
            outside.len() >= FEWEST_SOUND && answers(outside.iter().copied()).len() >= FEWEST_ANSWERS;
        if !counts_outside || odd.iter().any(|seen| holding(seen) & suspects == 0) {
            return None;
        }
        let mut evident = 0;
        for (bit, &(mistake, ref region)) in
            regions.iter().enumerate().filter(|(bit, _)| suspects >> bit & 1 == 1)
        {
            let is_its_own = |seen: &&Observation| match region.spoils_all {
                true => holding(seen) >> bit & 1 == 1,
                false => holding(seen) & suspects == 1 << bit,
            };
            let odd = odd.iter().copied().filter(is_its_own).collect();
            let runs = Comparison { model, mistake, all_sound: sound, sound: outside.clone(), odd };
            match mistake.definition().is_evident(&runs) {
                true => evident |= 1 << bit,
                // Only a stray leap can hide well enough to be allowed for without being named.
                false if region.spoils_all || !mistake.definition().is_undefined() => return None,
                false => {}
            }
        }
        Some(evident)
    };
    let mut sets: Vec<usize> = (1..1 << regions.len()).collect();
    sets.sort_by_key(|set| set.count_ones());
    let mut best: usize = 0;
    for (suspects, evident) in sets.into_iter().filter_map(|set| Some((set, evident_among(set)?))) {
        if evident == suspects || evident.count_ones() > best.count_ones() {
            best = evident;
        }
        if evident == suspects {
            break;
        }
    }
    regions.into_iter().zip(0..).filter(|(_, bit)| best >> bit & 1 == 1).map(|(region, _)| region).collect()
}

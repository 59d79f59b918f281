//! A best-first search over sets of edits, for the cheapest that is right on every case tried. It starts no process.

mod expansion;
mod moves;
mod simplest;
#[cfg(test)]
mod tests;

use std::collections::{HashSet, VecDeque};

use anyhow::Result;

use self::moves::Moves;
use super::budget::{Budget, OutOfTime};
use super::rules::{Edit, Rank};
use super::suite::{Behaviour, Sample, samples};
use super::trial::{Tester, Trial, Until, without};
use crate::diagnosis::selection::spread;
use crate::problem::Case;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// Adds one move to the most promising state.
    Climb,
    /// The same, with cost counting for much more, in case an early guess misled.
    Rethink,
    /// Adds two edits that only help together to the best state that has been climbed from.
    Pair,
    /// The same for the start.
    PairAtStart,
}

use Phase::*;

const ROUND: [Phase; 10] = [Climb, Climb, Climb, Rethink, Climb, Climb, Climb, Rethink, Climb, Climb];
/// A round comes before each of these.
const ROUND_ENDS: [Phase; 4] = [Pair, PairAtStart, Pair, Pair];
/// After a doubtful find, for a cheaper one.
const SECOND_THOUGHTS: [Phase; 5] = [Rethink, Climb, Rethink, Climb, Climb];

/// Guesses beyond these would make our program, not the pupil's. The search may overshoot, since some are taken back.
const MAX_SHOWN_COST: u32 = 6 * Rank::Usual.cost();
const MAX_COST: u32 = 9 * Rank::Usual.cost();
/// To be worth its cost, a usual edit must cut the penalty by a sixth.
const GAIN_PER_EDIT: f64 = 1.2;
/// So that the last few points of penalty do not outweigh any cost.
const PENALTY_FLOOR: u64 = 20;
/// How many times over cost counts when rethinking.
const RETHINKING: f64 = 5.0;
/// A state that behaves just like one that was climbed from is probably the same step in other words.
const ECHO: u32 = 3 * Rank::Usual.cost();
/// Finds that are too costly, or no better than one before, may be this many before the search gives up.
const MAX_DISAPPOINTMENTS: usize = 6;

/// How much one phase may do.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Of several hundred cases each, which a candidate must pass.
    pub draws: usize,
    probes: usize,
    /// How many of the trials that do better on the probes are run on the light guides, and on all.
    semifinalists: usize,
    finalists: usize,
    /// All pairs of this many of the cheapest edits are tried.
    paired: usize,
    /// In a repair of up to this many guesses, two at a time are traded for one move.
    traded: usize,
}

pub const COMPILED: Effort =
    Effort { draws: 4, probes: 10, semifinalists: 150, finalists: 20, paired: 360, traded: 7 };
/// A trial takes about fifty times as long in Python.
pub const INTERPRETED: Effort =
    Effort { draws: 2, probes: 6, semifinalists: 30, finalists: 6, paired: 90, traded: 4 };

pub struct Terms {
    /// The cases that score a state.
    pub guides: Vec<Sample>,
    /// Many more, which a candidate must pass too.
    pub checks: Vec<Sample>,
    pub may_walk: bool,
    pub has_table: bool,
    pub effort: Effort,
}

/// A set of edits that passes.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub trial: Trial,
    /// Whether it still runs out of steps on heavy cases.
    pub is_slow: bool,
}

#[derive(Clone)]
struct State {
    trial: Trial,
    /// On each guide.
    behaviours: Vec<Behaviour>,
    penalty: u64,
    cost: u32,
    is_echo: bool,
}

impl State {
    /// Lower is more promising.
    fn outlook(&self, weight_of_cost: f64) -> f64 {
        let usual_edits =
            f64::from(self.cost + if self.is_echo { ECHO } else { 0 }) / f64::from(Rank::Usual.cost());
        (self.penalty + PENALTY_FLOOR) as f64 * GAIN_PER_EDIT.powf(weight_of_cost * usual_edits)
    }
}

pub struct Search<'a> {
    tester: &'a dyn Tester,
    pub moves: Moves<'a>,
    terms: Terms,
    budget: &'a Budget,
    /// Whether no edit could give the program a memo, so that running out of steps is no flaw.
    must_stay_slow: bool,
    /// No repair may turn a table into a walk along every path.
    may_be_slow: bool,
    agenda: VecDeque<Phase>,
    ceiling: u32,
    open: Vec<State>,
    /// Climbed from, but not yet by pairs.
    unpaired: Vec<State>,
    seen: HashSet<Trial>,
    rejected: Vec<Candidate>,
    /// For each edit that could not be taken back, a case that then failed.
    witnesses: Vec<Sample>,
}

impl<'a> Search<'a> {
    /// It starts with the harmless edits of `usable` made.
    pub fn new(
        tester: &'a dyn Tester,
        edits: &'a [Edit],
        usable: &[usize],
        terms: Terms,
        budget: &'a Budget,
    ) -> Result<Self> {
        let moves = Moves::new(edits, usable);
        let built: Trial = usable.iter().copied().filter(|&id| edits[id].is_built).collect();
        let harmless = moves.switched(usable).into_iter().filter(|&id| edits[id].rank == Rank::Harmless);
        let start = moves.apply(&built, &moves.compatible(harmless));
        let (open, unpaired, seen, rejected, witnesses) = Default::default();
        let mut search = Self {
            must_stay_slow: !edits.iter().any(Edit::is_for_speed),
            may_be_slow: terms.may_walk && !terms.has_table,
            agenda: ROUND_ENDS.into_iter().flat_map(|end| ROUND.into_iter().chain([end])).collect(),
            ceiling: MAX_COST,
            tester,
            moves,
            terms,
            budget,
            open,
            unpaired,
            seen,
            rejected,
            witnesses,
        };
        tester.calibrate(&start)?;
        let start = search.without_harmful(start)?;
        search.admit(vec![start], u64::MAX)?;
        search.may_be_slow |= search.terms.may_walk
            && search.open.iter().any(|state| state.behaviours.contains(&Behaviour::Slow));
        Ok(search)
    }

    /// An edit that is harmless as a rule may have misread this program.
    fn without_harmful(&self, mut start: Trial) -> Result<Trial> {
        loop {
            let fewer = self.moves.switched(&start).into_iter().map(|id| without(&start, &[id]));
            let states = self.evaluate(std::iter::once(start.clone()).chain(fewer).collect())?;
            let crashes = |state: &State| {
                state
                    .behaviours
                    .iter()
                    .filter(|behaviour| matches!(behaviour, Behaviour::Crashed { .. }))
                    .count()
            };
            match states
                .iter()
                .filter(|state| crashes(state) < crashes(&states[0]))
                .min_by_key(|state| state.penalty)
            {
                Some(better) if better.penalty < states[0].penalty => start = better.trial.clone(),
                _ => return Ok(start),
            }
        }
    }

    /// The first find, unless it is doubtful and second thoughts bring a better.
    pub fn best(&mut self) -> Result<Option<Candidate>> {
        let Some(mut best) = self.next()? else { return Ok(None) };
        let agenda = std::mem::replace(&mut self.agenda, SECOND_THOUGHTS.into());
        while self.is_doubtful(&best.trial) {
            self.ceiling = self.moves.cost_of_guesses(&best.trial) - 1;
            match self.next() {
                Ok(Some(other)) if other.is_slow <= best.is_slow => best = other,
                Err(error) if !error.is::<OutOfTime>() => return Err(error),
                _ => break,
            }
        }
        (self.agenda, self.ceiling) = (agenda, MAX_COST);
        self.unmasked(best).map(Some)
    }

    /// For a candidate that failed its proof, on `case` if there is one.
    pub fn reject(&mut self, candidate: Candidate, case: Option<Case>) -> Result<()> {
        self.open.extend(self.evaluate(vec![candidate.trial.clone()])?);
        self.rejected.push(candidate);
        self.learn(case.as_slice())
    }

    /// The cases that have told one trial from another.
    pub fn known_cases(&self) -> Vec<Sample> {
        let others = self.terms.guides.iter().filter(|guide| !self.witnesses.contains(guide));
        self.witnesses.iter().chain(others).copied().collect()
    }

    /// Whether it rests on a rare guess or on several, so that one nearer the cause is worth a longer search.
    fn is_doubtful(&self, trial: &[usize]) -> bool {
        trial.iter().any(|&id| self.moves.edits[id].rank >= Rank::Rare)
            || self.moves.cost_of_guesses(trial) > 2 * Rank::Usual.cost()
    }

    fn next(&mut self) -> Result<Option<Candidate>> {
        let mut disappointments = 0;
        while disappointments < MAX_DISAPPOINTMENTS {
            let guides = &self.terms.guides;
            let passes = |state: &State| {
                guides.iter().zip(&state.behaviours).all(|(sample, &behaviour)| sample.accepts(behaviour))
            };
            if let Some(state) =
                take_best(&mut self.open, 1.0, |state| state.cost <= self.ceiling && passes(state))
            {
                let Some(found) = self.confirm(state)? else { continue };
                let found = self.simplest(self.tester, found)?;
                let cost = self.moves.cost_of_guesses(&found.trial);
                log!("passes, at a cost of {cost}: {}", self.moves.describe(&found.trial));
                if cost <= MAX_SHOWN_COST.min(self.ceiling) && !self.rejected.contains(&found) {
                    return Ok(Some(found));
                }
                log!("but that is too costly, or was refuted");
                disappointments += 1;
            } else if let Some(phase) = self.agenda.pop_front() {
                self.budget.check()?;
                self.carry_out(phase)?;
            } else {
                break;
            }
        }
        Ok(None)
    }

    fn carry_out(&mut self, phase: Phase) -> Result<()> {
        let is_affordable = |state: &State| state.cost < self.ceiling;
        let state = match phase {
            Climb => take_best(&mut self.open, 1.0, is_affordable),
            Rethink => take_best(&mut self.open, RETHINKING, is_affordable),
            Pair => take_best(&mut self.unpaired, 1.0, is_affordable),
            PairAtStart => take_best(&mut self.unpaired, 1.0, |state| state.cost == 0),
        };
        let Some(state) = state else { return Ok(()) };
        log!("{phase:?}, from a penalty of {}: {}", state.penalty, self.moves.describe(&state.trial));
        if let Pair | PairAtStart = phase {
            return self.expand_by_pairs(&state);
        }
        self.expand(&state)?;
        self.unpaired.push(state);
        for other in &mut self.open {
            other.is_echo |= self.unpaired.iter().any(|climbed| climbed.behaviours == other.behaviours);
        }
        Ok(())
    }

    /// Tries a state that passes the guides on all the checks. Those that it fails guide the search from then on.
    fn confirm(&mut self, mut state: State) -> Result<Option<Candidate>> {
        const LEARNT: usize = 4;
        let is_slow = |behaviours: &[Behaviour]| behaviours.contains(&Behaviour::Slow);
        if is_slow(&state.behaviours) {
            let speeds = self
                .moves
                .all
                .iter()
                .filter(|step| step.iter().all(|&id| self.moves.edits[id].is_for_speed()));
            let faster = self.evaluate(speeds.map(|step| self.moves.apply(&state.trial, step)).collect())?;
            state = faster.into_iter().find(|faster| faster.penalty == 0).unwrap_or(state);
        }
        if is_slow(&state.behaviours) && !self.may_be_slow {
            return Ok(None);
        }
        let checks = &self.terms.checks;
        let behaviours = self.tester.run(std::slice::from_ref(&state.trial), checks, Until::End)?.concat();
        let is_news = |(sample, behaviour): &(&Sample, &Behaviour)| {
            !sample.accepts(**behaviour) || (**behaviour == Behaviour::Slow && !is_slow(&state.behaviours))
        };
        let failed: Vec<Case> =
            checks.iter().zip(&behaviours).filter(is_news).map(|(sample, _)| sample.case).collect();
        if failed.is_empty() {
            return Ok((!behaviours.is_empty())
                .then(|| Candidate { is_slow: is_slow(&behaviours), trial: state.trial }));
        }
        log!(
            "passes the guides, but not {} other cases: {}",
            failed.len(),
            self.moves.describe(&state.trial)
        );
        // A failure that does not repeat, as after damage to memory, would be met for ever.
        if failed.iter().all(|&case| self.terms.guides.iter().all(|guide| guide.case != case)) {
            self.open.push(state);
        }
        self.learn(&spread(&failed, LEARNT))?;
        Ok(None)
    }

    /// Adds guides, and judges the best states again.
    fn learn(&mut self, cases: &[Case]) -> Result<()> {
        self.budget.check()?;
        self.terms.guides =
            samples(self.terms.guides.iter().map(|sample| sample.case).chain(cases.iter().copied()));
        self.open.sort_by(|a, b| a.outlook(1.0).total_cmp(&b.outlook(1.0)));
        self.open.truncate(2 * self.terms.effort.finalists);
        let trials = |states: &[State]| states.iter().map(|state| state.trial.clone()).collect();
        (self.open, self.unpaired) =
            (self.evaluate(trials(&self.open))?, self.evaluate(trials(&self.unpaired))?);
        Ok(())
    }

    fn evaluate(&self, trials: Vec<Trial>) -> Result<Vec<State>> {
        let guides = &self.terms.guides;
        let behaviours = self.tester.run(&trials, guides, Until::End)?;
        let states = trials.into_iter().zip(behaviours).map(|(trial, mut behaviours)| {
            behaviours.resize(guides.len(), Behaviour::Crashed { progress: 0 });
            let (penalty, cost) = (self.penalty(guides, &behaviours), self.moves.cost_of_guesses(&trial));
            State { trial, behaviours, penalty, cost, is_echo: false }
        });
        Ok(states.collect())
    }

    fn penalty(&self, samples: &[Sample], behaviours: &[Behaviour]) -> u64 {
        samples
            .iter()
            .zip(behaviours)
            .map(|(sample, &behaviour)| sample.penalty(behaviour, self.must_stay_slow))
            .sum()
    }

    /// Opens those of `trials` that do better than `to_beat`.
    fn admit(&mut self, mut trials: Vec<Trial>, to_beat: u64) -> Result<()> {
        trials.retain(|trial| self.seen.insert(trial.clone()));
        let states = self.evaluate(trials)?;
        self.open.extend(states.into_iter().filter(|state| state.penalty < to_beat));
        Ok(())
    }
}

fn take_best(
    states: &mut Vec<State>,
    weight_of_cost: f64,
    is_eligible: impl Fn(&State) -> bool,
) -> Option<State> {
    let eligible = (0..states.len()).filter(|&index| is_eligible(&states[index]));
    let best = eligible
        .min_by(|&a, &b| states[a].outlook(weight_of_cost).total_cmp(&states[b].outlook(weight_of_cost)))?;
    Some(states.remove(best))
}

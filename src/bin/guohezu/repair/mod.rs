//! Small edits after which a solution passes. `docs/repair.md` describes the method.

mod budget;
mod change;
mod cure;
mod edits;
mod lines;
mod minimal;
mod moves;
mod proof;
mod search;
mod suite;
mod trial;
mod writing;

use std::time::Duration;

use anyhow::Result;

use self::budget::{Budget, OutOfTime};
pub use self::cure::Cure;
use self::edits::{Edit, Use};
pub use self::lines::LineEdit;
use self::minimal::Reducer;
pub use self::proof::Proof;
use self::proof::{Verdict, prove};
use self::search::Search;
use self::suite::{guiding_cases, samples, spread};
pub use self::trial::Outcome;
use self::trial::Rig;
use crate::diagnosis::{Investigation, Observation, selection};
use crate::problem::{Bounds, Case};
use crate::program::{Attempt, Fault, Obstacle, Pool, Runner, Source, Workbench};
use crate::reading::{Code, Reading};

/// How many candidates may fail the proof before the search ends.
const MAX_REFUTED: usize = 3;
/// A repair that guesses more than this passes by going round the fault, if at all, and would mislead.
const MAX_SHOWN_COST: u32 = 52;
/// Each cure is undone on the plainest so many failures, and on as many other failures and other runs.
const UNDONE_CASES: usize = 100;

/// What the check has found so far.
pub struct Leads<'a> {
    pub bounds: Bounds,
    pub seed: u64,
    pub runs: &'a Investigation,
    pub faults: &'a [Fault],
    pub suspect_lines: &'a [usize],
}

#[derive(Clone, Debug)]
pub struct Repair {
    pub edits: Vec<LineEdit>,
    /// The whole repaired program.
    pub source: String,
    pub proof: Proof,
    pub cures: Vec<Cure>,
}

/// What every stage of one search works with.
struct Workshop<'a> {
    workbench: &'a Workbench,
    source: &'a Source,
    code: &'a Code<'a>,
    edits: &'a [Edit],
    leads: &'a Leads<'a>,
    budget: Budget,
    pool: Pool,
}

/// A proved repair of a failing source, if one is found in about the work of `time`. The caller must be `supervised`.
pub fn search(
    workbench: &Workbench,
    reading: &Reading,
    leads: &Leads,
    time: Duration,
) -> Result<Attempt<Repair>> {
    let code = match &reading.code {
        _ if time.is_zero() => return Ok(Attempt::NotTried(Obstacle::TurnedOff)),
        Err(obstacle) => return Ok(Attempt::NotTried(*obstacle)),
        Ok(code) if !code.has_algorithm() => return Ok(Attempt::NotTried(Obstacle::Draft)),
        Ok(code) => code,
    };
    workbench.progress.stage(t!("looking for a repair", "正在寻找改法"), None);
    let faulty_lines = Fault::distinct(leads.faults).into_iter().filter_map(|fault| fault.line);
    let suspects: Vec<usize> = faulty_lines.chain(leads.suspect_lines.iter().copied()).collect();
    let edits = &edits::propose(code, &suspects);
    let budget = Budget::new(time, if code.is_python() { budget::INTERPRETED } else { budget::COMPILED });
    let pool = Pool::new(workbench.jobs.min(Runner::cores()));
    let shop = Workshop { workbench, source: reading.source, code, edits, leads, budget, pool };
    let mut best = Attempt::NotFound;
    match search_and_prove(&shop, &mut best) {
        Err(error) if !error.is::<OutOfTime>() => Err(error),
        Err(_) if best.found().is_none() => Ok(Attempt::OutOfTime),
        _ => Ok(best),
    }
}

/// Keeps the `best` repair proved so far, which stands if the time runs out.
fn search_and_prove<'a>(shop: &'a Workshop<'a>, best: &mut Attempt<Repair>) -> Result<()> {
    let Some(rig) = Rig::build(shop, (0..shop.edits.len()).collect())? else {
        *best = Attempt::NotTried(Obstacle::NotParsed);
        return Ok(());
    };
    let Leads { bounds, seed, runs, faults, .. } = *shop.leads;
    let seen = Fault::distinct(faults)
        .into_iter()
        .map(|fault| fault.case)
        .chain(runs.best_failure().map(Observation::case));
    let guides = samples(guiding_cases(bounds, seed).into_iter().chain(seen));
    // The first draw is the user's own check, which a repaired file must pass too.
    let mut rng = selection::generator(seed);
    let draws = if shop.code.is_python() { 2 } else { 4 };
    let checks = samples((0..draws).flat_map(|_| selection::planned(bounds, &mut rng)));
    let mut search = Search::new(shop, rig, guides, checks)?;

    let (mut refuted, mut best_cost) = (Vec::new(), (true, u32::MAX));
    while refuted.len() < MAX_REFUTED
        && let Some((found, is_slow)) = search.next()?
    {
        let mut reducer = Reducer::new(shop, &search, is_slow);
        let trial = reducer.reduce(found)?;
        let chosen: Vec<&Edit> = trial.iter().map(|&id| &shop.edits[id]).collect();
        let cost = (is_slow, search.moves.cost(&trial));
        let Some((edits, source)) =
            lines::apply(shop.code.text, &chosen).filter(|(edits, _)| !edits.is_empty())
        else {
            break;
        };
        if cost >= best_cost || search.tried_cost(&trial) > MAX_SHOWN_COST || refuted.contains(&source) {
            shop.budget.check()?;
            search.give_up_a_step();
            continue;
        }
        shop.workbench.progress.stage(t!("proving a repair", "正在验证改法"), None);
        let known = [&search.guides[..], &reducer.witnesses].concat();
        match prove(shop, &source, &known, is_slow)? {
            Verdict::Proved(proof) => {
                let cases = samples(known.iter().map(|sample| sample.case).chain(cases_to_undo_on(runs)));
                let Some(cures) = cure::split(shop, &reducer, &trial, &cases)? else { break };
                (*best, best_cost) = (Attempt::Found(Repair { edits, source, proof, cures }), cost);
                if !is_doubtful(&chosen) {
                    break;
                }
                search.undercut(&trial);
            }
            Verdict::Refuted(case) => {
                search.learn(case.as_slice())?;
                refuted.push(source);
            }
        }
        shop.budget.check()?;
        shop.workbench.progress.stage(t!("looking for a repair", "正在寻找改法"), None);
    }
    Ok(())
}

fn cases_to_undo_on(runs: &Investigation) -> impl Iterator<Item = Case> {
    let (all, mut failures): (Vec<_>, Vec<_>) =
        (runs.observations.iter().collect(), runs.failures().collect());
    failures.sort_by_cached_key(|seen| (!seen.timed_out(), seen.plainness()));
    let plainest = failures[..failures.len().min(UNDONE_CASES)].to_vec();
    [plainest, spread(&failures, UNDONE_CASES), spread(&all, UNDONE_CASES)]
        .concat()
        .into_iter()
        .map(Observation::case)
}

/// Whether a repair rests on guesses, so that one nearer the cause is worth a longer search.
fn is_doubtful(edits: &[&Edit]) -> bool {
    let mut guesses: Vec<&Edit> = edits.iter().copied().filter(|edit| edit.usage == Use::Tried).collect();
    let has_rare = guesses.iter().any(|edit| edit.cost >= edits::RARE);
    guesses.dedup_by_key(|edit| &edit.why);
    has_rare || guesses.len() > 2
}

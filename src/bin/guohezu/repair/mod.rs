//! Small edits after which a solution passes. `docs/checking.md` describes the method.

// Each of these uses only those above it.
#[macro_use]
mod log;

mod budget;

mod suite;

mod writing;

mod rules;

mod job;

mod trial;

mod search;

mod proof;

mod cure;

use std::time::Duration;

use anyhow::Result;

use self::budget::{Budget, OutOfTime};
pub use self::cure::Cure;
use self::job::Job;
pub use self::job::Leads;
pub use self::proof::Proof;
use self::proof::{Verdict, prove};
use self::search::{Search, Terms};
pub use self::suite::Behaviour;
use self::suite::{guiding_cases, samples};
use self::trial::TrialBuild;
pub use self::writing::lines::LineEdit;
use crate::diagnosis::{Observation, selection};
use crate::problem::Need;
use crate::program::{Attempt, Fault, Obstacle, Pool, Runner, Workbench};
use crate::reading::Reading;

/// How many candidates may fail the proof before the search ends.
const MAX_PROOFS: usize = 3;

#[derive(Clone, Debug)]
pub struct Repair {
    pub edits: Vec<LineEdit>,
    /// The whole repaired program.
    pub source: String,
    pub proof: Proof,
    pub cures: Vec<Cure>,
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
        _ if !leads.bounds.has(Need::Table) => return Ok(Attempt::NotTried(Obstacle::NoTable)),
        Err(obstacle) => return Ok(Attempt::NotTried(*obstacle)),
        Ok(code) if !code.has_algorithm() => return Ok(Attempt::NotTried(Obstacle::Draft)),
        Ok(code) => code,
    };
    workbench.progress.stage(t!("looking for a repair", "正在寻找改法"), None);
    let faulty_lines = Fault::distinct(leads.faults).into_iter().filter_map(|fault| fault.line);
    let blamed: Vec<usize> = faulty_lines.chain(leads.suspect_lines.iter().copied()).collect();
    log!("the evidence blames lines {blamed:?}");
    let edits = &rules::propose(code, &blamed);
    log!("{} edits are proposed", edits.len());
    let budget = Budget::new(time, if code.is_python() { budget::INTERPRETED } else { budget::COMPILED });
    let pool = Pool::new(workbench.jobs.min(Runner::cores()));
    match search_and_prove(&Job { workbench, source: reading.source, code, edits, leads, budget, pool }) {
        Err(error) if error.is::<OutOfTime>() => Ok(Attempt::OutOfTime),
        ending => ending,
    }
}

fn search_and_prove<'a>(job: &'a Job<'a>) -> Result<Attempt<Repair>> {
    let Some(build) = TrialBuild::of_all_that_compile(job)? else {
        return Ok(Attempt::NotTried(Obstacle::NotParsed));
    };
    let Leads { bounds, seed, runs, faults, .. } = *job.leads;
    let seen = Fault::distinct(faults)
        .into_iter()
        .map(|fault| fault.case)
        .chain(runs.best_failure().map(Observation::case));
    // The first draw is the user's own check, which a repaired file must pass too.
    let (mut rng, effort) = (
        selection::generator(seed),
        if job.code.is_python() { search::INTERPRETED } else { search::COMPILED },
    );
    let terms = Terms {
        guides: samples(guiding_cases(bounds, seed).into_iter().chain(seen)),
        checks: samples((0..effort.draws).flat_map(|_| selection::planned(bounds, &mut rng))),
        may_walk: job.code.may_walk_paths(),
        has_table: job.code.stores.iter().any(|store| store.counts()),
        effort,
    };
    let mut search = Search::new(&build, job.edits, &build.edits, terms, &job.budget)?;
    for _ in 0..MAX_PROOFS {
        let Some(candidate) = search.best()? else { break };
        let builds = cure::Builds::new(job, &build);
        let trial = builds.without_needless(&mut search, &candidate)?;
        let Some((edits, source)) = job.written(&trial).filter(|(edits, _)| !edits.is_empty()) else { break };
        log!("chosen: {}", search.moves.describe(&trial));
        edits.iter().for_each(|edit| log!("  {} {:?}", edit.line, edit.after.trim()));
        job.workbench.progress.stage(t!("proving a repair", "正在验证改法"), None);
        let known = search.known_cases();
        match prove(job, &source, &known, candidate.is_slow)? {
            Verdict::Proved(proof) => {
                log!("proved");
                let cures = builds.split(&trial, &known, candidate.is_slow)?;
                return Ok(cures.map(|cures| Repair { edits, source, proof, cures }).into());
            }
            Verdict::Refuted(case) => {
                log!("refuted, on {:?}", case.map(|case| case.to_string()));
                search.reject(candidate, case)?;
            }
        }
        job.budget.check()?;
        job.workbench.progress.stage(t!("looking for a repair", "正在寻找改法"), None);
    }
    Ok(Attempt::NotFound)
}

//! Trials: a set of edits, run on some cases. Thousands share one build and one process.

mod miniature;
mod schema;

use std::fmt::Write;
use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

pub use self::miniature::Miniature;
use super::job::Job;
use super::suite::{Behaviour, Sample};
use super::writing::{Layer, Wrap, splices};
use crate::problem::{CLASSIC_SIDE, Case, MODEST_SIDE};
use crate::program::{Profile, Runner, temporary_folder};
use crate::reading::shape;
use crate::syntax::{Kind, splice};

/// The numbers of some edits, in order.
pub type Trial = Vec<usize>;

pub fn without(trial: &[usize], dropped: &[usize]) -> Trial {
    trial.iter().copied().filter(|id| !dropped.contains(id)).collect()
}

/// What runs trials: a build of the program or, in tests, a simulation.
pub trait Tester {
    /// For each trial, what it does on the first few or all of `samples`. One that kills the process has nothing.
    fn run(&self, trials: &[Trial], samples: &[Sample], until: Until) -> Result<Vec<Vec<Behaviour>>>;

    /// Sets how many steps a run may take, by what `start` needs.
    fn calibrate(&self, start: &Trial) -> Result<()>;
}

/// A process gets about this many runs, which bounds what the program leaks.
const RUNS_PER_PROCESS: usize = 30_000;
/// Only a loop that counts no steps lasts this long.
const HANG: Duration = Duration::from_secs(10);
const MEMORY: u64 = 1 << 30;
/// So few cases only screen trials.
const FEW_SAMPLES: usize = 12;
/// How often a schema is built again without the edits that the compiler refused.
const REBUILDS: u32 = 5;

/// After which behaviour the rest of a trial's cases are skipped. An endless loop always ends it.
#[derive(Clone, Copy)]
pub enum Until {
    Flawed = 0,
    Wrong = 1,
    End = 2,
}

/// Loop passes and calls allowed in one run, on a light case and on a heavy one.
#[derive(Clone, Copy)]
struct Fuel {
    light: u64,
    heavy: u64,
}

const FUEL: Fuel = Fuel { light: 20_000, heavy: 60_000 };
const PYTHON_FUEL: Fuel = Fuel { light: 6_000, heavy: 12_000 };

#[derive(Clone)]
pub struct TrialBuild<'a> {
    job: &'a Job<'a>,
    runner: Runner,
    folder: Arc<TempDir>,
    batches: Arc<AtomicUsize>,
    /// The edits that it can switch on.
    pub edits: Vec<usize>,
    /// Those of the first build that a trial passes without only by luck.
    needed: Vec<usize>,
    /// Shared with the builds that are made from it.
    fuel: Arc<Mutex<Fuel>>,
    /// For Python, what counts those steps and notes the counts that are read.
    meters: Vec<Wrap>,
    miniature: Miniature,
}

impl<'a> TrialBuild<'a> {
    /// `None` if the program cannot be run this way.
    pub fn of_all_that_compile(job: &'a Job<'a>) -> Result<Option<Self>> {
        let mut edits = Vec::from_iter(0..job.edits.len());
        for attempt in 0..=REBUILDS {
            let Some(text) = Self::text(job, &edits) else { break };
            job.budget.spend(job.budget.prices.build);
            job.budget.check()?;
            let error = match job.workbench.build(&job.source.with_text(text.clone()), Profile::Quick)? {
                Ok(program) => return Ok(Self::new(job, job.workbench.runner(program), edits)),
                Err(error) => error,
            };
            let reach = 3_usize.pow(attempt) / 2;
            let refused: Vec<usize> =
                error.blamed_lines.iter().flat_map(|&line| schema::edits_near(&text, line, reach)).collect();
            // An error that is near no switch, or outlasts those near it, may come from an edit that has none.
            let blames_built = attempt == REBUILDS - 1 || (refused.is_empty() && attempt > 0);
            let before = edits.len();
            let is_blamed = |id: &usize| refused.contains(id) || (blames_built && job.edits[*id].is_built);
            let lost = edits
                .iter()
                .filter(|id| is_blamed(id))
                .map(|&id| format!("{}:{}", job.edits[id].rule.id, job.edits[id].line));
            log!("the compiler says {:?}, so these go: {}", error.message, Vec::from_iter(lost).join(" "));
            edits.retain(|id| !is_blamed(id));
            if blames_built && edits.len() == before {
                break;
            }
        }
        Ok(None)
    }

    /// Another, with all of `edits` or not at all.
    pub fn with_only(&self, edits: Vec<usize>) -> Result<Option<Self>> {
        let job = self.job;
        let Some(text) = Self::text(job, &edits) else { return Ok(None) };
        job.budget.spend(job.budget.prices.build);
        let built = job.workbench.build(&job.source.with_text(text), Profile::Quick)?;
        let other = built.ok().and_then(|program| Self::new(job, job.workbench.runner(program), edits));
        Ok(other.map(|other| Self { fuel: self.fuel.clone(), needed: self.needed.clone(), ..other }))
    }

    fn text(job: &Job, edits: &[usize]) -> Option<String> {
        match job.code.is_python() {
            true => Some(include_str!("harness.py").to_owned()),
            false => schema::build(job.code, job.edits, edits),
        }
    }

    fn new(job: &'a Job<'a>, mut runner: Runner, edits: Vec<usize>) -> Option<Self> {
        (runner.limits.time, runner.limits.memory) = (HANG, Some(MEMORY));
        let code = job.code;
        let tests = code.all(Kind::While).filter_map(shape::condition);
        let tests = tests.map(|test| Wrap::around(test.range(), Layer::Neighbour, " ghz_step() and (", ")"));
        let functions = code
            .functions
            .iter()
            .map(|function| Wrap { layer: Layer::Guard, ..code.line_above(function.node, "@ghz_counted") });
        let counted =
            code.stores.iter().filter(|store| store.counts()).flat_map(|store| store.value().subscripts());
        let reads = counted.map(|read| Wrap::around(read.node.range(), Layer::Guard, " ghz_note(", ")"));
        Some(Self {
            job,
            runner,
            folder: temporary_folder().ok()?.into(),
            batches: Arc::default(),
            needed: edits.iter().copied().filter(|&id| job.edits[id].is_needed).collect(),
            edits,
            fuel: Arc::new(Mutex::new(if code.is_python() { PYTHON_FUEL } else { FUEL })),
            meters: tests.chain(functions).chain(reads).collect(),
            miniature: Miniature::of(code, job.edits),
        })
    }

    fn fuel(&self) -> MutexGuard<'_, Fuel> {
        self.fuel.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The trials that it finished; `None` if it did not get as far as the first.
    fn run_in_one_process(
        &self,
        trials: &[Trial],
        samples: &[Sample],
        until: Until,
    ) -> Result<Option<Vec<Vec<Behaviour>>>> {
        let batch = self.batches.fetch_add(1, Relaxed);
        let [plan_path, results_path] =
            ["plan", "results"].map(|name| self.folder.path().join(format!("{name}{batch}")));
        if fs::write(&plan_path, self.plan(trials, samples, until)?).is_err() {
            return Ok(None);
        }
        let mut runner = self.runner.clone();
        runner.program = runner
            .program
            .with_variable("GUOHEZU_PLAN", &plan_path)
            .with_variable("GUOHEZU_RESULTS", &results_path);
        // A program that prints nothing is run again, to look for its files. So the harness prints.
        self.job.budget.note_use(runner.run(Case::new(1, 1, 0, 0))?.elapsed)?;
        let results = fs::read_to_string(&results_path).unwrap_or_default();
        // The folder goes in the end; this only keeps it small.
        let _ = (fs::remove_file(plan_path), fs::remove_file(results_path));
        let Some(results) = results.strip_prefix("ready") else { return Ok(None) };
        let lines =
            results.split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n')).take(trials.len());
        Ok(Some(lines.map(|line| line.split_whitespace().map(Behaviour::read).collect()).collect()))
    }

    /// What the harness reads: the terms, a line for each case, with `|` for its line ends, and one for each trial.
    fn plan(&self, trials: &[Trial], samples: &[Sample], until: Until) -> Result<String> {
        // After this many cases in a row have run out of steps, the heavy ones that follow are not run.
        let patience = if samples.len() <= FEW_SAMPLES { 1 } else { 3 };
        let Fuel { light, heavy } = *self.fuel();
        let mut plan = format!("{light} {heavy} {} {patience} {}\n", until as u8, samples.len());
        for sample in samples {
            sample.landmarks.iter().flatten().try_for_each(|landmark| write!(plan, "{landmark} "))?;
            let (answer, input) = (sample.case.exact_answer(), sample.case.input().replace('\n', "|"));
            writeln!(plan, "{} {answer} {input}", u8::from(sample.is_heavy()))?;
        }
        for trial in trials {
            if self.job.code.is_python() {
                let wraps = trial.iter().flat_map(|&id| &self.job.edits[id].change.shown);
                let meters = self.meters.iter().filter(|meter| !wraps.clone().any(|wrap| wrap.erases(meter)));
                let text = splice(self.job.code.text, &splices(meters.chain(wraps.clone())));
                plan += &serde_json::to_string(&self.miniature.text(&text.unwrap_or_default()))?;
            } else {
                std::iter::once(&trial.len())
                    .chain(trial)
                    .try_for_each(|number| write!(plan, "{number} "))?;
            }
            plan.push('\n');
        }
        Ok(plan)
    }
}

impl Tester for TrialBuild<'_> {
    fn run(&self, trials: &[Trial], samples: &[Sample], until: Until) -> Result<Vec<Vec<Behaviour>>> {
        let share = trials.len().div_ceil(self.job.pool.jobs()).max(if samples.len() > 200 { 1 } else { 40 });
        let behaviours = self.job.pool.map(trials.chunks(share), |trials| {
            let mut behaviours = Vec::new();
            while behaviours.len() < trials.len() {
                let runs_each = if matches!(until, Until::End) { samples.len().max(1) } else { 1 };
                let most =
                    if self.job.code.is_python() { 1000 } else { RUNS_PER_PROCESS.div_ceil(runs_each) };
                let batch = &trials[behaviours.len()..trials.len().min(behaviours.len() + most)];
                match self.run_in_one_process(batch, samples, until)? {
                    Some(done) if done.len() == batch.len() => behaviours.extend(done),
                    Some(done) => behaviours.extend(done.into_iter().chain([Vec::new()])),
                    None => behaviours.resize(trials.len(), Vec::new()),
                }
            }
            Ok(behaviours)
        })?;
        let mut behaviours: Vec<Vec<Behaviour>> = behaviours.into_iter().flatten().collect();
        let (budget, prices) = (&self.job.budget, &self.job.budget.prices);
        budget.spend(prices.process);
        for (trial, behaviours) in trials.iter().zip(&mut behaviours) {
            let runs = samples[..behaviours.len().min(samples.len())]
                .iter()
                .map(|sample| prices.runs[usize::from(sample.is_heavy())]);
            budget.spend(if behaviours.is_empty() {
                prices.process
            } else {
                prices.trial + runs.sum::<u64>()
            });
            budget.spend(if behaviours.contains(&Behaviour::Slow) { prices.runaway } else { 0 });
            let lucky = without(&self.needed, trial).len() as u64;
            for behaviour in behaviours {
                if let Behaviour::Right { strays } = behaviour {
                    *strays += lucky;
                }
            }
        }
        Ok(behaviours)
    }

    /// More for a program that uses them up on any input, as by clearing a vast array, or on a large one.
    fn calibrate(&self, start: &Trial) -> Result<()> {
        let (Fuel { light, heavy }, bounds) = (*self.fuel(), self.job.code.bounds);
        let last = bounds.up_to(MODEST_SIDE).last().max(CLASSIC_SIDE);
        let least = |factors: [u64; 3], fuel: &dyn Fn(u64) -> Fuel, case| -> Result<u64> {
            for factor in factors {
                *self.fuel() = fuel(factor);
                if self
                    .run(std::slice::from_ref(start), &[Sample::new(bounds.like(case))], Until::End)?
                    .concat()
                    != [Behaviour::Slow]
                {
                    return Ok(factor);
                }
            }
            Ok(1)
        };
        let base =
            least([1, 8, 64], &|factor| Fuel { light: light * factor / 2, heavy }, Case::new(1, 1, 5, 5))?;
        // No allowance lets a walk along every path finish on the largest board, but one may let a laborious table.
        let scaled = |more: u64| Fuel { light: light * base * more.min(4), heavy: heavy * base * more };
        let more = least([1, 4, 16], &scaled, Case::new(last, last, last, 0))?;
        *self.fuel() = scaled(more);
        Ok(())
    }
}

impl Behaviour {
    fn read(word: &str) -> Self {
        let rest = word.get(1..).unwrap_or_default();
        let (number, progress) = rest.split_once('/').unwrap_or((rest, ""));
        let progress = progress.parse().unwrap_or_default();
        match word.as_bytes()[0] {
            b'R' => Self::Right { strays: number.parse().unwrap_or_default() },
            b'S' => Self::Slow,
            b'E' => Self::FailingExit,
            b'B' => Self::Buried,
            b'W' => Self::Wrong { printed: number.parse().ok(), progress },
            _ => Self::Crashed { progress },
        }
    }
}

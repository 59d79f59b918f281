//! Trials: a set of edits, run on some cases. Thousands share one build and one process.

mod schema;

use std::fmt::Write;
use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::Workshop;
use super::change::{Layer, Wrap, splices};
use super::edits::Use;
use super::moves::without;
use super::suite::Sample;
use crate::problem::Case;
use crate::program::{Profile, Runner};
use crate::reading::shape;
use crate::syntax::splice;

/// The numbers of some edits, in order.
pub type Trial = Vec<usize>;

/// A process gets about this many runs, which bounds what the program leaks.
const RUNS_PER_PROCESS: usize = 30_000;
/// Only a loop that counts no steps lasts this long.
const HANG: Duration = Duration::from_secs(10);
const MEMORY: u64 = 1 << 30;
/// So few cases only screen trials.
const FEW_SAMPLES: usize = 12;
/// How often a schema is built again without the edits that the compiler refused.
const REBUILDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// With the number of places at which it went out of bounds.
    Right {
        strays: u64,
    },
    /// Out of steps.
    Slow,
    /// The answer is there, among other output.
    Buried,
    /// `progress` is the percentage of the case's landmarks that it met on the way.
    Wrong {
        printed: Option<i128>,
        progress: u64,
    },
    Crashed {
        progress: u64,
    },
}

/// After which outcome the rest of a trial's cases are skipped. An endless loop always ends it.
#[derive(Clone, Copy)]
pub enum Until {
    Flawed = 0,
    Wrong = 1,
    End = 2,
}

/// Loop passes and calls allowed in one run, on a light case and on a heavy one.
#[derive(Clone, Copy)]
pub struct Fuel {
    pub light: u64,
    pub heavy: u64,
}

#[derive(Clone)]
pub struct Rig<'a> {
    shop: &'a Workshop<'a>,
    runner: Runner,
    folder: Arc<TempDir>,
    batches: Arc<AtomicUsize>,
    /// The edits that it can switch on.
    pub edits: Vec<usize>,
    pub fuel: Fuel,
    /// For Python, what counts those steps and notes the counts that are read.
    meters: Vec<Wrap>,
}

impl<'a> Rig<'a> {
    /// `None` if the program cannot be run this way.
    pub fn build(shop: &'a Workshop<'a>, mut edits: Vec<usize>) -> Result<Option<Self>> {
        for attempt in 0..=REBUILDS {
            let Some(text) = Self::text(shop, &edits) else { break };
            shop.budget.spend(shop.budget.prices.build);
            shop.budget.check()?;
            let error = match shop.workbench.build(&shop.source.with_text(text.clone()), Profile::Quick)? {
                Ok(program) => return Ok(Self::new(shop, shop.workbench.runner(program), edits)),
                Err(error) => error,
            };
            let reach = 3_usize.pow(attempt) / 2;
            let refused: Vec<usize> =
                error.blamed_lines.iter().flat_map(|&line| schema::edits_near(&text, line, reach)).collect();
            // An error that is near no switch, or outlasts those near it, may come from an edit that has none.
            let blames_built = attempt == REBUILDS - 1 || (refused.is_empty() && attempt > 0);
            let before = edits.len();
            let is_blamed =
                |id: &usize| refused.contains(id) || (blames_built && shop.edits[*id].usage == Use::Built);
            edits.retain(|id| !is_blamed(id));
            if blames_built && edits.len() == before {
                break;
            }
        }
        Ok(None)
    }

    /// With all of `edits`, or not at all.
    pub fn build_exactly(shop: &'a Workshop<'a>, edits: Vec<usize>) -> Result<Option<Self>> {
        let Some(text) = Self::text(shop, &edits) else { return Ok(None) };
        shop.budget.spend(shop.budget.prices.build);
        let built = shop.workbench.build(&shop.source.with_text(text), Profile::Quick)?;
        Ok(built.ok().and_then(|program| Self::new(shop, shop.workbench.runner(program), edits)))
    }

    fn text(shop: &Workshop, edits: &[usize]) -> Option<String> {
        match shop.code.is_python() {
            true => Some(include_str!("harness.py").to_owned()),
            false => schema::build(shop.code, shop.edits, edits),
        }
    }

    fn new(shop: &'a Workshop<'a>, mut runner: Runner, edits: Vec<usize>) -> Option<Self> {
        (runner.limits.time, runner.limits.memory) = (HANG, Some(MEMORY));
        let code = shop.code;
        let tests = code.all(&["while_statement"]).filter_map(shape::condition);
        let tests = tests.map(|test| Wrap::round(test.range(), Layer::Neighbour, " ghz_step() and (", ")"));
        let functions = code
            .functions
            .iter()
            .map(|function| Wrap { layer: Layer::Guard, ..code.line_above(function.node, "@ghz_counted") });
        let counted =
            code.stores.iter().filter(|store| store.counts()).flat_map(|store| store.value().subscripts());
        let reads = counted.map(|read| Wrap::round(read.node.range(), Layer::Guard, " ghz_note(", ")"));
        Some(Self {
            shop,
            runner,
            folder: TempDir::with_prefix("guohezu-").ok()?.into(),
            batches: Arc::default(),
            edits,
            fuel: if code.is_python() {
                Fuel { light: 6_000, heavy: 12_000 }
            } else {
                Fuel { light: 20_000, heavy: 60_000 }
            },
            meters: tests.chain(functions).chain(reads).collect(),
        })
    }

    /// For each trial, its outcomes on the first few or all of `samples`. One that kills the process has none.
    pub fn run(&self, trials: &[Trial], samples: &[Sample], until: Until) -> Result<Vec<Vec<Outcome>>> {
        let share =
            trials.len().div_ceil(self.shop.pool.jobs()).max(if samples.len() > 200 { 1 } else { 40 });
        let outcomes = self.shop.pool.map(trials.chunks(share), |trials| {
            let mut outcomes = Vec::new();
            while outcomes.len() < trials.len() {
                let runs_each = if matches!(until, Until::End) { samples.len().max(1) } else { 1 };
                let most =
                    if self.shop.code.is_python() { 1000 } else { RUNS_PER_PROCESS.div_ceil(runs_each) };
                let batch = &trials[outcomes.len()..trials.len().min(outcomes.len() + most)];
                match self.run_in_one_process(batch, samples, until)? {
                    Some(done) if done.len() == batch.len() => outcomes.extend(done),
                    Some(done) => outcomes.extend(done.into_iter().chain([Vec::new()])),
                    None => outcomes.resize(trials.len(), Vec::new()),
                }
            }
            Ok(outcomes)
        })?;
        let mut outcomes: Vec<Vec<Outcome>> = outcomes.into_iter().flatten().collect();
        let (budget, prices) = (&self.shop.budget, &self.shop.budget.prices);
        let needed: Vec<usize> =
            self.edits.iter().copied().filter(|&id| self.shop.edits[id].is_needed).collect();
        budget.spend(prices.process);
        for (trial, outcomes) in trials.iter().zip(&mut outcomes) {
            let runs = samples[..outcomes.len().min(samples.len())]
                .iter()
                .map(|sample| prices.runs[usize::from(sample.is_heavy())]);
            budget.spend(if outcomes.is_empty() { prices.process } else { prices.trial + runs.sum::<u64>() });
            for outcome in outcomes {
                if let Outcome::Right { strays } = outcome {
                    *strays += without(&needed, trial).len() as u64;
                }
            }
        }
        Ok(outcomes)
    }

    /// The trials that it finished; `None` if it did not get as far as the first.
    fn run_in_one_process(
        &self,
        trials: &[Trial],
        samples: &[Sample],
        until: Until,
    ) -> Result<Option<Vec<Vec<Outcome>>>> {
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
        self.shop.budget.note_use(runner.run(Case::SAMPLE)?.elapsed)?;
        let results = fs::read_to_string(&results_path).unwrap_or_default();
        // The folder goes in the end; this only keeps it small.
        let _ = (fs::remove_file(plan_path), fs::remove_file(results_path));
        let Some(results) = results.strip_prefix("ready") else { return Ok(None) };
        let lines =
            results.split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n')).take(trials.len());
        Ok(Some(lines.map(|line| line.split_whitespace().map(Outcome::read).collect()).collect()))
    }

    /// What the harness reads: the terms, the cases, and a line for each trial.
    fn plan(&self, trials: &[Trial], samples: &[Sample], until: Until) -> Result<String> {
        // After this many cases in a row have run out of steps, the heavy ones that follow are not run.
        let patience = if samples.len() <= FEW_SAMPLES { 1 } else { 3 };
        let mut plan =
            format!("{} {} {} {patience} {}\n", self.fuel.light, self.fuel.heavy, until as u8, samples.len());
        for sample in samples {
            sample.landmarks.iter().flatten().try_for_each(|landmark| write!(plan, "{landmark} "))?;
            writeln!(plan, "{} {} {}", u8::from(sample.is_heavy()), sample.answer, sample.case)?;
        }
        for trial in trials {
            if self.shop.code.is_python() {
                let wraps = trial.iter().flat_map(|&id| &self.shop.edits[id].change.shown);
                let meters = self.meters.iter().filter(|meter| !wraps.clone().any(|wrap| wrap.erases(meter)));
                let text = splice(self.shop.code.text, &splices(meters.chain(wraps.clone())));
                plan += &serde_json::to_string(&text.unwrap_or_default())?;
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

impl Outcome {
    fn read(word: &str) -> Self {
        let rest = word.get(1..).unwrap_or_default();
        let (number, progress) = rest.split_once('/').unwrap_or((rest, ""));
        let progress = progress.parse().unwrap_or_default();
        match word.as_bytes()[0] {
            b'R' => Self::Right { strays: number.parse().unwrap_or_default() },
            b'S' => Self::Slow,
            b'B' => Self::Buried,
            b'W' => Self::Wrong { printed: number.parse().ok(), progress },
            _ => Self::Crashed { progress },
        }
    }
}

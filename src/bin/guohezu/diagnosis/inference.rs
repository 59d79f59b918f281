//! The smallest sets of mistakes that account for all that was seen.

use super::model::{Flaw, Model, work};
use super::{Mistake, stray};
use crate::problem::Case;
use crate::program::{Ending, Run};

/// Hundreds of runs can support three mistakes at once; one answer can support two at most.
const MOST_FROM_RUNS: usize = 3;
const MOST_FROM_ONE: usize = 2;
/// A search shorter than this is quick in any language, so a time-out on it has another cause.
const QUICK_WALK: u64 = 50_000;

/// Mistakes that hold together.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// In the order of their ids.
    pub mistakes: Vec<Mistake>,
    /// The models that fit. They leave out the mistakes whose output cannot be foretold.
    pub models: Vec<Model>,
}

impl Explanation {
    /// The leaps that every fitting model lacks.
    pub fn missing_leaps(&self) -> u8 {
        self.models.iter().map(Model::missing_leaps).reduce(|common, leaps| common & leaps).unwrap_or(0)
    }
}

/// Explains the runs of a solution, of which some failed.
pub fn of_runs(runs: &[Run], max_side: i32) -> Vec<Explanation> {
    if prints_nothing(runs) {
        return grouped(&[Mistake::FileIo], vec![Model::default()]);
    }
    let slow = is_slow_search(runs).then_some(Mistake::TooSlow);
    let mut runs: Vec<&Run> =
        runs.iter().filter(|run| slow.is_none() || run.ending != Ending::TimedOut).collect();
    runs.sort_by_key(|run| run.passed());
    let on_closed_targets = runs.iter().filter(|run| run.case.closes(run.case.n, run.case.m));
    let mut flaws =
        safe_flaws(on_closed_targets.flat_map(|run| [run.number(None), run.number(Some(-1))]).flatten());
    if runs.iter().any(|run| run.ending == Ending::Finished && run.number(None).is_none()) {
        flaws.extend(Mistake::ExtraOutput.flaws());
    }

    let exact = grouped(slow.as_slice(), fitting_runs(&flaws, MOST_FROM_RUNS, &runs));
    if !exact.is_empty() {
        return exact;
    }
    let (negative, past_end) = (Mistake::NegativeIndex, Mistake::IndexPastEnd);
    let mut explanations = Vec::new();
    for suspects in [&[negative][..], &[past_end], &[negative, past_end]] {
        let untouched = |run: &&Run| !suspects.iter().any(|suspect| suspect.is_triggered_by(run.case));
        let others: Vec<&Run> = runs.iter().copied().filter(untouched).collect();
        let mut models = fitting_runs(&flaws, MOST_FROM_RUNS - 1, &others);
        models.retain(|model| stray::has_evidence(suspects, model, &runs, max_side));
        explanations.extend(grouped(&[suspects, slow.as_slice()].concat(), models));
    }
    let fewest = explanations.iter().map(|explanation| explanation.mistakes.len()).min();
    explanations.retain(|explanation| Some(explanation.mistakes.len()) == fewest);
    explanations
}

/// Explains one wrong answer.
pub fn of_answer(case: Case, answer: &str) -> Vec<Explanation> {
    let answer: Option<i128> = answer.parse().ok();
    of_one(&safe_flaws(answer), |model| Some(model.answer(case)) == answer)
}

/// Explains a printed table that has a [`first_difference`].
pub fn of_table(case: Case, table: &[Vec<String>]) -> Vec<Explanation> {
    of_one(&safe_flaws(None), |model| difference_from(model, case, table).is_none())
}

/// The first point, row by row, at which a printed table departs from the true one.
pub fn first_difference(case: Case, table: &[Vec<String>]) -> Option<(usize, usize)> {
    difference_from(&Model::default(), case, table)
}

fn difference_from(model: &Model, case: Case, table: &[Vec<String>]) -> Option<(usize, usize)> {
    let (counts, marks) = (model.table(case), model.marks(case));
    let mut points = (0..counts.len()).flat_map(|x| (0..=case.m as usize).map(move |y| (x, y)));
    points.find(|&(x, y)| match table[x][y].parse::<i128>() {
        Ok(number) => number != counts[x][y] && !(marks.has(x, y) && is_marker(number)),
        Err(_) => !marks.has(x, y) || table[x][y].contains(char::is_numeric),
    })
}

/// One memory-safe mistake, or else one stray write in a known layout, or else two safe mistakes.
fn of_one(safe_flaws: &[Flaw], fits: impl Fn(&Model) -> bool) -> Vec<Explanation> {
    let strays = [Mistake::NegativeIndex.flaws(), Mistake::IndexPastEnd.flaws()].concat();
    let searches = [(safe_flaws, 1), (&strays[..], 1), (safe_flaws, MOST_FROM_ONE)];
    let mut found = searches.into_iter().map(|(flaws, most)| smallest_fitting(flaws, most, &fits));
    grouped(&[], found.find(|models| !models.is_empty()).unwrap_or_default())
}

/// The flaws whose effect is defined, with those of `numbers` that could be markers.
fn safe_flaws(numbers: impl IntoIterator<Item = i128>) -> Vec<Flaw> {
    let mut markers: Vec<i128> = numbers.into_iter().filter(|&number| is_marker(number)).collect();
    markers.sort_unstable();
    markers.dedup();
    // A solution has one marker, so many different values are something else.
    markers.truncate(3);
    (Mistake::ALL.into_iter())
        .filter(|&mistake| !mistake.is_stray_write() && mistake != Mistake::ExtraOutput)
        .flat_map(Mistake::flaws)
        .chain(markers.into_iter().map(Flaw::MarkerPrinted))
        .collect()
}

/// Whether people use `number` to mean "closed": a small negative, an "infinity", or -1 unsigned.
fn is_marker(number: i128) -> bool {
    const INFINITIES: [i128; 7] = [
        0x3f3f_3f3f,
        0x3f3f_3f3f_3f3f_3f3f,
        (1 << 31) - 1,
        1 << 31,
        (1 << 32) - 1,
        (1 << 63) - 1,
        (1 << 64) - 1,
    ];
    (-1000..0).contains(&number) || number.checked_abs().is_some_and(|size| INFINITIES.contains(&size))
}

fn prints_nothing(runs: &[Run]) -> bool {
    runs.iter().all(|run| run.output.is_empty())
        && runs.iter().any(|run| run.ending == Ending::Finished || run.errors.contains(".in"))
}

fn is_slow_search(runs: &[Run]) -> bool {
    let mut timed_out = runs.iter().filter(|run| run.ending == Ending::TimedOut).peekable();
    timed_out.peek().is_some()
        && timed_out.all(|run| work(run.case) > QUICK_WALK)
        && runs.iter().any(|run| run.ending == Ending::Finished)
}

fn fitting_runs(flaws: &[Flaw], most: usize, runs: &[&Run]) -> Vec<Model> {
    // The run that refuted one model tends to refute the next.
    let mut refuter = None;
    smallest_fitting(flaws, most, |model| {
        let Some(run) = refuter.iter().chain(runs).copied().find(|run: &&Run| !run.is_reproduced_by(model))
        else {
            return true;
        };
        refuter = Some(run);
        false
    })
}

/// The models that fit with the fewest `flaws`, each of another mistake, and no more than `most`.
fn smallest_fitting(flaws: &[Flaw], most: usize, mut fits: impl FnMut(&Model) -> bool) -> Vec<Model> {
    let mut models = vec![Model::default()];
    for size in 0..=most {
        if size > 0 {
            let extended = |model: &Model| -> Vec<Model> {
                let last = model.0.last().map(|flaw| flaw.mistake());
                flaws
                    .iter()
                    .filter(|flaw| Some(flaw.mistake()) > last)
                    .map(|&flaw| model.with(flaw))
                    .collect()
            };
            models = models.iter().flat_map(extended).collect();
        }
        let fitting: Vec<Model> = models.iter().filter(|model| fits(model)).cloned().collect();
        if !fitting.is_empty() {
            return fitting;
        }
    }
    Vec::new()
}

/// One explanation for each set of mistakes among `models`, with `also` added to each.
fn grouped(also: &[Mistake], models: Vec<Model>) -> Vec<Explanation> {
    let ids = |mistakes: &[Mistake]| mistakes.iter().map(|mistake| mistake.entry().id).collect::<Vec<_>>();
    let mut explanations: Vec<Explanation> = Vec::new();
    for model in models {
        let mut mistakes: Vec<Mistake> =
            model.0.iter().map(|flaw| flaw.mistake()).chain(also.iter().copied()).collect();
        mistakes.sort_by_key(|mistake| mistake.entry().id);
        match explanations.iter_mut().find(|explanation| explanation.mistakes == mistakes) {
            Some(explanation) => explanation.models.push(model),
            None => explanations.push(Explanation { mistakes, models: vec![model] }),
        }
    }
    explanations.sort_by_key(|explanation| ids(&explanation.mistakes));
    explanations
}

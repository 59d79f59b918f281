//! Small edits after which a solution passes. `docs/repair.md` describes the method.

mod change;
mod code;
mod edits;
mod lines;
mod minimal;
mod moves;
mod proof;
mod search;
mod suite;
mod trial;

use std::time::{Duration, Instant};

use anyhow::Result;

use self::code::Code;
use self::edits::{Edit, Use};
pub use self::lines::LineEdit;
use self::minimal::Reducer;
use self::proof::{Verdict, prove};
use self::search::Search;
use self::suite::{guiding_cases, samples};
use self::trial::Rig;
use crate::diagnosis::selection;
use crate::problem::{Bounds, Case};
use crate::program::{Fault, Language, OutOfTime, Pool, Runner, Source, Workbench};
use crate::syntax::{Grammar, Tree};

/// Solutions have about a thousand bytes, and the analysis is not linear.
const MAX_SOURCE_BYTES: usize = 32 << 10;
const MAX_NODES: usize = 4000;
/// How many candidates may fail the proof before the search ends.
const MAX_REFUTED: usize = 3;

/// A repair that guesses more than this passes by going round the fault, if at all, and would mislead.
const MAX_SHOWN_COST: u32 = 52;

/// What the check has found so far.
pub struct Evidence<'a> {
    pub bounds: Bounds,
    pub seed: u64,
    pub counterexample: Case,
    /// Whether the program starts so slowly that its check was shortened.
    pub starts_slowly: bool,
    pub faults: &'a [Fault],
    pub suspect_lines: &'a [usize],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remaining {
    /// It is right wherever it finishes.
    TooSlow,
}

#[derive(Clone, Debug)]
pub struct Repair {
    pub edits: Vec<LineEdit>,
    /// The whole repaired program.
    pub source: String,
    pub remaining: Vec<Remaining>,
}

/// What every stage of one search works with.
struct Workshop<'a> {
    workbench: &'a Workbench,
    source: &'a Source,
    code: &'a Code<'a>,
    edits: &'a [Edit],
    bounds: Bounds,
    seed: u64,
    starts_slowly: bool,
    pool: Pool,
}

/// A proved repair of a failing `source`, if one is found within `time`. The caller must be `supervised`.
pub fn search(
    workbench: &Workbench,
    source: &Source,
    evidence: &Evidence,
    time: Duration,
) -> Result<Option<Repair>> {
    let grammar = match source.language {
        Language::Cpp | Language::C => Grammar::Cpp,
        Language::Python => Grammar::Python,
        Language::Java | Language::Pascal => return Ok(None),
    };
    if time.is_zero() || source.text.len() > MAX_SOURCE_BYTES {
        return Ok(None);
    }
    let workbench = &Instant::now()
        .checked_add(time)
        .map_or_else(|| workbench.clone(), |deadline| workbench.until(deadline));
    let Some(tree) =
        Tree::parse(&source.text, grammar).filter(|tree| tree.root().descendants().count() <= MAX_NODES)
    else {
        return Ok(None);
    };
    workbench.progress.stage(t!("looking for a repair", "正在寻找改法"), None);
    let code = &Code::new(&tree, source.language);
    if !code.has_algorithm() {
        return Ok(None);
    }
    let faulty_lines = evidence.faults.iter().filter_map(|fault| fault.line);
    let suspects: Vec<usize> = faulty_lines.chain(evidence.suspect_lines.iter().copied()).collect();
    let edits = &edits::propose(code, &suspects);
    let pool = Pool::new(workbench.jobs.min(Runner::cores()));
    let shop = Workshop {
        workbench,
        source,
        code,
        edits,
        bounds: evidence.bounds,
        seed: evidence.seed,
        starts_slowly: evidence.starts_slowly,
        pool,
    };
    let mut best = None;
    match search_and_prove(&shop, evidence, &mut best) {
        Err(error) if !error.is::<OutOfTime>() => Err(error),
        _ => Ok(best),
    }
}

/// Keeps the `best` repair proved so far, which stands if the time runs out.
fn search_and_prove<'a>(
    shop: &'a Workshop<'a>,
    evidence: &Evidence,
    best: &mut Option<Repair>,
) -> Result<()> {
    let Some(rig) = Rig::build(shop, (0..shop.edits.len()).collect())? else { return Ok(()) };
    let seen = evidence.faults.iter().map(|fault| fault.case).chain([evidence.counterexample]);
    let guides = samples(guiding_cases(shop.bounds, shop.seed).into_iter().chain(seen));
    // The first draw is the user's own check, which a repaired file must pass too.
    let mut rng = selection::generator(shop.seed);
    let draws = if shop.code.is_python() { 2 } else { 4 };
    let checks = samples((0..draws).flat_map(|_| selection::aimed(shop.bounds, &mut rng)));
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
            search.give_up_a_step();
            continue;
        }
        shop.workbench.progress.stage(t!("proving a repair", "正在验证改法"), None);
        let known = [&search.guides[..], &reducer.witnesses].concat();
        match prove(shop, &source, &known, is_slow)? {
            Verdict::Proved(remaining) => {
                (*best, best_cost) = (Some(Repair { edits, source, remaining }), cost);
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
        shop.workbench.progress.stage(t!("looking for a repair", "正在寻找改法"), None);
    }
    Ok(())
}

/// Whether a repair rests on guesses, so that one nearer the cause is worth a longer search.
fn is_doubtful(edits: &[&Edit]) -> bool {
    let mut guesses: Vec<&Edit> = edits.iter().copied().filter(|edit| edit.usage == Use::Tried).collect();
    let has_rare = guesses.iter().any(|edit| edit.cost >= edits::RARE);
    guesses.dedup_by_key(|edit| &edit.why);
    has_rare || guesses.len() > 2
}

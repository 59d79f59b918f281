//! The edits that a source invites, one family to a file. An edit is a guess: running it decides.

mod answer;
mod binomials;
mod blocks;
mod borrowed;
mod brackets;
mod call_guards;
mod calls;
mod cells;
mod clamps;
mod clauses;
mod closed_points;
mod comparisons;
mod constants;
mod conversions;
mod copies;
mod digits;
mod distances;
mod edges;
mod flags;
mod guards;
mod horse_point;
mod input;
mod jumps;
mod leaps;
mod limits;
mod macros;
mod memo;
mod off_by_one;
mod operators;
mod order;
mod other_axis;
mod output;
mod python_input;
mod python_lists;
mod recurrence;
mod shadows;
mod shifts;
mod sizes;
mod small_types;
mod start;
mod statements;
#[cfg(test)]
mod tests;
mod twins;
mod whole_numbers;
mod wide_types;
mod zeroing;

use std::collections::HashSet;

use super::change::{Change, Wrap, respelled};
use crate::diagnosis::Mistake;
use crate::reading::Code;
use crate::reading::shape::{self, squeezed};
use crate::syntax::Node;

/// What an edit costs: the less a coach would think of it, the more. The cheapest repair is shown.
pub const OBVIOUS: u32 = 7;
pub const USUAL: u32 = 10;
pub const RARE: u32 = 14;
pub const ODD: u32 = 20;

/// Only a source many times the usual size has more; it loses the costliest.
const MAX_EDITS: usize = 2500;

const FAMILIES: &[fn(&Code, &mut Vec<Edit>)] = &[
    wide_types::propose,
    whole_numbers::propose,
    sizes::propose,
    limits::propose,
    small_types::propose,
    zeroing::propose,
    shadows::propose,
    copies::propose,
    input::propose,
    python_input::propose,
    python_lists::propose,
    output::propose,
    answer::propose,
    leaps::propose,
    memo::propose,
    guards::propose,
    call_guards::propose,
    clamps::propose,
    closed_points::propose,
    borrowed::propose,
    binomials::propose,
    horse_point::propose,
    distances::propose,
    edges::propose,
    start::propose,
    recurrence::propose,
    shifts::propose,
    comparisons::propose,
    off_by_one::propose,
    constants::propose,
    operators::propose,
    brackets::propose,
    macros::propose,
    twins::propose,
    cells::propose,
    other_axis::propose,
    clauses::propose,
    statements::propose,
    flags::propose,
    jumps::propose,
    calls::propose,
    digits::propose,
    order::propose,
    blocks::propose,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    /// Made before the search, since it can do no harm; taking it back needs a build.
    Built,
    /// Switched on when the search starts, since one fault hides another.
    Assumed,
    Tried,
}

/// The size that one level of an array has while the edit that enlarges it is off.
#[derive(Clone, Debug)]
pub struct FormerSize {
    pub array: String,
    pub level: usize,
    pub size: i64,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub mistake: Mistake,
    /// For an edit of which the mistake's own title would be untrue.
    pub title: Option<&'static str>,
    /// One sentence on why it was needed.
    pub why: String,
    pub cost: u32,
    pub change: Change,
    pub usage: Use,
    /// Nearby edits with one key are also tried in pairs: a fault on one axis is often on the other.
    pub twin: Option<String>,
    /// All edits with one key are also tried at once.
    pub sweeps: Vec<String>,
    pub former_sizes: Vec<FormerSize>,
    /// Whether the other edits of its sweeps only finish what it starts, and so belong to its mistake.
    pub leads: bool,
    /// Whether a program that passes without it does so by luck, as with a stray index.
    pub is_needed: bool,
}

impl Mistake {
    /// An edit that would mend this mistake.
    pub fn edit(self, cost: u32, change: Change, why: impl Into<String>) -> Edit {
        let (title, twin, sweeps, former_sizes, leads, is_needed) = Default::default();
        Edit {
            mistake: self,
            title,
            why: why.into(),
            cost,
            change,
            usage: Use::Tried,
            twin,
            sweeps,
            former_sizes,
            leads,
            is_needed,
        }
    }
}

impl Edit {
    pub fn leading(self) -> Self {
        Self { leads: true, ..self }
    }

    /// Whether it can help a program that is only too slow.
    pub fn is_for_speed(&self) -> bool {
        matches!(self.mistake, Mistake::TooSlow | Mistake::MemoForgetsZero)
    }

    pub fn built(self) -> Self {
        Self { usage: Use::Built, ..self }
    }

    pub fn assumed(self) -> Self {
        Self { usage: Use::Assumed, ..self }
    }

    pub fn twin(self, key: impl Into<String>) -> Self {
        Self { twin: Some(key.into()), ..self }
    }

    pub fn sweep(mut self, key: impl Into<String>) -> Self {
        self.sweeps.push(key.into());
        self
    }

    /// Where in the source it starts.
    pub fn place(&self) -> usize {
        self.change.shown.iter().map(|wrap| wrap.range.start).min().unwrap_or_default()
    }
}

/// The reason for an edit of which no more can be said.
fn must_be(old: &str, new: &str) -> String {
    tr!("This must be {new}, not {old}.", "这里应是 {new}，不是 {old}。")
}

/// The mistake of a wrong number or comparison at `node`, by the loop whose head it is in, if any.
fn out_of_step(code: &Code, node: Node, goes_further: bool, elsewhere: Mistake) -> Mistake {
    match shape::statement(node).filter(|&statement| shape::is_loop(statement)) {
        Some(repeated) if goes_further && code.fills_table(repeated) => Mistake::LoopStopsShort,
        Some(_) => Mistake::WrongBound,
        None => elsewhere,
    }
}

/// `return(x)` has no space for a word to follow `return`.
fn keep_words_apart(text: &str, wrap: &mut Wrap) {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let (before, own) = text.split_at(wrap.range.start);
    if before.ends_with("return") && !own.starts_with(is_word) && wrap.before.starts_with(is_word) {
        wrap.before.insert(0, ' ');
    }
}

/// `a = a`, `a == a` and `swap(a, a)` only switch something off, which another edit says more plainly.
fn makes_sides_alike(edit: &Edit, [left, right]: [Node; 2]) -> bool {
    let is_within = |side: Node| {
        edit.change.shown.iter().all(|wrap| side.start() <= wrap.range.start && wrap.range.end <= side.end())
    };
    [[left, right], [right, left]].into_iter().any(|[changed, other]| {
        is_within(changed) && squeezed(&respelled(changed, &edit.change.shown)) == squeezed(other.text())
    })
}

/// The cheapest first. An edit on one of `suspect_lines` wins a tie.
pub fn propose(code: &Code, suspect_lines: &[usize]) -> Vec<Edit> {
    let mut edits = Vec::new();
    FAMILIES.iter().for_each(|family| family(code, &mut edits));
    // Python is compiled for each trial, so any edit can be taken back at once.
    for edit in edits.iter_mut().filter(|edit| code.is_python() && edit.usage == Use::Built) {
        edit.usage = Use::Assumed;
    }
    let line_starts: Vec<usize> = code.text.match_indices('\n').map(|(at, _)| at).collect();
    let is_suspect =
        |edit: &Edit| suspect_lines.contains(&(line_starts.partition_point(|&at| at < edit.place()) + 1));
    edits.sort_by_key(|edit| (edit.usage != Use::Built, edit.cost, !is_suspect(edit)));

    let links = code.binaries().filter(|link| link.operator == "=" || link.is(&shape::COMPARISONS));
    let swaps = code.calls().filter(|call| call.name == "swap").filter_map(|call| shape::pair(call.node));
    let sides: Vec<[Node; 2]> = links.map(|link| [link.left, link.right]).chain(swaps).collect();
    edits.retain(|edit| !sides.iter().any(|&sides| makes_sides_alike(edit, sides)));
    edits
        .iter_mut()
        .flat_map(|edit| &mut edit.change.shown)
        .for_each(|wrap| keep_words_apart(code.text, wrap));

    let (mut kept, mut seen) = (Vec::<Edit>::new(), HashSet::new());
    for edit in edits {
        let mut built = kept.iter().take_while(|other| other.usage == Use::Built);
        let is_blocked = built.any(|other| {
            other.change.shown_clashes_with(&edit.change) || other.change.is_undone_by(&edit.change)
        });
        if !is_blocked && !edit.change.shown.is_empty() && seen.insert(edit.change.shown.clone()) {
            kept.push(edit);
        }
    }
    kept.truncate(MAX_EDITS);
    kept
}

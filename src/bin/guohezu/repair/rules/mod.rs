//! The edits that a source invites, one family of rules to a file. An edit is a guess: running it decides.

#[macro_use]
mod rule;
mod survey;
#[cfg(test)]
mod tests;

mod answer;
mod blocks;
mod bounds;
mod brackets;
mod clauses;
mod closed_points;
mod comparisons;
mod digits;
mod distances;
mod edges;
mod first_values;
mod guards;
mod input;
mod jumps;
mod leaps;
mod memo;
mod moduli;
mod numbers;
mod order;
mod output;
mod python;
mod recurrence;
mod scopes;
mod shifts;
mod sizes;
mod statements;
mod types;
mod variables;
mod walls;

/// What every family uses.
mod prelude {
    pub use super::rule::{Dialect, IntoProposals, Proposal, Propose, Rank, Rule};
    pub use super::survey::Survey;
    pub use crate::diagnosis::Mistake;
    pub use crate::problem::Need;
    pub use crate::reading::shape::{self, Binary, Call};
    pub use crate::reading::{Function, Loop, Storage, Store, Variable};
    pub use crate::repair::writing::{Change, Layer, ON, Wrap, respelled};
    pub use crate::syntax::{Kind, Node, Subscript};
}

use std::collections::HashSet;

use self::prelude::*;
pub use self::rule::Rank;
use crate::problem::Bounds;
use crate::reading::Code;

/// Within a rank, the earlier rule wins. So those that know this problem come before those that change any token.
const FAMILIES: &[&[Rule]] = &[
    scopes::RULES,
    input::RULES,
    walls::RULES,
    moduli::RULES,
    output::RULES,
    types::RULES,
    sizes::RULES,
    first_values::RULES,
    python::RULES,
    leaps::RULES,
    distances::RULES,
    memo::RULES,
    digits::RULES,
    comparisons::RULES,
    answer::RULES,
    edges::RULES,
    variables::RULES,
    recurrence::RULES,
    order::RULES,
    closed_points::RULES,
    guards::RULES,
    bounds::RULES,
    shifts::RULES,
    brackets::RULES,
    numbers::RULES,
    jumps::RULES,
    blocks::RULES,
    statements::RULES,
    clauses::RULES,
];

/// Only a source many times the usual size has more; it loses the costliest.
const MAX_EDITS: usize = 3000;

pub struct Edit {
    pub rule: &'static Rule,
    pub rank: Rank,
    pub mistake: Mistake,
    pub title: Option<&'static str>,
    pub change: Change,
    pub line: usize,
    /// Whether taking it back needs another build.
    pub is_built: bool,
    pub is_needed: bool,
    /// Whether it changes a store that the evidence leaves no doubt about.
    pub mends_culprit: bool,
    /// Whether it is in a test that keeps a mark or a loop on the board, which is worth mending even if it could go.
    pub mends_guard: bool,
    variant: u64,
    subject: String,
}

impl Edit {
    pub fn sentence(&self, bounds: Bounds) -> String {
        bounds.in_own_terms((self.rule.sentence)()).replace("{}", &self.subject)
    }

    /// The same for edits that mend one slip, made more than once.
    pub fn slip(&self) -> (&'static str, u64) {
        (self.rule.id, self.variant)
    }

    /// Whether it can help a program that is only too slow.
    pub fn is_for_speed(&self) -> bool {
        matches!(self.mistake, Mistake::TooSlow | Mistake::MemoForgetsZero)
    }

    fn new(code: &Survey, rule: &'static Rule, proposal: Proposal) -> Self {
        let Proposal { mut change, subject, variant, rank, mistake, title, is_needed } = proposal;
        change.shown.iter_mut().for_each(|wrap| keep_words_apart(code.text, wrap));
        let (rank, mistake) = (rank.unwrap_or(rule.rank), mistake.unwrap_or(rule.mistake));
        let (line, is_built) = (code.line_at(change.place()), !code.is_python() && !change.has_switch());
        let rank = if code.blamed.contains(&line) { rank.promoted() } else { rank };
        let touches = |wrap: &Wrap| {
            code.culprits
                .iter()
                .any(|culprit| wrap.range.start <= culprit.end() && culprit.start() <= wrap.range.end)
        };
        let mends_culprit = change.shown.iter().any(touches);
        // A bolder edit to a limit more often switches it off.
        let limits =
            code.limits.iter().filter(|_| rule.rank == Rank::Usual && mistake != Mistake::WrongVariable);
        let mends_guard = code
            .guards
            .iter()
            .chain(limits)
            .any(|guard| guard.range().contains(&change.place()) || guard.end() == change.place());
        Self {
            mends_culprit,
            mends_guard,
            rule,
            variant,
            rank,
            mistake,
            title,
            change,
            line,
            is_built,
            is_needed,
            subject,
        }
    }
}

/// The cheapest first, and only for mistakes that this problem allows. The rules that `GUOHEZU_SKIP_RULES` lists are left out, to see which programs need them.
pub fn propose(code: &Code, blamed_lines: &[usize]) -> Vec<Edit> {
    let (code, skipped) =
        (&Survey::new(code, blamed_lines), std::env::var("GUOHEZU_SKIP_RULES").unwrap_or_default());
    let other_dialect = if code.is_python() { Dialect::C } else { Dialect::Python };
    let rules = FAMILIES.iter().copied().flatten();
    let rules =
        rules.filter(|rule| rule.dialect != other_dialect && !skipped.split(',').any(|id| id == rule.id));
    let mut edits: Vec<Edit> = rules
        .flat_map(|rule| (rule.propose)(code).into_iter().map(|proposal| Edit::new(code, rule, proposal)))
        .filter(|edit| edit.mistake.is_within(code.bounds))
        .collect();
    edits.sort_by_key(|edit| (!edit.is_built, edit.rank));

    let links = code.binaries().filter(|link| link.operator == "=" || link.is(&shape::COMPARISONS));
    let swaps = code.calls().filter(|call| call.name == "swap").filter_map(|call| shape::pair(call.node));
    let sides: Vec<[Node; 2]> = links.map(|link| [link.left, link.right]).chain(swaps).collect();
    let (mut kept, mut seen) = (Vec::<Edit>::new(), HashSet::new());
    for edit in edits {
        let change = &edit.change;
        let mut built = kept.iter().take_while(|other| other.is_built).map(|other| &other.change);
        let is_blocked = built.any(|built| built.shown_clashes_with(change) || built.is_undone_by(change));
        let is_idle = change.shown.is_empty() || sides.iter().any(|&sides| makes_sides_alike(change, sides));
        if !is_blocked && !is_idle && kept.len() < MAX_EDITS && seen.insert(change.shown.clone()) {
            kept.push(edit);
        }
    }
    kept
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
fn makes_sides_alike(change: &Change, [left, right]: [Node; 2]) -> bool {
    let is_within = |side: Node| {
        change.shown.iter().all(|wrap| side.start() <= wrap.range.start && wrap.range.end <= side.end())
    };
    [[left, right], [right, left]].into_iter().any(|[changed, other]| {
        is_within(changed)
            && shape::squeezed(&respelled(changed, &change.shown)) == shape::squeezed(other.text())
    })
}

//! A change to a source, in two spellings: as the pupil is shown it, and behind a run-time switch.

use std::cmp::Reverse;
use std::ops::Range;

use crate::reading::shape;
use crate::syntax::{Kind, Node, Splice};

/// In the switched spelling, this stands for 1 if the change is on and 0 if not.
pub const ON: &str = "GHZ_ON";

/// Which of two wraps of one range goes outside the other, from the outermost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Neighbour,
    Guard,
    Operand,
    Value,
}

/// Text around a range of the source, and perhaps in place of it. Wraps nest, so changes combine.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wrap {
    pub range: Range<usize>,
    pub layer: Layer,
    pub before: String,
    pub instead: Option<String>,
    pub after: String,
}

impl Wrap {
    pub fn around(
        range: Range<usize>,
        layer: Layer,
        before: impl Into<String>,
        after: impl Into<String>,
    ) -> Self {
        Self { range, layer, before: before.into(), instead: None, after: after.into() }
    }

    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { instead: Some(text.into()), ..Self::around(range, Layer::Value, "", "") }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::around(at..at, Layer::Neighbour, text, "")
    }

    /// Whether this replaces text that `other` needs.
    pub fn erases(&self, other: &Self) -> bool {
        let is_within = |at: usize| self.range.start < at && at < self.range.end;
        let overlaps = self.range.start < other.range.end && other.range.start < self.range.end;
        self.instead.is_some()
            && (is_within(other.range.start)
                || is_within(other.range.end)
                || (overlaps && other.instead.is_some()))
    }
}

/// The splices that make `wraps`, in the order in which they must be applied.
pub fn splices<'a>(wraps: impl IntoIterator<Item = &'a Wrap>) -> Vec<Splice> {
    let mut wraps: Vec<&Wrap> = wraps.into_iter().collect();
    wraps.sort_by_key(|wrap| {
        (!wrap.range.is_empty(), Reverse(wrap.range.len()), wrap.layer, wrap.range.start)
    });
    // Two edits may both call for one replacement.
    wraps.dedup_by(|later, earlier| later == earlier && later.instead.is_some());
    let closing = wraps.iter().rev().map(|wrap| Splice::insert(wrap.range.end, &wrap.after));
    let opening = wraps.iter().map(|wrap| Splice::insert(wrap.range.start, &wrap.before));
    let replacing =
        wraps.iter().filter_map(|wrap| Some(Splice::new(wrap.range.clone(), wrap.instead.as_ref()?)));
    let mut splices: Vec<Splice> = closing.chain(opening).chain(replacing).collect();
    splices.retain(|splice| !(splice.range.is_empty() && splice.text.is_empty()));
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    splices
}

/// The size that one level of an array is held to while the change that enlarges it is off.
#[derive(Clone, Debug)]
pub struct FormerSize {
    pub array: String,
    pub level: usize,
    pub size: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Change {
    pub shown: Vec<Wrap>,
    /// For C and C++. Python is compiled afresh for each trial.
    pub switched: Vec<Wrap>,
    /// The code that does not run while the switch is on, and whose own switches then do nothing.
    pub bypassed: Vec<Range<usize>>,
    pub former_sizes: Vec<FormerSize>,
    /// The statement, arm, clause or term that it takes out, if that is all that it does.
    pub removed: Option<Range<usize>>,
}

impl FromIterator<Self> for Change {
    fn from_iter<I: IntoIterator<Item = Self>>(changes: I) -> Self {
        changes.into_iter().fold(Self::default(), Self::and)
    }
}

impl Change {
    pub fn new(shown: Wrap, switched: Wrap) -> Self {
        Self { shown: vec![shown], switched: vec![switched], ..Self::default() }
    }

    /// A change with no switch: one to a declaration, or any in Python.
    pub fn fixed(wrap: Wrap) -> Self {
        Self::new(wrap.clone(), wrap)
    }

    /// A fixed one.
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self::fixed(Wrap::replace(range, text))
    }

    /// A fixed one.
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::fixed(Wrap::insert(at, text))
    }

    /// `text` for the expression or statement `node`.
    pub fn rewrite(node: Node, text: impl Into<String>) -> Self {
        Self::within(node, [Wrap::replace(node.range(), text)])
    }

    /// Changes to parts of the expression or statement `host`, which is switched as a whole.
    pub fn within(host: Node, shown: impl Into<Vec<Wrap>>) -> Self {
        let shown = shown.into();
        let new = respelled(host, &shown);
        let (before, after) = match host.kind() {
            // It has no value of its own to switch.
            Kind::Braces => return Self::default(),
            _ if shape::is_statement(host) => (format!("{{if({ON}){{{new}}}else{{"), "}}"),
            _ => (format!("({ON}?({new}):("), "))"),
        };
        let switched = vec![Wrap::around(host.range(), Layer::Value, before, after)];
        Self { shown, switched, bypassed: vec![host.range()], ..Self::default() }
    }

    /// The same behaviour, in the spelling that a pupil would write.
    pub fn shown_as(self, shown: impl Into<Vec<Wrap>>) -> Self {
        Self { shown: shown.into(), ..self }
    }

    /// The same behaviour, shown as the loss of `part`, which takes the text `gone` with it.
    pub fn removing(self, part: Range<usize>, gone: Range<usize>) -> Self {
        Self { removed: Some(part), ..self.shown_as([Wrap::replace(gone, "")]) }
    }

    pub fn and(mut self, other: Self) -> Self {
        self.shown.extend(other.shown);
        self.switched.extend(other.switched);
        self.bypassed.extend(other.bypassed);
        self.former_sizes.extend(other.former_sizes);
        Self { removed: None, ..self }
    }

    pub fn has_switch(&self) -> bool {
        !self.former_sizes.is_empty()
            || self.switched.iter().any(|wrap| wrap.before.contains(ON) || wrap.after.contains(ON))
    }

    /// Where in the source it starts.
    pub fn place(&self) -> usize {
        self.shown.iter().map(|wrap| wrap.range.start).min().unwrap_or_default()
    }

    pub fn clashes_with(&self, other: &Self) -> bool {
        self.shown_clashes_with(other) || self.bypasses(other) || other.bypasses(self)
    }

    pub fn shown_clashes_with(&self, other: &Self) -> bool {
        self.shown
            .iter()
            .any(|ours| other.shown.iter().any(|theirs| ours.erases(theirs) || theirs.erases(ours)))
    }

    /// Whether this removes a statement, whose place a switch of `other` would then take.
    pub fn is_undone_by(&self, other: &Self) -> bool {
        let mut removed = self.switched.iter().filter(|wrap| wrap.instead.as_deref() == Some(""));
        removed.any(|removed| {
            other.switched.iter().any(|wrap| wrap.range.end == removed.range.end && !wrap.range.is_empty())
        })
    }

    fn bypasses(&self, other: &Self) -> bool {
        let bypasses = |range: &Range<usize>| {
            other.switched.iter().any(|wrap| {
                let is_inside = range.start <= wrap.range.start && wrap.range.end <= range.end;
                let is_beside = wrap.range.is_empty() && [range.start, range.end].contains(&wrap.range.start);
                is_inside && !is_beside && (wrap.range != *range || wrap.layer == Layer::Value)
            })
        };
        self.bypassed.iter().any(bypasses)
    }
}

/// The text of `node` under `wraps`, which lie within it.
pub fn respelled(node: Node, wraps: &[Wrap]) -> String {
    let local = |at: usize| at.saturating_sub(node.start());
    let splices: Vec<Splice> = (splices(wraps).into_iter())
        .map(|splice| Splice::new(local(splice.range.start)..local(splice.range.end), splice.text))
        .collect();
    crate::syntax::splice(node.text(), &splices).unwrap_or_else(|| node.text().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_nest_in_whatever_order_they_come() {
        let mut wraps = vec![
            Wrap::around(0..1, Layer::Operand, "(", ")"),
            Wrap::around(0..2, Layer::Guard, "{", "}"),
            Wrap::around(0..2, Layer::Operand, "[", "]"),
            Wrap::replace(1..2, "B"),
            Wrap::insert(2, "!"),
        ];
        for _ in 0..wraps.len() {
            wraps.rotate_left(1);
            assert_eq!(crate::syntax::splice("abc", &splices(&wraps)).unwrap(), "{[(a)B]}!c");
        }
    }

    #[test]
    fn a_change_clashes_only_with_what_it_erases() {
        let change = Change::fixed(Wrap::replace(2..6, "x"));
        assert!(change.clashes_with(&Change::fixed(Wrap::insert(4, "y"))));
        assert!(change.clashes_with(&Change::fixed(Wrap::replace(2..6, "y"))));
        assert!(!change.clashes_with(&Change::fixed(Wrap::around(2..6, Layer::Guard, "(", ")"))));
        assert!(!change.clashes_with(&Change::fixed(Wrap::replace(6..7, "y"))));
    }
}

//! What a rule is, and what it proposes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::survey::Survey;
use crate::diagnosis::Mistake;
use crate::repair::writing::Change;
use crate::syntax::Node;

/// How soon a coach would think of an edit. Of the repairs that pass, the one whose ranks cost least is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// It cannot spoil a program, so it is made before the search starts: one fault hides another.
    Harmless,
    Obvious,
    Usual,
    Rare,
    /// More often a way around a fault than its cure.
    Odd,
}

impl Rank {
    /// Each rank costs about as much as two edits that are two ranks better.
    pub const fn cost(self) -> u32 {
        match self {
            Self::Harmless | Self::Obvious => 7,
            Self::Usual => 10,
            Self::Rare => 14,
            Self::Odd => 20,
        }
    }

    /// On a line that the evidence blames, a bold guess is less bold. It never passes a rule that knows the fault.
    pub fn promoted(self) -> Self {
        match self {
            Self::Odd => Self::Rare,
            Self::Rare => Self::Usual,
            _ => self,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Any,
    /// And C++.
    C,
    Python,
}

pub struct Rule {
    pub id: &'static str,
    pub dialect: Dialect,
    pub rank: Rank,
    pub mistake: Mistake,
    /// The name of a kept program whose repair needs it.
    #[cfg(test)]
    pub example: &'static str,
    /// What is wrong, with `{}` for the proposal's subject. It never gives the code to write, since it serves as a hint.
    pub sentence: fn() -> &'static str,
    pub propose: fn(&Survey) -> Vec<Proposal>,
}

/// A family's table: `function(what it is called on, dialect): rank mistake "example" => sentence;`
/// The function returns a `Change` or a `Proposal`, or any `Option`, array or `Vec` of those.
macro_rules! rules {
    ($($id:ident($each:ident, $dialect:ident): $rank:ident $mistake:ident $example:literal => $sentence:expr;)*) => {
        pub const RULES: &[Rule] = &[$(Rule {
            id: stringify!($id),
            dialect: Dialect::$dialect,
            rank: Rank::$rank,
            mistake: Mistake::$mistake,
            #[cfg(test)]
            example: $example,
            sentence: || $sentence,
            propose: |code| code.$each().flat_map(|item| $id(code, item).into_proposals()).collect(),
        }),*];
    };
}

/// A change, and how it differs from its rule's others.
#[derive(Default)]
pub struct Proposal {
    pub change: Change,
    pub subject: String,
    pub variant: u64,
    pub rank: Option<Rank>,
    pub mistake: Option<Mistake>,
    pub title: Option<&'static str>,
    pub is_needed: bool,
}

/// How a rule qualifies a change.
pub trait Propose: Into<Proposal> {
    /// The pupil's own code that the sentence speaks of.
    fn about(self, node: Node) -> Proposal {
        Proposal { subject: node.text().split_whitespace().collect::<Vec<_>>().join(" "), ..self.into() }
    }

    /// A rule's edits of one variant are also tried two at a time and all at once, since a slip tends to be repeated.
    fn variant(self, variant: impl Hash) -> Proposal {
        Proposal { variant: BuildHasherDefault::<DefaultHasher>::new().hash_one(variant), ..self.into() }
    }

    fn ranked(self, rank: Rank) -> Proposal {
        Proposal { rank: Some(rank), ..self.into() }
    }

    fn named(self, mistake: Mistake) -> Proposal {
        Proposal { mistake: Some(mistake), ..self.into() }
    }

    /// For an edit of which its mistake's own title would be untrue.
    fn titled(self, title: &'static str) -> Proposal {
        Proposal { title: Some(title), ..self.into() }
    }

    /// For a fault that trials cannot show: a program that passes without this edit does so by luck.
    fn needed(self, is_needed: bool) -> Proposal {
        Proposal { is_needed, ..self.into() }
    }
}

impl<T: Into<Proposal>> Propose for T {}

impl From<Change> for Proposal {
    fn from(change: Change) -> Self {
        Self { change, ..Self::default() }
    }
}

/// Whatever a rule's function returns.
pub trait IntoProposals {
    fn into_proposals(self) -> Vec<Proposal>;
}

impl IntoProposals for Change {
    fn into_proposals(self) -> Vec<Proposal> {
        vec![self.into()]
    }
}

impl IntoProposals for Proposal {
    fn into_proposals(self) -> Vec<Proposal> {
        vec![self]
    }
}

impl<I: IntoIterator<Item: IntoProposals>> IntoProposals for I {
    fn into_proposals(self) -> Vec<Proposal> {
        self.into_iter().flat_map(IntoProposals::into_proposals).collect()
    }
}

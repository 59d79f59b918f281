//! The closed cells of a map or a list. Each set is kept once and for good, so that a case is a few words to copy.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use super::{Format, Point};

#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord)]
pub struct Walls(&'static Kept);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Kept {
    /// First, so that the fewer walls sort first.
    count: usize,
    listed: Vec<Point>,
    format: Format,
    distinct: Vec<Point>,
}

impl Walls {
    /// A list keeps the order of `listed`, and its repeats.
    pub fn new(format: Format, listed: Vec<Point>) -> Self {
        static ALL: Mutex<BTreeSet<&Kept>> = Mutex::new(BTreeSet::new());
        let mut distinct = listed.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let listed = if let Format::List { .. } = format { listed } else { distinct.clone() };
        let (new, mut all) = (
            Kept { count: listed.len(), listed, format, distinct },
            ALL.lock().unwrap_or_else(PoisonError::into_inner),
        );
        let kept = all.get(&new).copied().unwrap_or_else(|| Box::leak(new.into()));
        all.insert(kept);
        Self(kept)
    }

    pub fn format(self) -> Format {
        self.0.format
    }

    pub fn listed(self) -> &'static [Point] {
        &self.0.listed
    }

    pub fn have(self, point: Point) -> bool {
        self.0.distinct.binary_search(&point).is_ok()
    }

    pub fn repeat(self) -> bool {
        self.0.distinct.len() < self.0.count
    }
}

impl PartialEq for Walls {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for Walls {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

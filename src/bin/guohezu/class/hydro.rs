//! Hydro's download of a contest or homework: every submission, as `U4_P7_R65f1…[_S1@100].cc.cc14o2`.

use std::collections::HashMap;

use crate::data::Listed;

#[derive(Clone, Copy)]
pub struct Submission<'a> {
    /// Such as `U4`.
    pub user: &'a str,
    /// Such as `P7`.
    pub problem: &'a str,
    /// Hexadecimal, and growing with time.
    record: &'a str,
    /// Such as `cc`, without the dialect that may follow it.
    pub extension: &'a str,
}

impl<'a> Submission<'a> {
    pub fn of(entry: &'a Listed) -> Option<Self> {
        let (stem, rest) = entry.name().split_once('.').filter(|_| !entry.is_folder())?;
        let mut fields = stem.split('_');
        let mut field = |letter: char, is_digit: fn(&u8) -> bool| {
            let is_number = |digits: &str| !digits.is_empty() && digits.as_bytes().iter().all(is_digit);
            fields.next().filter(|field| field.strip_prefix(letter).is_some_and(is_number))
        };
        Some(Self {
            user: field('U', u8::is_ascii_digit)?,
            problem: field('P', u8::is_ascii_alphanumeric)?,
            record: field('R', u8::is_ascii_hexdigit)?,
            // A score may have a fraction.
            extension: rest.split('.').find(|part| part.starts_with(char::is_alphabetic))?,
        })
    }

    pub fn is_for(&self, task: &str) -> bool {
        [self.problem, &self.problem[1..]].iter().any(|name| name.eq_ignore_ascii_case(task))
    }
}

/// `entries`, less each submission that its user followed with another to the same problem.
pub fn without_superseded<'a>(entries: &[&'a Listed]) -> Vec<&'a Listed> {
    let keyed = |entry: &'a Listed| {
        let Submission { user, problem, record, .. } = Submission::of(entry)?;
        Some(((entry.parent(), user, problem), (record.len(), record)))
    };
    let mut latest = HashMap::new();
    for (key, time) in entries.iter().copied().filter_map(keyed) {
        let known = latest.entry(key).or_insert(time);
        *known = time.max(*known);
    }
    entries
        .iter()
        .copied()
        .filter(|entry| keyed(entry).is_none_or(|(key, time)| latest[&key] == time))
        .collect()
}

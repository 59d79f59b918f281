//! Noticing that a file has been saved. Its name is looked up afresh each time, so a save by renaming is one too.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

/// An editor may write in several parts, or save twice in a row.
const SETTLING: Duration = Duration::from_millis(40);
/// A file that is missing or empty for less than this is only being saved.
const ABSENCE: Duration = Duration::from_secs(2);

/// When a file was last written, and its length; `None` if it is missing or empty.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp(Option<(Option<SystemTime>, u64)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let metadata = fs::metadata(path).ok().filter(|metadata| metadata.len() > 0);
        Self(metadata.map(|metadata| (metadata.modified().ok(), metadata.len())))
    }
}

pub struct Saves {
    stamp: Stamp,
    /// Since when it has had that stamp, unless that save has been told of.
    untold: Option<Instant>,
}

impl Saves {
    pub fn after(stamp: Stamp) -> Self {
        Self { stamp, untold: None }
    }

    /// Whether a save has just come to its end.
    pub fn look(&mut self, stamp: Stamp, now: Instant) -> bool {
        if stamp != self.stamp {
            *self = Self { stamp, untold: Some(now) };
        }
        let patience = if stamp.0.is_some() { SETTLING } else { ABSENCE };
        self.untold.take_if(|since| now - *since >= patience).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The looks that tell of a save. They are a twentieth of a second apart, and find these lengths.
    fn told(lengths: &[u64]) -> Vec<usize> {
        let stamp = |length| Stamp((length > 0).then_some((None, length)));
        let (mut saves, start) = (Saves::after(stamp(9)), Instant::now());
        let time = |look: usize| start + Duration::from_millis(50) * look as u32;
        (0..lengths.len()).filter(|&look| saves.look(stamp(lengths[look]), time(look))).collect()
    }

    #[test]
    fn a_save_is_told_once_when_the_file_has_settled() {
        assert!(told(&[9, 9, 9]).is_empty());
        assert_eq!(told(&[3, 6, 8, 8, 8, 8]), [3]);
        assert_eq!(told(&[0, 0, 0, 0, 9, 9, 9]), [5]);
        assert_eq!(told(&[0; 60]), [40]);
    }
}

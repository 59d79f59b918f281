//! The right answer, and how a judge compares.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use guohezu::Modulus;

use super::Case;

/// With no more steps than this, the paths fit 64 bits and are counted at once.
const FEW_STEPS: i32 = 66;
const AFFORDABLE: &str = "the library counts any board of a judge";

impl Case {
    /// `u64::MAX` if it is larger. To show or to compare, use [`exact_answer`](Self::exact_answer).
    pub fn answer(self) -> u64 {
        self.quick_answer().unwrap_or_else(|| self.exact_answer().parse().unwrap_or(u64::MAX))
    }

    pub fn exact_answer(self) -> Arc<str> {
        static KNOWN: Mutex<BTreeMap<Case, Arc<str>>> = Mutex::new(BTreeMap::new());
        if let Some(answer) = self.quick_answer() {
            return answer.to_string().into();
        }
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = known().get(&self) {
            return answer.clone();
        }
        let count = match self.modulus {
            Some(value) => {
                Modulus::new(value).and_then(|modulus| self.board().count_modulo(&modulus)).map(Into::into)
            }
            None => self.board().count(),
        };
        known().entry(self).or_insert(count.expect(AFFORDABLE).to_string().into()).clone()
    }

    fn quick_answer(self) -> Option<u64> {
        let count = (self.n + self.m <= FEW_STEPS && self.horse().is_some()).then(|| self.board().count())?;
        let count = count.expect(AFFORDABLE).to_u64()?;
        Some(self.modulus.map_or(count, |modulus| count % modulus))
    }
}

/// Luogu's checker ignores trailing spaces, line ends and NULs, and nothing else.
pub fn without_ignored_ending(output: &[u8]) -> &[u8] {
    let ignored = output.iter().rev().take_while(|byte| b" \r\n\0".contains(byte)).count();
    &output[..output.len() - ignored]
}

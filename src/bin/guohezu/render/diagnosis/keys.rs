//! The JSON keys of a diagnosis, to be flattened into a report.

use serde::Serialize;

use crate::diagnosis::Mistake;
use crate::diagnosis::one_result::Diagnosis;

#[derive(Serialize)]
pub struct MistakeKeys<'a> {
    mistakes: &'a [Mistake],
    candidates: Vec<&'a [Mistake]>,
}

impl<'a> MistakeKeys<'a> {
    pub fn of_one_result(diagnosis: &'a Diagnosis) -> Self {
        let candidates: Vec<&[Mistake]> =
            diagnosis.explanations.iter().map(|explanation| &explanation.mistakes[..]).collect();
        let mistakes = if candidates.len() == 1 && !diagnosis.is_blank { candidates[0] } else { &[] };
        Self { mistakes, candidates }
    }
}

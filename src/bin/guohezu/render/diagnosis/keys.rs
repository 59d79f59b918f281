//! The JSON keys of a diagnosis, to be flattened into a report.

use serde::Serialize;

use crate::diagnosis::one_result::Diagnosis;
use crate::diagnosis::{Explanation, Findings, Mistake};
use crate::problem::Case;
use crate::render::json::Decimal;

#[derive(Default, Serialize)]
pub struct MistakeKeys<'a> {
    mistakes: Vec<Mistake>,
    candidates: Vec<&'a [Mistake]>,
}

impl<'a> MistakeKeys<'a> {
    pub fn of_one_result(diagnosis: &'a Diagnosis) -> Self {
        let mistakes = match &diagnosis.explanations[..] {
            [only] if !diagnosis.is_blank => only.mistakes.clone(),
            _ => Vec::new(),
        };
        Self::new(mistakes, &diagnosis.explanations)
    }

    fn new(mistakes: Vec<Mistake>, explanations: &'a [Explanation]) -> Self {
        Self {
            mistakes,
            candidates: explanations.iter().map(|explanation| &explanation.mistakes[..]).collect(),
        }
    }
}

#[derive(Default, Serialize)]
pub struct FindingKeys<'a> {
    #[serde(flatten)]
    mistakes: MistakeKeys<'a>,
    unexplained: Option<Decimal<Case>>,
    fails_when: Option<&'a str>,
}

impl<'a> FindingKeys<'a> {
    /// A source that does not build has no findings.
    pub fn new(findings: Option<&'a Findings>) -> Self {
        findings.map_or_else(Self::default, |findings| Self {
            mistakes: MistakeKeys::new(findings.mistakes(), &findings.explanations),
            unexplained: findings.unexplained.as_ref().map(|run| Decimal(run.case)),
            fails_when: findings.fails_when.as_ref().map(|rule| &*rule.id),
        })
    }
}

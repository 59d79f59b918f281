//! The numbers in a solution's output.

use super::model::Model;
use crate::program::{Ending, Run};

impl Run {
    /// The number at `position` in the output, counting from -1 at the end; or else the whole output.
    pub fn number(&self, position: Option<isize>) -> Option<i128> {
        // Points and exponents stay attached, so that 6.0 and 6e+10 are not read as 6.
        let mut numbers = (self.output.split(|next: char| !next.is_ascii_digit() && !"-+.e".contains(next)))
            .map(|word| word.trim_start_matches(['.', 'e']).trim_end_matches(['.', 'e', '-']))
            .filter(|word| word.contains(|next: char| next.is_ascii_digit()));
        let text = match position {
            None => &self.output,
            Some(from_start @ 0..) => numbers.nth(from_start.unsigned_abs())?,
            Some(from_end) => numbers.nth_back(from_end.unsigned_abs() - 1)?,
        };
        text.parse()
            .ok()
            .filter(|number: &i128| self.ending == Ending::Finished && number.to_string() == text)
    }

    /// The number that `model` takes for the answer.
    pub fn answer_for(&self, model: &Model) -> Option<i128> {
        self.number(model.answer_position())
    }

    pub fn is_reproduced_by(&self, model: &Model) -> bool {
        self.answer_for(model).is_some_and(|answer| answer == model.answer(self.case))
    }
}

//! The numbers in a solution's output, which is parsed once.

/// The answer is looked for among this many numbers at each end of the output.
pub const NUMBERS_AT_EACH_END: usize = 3;
/// `cout` and `%g` round to this many digits, and then drop trailing zeros.
const DEFAULT_DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: i128,
    pub precision: Precision,
    /// Its characters and the spaces before them.
    pub field_width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    Exact,
    /// It has a point or an exponent, and may be this far from the count.
    Rounded(i128),
    /// It shows only the low 32 bits of the count.
    Low32,
}

impl Number {
    /// Only the usual spelling of an integer is one: a judge does not take `06` or `+6` for 6.
    fn parse(word: &str, spaces: usize) -> Option<Self> {
        let field_width = spaces + word.len();
        if let Ok(value) = word.parse::<i128>() {
            return (value.to_string() == word).then_some(Self {
                value,
                precision: Precision::Exact,
                field_width,
            });
        }
        let value = word.parse::<f64>().ok().filter(|value| value.fract() == 0.0)? as i128;
        let mantissa = word.split(['e', 'E']).next()?;
        let shown = mantissa.matches(|next: char| next.is_ascii_digit()).count().max(DEFAULT_DIGITS);
        let hidden = value.unsigned_abs().to_string().len().saturating_sub(shown);
        Some(Self { value, precision: Precision::Rounded(10i128.pow(hidden as u32) / 2), field_width })
    }

    pub fn is_float(self) -> bool {
        matches!(self.precision, Precision::Rounded(_))
    }

    /// Whether a solution that counted `count` would print this.
    pub fn stands_for(self, count: i128) -> bool {
        match self.precision {
            Precision::Exact => self.value == count,
            Precision::Rounded(error) => self.value.abs_diff(count) <= error.unsigned_abs(),
            Precision::Low32 => self.value as u32 == count as u32,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Printed {
    /// The first numbers, and the last ones from the end backwards. `None` is one that is no count.
    pub first: Vec<Option<Number>>,
    pub last: Vec<Option<Number>>,
    /// The length in bytes of the text before the first number, and of that after the last.
    pub lead: usize,
    pub tail: usize,
}

impl Printed {
    pub fn parse(output: &str) -> Self {
        // Points and exponents stay attached, so that 6.5 and 6e+10 are not read as 6.
        let words = (output.split(|next: char| !next.is_ascii_digit() && !"-+.eE".contains(next)))
            .map(|word| word.trim_start_matches(['.', 'e', 'E']).trim_end_matches(['.', 'e', 'E', '-']))
            .filter(|word| word.contains(|next: char| next.is_ascii_digit()));
        let start = |word: &str| word.as_ptr().addr() - output.as_ptr().addr();
        let number = |word: &str| {
            let before = &output[..start(word)];
            Number::parse(word, before.len() - before.trim_end_matches(' ').len())
        };
        Self {
            first: words.clone().take(NUMBERS_AT_EACH_END).map(number).collect(),
            last: words.clone().rev().take(NUMBERS_AT_EACH_END).map(number).collect(),
            lead: words.clone().next().map_or(output.len(), start),
            tail: words.clone().next_back().map_or(0, |word| output.len() - start(word) - word.len()),
        }
    }

    /// The one number of the output, whatever text stands around it.
    pub fn only_number(&self) -> Option<Number> {
        if let [only] = self.first[..] { only } else { None }
    }

    /// The number that is the whole output. Pascal puts a space before a real.
    pub fn bare_number(&self) -> Option<Number> {
        let number = self.only_number()?;
        (self.tail == 0 && self.lead <= usize::from(number.is_float())).then_some(number)
    }

    pub fn last_number(&self) -> Option<Number> {
        *self.last.first()?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_float_stands_for_the_counts_that_round_to_it() {
        for (output, count, is_it) in [
            ("1.06532e+06", 1_065_321, true),
            ("1.06532e+06", 1_065_330, false),
            ("1e+06", 1_200_000, false),
            ("6.0", 6, true),
            ("6.000000", 7, false),
            ("5.647736457E10", 56_477_364_570, true),
            (" 6.0000000000000000E+000", 6, true),
        ] {
            assert_eq!(Printed::parse(output).bare_number().unwrap().stands_for(count), is_it, "{output}");
        }
    }

    #[test]
    fn only_a_number_in_its_usual_spelling_is_bare() {
        for output in ["06", "+6", " 6", "6.", "6.5", "6 6", "答案6", "", "1e999", "-", &"9".repeat(400)] {
            assert_eq!(Printed::parse(output).bare_number(), None, "{output}");
        }
        assert_eq!(Printed::parse("Case 1: are -5.").last_number().unwrap().value, -5);
    }
}

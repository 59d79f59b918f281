//! A program that is sized for vast boards, scaled down for trials, in which the largest modest board stands for the
//! judge's largest. An array with no row to spare then has none in a trial either, and no run clears megabytes.

use crate::diagnosis::Mistake;
use crate::problem::{Case, MODEST_SIDE};
use crate::reading::Code;
use crate::repair::rules::Edit;

const SIDE: i64 = MODEST_SIDE as i64;
/// What becomes of a size that holds a modest board, and not the judge's.
const TOO_SMALL: i64 = SIDE - 5;
/// Below this bound, a number near it could as well be a character or a byte.
const LEAST_SCALED: i64 = 100;
/// A number is taken for a size if it is so near the bound, or up to so many times it.
const NEAR: i64 = 10;
const MOST_TIMES: i64 = 5;
const MOST_SPARE: i64 = 20;

#[derive(Clone, Default)]
pub struct Miniature {
    /// `None` if nothing is scaled.
    bound: Option<i64>,
    modulus: Option<i64>,
    /// The numbers that edits would enlarge.
    sizes: Vec<i64>,
}

impl Miniature {
    pub fn of(code: &Code, edits: &[Edit]) -> Self {
        let enlarged = edits.iter().filter(|edit| edit.mistake == Mistake::ArrayTooSmall);
        let replaced =
            enlarged.flat_map(|edit| &edit.change.shown).map(|wrap| &code.text[wrap.range.clone()]);
        Self {
            bound: Some(code.bounds.max.into()).filter(|&max| max >= LEAST_SCALED),
            modulus: code.bounds.modulus.map(u64::cast_signed),
            sizes: replaced.flat_map(|text| text.split('+')).filter_map(whole_number).collect(),
        }
    }

    pub fn is_scaled(&self) -> bool {
        self.bound.is_some()
    }

    /// Whether a program may outgrow its arrays on `case` only because they were scaled.
    pub fn stands_for_a_larger(case: Case) -> bool {
        i64::from(case.largest_index()) >= TOO_SMALL - 2
    }

    /// Of an array.
    pub fn size(&self, size: i64) -> i64 {
        match self.bound {
            Some(bound) if (SIDE..bound - NEAR).contains(&size) => TOO_SMALL,
            _ => self.number(size),
        }
    }

    fn number(&self, number: i64) -> i64 {
        let Some(bound) = self.bound.filter(|_| Some(number) != self.modulus) else { return number };
        match number.saturating_add(NEAR) / bound {
            times @ 1..=MOST_TIMES => times * SIDE + (number - times * bound).min(MOST_SPARE),
            0 if number >= SIDE && self.sizes.contains(&number) => TOO_SMALL,
            _ => number,
        }
    }

    pub fn text(&self, text: &str) -> String {
        let is_in_word = |character: char| character.is_alphanumeric() || "_.'".contains(character);
        let mut scaled = String::new();
        for piece in text.split_inclusive(|character| !is_in_word(character)) {
            let word = piece.trim_end_matches(|character| !is_in_word(character));
            match whole_number(word).filter(|&old| self.number(old) != old && !scaled.ends_with("ghz_on[")) {
                Some(old) => scaled += &format!("{}{}", self.number(old), &piece[word.len()..]),
                None => scaled += piece,
            }
        }
        scaled
    }
}

/// Such as `1005` or `1e3`.
fn whole_number(word: &str) -> Option<i64> {
    let number = word.trim().parse::<f64>().ok()?;
    (number.fract() == 0.0).then_some(number as i64)
}

#[test]
fn sizes_keep_what_they_have_to_spare_and_other_numbers_stay() {
    let miniature = Miniature { bound: Some(1000), modulus: Some(100_003), sizes: vec![105] };
    assert_eq!(
        miniature.text("a[1000][1005], b[2010], c[105], N=1e3+1, x1000%100003, memset(f,127), ghz_on[1001]"),
        "a[40][45], b[90], c[35], N=40+1, x1000%100003, memset(f,127), ghz_on[1001]"
    );
    assert_eq!([20, 500, 1001].map(|size| miniature.size(size)), [20, 35, 41]);
    assert_eq!(Miniature::default().text("f[1005]"), "f[1005]");
}

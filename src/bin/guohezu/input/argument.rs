//! Values on the command line, which may be typed as loosely as those in files.

use std::ops::RangeInclusive;
use std::time::Duration;

use guohezu::{Count, Point, Step, Window};

use super::fields::{self, Numbers, is_padding};
use super::notation::Notation;
use super::{Complaint, normalised, number};
use crate::terminal::quoted;

const MAX_SECONDS: f64 = 3600.0;

/// The numbers of `N M X Y`, in one argument or several.
pub fn numbers(arguments: &[String]) -> Result<Numbers, Complaint> {
    let mut all = Numbers { values: Vec::new(), found: 0, notation: Notation::default() };
    for argument in arguments {
        let text = normalised(argument.as_bytes());
        // Two numbers make a board too, so `1,500 2,500` has two readings.
        if fields::could_be_thousands(text.trim()) {
            return Err(fields::thousands(argument));
        }
        let numbers = Numbers::read(&text, number::coordinate)?;
        // An unset shell variable must not turn into a different board.
        if numbers.found == 0 {
            return Err(number::malformed(argument));
        }
        all.notation.include(numbers.notation)?;
        all.values.extend(numbers.values);
        all.found += numbers.found;
    }
    Ok(all)
}

fn exactly<const N: usize>(argument: &str, form: &str) -> Result<[u64; N], Complaint> {
    let numbers = Numbers::read(&normalised(argument.as_bytes()), number::coordinate)?;
    (numbers.all().and_then(|values| values.try_into().ok()))
        .ok_or_else(|| tr!("expected {form}, but found {}", "应写成 {form}，实际是 {}", quoted(argument)))
}

pub fn point(argument: &str) -> Result<Point, Complaint> {
    exactly(argument, "X,Y").map(|[x, y]| Point::new(x, y))
}

pub fn window(argument: &str) -> Result<Window, Complaint> {
    exactly(argument, "X0,Y0,X1,Y1")
        .map(|[x0, y0, x1, y1]| Window::new(Point::new(x0, y0), Point::new(x1, y1)))
}

/// One number, read by `parse`.
fn single<T>(argument: &str, parse: impl Fn(&str) -> Result<T, Complaint>) -> Result<T, Complaint> {
    fields::single(normalised(argument.as_bytes()).trim_matches(is_padding), parse)
}

pub fn any_number(argument: &str) -> Result<u64, Complaint> {
    single(argument, |text| number::up_to(text, u64::MAX, "2^64 - 1"))
}

pub fn within(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Complaint> + Clone {
    move |argument| {
        let (low, high) = (range.start(), range.end());
        Some(any_number(argument)?).filter(|value| range.contains(value)).ok_or_else(|| {
            tr!("{} is not from {low} to {high}", "{} 不在 {low} 到 {high} 之间", quoted(argument))
        })
    }
}

pub fn count(argument: &str) -> Result<Count, Complaint> {
    single(argument, number::count)
}

pub fn integer(argument: &str) -> Result<String, Complaint> {
    single(argument, number::integer)
}

pub fn seconds(argument: &str) -> Result<Duration, Complaint> {
    let seconds = normalised(argument.as_bytes()).trim().parse().ok();
    seconds.filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds)).map(Duration::from_secs_f64).ok_or_else(
        || {
            tr!(
                "{} is not a number of seconds from 0.001 to {MAX_SECONDS}",
                "{} 不是 0.001 到 {MAX_SECONDS} 之间的秒数",
                quoted(argument)
            )
        },
    )
}

pub fn steps(argument: &str) -> Result<Vec<Step>, Complaint> {
    let text = normalised(argument.as_bytes());
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    (letters.zip(1..))
        .map(|(letter, number)| match letter {
            'D' | 'd' => Ok(Step::Down),
            'R' | 'r' => Ok(Step::Right),
            _ => Err(tr!(
                "step {number} is {}; expected D (down) or R (right)",
                "第 {number} 步是 {}；只能是 D（向下）或 R（向右）",
                quoted(&letter.to_string())
            )),
        })
        .collect()
}

pub fn modulus(argument: &str) -> Result<u64, Complaint> {
    single(argument, number::modulus)
}

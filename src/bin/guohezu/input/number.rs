//! Whole numbers, as `1000000`, `1_000_000`, `1e6`, `08` or `6.0`, read without floating point.

use guohezu::{Count, Point};

use super::Complaint;
use super::text::encoding_problem;
use crate::terminal::quoted;

/// No table that fits in memory has a count this long.
const MAX_DIGITS: usize = 1_000_000;

/// A whole number of any size.
pub struct Whole {
    negative: bool,
    /// Without leading or trailing zeros; empty for 0.
    significant: String,
    zeros: usize,
}

impl Whole {
    pub fn parse(text: &str) -> Result<Self, Complaint> {
        let (negative, unsigned) = sign(text);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (integer, fraction) = match mantissa.split_once('.') {
            Some(("", fraction)) => ("0", fraction),
            parts => parts.unwrap_or((mantissa, "0")),
        };
        let (shrinks, exponent) = sign(exponent);
        let [Some(integer), Some(fraction), Some(exponent)] = [integer, fraction, exponent].map(digits)
        else {
            return Err(malformed(text));
        };
        // Any exponent too long to parse is far beyond every limit.
        let exponent = i64::from(exponent.parse().unwrap_or(u32::MAX));
        let all = integer + &fraction;
        let trimmed = all.trim_end_matches('0');
        let zeros = (all.len() - trimmed.len()) as i64 - fraction.len() as i64
            + if shrinks { -exponent } else { exponent };
        match (trimmed.trim_start_matches('0'), zeros) {
            ("", _) => Ok(Self { negative: false, significant: String::new(), zeros: 0 }),
            (_, ..0) => {
                Err(tr!("{} is a fraction; expected a whole number", "{} 是小数，这里需要整数", quoted(text)))
            }
            (significant, _) => Ok(Self {
                negative,
                significant: significant.into(),
                zeros: zeros.min(i32::MAX.into()) as usize,
            }),
        }
    }

    /// The usual spelling, unless it has more than `most` digits.
    fn spelled(&self, most: usize) -> Option<String> {
        let sign = if self.negative { "-" } else { "" };
        (self.significant.len() + self.zeros <= most).then(|| match self.significant.as_str() {
            "" => "0".into(),
            significant => format!("{sign}{significant}{}", "0".repeat(self.zeros)),
        })
    }
}

pub fn is_number(text: &str) -> bool {
    Whole::parse(text).is_ok()
}

fn sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text))
}

/// The digits of `text`, which may have single underscores between them.
fn digits(text: &str) -> Option<String> {
    let valid =
        text.split('_').all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()));
    valid.then(|| text.replace('_', ""))
}

pub fn malformed(text: &str) -> Complaint {
    encoding_problem(text).unwrap_or_else(|| tr!("{} is not a whole number", "{} 不是整数", quoted(text)))
}

pub fn negative(text: &str) -> Complaint {
    tr!("{} is negative; expected a number from 0 up", "{} 是负数，这里需要 0 或正整数", quoted(text))
}

fn natural(text: &str) -> Result<Whole, Complaint> {
    Some(Whole::parse(text)?).filter(|whole| !whole.negative).ok_or_else(|| negative(text))
}

/// A number up to `limit`, which an error calls `limit_name`.
pub fn up_to(text: &str, limit: u64, limit_name: &str) -> Result<u64, Complaint> {
    let value = match text.parse() {
        Ok(plain) => Some(plain),
        Err(_) => natural(text)?.spelled(20).and_then(|digits| digits.parse().ok()),
    };
    value.filter(|&value| value <= limit).ok_or_else(|| {
        tr!("{} is above the limit of {limit_name}", "{} 超过了上限 {limit_name}", quoted(text))
    })
}

pub fn coordinate(text: &str) -> Result<u64, Complaint> {
    up_to(text, Point::MAX_COORDINATE, "10^18")
}

/// A size or a position that counts from 1, and so runs one further than a coordinate.
pub fn size(text: &str) -> Result<u64, Complaint> {
    up_to(text, Point::MAX_COORDINATE + 1, "10^18 + 1")
}

/// Any whole number, negative too, in its usual spelling.
pub fn integer(text: &str) -> Result<String, Complaint> {
    Whole::parse(text)?.spelled(MAX_DIGITS).ok_or_else(|| {
        tr!(
            "{} is above the limit of {MAX_DIGITS} digits",
            "{} 超过了 {MAX_DIGITS} 位数字的上限",
            quoted(text)
        )
    })
}

pub fn count(text: &str) -> Result<Count, Complaint> {
    integer(text)?.parse().map_err(|_| negative(text))
}

/// A number, or a power such as `2^59`. One that is too large for 64 bits is given as the largest.
fn power(text: &str) -> Result<u64, Complaint> {
    let Some((base, exponent)) = text.split_once('^') else { return coordinate(text) };
    let (base, exponent) = (coordinate(base.trim())?, coordinate(exponent.trim())?);
    Ok(base.saturating_pow(exponent.try_into().unwrap_or(u32::MAX)))
}

/// A modulus, which may be a power and may end in an offset, as `1e9+7` and `10^9+7` do.
pub fn modulus(text: &str) -> Result<u64, Complaint> {
    let offset_sign = (text.char_indices().skip(1))
        .find(|&(index, sign)| matches!(sign, '+' | '-') && !text[..index].ends_with(['e', 'E', '^']));
    let value = match offset_sign {
        None => power(text)?,
        Some((index, sign)) => {
            let (base, offset) = (text[..index].trim(), text[index + 1..].trim());
            if offset.starts_with(['+', '-']) {
                return Err(malformed(text));
            }
            let (base, offset) = (power(base)?, coordinate(offset)?);
            if sign == '+' { base.saturating_add(offset) } else { base.saturating_sub(offset) }
        }
    };
    (Some(value).filter(|value| (1..=Point::MAX_COORDINATE).contains(value))).ok_or_else(|| {
        tr!("{} is not a modulus from 1 to 10^18", "{} 不是 1 到 10^18 之间的模数", quoted(text))
    })
}

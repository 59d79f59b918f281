//! Whether `2.000` is two, or two thousand as much of Europe writes it.

use super::Complaint;
use super::fields::{is_group, is_leading_group};

/// What the numbers so far have in common. `2.000` is two only if they all have three decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    #[default]
    NoNumbers,
    /// Every number has three decimals. This is the value of the first whose point could also group thousands.
    ThreeDecimals(Option<u16>),
    Plain,
}

impl Notation {
    pub fn of<'a>(numbers: impl Iterator<Item = &'a str>) -> Result<Self, Complaint> {
        let mut all = Self::NoNumbers;
        for number in numbers {
            all.include(match number.split_once('.').filter(|(_, decimals)| is_group(decimals)) {
                Some((whole, _)) => {
                    Self::ThreeDecimals(whole.parse().ok().filter(|_| is_leading_group(whole)))
                }
                None => Self::Plain,
            })?;
        }
        Ok(all)
    }

    pub fn include(&mut self, more: Self) -> Result<(), Complaint> {
        *self = match (*self, more) {
            (Self::NoNumbers, only) | (only, Self::NoNumbers) => only,
            (Self::ThreeDecimals(first), Self::ThreeDecimals(second)) => {
                Self::ThreeDecimals(first.or(second))
            }
            (Self::ThreeDecimals(Some(number)), _) | (_, Self::ThreeDecimals(Some(number))) => {
                return Err(tr!(
                    "the point in '{number}.000' may be a thousands separator, since other numbers lack three decimals\nWrite it as {number}000 or as {number}.",
                    "'{number}.000' 里的点可能是千位分隔符，因为别的数没有三位小数\n请写成 {number}000 或 {number}。"
                ));
            }
            _ => Self::Plain,
        };
        Ok(())
    }
}

//! Which of a few shades a count gets.

use guohezu::Count;

pub const SHADES: usize = 5;

/// The least count of each shade but the palest.
pub struct SizeScale([Count; SHADES - 1]);

impl SizeScale {
    /// Counts grow by factors, so the shades divide the logarithm of the largest, `digits`, evenly.
    pub fn up_to(digits: &str) -> Self {
        // What a float holds exactly.
        const KEPT: usize = 15;
        let (head, tail) = digits.split_at(digits.len().min(KEPT));
        let logarithm = head.parse().map_or(0.0, f64::log10).max(0.0) + tail.len() as f64;
        Self(std::array::from_fn(|shade| {
            let exponent = logarithm * (shade + 1) as f64 / SHADES as f64;
            let zeros = (exponent as usize).saturating_sub(KEPT);
            let head = 10f64.powf(exponent - zeros as f64).ceil().max(2.0);
            format!("{head}{}", "0".repeat(zeros)).parse().expect("these are digits")
        }))
    }

    pub fn shade(&self, count: &Count) -> usize {
        self.0.partition_point(|least| least <= count)
    }
}

/// The shade of the share of all paths that `count` is.
pub fn share_shade(count: &Count, total: &Count) -> usize {
    ((count.share_of(total) * SHADES as f64) as usize).min(SHADES - 1)
}

pub fn share_name(shade: usize) -> String {
    format!("{}-{}%", shade * 100 / SHADES, (shade + 1) * 100 / SHADES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fifth_of_the_digits_is_a_shade_however_long_the_counts() {
        let number = |digits: usize| "5".repeat(digits).parse::<Count>().unwrap();
        for fifth in [2, 10, 400] {
            let scale = SizeScale::up_to(&"5".repeat(5 * fifth));
            assert_eq!([1, 2, 3, 4, 5].map(|part| scale.shade(&number(part * fifth - 1))), [0, 1, 2, 3, 4]);
        }
        assert_eq!([0u64, 1].map(|only| SizeScale::up_to(&only.to_string()).shade(&only.into())), [0, 0]);
    }
}

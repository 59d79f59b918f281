//! Arithmetic modulo one prime power p^e.

use num_modular::{ModularUnaryOps, Normalized2by1Divisor};

use crate::Point;

/// Independent running products, so that the processor need not wait for each remainder.
const LANES: u64 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PrimePower {
    pub prime: u64,
    pub exponent: u32,
    pub value: u64,
    /// `value << shift`, prepared for remainders by multiplication.
    divisor: Normalized2by1Divisor<u64>,
    shift: u32,
}

impl PrimePower {
    pub fn new(prime: u64, exponent: u32) -> Self {
        let value = prime.pow(exponent);
        let shift = value.leading_zeros();
        Self { prime, exponent, value, divisor: Normalized2by1Divisor::<u64>::new(value << shift), shift }
    }

    pub fn add(&self, a: u64, b: u64) -> u64 {
        (a + b).min((a + b).wrapping_sub(self.value))
    }

    pub fn subtract(&self, a: u64, b: u64) -> u64 {
        self.add(a, self.value - b)
    }

    /// `residue` must be reduced; `factor` need not be.
    pub fn multiply(&self, residue: u64, factor: u64) -> u64 {
        self.multiply_shifted(residue << self.shift, factor) >> self.shift
    }

    fn multiply_shifted(&self, shifted: u64, factor: u64) -> u64 {
        self.divisor.div_rem_2by1(u128::from(shifted) * u128::from(factor)).1
    }

    pub fn invert(&self, unit: u64) -> u64 {
        unit.invm(&self.value).expect("a product of numbers coprime to p is invertible")
    }

    /// `number` must be below 2^64 times the modulus.
    pub fn reduce(&self, number: u128) -> u64 {
        self.divisor.div_rem_2by1(number << self.shift).1 >> self.shift
    }

    /// Whether the product of all units is -1. It is, except modulo 8, 16, 32 ... (Gauss).
    pub fn period_negates(&self) -> bool {
        self.prime > 2 || self.exponent < 3
    }

    /// The number below the modulus at which F is F(`m`) up to its sign, and whether the sign differs.
    pub fn first_period(&self, m: u64) -> (u64, bool) {
        if m < self.value {
            (m, false)
        } else {
            (m % self.value, self.period_negates() && m / self.value % 2 == 1)
        }
    }

    /// How many digits in base p are read for a binomial up to `target`. It is 0 after e carries, and
    /// about every other digit carries.
    pub fn digits_read(&self, target: Point) -> f64 {
        ((target.x + target.y).max(1).ilog(self.prime) + 1).min(2 * self.exponent).into()
    }

    /// The product of all the numbers in `low + 1 ..= high`, one by one.
    #[inline]
    pub fn run_product(&self, mut low: u64, high: u64) -> u64 {
        let mut product = 1;
        if high - low >= 4 * LANES {
            let lanes = if high <= u32::MAX.into() {
                self.lane_products::<2>(&mut low, high)
            } else {
                self.lane_products::<1>(&mut low, high)
            };
            product = lanes.iter().fold(product, |product, &lane| self.multiply(product, lane));
        }
        (low + 1..high + 1).fold(product, |product, factor| self.multiply(product, factor))
    }

    /// Multiplies whole rounds of numbers above `low`, `GROUP` to a remainder, and moves `low` past them.
    fn lane_products<const GROUP: u64>(&self, low: &mut u64, high: u64) -> [u64; LANES as usize] {
        let mut lanes = [1 << self.shift; LANES as usize];
        let mut done = *low;
        while high - done >= GROUP * LANES {
            for lane in &mut lanes {
                *lane = self.multiply_shifted(*lane, (1..GROUP + 1).map(|step| done + step).product());
                done += GROUP;
            }
        }
        *low = done;
        lanes.map(|lane| lane >> self.shift)
    }
}

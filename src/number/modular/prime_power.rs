//! Arithmetic modulo one prime power p^e.

use num_modular::{ModularUnaryOps, Normalized2by1Divisor};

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

    /// The product of the numbers in `low + 1 ..= high` that p does not divide.
    pub fn unit_product(&self, mut low: u64, high: u64) -> u64 {
        if high < self.prime {
            return self.run_product(1, low, high);
        }
        let mut product = 1;
        let mut multiple = (low + 1).next_multiple_of(self.prime);
        while multiple <= high {
            product = self.run_product(product, low, multiple - 1);
            low = multiple;
            multiple += self.prime;
        }
        self.run_product(product, low, high)
    }

    /// `product` times all the numbers in `low + 1 ..= high`.
    #[inline]
    fn run_product(&self, mut product: u64, mut low: u64, high: u64) -> u64 {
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

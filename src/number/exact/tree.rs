//! The product of many small factors, in a tree that is shaped to suit the transform.
//!
//! A transform's length is a power of two. So each leaf is just under a power of two limbs long, and
//! every subtree but those down the right edge has a power of two leaves: no room goes to waste.

use super::Natural;

/// The bits of a leaf: just under those of 32 limbs.
const LEAF_BITS: f32 = 1913.0;
/// From this many leaves on, the two halves of a tree go to separate threads.
const PARALLEL_LEAVES: usize = 64;

/// Factors, packed into words as they come.
pub(crate) struct Factors {
    full: Vec<u64>,
    open: u64,
}

impl Default for Factors {
    fn default() -> Self {
        Self { full: Vec::new(), open: 1 }
    }
}

impl Factors {
    #[inline]
    pub fn push(&mut self, factor: u64, times: u32) {
        for _ in 0..times {
            self.open = self.open.checked_mul(factor).unwrap_or_else(|| {
                self.full.push(self.open);
                factor
            });
        }
    }

    pub fn into_words(mut self) -> Vec<u64> {
        self.full.push(self.open);
        self.full
    }

    pub fn product(self) -> Natural {
        if self.full.is_empty() {
            return self.open.into();
        }
        let words = self.into_words();
        let (mut leaves, mut start, mut bits) = (Vec::new(), 0, 0.0);
        for (index, &word) in words.iter().enumerate() {
            bits += log2_or_more(word);
            if bits > LEAF_BITS {
                leaves.push(&words[start..index]);
                (start, bits) = (index, log2_or_more(word));
            }
        }
        leaves.push(&words[start..]);
        tree(&leaves)
    }
}

/// A float's bits rise with its logarithm, and fall short of it by less than 0.09.
fn log2_or_more(word: u64) -> f32 {
    ((word as f32).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32 + 0.09
}

fn tree(leaves: &[&[u64]]) -> Natural {
    if let [words] = leaves {
        return leaf(words);
    }
    let (left, right) = leaves.split_at(leaves.len().next_power_of_two() / 2);
    if leaves.len() < PARALLEL_LEAVES {
        return &tree(left) * &tree(right);
    }
    let (left, right) = rayon::join(|| tree(left), || tree(right));
    &left * &right
}

fn leaf(words: &[u64]) -> Natural {
    if words.len() > 10 {
        let (left, right) = words.split_at(words.len() / 2);
        return &leaf(left) * &leaf(right);
    }
    words.iter().fold(1u8.into(), |mut product, &word| {
        product *= word;
        product
    })
}

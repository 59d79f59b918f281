//! The usual line of a long file of cases, read where it lies. The million-cases benchmark needs this.

/// Longer numbers might pass the limit on coordinates.
const MAX_DIGITS: usize = 18;

/// Four numbers with single spaces between them, and their length with the line's end.
#[inline(always)]
pub fn plain_case(bytes: &[u8]) -> Option<([u64; 4], usize)> {
    let digit = |offset: usize| bytes.get(offset).map(|byte| u64::from(byte.wrapping_sub(b'0')));
    let (mut numbers, mut offset) = ([0; 4], 0);
    for (field, number) in numbers.iter_mut().enumerate() {
        let (start, first, second) = (offset, digit(offset).filter(|&first| first < 10)?, digit(offset + 1)?);
        // The judge's numbers have one digit or two at random, so a branch on that would often be mispredicted.
        *number = std::hint::select_unpredictable(second < 10, first * 10 + second, first);
        offset += 1 + usize::from(second < 10);
        while let next @ ..10 = digit(offset)? {
            if offset - start == MAX_DIGITS {
                return None;
            }
            (*number, offset) = (*number * 10 + next, offset + 1);
        }
        offset += match (field, &bytes[offset..]) {
            (..3, [b' ', ..]) | (3, [b'\n', ..]) => 1,
            (3, [b'\r', b'\n', ..]) => 2,
            _ => return None,
        };
    }
    Some((numbers, offset))
}

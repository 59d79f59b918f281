use super::{Point, Window};
use crate::Error;

/// A rectangle of free and closed cells, stored at one bit a cell.
#[derive(Clone, Debug, Default)]
pub struct Map {
    rows: usize,
    columns: usize,
    /// Bit `x * columns + y` is set if that cell is closed. Rows are not padded, so a tall map is as
    /// small as a wide one. A spare word at the end lets any 64 bits be read from two words.
    words: Vec<u64>,
}

impl Map {
    /// A map with no rows yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends a row, in which `true` is a closed cell.
    ///
    /// # Errors
    /// [`Error::NotARectangle`] if the row is empty or differs in length from the first.
    pub fn push_row(&mut self, closed: &[bool]) -> Result<(), Error> {
        if closed.is_empty() || (self.rows > 0 && closed.len() != self.columns) {
            return Err(Error::NotARectangle);
        }
        let x = self.rows;
        self.grow(x + 1, closed.len());
        let (whole, rest) = closed.as_chunks();
        for (cells, y) in whole.iter().zip((0..).step_by(64)) {
            self.close(x, y, pack(cells));
        }
        if !rest.is_empty() {
            let mut padded = [false; 64];
            padded[..rest.len()].copy_from_slice(rest);
            self.close(x, closed.len() - rest.len(), pack(&padded));
        }
        Ok(())
    }

    fn grow(&mut self, rows: usize, columns: usize) {
        (self.rows, self.columns) = (rows, columns);
        self.words.resize((rows * columns).div_ceil(64) + 1, 0);
    }

    fn free(corner: Point) -> Self {
        let mut map = Self::new();
        map.grow(corner.x as usize + 1, corner.y as usize + 1);
        map
    }

    /// Closes the `cells` of row `x` that begin at column `y`.
    fn close(&mut self, x: usize, y: usize, cells: u64) {
        let bit = x * self.columns + y;
        let spread = u128::from(cells) << (bit % 64);
        self.words[bit / 64] |= spread as u64;
        self.words[bit / 64 + 1] |= (spread >> 64) as u64;
    }

    /// Up to 64 cells of row `x`, from column `y` on, as the bits of a word.
    #[inline]
    fn cells(&self, x: usize, y: usize) -> u64 {
        let bit = x * self.columns + y;
        let pair = u128::from(self.words[bit / 64 + 1]) << 64 | u128::from(self.words[bit / 64]);
        (pair >> (bit % 64)) as u64 & u64::MAX >> 64usize.saturating_sub(self.columns - y)
    }

    /// Fills `mask` with row `x`. Any bits past the row's end are those of later rows.
    pub(crate) fn copy_row(&self, x: u64, mask: &mut [u64]) {
        let bit = x as usize * self.columns;
        let (words, shift) = (&self.words[bit / 64..], bit % 64);
        for ((word, low), high) in mask.iter_mut().zip(words).zip(&words[1..]) {
            *word = low >> shift | high << 1 << (63 - shift);
        }
    }

    pub(crate) fn last_cell(&self) -> Option<Point> {
        (self.rows > 0).then(|| Point::new(self.rows as u64 - 1, self.columns as u64 - 1))
    }

    pub(crate) fn is_closed(&self, point: Point) -> bool {
        self.cells(point.x as usize, point.y as usize) & 1 == 1
    }

    pub(crate) fn closed_count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The closed cells of `window`, in order.
    pub(crate) fn closed_in(&self, window: Window) -> impl Iterator<Item = Point> {
        let (first, last) = (window.first(), window.last());
        (first.x..=last.x)
            .flat_map(move |x| {
                (first.y..=last.y).step_by(64).flat_map(move |y| {
                    set_bits(self.cells(x as usize, y as usize)).map(move |bit| Point::new(x, y + bit))
                })
            })
            .filter(move |point| point.y <= last.y)
    }

    /// The part up to `corner`, turned half a circle.
    pub(crate) fn reversed(&self, corner: Point) -> Self {
        let mut image = Self::free(corner);
        for point in self.closed_in(Window::new(Point::START, corner)) {
            let Point { x, y } = point.offset_to(corner);
            image.close(x as usize, y as usize, 1);
        }
        image
    }

    /// The part up to `corner`, with its rows as columns.
    pub(crate) fn transposed(&self, corner: Point) -> Self {
        let mut image = Self::free(corner.transposed());
        let (rows, columns) = (image.columns, image.rows);
        for x in (0..rows).step_by(64) {
            for y in (0..columns).step_by(64) {
                let tile =
                    std::array::from_fn(|down| if x + down < rows { self.cells(x + down, y) } else { 0 });
                for (cells, y) in transpose(tile).into_iter().zip(y..columns) {
                    image.close(y, x, cells);
                }
            }
        }
        image
    }
}

/// Swaps the upper right and lower left quarters of the tile, then those of each quarter, and so on.
fn transpose(mut tile: [u64; 64]) -> [u64; 64] {
    let mut left_halves = u64::from(u32::MAX);
    for half in [32, 16, 8, 4, 2, 1] {
        for band in tile.chunks_exact_mut(2 * half) {
            let (upper, lower) = band.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> half ^ *lower) & left_halves;
                *upper ^= difference << half;
                *lower ^= difference;
            }
        }
        left_halves ^= left_halves << (half / 2);
    }
    tile
}

fn set_bits(mut word: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros().into())?;
        word &= word - 1;
        Some(bit)
    })
}

fn pack(cells: &[bool; 64]) -> u64 {
    // Multiplying by this moves the low bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (eights, _) = cells.as_chunks::<8>();
    let gather =
        |eight: [bool; 8]| (u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(|index| gather(eights[index])))
}

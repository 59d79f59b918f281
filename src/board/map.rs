use crate::{Error, Point, Window};

/// A rectangle of free and closed cells, stored at one bit a cell.
#[derive(Clone, Debug, Default)]
pub struct Map {
    rows: usize,
    columns: usize,
    /// Each row starts on a fresh word; bit `y % 64` of its word `y / 64` is set if closed.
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
        self.columns = closed.len();
        self.rows += 1;
        let (whole, rest) = closed.as_chunks();
        self.words.extend(whole.iter().map(pack));
        if !rest.is_empty() {
            let mut padded = [false; 64];
            padded[..rest.len()].copy_from_slice(rest);
            self.words.push(pack(&padded));
        }
        Ok(())
    }

    pub(crate) fn last_cell(&self) -> Option<Point> {
        (self.rows > 0).then(|| Point::new(self.rows as u64 - 1, self.columns as u64 - 1))
    }

    pub(crate) fn row(&self, x: u64) -> &[u64] {
        let length = self.columns.div_ceil(64);
        &self.words[x as usize * length..][..length]
    }

    pub(crate) fn is_closed(&self, point: Point) -> bool {
        is_set(self.row(point.x), point.y as usize)
    }

    pub(crate) fn closed_count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The closed cells of `window`, in order.
    pub(crate) fn closed_in(&self, window: Window) -> impl Iterator<Item = Point> {
        let (first, last) = (window.first(), window.last());
        (first.x..=last.x)
            .flat_map(move |x| {
                (first.y / 64..=last.y / 64).flat_map(move |word| {
                    set_bits(self.row(x)[word as usize]).map(move |bit| Point::new(x, word * 64 + bit))
                })
            })
            .filter(move |&point| window.contains(point))
    }

    /// The part up to `corner`, turned half a circle.
    pub(crate) fn reversed(&self, corner: Point) -> Self {
        let (rows, columns) = (corner.x as usize + 1, corner.y as usize + 1);
        let length = columns.div_ceil(64);
        let mut words = vec![0; rows * length];
        for point in self.closed_in(Window::new(Point::START, corner)) {
            let Point { x, y } = point.offset_to(corner);
            words[x as usize * length + y as usize / 64] |= 1 << (y % 64);
        }
        Self { rows, columns, words }
    }
}

pub(crate) fn is_set(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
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

//! Points, windows, maps and horses: which points are closed.

mod geometry;
pub(crate) mod horse;
mod map;

use std::collections::BTreeSet;
use std::sync::Arc;

use smallvec::SmallVec;

pub use self::geometry::{Point, Step, Window};
pub use self::horse::LEAPS;
use self::horse::{REACH, reach};
pub use self::map::Map;
use crate::Error;

/// A target, and the horses and blocks in the pawn's way.
#[derive(Clone, Debug)]
pub struct Board {
    target: Point,
    horses: SmallVec<[Point; 1]>,
    /// Shared, as counting copies boards.
    blocks: Option<Arc<BTreeSet<Point>>>,
    map: Option<Arc<Map>>,
}

impl Board {
    /// An empty board from (0,0) to `target`.
    ///
    /// # Errors
    /// [`Error::CoordinateTooLarge`].
    #[inline]
    pub fn new(target: Point) -> Result<Self, Error> {
        let target = in_range(target)?;
        Ok(Self { target, horses: SmallVec::new(), blocks: None, map: None })
    }

    /// The board whose blocks are the map's closed cells and whose target is its last cell.
    ///
    /// # Errors
    /// [`Error::NotARectangle`] if the map has no rows.
    pub fn from_map(map: Map) -> Result<Self, Error> {
        let empty = Self::new(map.last_cell().ok_or(Error::NotARectangle)?)?;
        Ok(Self { map: Some(Arc::new(map)), ..empty })
    }

    /// Adds a horse. One beyond the target still closes the points it reaches.
    ///
    /// # Errors
    /// [`Error::CoordinateTooLarge`].
    #[inline]
    pub fn add_horse(&mut self, horse: Point) -> Result<(), Error> {
        self.horses.push(in_range(horse)?);
        Ok(())
    }

    /// Closes one point. One beyond the target has no effect.
    ///
    /// # Errors
    /// [`Error::CoordinateTooLarge`].
    pub fn add_block(&mut self, block: Point) -> Result<(), Error> {
        let block = in_range(block)?;
        Arc::make_mut(self.blocks.get_or_insert_default()).insert(block);
        Ok(())
    }

    /// Where the pawn is going.
    pub fn target(&self) -> Point {
        self.target
    }

    /// The whole board, from the start to the target.
    pub fn window(&self) -> Window {
        Window::new(Point::START, self.target)
    }

    /// The horses, in the order they were added.
    #[inline]
    pub fn horses(&self) -> &[Point] {
        &self.horses
    }

    /// The first horse that stands on `point` or a leap away from it.
    pub fn horse_closing(&self, point: Point) -> Option<Point> {
        // No horse reaches further, and a leap that has wrapped round lands beyond.
        let farthest = Point::new(Point::MAX_COORDINATE + 2, Point::MAX_COORDINATE + 2);
        self.horses.iter().copied().find(|&horse| reach(horse, farthest).any(|closed| closed == point))
    }

    /// Whether a horse or a block closes `point`.
    pub fn is_closed(&self, point: Point) -> bool {
        let on_map = |map: &Arc<Map>| point.precedes(self.target) && map.is_closed(point);
        self.horse_closing(point).is_some()
            || self.blocks.as_ref().is_some_and(|blocks| blocks.contains(&point))
            || self.map.as_ref().is_some_and(on_map)
    }

    /// The points of the board in `window` that horses close, their own included, in order.
    pub fn controlled(&self, window: Window) -> impl Iterator<Item = Point> + use<> {
        let mut points: Vec<Point> = (self.horses.iter().flat_map(|&horse| reach(horse, self.target)))
            .filter(|&point| window.contains(point))
            .collect();
        points.sort_unstable();
        points.dedup();
        points.into_iter()
    }

    /// The blocks of the board in `window`, in order.
    pub fn blocks(&self, window: Window) -> impl Iterator<Item = Point> {
        let last = Point::new(window.last().x.min(self.target.x), window.last().y.min(self.target.y));
        let mapped = (self.map.iter())
            .filter(move |_| window.first().precedes(last))
            .flat_map(move |map| map.closed_in(Window::new(window.first(), last)));
        merge(self.listed_blocks(window), mapped)
    }

    fn listed_blocks(&self, window: Window) -> impl Iterator<Item = Point> {
        (self.blocks.iter().flat_map(move |blocks| blocks.range(window.first()..=window.last())).copied())
            .filter(move |&point| window.contains(point) && point.precedes(self.target))
    }

    /// Every closed point of `window`, in order.
    pub(crate) fn closed(&self, window: Window) -> impl Iterator<Item = Point> {
        merge(self.controlled(window), self.blocks(window))
    }

    /// The closed points that the map does not hold, in order.
    pub(crate) fn closed_off_map(&self) -> impl Iterator<Item = Point> {
        merge(self.controlled(self.window()), self.listed_blocks(self.window()))
    }

    /// No fewer than the closed points, found without listing them.
    pub(crate) fn closed_bound(&self) -> usize {
        let listed = self.blocks.as_ref().map_or(0, |blocks| blocks.len());
        REACH.len() * self.horses.len() + listed + self.map().map_or(0, Map::closed_count)
    }

    pub(crate) fn map(&self) -> Option<&Map> {
        self.map.as_deref()
    }

    pub(crate) fn has_blocks(&self) -> bool {
        self.blocks.is_some() || self.map.is_some()
    }

    /// The same board with a nearer target.
    pub(crate) fn up_to(&self, target: Point) -> Self {
        Self { target, ..self.clone() }
    }

    /// The board, transposed if it is wider than it is tall, so that its rows are short.
    pub(crate) fn upright(&self) -> Self {
        if self.target.x >= self.target.y {
            return self.clone();
        }
        let blocks = || Arc::new(self.listed_blocks(self.window()).map(Point::transposed).collect());
        Self {
            target: self.target.transposed(),
            horses: self.horses.iter().map(|horse| horse.transposed()).collect(),
            blocks: self.blocks.is_some().then(blocks),
            map: self.map().map(|map| Arc::new(map.transposed(self.target))),
        }
    }

    /// Carries a point of this board to the [`upright`](Self::upright) one, or back.
    pub(crate) fn turn(&self, point: Point) -> Point {
        if self.target.x >= self.target.y { point } else { point.transposed() }
    }

    /// The board as seen from the target: paths from a point here are paths to its image there.
    pub(crate) fn reversed(&self) -> Self {
        Self {
            target: self.target,
            horses: SmallVec::new(),
            blocks: Some(Arc::new(self.closed_off_map().map(|point| point.offset_to(self.target)).collect())),
            map: self.map().map(|map| Arc::new(map.reversed(self.target))),
        }
    }
}

#[inline]
fn in_range(point: Point) -> Result<Point, Error> {
    if point.x.max(point.y) > Point::MAX_COORDINATE {
        return Err(Error::CoordinateTooLarge);
    }
    Ok(point)
}

/// The union of two sorted sequences.
fn merge(a: impl Iterator<Item = Point>, b: impl Iterator<Item = Point>) -> impl Iterator<Item = Point> {
    let (mut a, mut b) = (a.peekable(), b.peekable());
    std::iter::from_fn(move || {
        let next = *a.peek().into_iter().chain(b.peek()).min()?;
        a.next_if_eq(&next);
        b.next_if_eq(&next);
        Some(next)
    })
}

//! A class: finding its pupils and marking them. `docs/data.md` gives the rules.

mod anonymity;
mod comments;
mod doubt;
mod hydro;
mod item;
mod lemon;
mod likeness;
mod marking;
mod order;
mod roster;
mod row;
mod tally;
mod wrapping;

pub use self::anonymity::{starred, strip_comments};
pub use self::doubt::{Crowd, Doubt};
pub use self::lemon::Misplaced;
pub use self::likeness::same_sources;
pub use self::marking::Marker;
pub use self::order::{listing_key, shuffling_key};
pub use self::roster::{DEEPEST_SOURCE, Roster};
pub use self::row::{Lines, Row, Summary, Trouble};
pub use self::tally::{Hole, Tally, Totals};

//! A class: finding its pupils and marking them. `docs/coaches.md` gives the rules.

mod marking;
mod roster;
mod row;
mod tally;
mod wrapping;

pub use self::marking::Marker;
pub use self::roster::{DEEPEST_SOURCE, Roster};
pub use self::row::{Lines, Problem, Row, Summary};
pub use self::tally::{Hole, Tally, Totals};

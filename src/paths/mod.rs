//! What is built on the counts: tables, the paths themselves, and the paths that are lost.

mod breakdown;
mod ranking;
mod table;

pub use self::breakdown::Breakdown;
pub use self::ranking::Paths;
pub use self::table::Table;

//! Results to text, SVG and JSON.

mod addition;
pub mod check_report;
pub mod class;
pub mod data_report;
pub mod diagnosis;
mod events;
mod grid;
pub mod json;
mod lattice;
mod legend;
pub mod lesson;
mod listing;
mod look;
pub mod mistakes;
mod picture;
pub mod play;
mod shading;
mod stage;
pub mod svg;
pub mod text;
pub mod trace;
pub mod watch;
pub mod words;

pub use self::addition::Addition;
pub use self::picture::{Picture, View, count};
pub use self::stage::Stage;

/// Of the text under a heading.
const INDENT: usize = 3;

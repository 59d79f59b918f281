//! The catalogue of mistakes, and those that the runs of a solution point to.
//!
//! A [`Mistake`] is an entry of the catalogue, a variant is one exact way of making it, and a model is a
//! solution with some variants. An explanation is a set of mistakes that fits what was seen.

mod explanation;
mod fails_when;
mod fitting;
mod inference;
mod investigation;
mod mistakes;
pub mod model;
mod observation;
pub mod one_result;
mod other_problem;
mod printed;
mod probes;
mod region;
pub mod selection;
mod shape;
pub mod stray;

pub use self::explanation::Explanation;
pub use self::fails_when::FailsWhen;
pub use self::fitting::sole_mistake;
pub use self::investigation::{Investigation, investigate};
pub use self::mistakes::{Example, Goal, Mistake, USUAL_MODULI, Words};
pub use self::model::leap_names;
pub use self::observation::Observation;

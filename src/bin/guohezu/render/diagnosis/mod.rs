//! The reports of `diagnose`, and the parts that `check` shares with them.

mod explanation;
mod facts;
mod keys;
mod one_result;

pub use self::explanation::{advice, heading, unexplained, write_explanations, write_findings};
pub use self::facts::{Fact, write_board, write_facts};
pub use self::keys::{FindingKeys, MistakeKeys};
pub use self::one_result::{AnswerReport, TableReport};

//! The reports of `diagnose`, and the parts that `check` shares with them.

mod explanation;
mod facts;
mod keys;
mod one_result;

pub use self::explanation::{advice, titles, write_explanations};
pub use self::facts::{Fact, input_lines, is_cut, write_board, write_counts, write_facts};
pub use self::keys::MistakeKeys;
pub use self::one_result::{AnswerReport, TableReport};

//! What a source means for this problem: its names, its input, its tables and its marks. A check reads it once,
//! and every stage asks this reading.

mod code;
mod constants;
mod counts;
mod digits;
mod inputs;
pub mod leap_lists;
mod moduli;
mod names;
mod oddities;
mod outputs;
mod parts;
mod purpose;
mod roles;
pub mod shape;
mod shift;
mod variable;

pub use self::code::{Code, running_nodes};
pub use self::counts::{Counts, values_given_to};
pub use self::names::{Names, macro_text};
pub use self::oddities::Oddity;
pub use self::outputs::{formatted_value, is_value};
pub use self::parts::{Function, Loop, Store};
pub use self::purpose::Purpose;
pub use self::variable::{Storage, Variable};
use crate::problem::Bounds;
use crate::program::{Language, Obstacle, Source};
use crate::syntax::{Grammar, Tree};

/// Solutions have about a thousand bytes, and the analysis is not linear.
const MAX_SOURCE_BYTES: usize = 32 << 10;
const MAX_NODES: usize = 4000;

pub struct Reading<'t> {
    pub source: &'t Source,
    /// Java and Pascal have none, and are known by their words alone.
    pub code: Result<Code<'t>, Obstacle>,
}

impl<'t> Reading<'t> {
    pub fn new(source: &'t Source, tree: &'t Result<Tree, Obstacle>, bounds: Bounds) -> Self {
        let code = tree.as_ref().map(|tree| Code::new(tree, source.language, bounds));
        Self { source, code: code.map_err(|obstacle| *obstacle) }
    }
}

pub fn parse(source: &Source) -> Result<Tree, Obstacle> {
    let grammar = match source.language {
        Language::Java | Language::Pascal => return Err(Obstacle::Unsupported),
        _ if source.text.len() > MAX_SOURCE_BYTES => return Err(Obstacle::TooLarge),
        Language::Cpp | Language::C => Grammar::Cpp,
        Language::Python => Grammar::Python,
    };
    let tree = Tree::parse(&source.text, grammar).ok_or(Obstacle::NotParsed)?;
    let is_small = tree.root().descendants().count() <= MAX_NODES;
    is_small.then_some(tree).ok_or(Obstacle::TooLarge)
}

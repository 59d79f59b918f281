//! What builds and runs here, but not on a judge.

use anyhow::Result;

use super::static_data::StaticData;
use super::{Order, Toolchain, java};
use crate::program::tokens::{Token, line_where};
use crate::program::{Language, Limits, Program};

/// Luogu's. It also gives `-fno-asm`, which this implies.
const C_STANDARD: &str = "c99";

#[derive(Clone, Debug, PartialEq)]
pub struct Hazard {
    pub line: Option<usize>,
    pub kind: HazardKind,
}

/// Text is not yet escaped.
#[derive(Clone, Debug, PartialEq)]
pub enum HazardKind {
    /// `#pragma GCC optimize`, or the attribute.
    Optimize,
    /// With the name of the class.
    NotMain(String),
    /// With the compiler's error under Luogu's standard.
    NotC99(String),
    /// Of this many bytes, which is past the memory limit.
    StaticData(u64),
}

impl Toolchain {
    /// `program` was built by `order`, and `live` is its [live code](Self::live_code).
    pub(in crate::program) fn hazards(
        &self,
        order: Order,
        live: &str,
        program: &Program,
        limits: Limits,
    ) -> Result<Vec<Hazard>> {
        let (source, mut hazards) = (order.source, Vec::new());
        if self.language == Language::Java {
            let misnamed = java::other_than_main(&source.text);
            return Ok(Vec::from_iter(
                misnamed.map(|(line, name)| Hazard { line, kind: HazardKind::NotMain(name) }),
            ));
        }
        if self.language.is_c_family()
            && let line @ Some(_) = line_where(live, self.language, asks_to_optimize)
        {
            hazards.push(Hazard { line, kind: HazardKind::Optimize });
        }
        // A standard that the user gives is that of their own judge.
        if self.language == Language::C
            && self.standards().len() > 1
            && let Err(error) = self.build(Order { standard: Some(C_STANDARD), ..order })?
        {
            // The linker gives no line, but names what it lacks.
            let lacked = error.message.split(['`', '\'']).nth(1).map(Token::Word);
            let line = error
                .line
                .or_else(|| line_where(live, self.language, |rest| rest.first() == lacked.as_ref()));
            hazards.push(Hazard { line, kind: HazardKind::NotC99(error.message) });
        }
        if self.language != Language::Python
            && let Some(data) = StaticData::of(program.words()[0].as_ref())
            && limits.memory.is_some_and(|limit| data.bytes > limit)
        {
            hazards.push(Hazard { line: data.line_in(source), kind: HazardKind::StaticData(data.bytes) });
        }
        Ok(hazards)
    }
}

fn asks_to_optimize(tokens: &[Token]) -> bool {
    use Token::{Symbol, Word};
    let is_optimize = |token: &Token| matches!(token, Word("optimize" | "__optimize__"));
    match tokens {
        [Word("pragma"), Word("GCC"), word, ..] | [Word("gnu"), Symbol(':'), Symbol(':'), word, ..] => {
            is_optimize(word)
        }
        [Word("__attribute__" | "__attribute"), rest @ ..] => {
            let mut depth = 0;
            let is_inside = |token: &&Token| {
                depth += i32::from(**token == Symbol('(')) - i32::from(**token == Symbol(')'));
                depth > 0
            };
            rest.iter().take_while(is_inside).any(is_optimize)
        }
        _ => false,
    }
}

//! Naming a judge's problem, and a modulus.

use anyhow::Result;
use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use guohezu::Modulus;

use crate::input::argument;
use crate::problem::{PROBLEMS, Problem};

#[derive(clap::Args, Default)]
pub struct ProblemArg {
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = names(), help = help())]
    problem: Option<&'static Problem>,
}

fn names() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.id))
        .map(|id| Problem::named(&id.to_ascii_lowercase()).expect("clap has checked it"))
}

fn help() -> String {
    let others = crate::terminal::lang::list(PROBLEMS[1..].iter().map(|problem| problem.id), usize::MAX);
    tr!("The judge's problem: {} (the default), {others}", "题目：{}（默认）、{others}", Problem::DEFAULT.id)
}

impl ProblemArg {
    pub fn get(&self) -> &'static Problem {
        self.problem.unwrap_or(Problem::DEFAULT)
    }
}

#[derive(clap::Args, Default)]
pub struct ModulusArg {
    #[arg(long = "mod", value_name = "P", value_parser = argument::modulus, allow_hyphen_values = true, value_hint = ValueHint::Other,
        help = t!("Count modulo P, from 1 to 1e18, such as 1e9+7", "对 P 取模，P 从 1 到 1e18，例如 1e9+7"))]
    modulus: Option<u64>,
}

impl ModulusArg {
    /// The one that was given, or else the problem's.
    pub fn or_that_of(&self, problem: &Problem) -> Result<Option<Modulus>> {
        Ok(self.modulus.or(problem.modulus).map(Modulus::new).transpose()?)
    }
}

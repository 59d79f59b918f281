use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use clap::{ArgGroup, ValueHint};
use guohezu::Point;

use super::Outcome;
use super::help::examples;
use crate::diagnosis::one_result::{self, Diagnosis};
use crate::input::{Lines, argument, read_printed_table};
use crate::problem::{Bounds, Case};
use crate::render::diagnosis::{AnswerReport, TableReport};
use crate::terminal::Console;

#[derive(clap::Args)]
#[command(
    group = ArgGroup::new("evidence").required(true),
    override_usage = "guohezu diagnose [OPTIONS] <N> <M> <X> <Y> <--got <ANSWER>|--table <FILE>>",
    after_help = examples(&[
        ("diagnose 20 20 4 0 --got 57050531010", t!("from the answer that your program gave", "根据程序给出的答案判断")),
        ("diagnose 6 6 3 3 --table table.txt", t!("from the table that it printed", "根据程序输出的递推表判断")),
    ])
)]
pub struct Args {
    #[arg(required = true, value_name = "N M X Y", allow_negative_numbers = true, value_hint = ValueHint::Other,
        help = t!("The input: the target (N,M) and the horse (X,Y)", "输入：终点 (N,M) 和马 (X,Y)"))]
    numbers: Vec<String>,
    #[arg(long, value_name = "ANSWER", group = "evidence", value_parser = argument::integer, allow_hyphen_values = true,
        value_hint = ValueHint::Other, help = t!("The answer that a solution gave; it may be negative", "程序给出的答案，可以是负数"))]
    got: Option<String>,
    #[arg(long, value_name = "FILE", group = "evidence", help = t!(
        "The table that it printed, N+1 rows of M+1 numbers; - is standard input",
        "程序输出的递推表，共 N+1 行，每行 M+1 个数；- 表示标准输入"
    ))]
    table: Option<PathBuf>,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<Outcome> {
        let case = self.case()?;
        match (self.got, self.table) {
            (Some(answer), _) => diagnose_answer(console, case, answer),
            (None, table) => diagnose_table(console, case, &table.expect("clap requires one of the two")),
        }
    }

    fn case(&self) -> Result<Case> {
        let numbers = argument::numbers(&self.numbers).map_err(Error::msg)?;
        let Some(&[n, m, x, y]) = numbers.all() else {
            fail!(
                "expected four numbers, N M X Y, but found {}",
                "需要四个整数 N M X Y，实际有 {} 个",
                numbers.found
            );
        };
        Bounds::CLASSIC.case([n, m, x, y]).ok_or_else(|| {
            Error::msg(tr!(
                "{n} {m} {x} {y} is not an input of the judge: {}\nFor the right answer alone, use count.",
                "{n} {m} {x} {y} 不在题目的数据范围内：{}\n只要正确答案的话，请用 count。",
                Bounds::CLASSIC.rule()
            ))
        })
    }
}

fn diagnose_answer(console: &mut Console, case: Case, actual: String) -> Result<Outcome> {
    let is_wrong = actual != case.answer().to_string();
    let diagnosis = if is_wrong { one_result::of_answer(case, &actual) } else { Diagnosis::default() };
    Outcome::fault_if(is_wrong).reported(AnswerReport { case, actual, diagnosis }.write(console))
}

fn diagnose_table(console: &mut Console, case: Case, path: &Path) -> Result<Outcome> {
    let table = read_printed_table(Lines::open(path)?, case.n as usize + 1, case.m as usize + 1)?;
    let difference = one_result::first_difference(case, &table).map(|(x, y)| Point::new(x as u64, y as u64));
    let is_wrong = difference.is_some();
    let diagnosis = if is_wrong { one_result::of_table(case, &table) } else { Diagnosis::default() };
    Outcome::fault_if(is_wrong).reported(TableReport { case, table, difference, diagnosis }.write(console))
}

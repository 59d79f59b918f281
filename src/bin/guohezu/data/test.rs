//! Tests, read and verified.

use std::io::Cursor;
use std::path::Path;

use anyhow::Result;

use super::Warning;
use super::pairing::{self, Pair};
use super::tree::Tree;
use crate::input::{Lines, number, read_words};
use crate::problem::{Bounds, Case};
use crate::terminal::{escaped, path_name, quoted};

/// Of `CONTEST/data/TASK/1.in`, under one more folder.
const DEEPEST_TEST: usize = 5;

#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    /// The input, unless it lies outside even the widest bounds of the problem.
    pub case: Option<Case>,
    /// Why the input lies outside the bounds that were asked for.
    pub out_of_bounds: Option<String>,
    /// How the answer in the data differs from the right one.
    pub wrong_answer: Option<String>,
    pub warnings: Vec<Warning>,
}

impl Test {
    /// What is wrong with the test.
    pub fn defect(&self) -> Option<&str> {
        self.out_of_bounds.as_deref().or(self.wrong_answer.as_deref())
    }
}

/// The tests that `gen` would write for these cases.
pub fn made_from(cases: &[Case]) -> Vec<Test> {
    let test = |(&case, number): (&Case, usize)| Test {
        name: number.to_string(),
        case: Some(case),
        out_of_bounds: None,
        wrong_answer: None,
        warnings: Vec::new(),
    };
    cases.iter().zip(1..).map(test).collect()
}

/// The tests of a folder or zip, to score on: at least one of them has a case.
pub fn read(path: &Path, bounds: Bounds) -> Result<Vec<Test>> {
    read_task(path, None, bounds)
}

/// As [`read`], where `task` picks among the tasks of a contest.
pub fn read_task(path: &Path, task: Option<&str>, bounds: Bounds) -> Result<Vec<Test>> {
    let tests = review(path, task, bounds)?;
    if tests.iter().all(|test| test.case.is_none()) {
        let (name, rule) = (path_name(path), Bounds::WIDEST.rule());
        fail!(
            "no test in {name} is an input of this problem: {rule}",
            "{name} 里没有一组数据符合本题的范围：{rule}"
        );
    }
    Ok(tests)
}

/// The tests of a folder or zip, however wrong.
pub fn review(path: &Path, task: Option<&str>, bounds: Bounds) -> Result<Vec<Test>> {
    let mut tree = Tree::open(path, 1)?;
    if path.is_dir() && !pairing::has_tests_on_top(&tree) {
        tree = Tree::open(path, DEEPEST_TEST)?;
    }
    pairing::pairs(&tree, path, task)?.into_iter().map(|pair| verified(&tree, pair, bounds)).collect()
}

fn verified(tree: &Tree, Pair { name, input, answers }: Pair, bounds: Bounds) -> Result<Test> {
    let bytes = tree.read(input)?;
    let mut warnings = Warning::about_input(input.name(), &bytes);
    let numbers = read_input(Lines::new(tree.place(input), Cursor::new(bytes)))?;
    let written = numbers.join(" ");
    let case = Bounds::WIDEST.case(numbers.map(|number| number.parse().unwrap_or(-1)));
    let mut wrong_answer = None;
    for answer in answers {
        let bytes = tree.read(answer)?;
        warnings.extend(Warning::about_answer(answer.name(), &bytes));
        let given = read_words(&mut Lines::new(tree.place(answer), Cursor::new(bytes)), 2)?.join(" ");
        if let Some(right) = case.map(Case::answer).filter(|right| right.to_string() != given) {
            let (file, given) = (escaped(answer.name(), 100), quoted(&given));
            wrong_answer = Some(tr!(
                "{written} gives {right}, but {file} says {given}",
                "{written} 的答案是 {right}，{file} 里却是 {given}"
            ));
        }
    }
    Ok(Test { name, case, out_of_bounds: out_of_bounds(case, &written, bounds), wrong_answer, warnings })
}

fn out_of_bounds(case: Option<Case>, written: &str, bounds: Bounds) -> Option<String> {
    Some(match case {
        Some(case) if bounds.contains(case) => return None,
        Some(case) if (Bounds { strict: true, ..bounds }).contains(case) => tr!(
            "{written} has a closed start, which Luogu promises not to use; --strict allows it",
            "{written} 的起点是控制点，洛谷保证不出现这种数据；加 --strict 可以允许"
        ),
        _ => tr!("{} is out of range: {}", "{} 超出了范围：{}", quoted(written), bounds.rule()),
    })
}

fn read_input(mut lines: Lines) -> Result<[String; 4]> {
    let words = read_words(&mut lines, 5)?;
    let numbers: Result<Vec<String>, _> = words.iter().map(|word| number::integer(word)).collect();
    numbers.map_err(|problem| lines.file_error(problem))?.try_into().map_err(|_| {
        let found = quoted(&words.join(" "));
        lines.file_error(tr!(
            "expected four numbers, N M X Y, but found {found}",
            "需要四个整数 N M X Y，实际是 {found}"
        ))
    })
}

//! Tests, read and verified.

use std::io::Cursor;
use std::path::Path;

use anyhow::Result;
use encoding_rs::UTF_8;

use super::files::Files;
use super::pairing::{self, Pair};
use super::warning::Warning;
use crate::input::{Lines, read_words};
use crate::problem::{Bounds, Case, Need};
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
    };
    cases.iter().zip(1..).map(test).collect()
}

/// The tests of a folder or zip, to score on: at least one of them has a case.
pub fn read(path: &Path, bounds: Bounds) -> Result<Vec<Test>> {
    read_task(path, None, bounds)
}

/// As [`read`], where `task` picks among the tasks of a contest.
pub fn read_task(path: &Path, task: Option<&str>, bounds: Bounds) -> Result<Vec<Test>> {
    let (tests, _) = review(path, task, bounds)?;
    if tests.iter().all(|test| test.case.is_none()) {
        let (name, rule) = (path_name(path), bounds.widest().rule());
        fail!(
            "no test in {name} is an input of this problem: {rule}",
            "{name} 里没有一组数据符合本题的范围：{rule}"
        );
    }
    Ok(tests)
}

/// The tests of a folder or zip, however wrong, and what a judge would trip over.
pub fn review(path: &Path, task: Option<&str>, bounds: Bounds) -> Result<(Vec<Test>, Vec<Warning>)> {
    let mut tree = Files::open(path, 1)?;
    if path.is_dir() && !pairing::has_tests_on_top(&tree) {
        tree = Files::open(path, DEEPEST_TEST)?;
    }
    let pairs = pairing::pairs(&tree, task)?;
    let mut warnings = package_warnings(&tree, &pairs);
    let tests = pairs.into_iter().map(|pair| verified(&tree, pair, bounds, &mut warnings));
    Ok((tests.collect::<Result<_>>()?, warnings))
}

/// There is at least one pair.
fn package_warnings(tree: &Files, pairs: &[Pair]) -> Vec<Warning> {
    let folder = pairs[0].input.parent();
    let mut warnings = if tree.is_zip() { Warning::about_zipped_folder(folder) } else { Vec::new() };
    warnings.extend(Warning::about_number(pairs.iter().map(|pair| pair.input.name())));
    let configurations = tree.entries.iter().filter(|entry| match entry.name() {
        "config.yml" | "config.yaml" => entry.parent() == folder,
        name => name.ends_with(".cdf") && folder.starts_with(entry.parent()),
    });
    // Scores do not depend on it, so one that cannot be read is no error.
    for (entry, bytes) in configurations.filter_map(|entry| Some((entry, tree.read(entry).ok()?))) {
        warnings.extend(Warning::about_configuration(entry.name(), &UTF_8.decode(&bytes).0, pairs.len()));
    }
    warnings
}

fn verified(
    tree: &Files,
    Pair { name, input, answers }: Pair,
    bounds: Bounds,
    warnings: &mut Vec<Warning>,
) -> Result<Test> {
    let bytes = tree.read(input)?;
    warnings.extend(Warning::about_input(input.name(), &bytes));
    warnings.extend(Warning::about_extension(&[input], ".in"));
    warnings.extend(Warning::about_extension(&answers, ".out"));
    let read = bounds.read(Lines::new(tree.place(input), Cursor::new(bytes)))?;
    let (case, written) =
        (read.as_ref().ok().copied(), read.map_or_else(|written| written, |case| case.to_string()));
    let mut wrong_answer = None;
    for answer in answers {
        let bytes = tree.read(answer)?;
        warnings.extend(Warning::about_answer(answer.name(), &bytes));
        let given = read_words(&mut Lines::new(tree.place(answer), Cursor::new(bytes)), 2)?.join(" ");
        if let Some(right) = case.map(Case::exact_answer).filter(|right| **right != given) {
            let (file, given) = (escaped(answer.name(), 100), quoted(&given));
            let right = escaped(&right, 40);
            wrong_answer = Some(tr!(
                "{written} gives {right}, but {file} says {given}",
                "{written} 的答案是 {right}，{file} 里却是 {given}"
            ));
        }
    }
    Ok(Test { name, case, out_of_bounds: out_of_bounds(case, &written, bounds), wrong_answer })
}

fn out_of_bounds(case: Option<Case>, written: &str, bounds: Bounds) -> Option<String> {
    Some(match case {
        Some(case) if bounds.contains(case) => return None,
        Some(case) if bounds.has(Need::Horse) && (Bounds { strict: true, ..bounds }).contains(case) => tr!(
            "{written} has a closed start, which Luogu promises not to use; --strict allows it",
            "{written} 的起点是控制点，洛谷保证不出现这种数据；加 --strict 可以允许"
        ),
        _ => tr!("{} is out of range: {}", "{} 超出了范围：{}", quoted(written), bounds.rule()),
    })
}

//! Which files are test data, and which answer belongs to which input.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::files::Files;
use super::listed::Listed;
use crate::terminal::lang::list;
use crate::terminal::{escaped, path_name};

pub struct Pair<'a> {
    pub name: String,
    pub input: &'a Listed,
    pub answers: Vec<&'a Listed>,
}

#[derive(Clone, Copy, PartialEq)]
enum Half {
    Input,
    Answer,
}

/// What the name of a file says that it is.
struct Part<'a> {
    test: String,
    role: Half,
    /// A `.txt` may be anything, so it counts only where nothing else has its role.
    is_txt: bool,
    entry: &'a Listed,
}

impl<'a> Part<'a> {
    fn of(entry: &'a Listed) -> Option<Self> {
        let name = entry.name();
        let (stem, extension) = name.rsplit_once('.').filter(|_| !entry.is_folder())?;
        let is_txt = extension.eq_ignore_ascii_case("txt");
        let (test, role) = match by_extension(if is_txt { stem } else { name }) {
            Some(found) => found,
            None if !is_txt || !stem.ends_with(|last: char| last.is_ascii_digit()) => return None,
            None if stem.to_ascii_lowercase().contains("output") => (stem.into(), Half::Answer),
            None => (stem.into(), Half::Input),
        };
        Some(Self { test, role, is_txt, entry })
    }
}

/// Reads `zu1.in`, `zu1.out` and `zu1.ans`, and Hydro's `zu.in1`, `zu.out1` and `zu.ou1`.
fn by_extension(name: &str) -> Option<(String, Half)> {
    let (stem, extension) = name.rsplit_once('.')?;
    let (word, number) =
        extension.split_at(extension.trim_end_matches(|last: char| last.is_ascii_digit()).len());
    let role = match &*word.to_ascii_lowercase() {
        "in" => Half::Input,
        "out" | "ans" => Half::Answer,
        "ou" if !number.is_empty() => Half::Answer,
        _ => return None,
    };
    Some((format!("{stem}{number}"), role))
}

fn input_of(answer: &str) -> String {
    answer.replace("output", "input").replace("Output", "Input").replace("OUTPUT", "INPUT")
}

/// The files of each test by its name.
type Groups<'a> = BTreeMap<String, Vec<Part<'a>>>;

fn grouped(parts: Vec<Part>) -> Groups {
    let inputs: BTreeSet<String> =
        parts.iter().filter(|part| part.role == Half::Input).map(|part| part.test.clone()).collect();
    let mut groups = Groups::new();
    for part in parts {
        let test = if inputs.contains(&part.test) { part.test.clone() } else { input_of(&part.test) };
        groups.entry(test).or_default().push(part);
    }
    for group in groups.values_mut() {
        let filled: Vec<Half> = group.iter().filter(|part| !part.is_txt).map(|part| part.role).collect();
        group.retain(|part| !part.is_txt || !filled.contains(&part.role));
    }
    let has_others = groups.values().flatten().any(|part| !part.is_txt);
    // Alone, `week3.txt` is somebody's notes, but `input3.txt` among its kind has lost its answer.
    groups.retain(|test, group| {
        group.len() > 1 || !group[0].is_txt || (test.to_ascii_lowercase().contains("input") && !has_others)
    });
    groups
}

/// Whether the top of the tree holds test data itself.
pub fn has_tests_on_top(tree: &Files) -> bool {
    !grouped(tree.entries.iter().filter(|entry| entry.parent().is_empty()).filter_map(Part::of).collect())
        .is_empty()
}

/// The tests of the one folder that holds any, with `2` before `10`.
pub fn pairs<'a>(tree: &'a Files, task: Option<&str>) -> Result<Vec<Pair<'a>>> {
    let pair = |(name, group): (String, Vec<Part<'a>>)| {
        let files = |role| group.iter().filter(|part| part.role == role).map(|part| part.entry).collect();
        let (inputs, answers): (Vec<_>, Vec<_>) = (files(Half::Input), files(Half::Answer));
        let places = |entries: &[&Listed]| list(entries.iter().map(|entry| tree.place(entry)), 2);
        match inputs[..] {
            [] => fail!("{} has no .in file beside it", "{} 缺少对应的 .in 文件", places(&answers)),
            [_] if answers.is_empty() => {
                fail!(
                    "{} has no .out or .ans file beside it",
                    "{} 缺少对应的 .out 或 .ans 文件",
                    places(&inputs)
                )
            }
            [input] => Ok(Pair { name, input, answers }),
            _ => fail!("one test has several inputs: {}", "同一个测试点有多个输入文件：{}", places(&inputs)),
        }
    };
    let mut pairs = chosen_folder(tree, task)?.into_iter().map(pair).collect::<Result<Vec<_>>>()?;
    pairs.sort_by_cached_key(|pair| natural_order(&pair.name));
    Ok(pairs)
}

fn chosen_folder<'a>(tree: &'a Files, task: Option<&str>) -> Result<Groups<'a>> {
    let mut parts: BTreeMap<&[String], Vec<Part>> = BTreeMap::new();
    for part in tree.entries.iter().filter_map(Part::of) {
        parts.entry(part.entry.parent()).or_default().push(part);
    }
    let mut folders: Vec<_> = parts.into_iter().map(|(folder, parts)| (folder, grouped(parts))).collect();
    folders.retain(|(_, groups)| !groups.is_empty());
    let mut prefer = |is_preferred: &dyn Fn(&[String]) -> bool| {
        if folders.iter().any(|(folder, _)| is_preferred(folder)) {
            folders.retain(|(folder, _)| is_preferred(folder));
        }
    };
    prefer(&|folder| folder.is_empty());
    // Beside these lie Hydro's samples, and the files that LemonLime's pupils tried their programs on.
    prefer(&|folder| folder.iter().any(|name| name == "data" || name == "testdata"));
    prefer(&|folder| folder.iter().any(|name| task.is_some_and(|task| name.eq_ignore_ascii_case(task))));
    let root = path_name(tree.root());
    if folders.len() > 1 {
        let folders = list(folders.iter().map(|(folder, _)| escaped(&folder.join("/"), 100)), 5);
        fail!(
            "{root} holds test data in several folders: {folders}\nName the one that you mean.",
            "{root} 里有多个文件夹存放着测试数据：{folders}\n请指定其中的一个。"
        );
    }
    match folders.pop() {
        Some((_, groups)) => Ok(groups),
        None => fail!(
            "{root} holds no test data; expected files such as 1.in and 1.out",
            "{root} 里没有测试数据；需要 1.in、1.out 这样的文件"
        ),
    }
}

/// Each run of digits, by its length first, and each run of anything else.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.into())).collect()
}

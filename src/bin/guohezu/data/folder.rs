//! A folder of test data: `NAME.in` beside `NAME.out` or `NAME.ans`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};

use crate::input::{Lines, number, read_words, unreadable};
use crate::problem::{Bounds, Case};
use crate::program::interrupt;
use crate::terminal::lang::list;
use crate::terminal::{cause, path_name, quoted};

/// Writes `1.in`, `1.out` and so on: all of them or none, and over no file.
pub fn write(folder: &Path, cases: &[Case]) -> Result<()> {
    let new_folders: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    let mut written = Vec::new();
    interrupt::deferred(|| {
        let result = write_files(folder, cases, &mut written);
        if result.is_err() {
            // What cannot be removed stays; the error that is reported is the first.
            written.iter().for_each(|path| drop(fs::remove_file(path)));
            new_folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
        }
        result
    })
}

fn write_files(folder: &Path, cases: &[Case], written: &mut Vec<PathBuf>) -> Result<()> {
    let unwritable = |path: &Path, error: io::Error| {
        let name = path_name(path);
        Error::msg(match error.kind() {
            io::ErrorKind::AlreadyExists => tr!(
                "{name} exists already, so nothing was written\nName a new or empty folder.",
                "{name} 已经存在，没有写入任何文件\n请指定一个新的或空的文件夹。"
            ),
            _ => tr!("cannot write {name}: {}", "无法写入 {name}：{}", cause(&error)),
        })
    };
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    for (case, number) in cases.iter().zip(1..) {
        interrupt::poll()?;
        for (extension, text) in [("in", format!("{case}\n")), ("out", format!("{}\n", case.answer()))] {
            let path = folder.join(format!("{number}.{extension}"));
            let mut file = File::create_new(&path).map_err(|error| unwritable(&path, error))?;
            written.push(path.clone());
            file.write_all(text.as_bytes()).map_err(|error| unwritable(&path, error))?;
        }
    }
    Ok(())
}

/// One test, verified.
pub struct Test {
    pub name: String,
    /// The case, or what is wrong with the test.
    pub case: Result<Case, String>,
    /// Its files that we can read but a judge might not.
    pub odd_files: Vec<PathBuf>,
}

#[derive(Default)]
struct Pair {
    input: Option<PathBuf>,
    answers: Vec<PathBuf>,
}

/// The tests of `folder`, with `2` before `10`.
pub fn read(folder: &Path, bounds: Bounds) -> Result<Vec<Test>> {
    let name = path_name(folder);
    let mut pairs: BTreeMap<_, Pair> = BTreeMap::new();
    for entry in fs::read_dir(folder).map_err(|error| unreadable(&name, &error))? {
        let path = entry.map_err(|error| unreadable(&name, &error))?.path();
        let (Some(stem), Some(extension)) = (path.file_stem(), path.extension()) else { continue };
        let (label, extension) = (stem.to_string_lossy().into_owned(), extension.to_ascii_lowercase());
        // A zip made on macOS has a hidden twin of every file.
        if label.starts_with('.')
            || !["in", "out", "ans"].iter().any(|known| extension == *known)
            || !path.is_file()
        {
            continue;
        }
        let prefix = label.trim_end_matches(|last: char| last.is_ascii_digit()).to_owned();
        let pair = pairs.entry((prefix, label.len(), label, stem.to_owned())).or_default();
        if extension == "in" { pair.input = Some(path) } else { pair.answers.push(path) }
    }
    if pairs.is_empty() {
        fail!(
            "{name} holds no test data; expected files such as 1.in and 1.out",
            "{name} 里没有测试数据；需要 1.in、1.out 这样的文件"
        );
    }
    pairs.into_iter().map(|((_, _, name, _), pair)| verify(name, pair, bounds)).collect()
}

fn verify(name: String, Pair { input, mut answers }: Pair, bounds: Bounds) -> Result<Test> {
    answers.sort();
    let Some(input) = input else {
        let answer = list(answers.iter().map(path_name), 2);
        fail!("{answer} has no .in file beside it", "{answer} 缺少对应的 .in 文件");
    };
    if answers.is_empty() {
        fail!("{} has no .out or .ans file beside it", "{} 缺少对应的 .out 或 .ans 文件", path_name(input));
    }
    let numbers = read_input(&input)?;
    let written = numbers.join(" ");
    let parsed = numbers.map(|number| number.parse().unwrap_or(-1));
    let mut case =
        bounds.case(parsed).ok_or_else(|| match (Bounds { strict: true, ..bounds }).case(parsed) {
            Some(_) => tr!(
                "{written} has a closed start, which Luogu promises not to use; --strict allows it",
                "{written} 的起点是控制点，洛谷保证不出现这种数据；加 --strict 可以允许"
            ),
            None => tr!("{} is out of range: {}", "{} 超出了范围：{}", quoted(&written), bounds.rule()),
        });
    for path in &answers {
        let given = read_words(&mut Lines::open(path)?, 2)?.join(" ");
        if let Some(answer) =
            case.as_ref().ok().map(|case| case.answer()).filter(|answer| answer.to_string() != given)
        {
            let (file, given) = (path_name(path.file_name().unwrap_or_default()), quoted(&given));
            case = Err(tr!(
                "{written} gives {answer}, but {file} says {given}",
                "{written} 的答案是 {answer}，{file} 里却是 {given}"
            ));
        }
    }
    let odd_files =
        std::iter::once(input).chain(answers).filter(|path| case.is_ok() && !is_plain(path)).collect();
    Ok(Test { name, case, odd_files })
}

fn read_input(path: &Path) -> Result<[String; 4]> {
    let mut lines = Lines::open(path)?;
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

/// Whether the file is ASCII digits and white space, which every solution and judge can read.
fn is_plain(path: &Path) -> bool {
    use io::Read;
    File::open(path).is_ok_and(|file| {
        io::BufReader::new(file)
            .bytes()
            .all(|byte| byte.is_ok_and(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()))
    })
}

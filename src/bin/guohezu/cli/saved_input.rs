//! The file of `check --save-input`.

use std::fs;
use std::path::Path;

use anyhow::{Error, Result};

use crate::input::Lines;
use crate::problem::{Bounds, Case};
use crate::terminal::{cause, path_name};

/// A slip, as in `--save-input sol.cpp`, must not cost a file. Only an earlier input may be replaced.
pub fn ensure_replaceable(path: &Path, bounds: Bounds) -> Result<()> {
    let holds_something = fs::metadata(path).is_ok_and(|found| found.is_dir() || found.len() > 0);
    if holds_something
        && Lines::open(&Path::new(".").join(path)).and_then(|lines| bounds.read(lines)).is_err()
    {
        fail!(
            "--save-input: {} exists, and is no input of this problem\nName another file.",
            "--save-input：{} 已经存在，而且不是本题的输入\n请换一个文件名。",
            path_name(path)
        );
    }
    Ok(())
}

pub fn write(path: &Path, case: Case) -> Result<()> {
    fs::write(path, case.input() + "\n").map_err(|error| {
        Error::msg(tr!("cannot write {}: {}", "无法写入 {}：{}", path_name(path), cause(&error)))
    })
}

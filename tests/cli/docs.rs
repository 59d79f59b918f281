//! The `console` examples of the READMEs and docs, run in turn in one folder for each page.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{SOLUTION, finish, project_file};

fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap())
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let docs = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let docs = docs
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()))
        .filter(|name| name.ends_with(".md"));
    let binaries = Path::new(env!("CARGO_BIN_EXE_guohezu")).parent().unwrap();
    for name in docs.chain(["README.md".into(), "README.zh-CN.md".into()]) {
        let (page, folder) = (project_file(&name), tempfile::tempdir().unwrap());
        std::os::unix::fs::symlink(&*SOLUTION, folder.path().join("a.out")).unwrap();
        assert!(name.starts_with("docs") || examples(&page).count() >= 4, "{name}");
        for (line, shown) in examples(&page) {
            let mut shell = Command::new("sh");
            shell.current_dir(&folder).args(["-c", &format!("exec 2>&1; {line}")]).env_clear();
            shell.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
            shell
                .env("GUOHEZU_LANG", if name.contains("zh") { "zh" } else { "en" })
                .env("SLIPS", "free-edges-1");
            assert_eq!(finish(shell, "").stdout, shown, "{name}: {line}");
        }
    }
}

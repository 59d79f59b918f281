//! The `console` examples of the READMEs and docs, run in turn in one folder for each page.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{SOLUTION, finish, has, project_file};

fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap_or((example, "")))
}

fn pages() -> Vec<String> {
    let docs = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let docs = docs.map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    docs.filter(|name| name.ends_with(".md")).chain(["README.md".into(), "README.zh-CN.md".into()]).collect()
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let binaries = Path::new(env!("CARGO_BIN_EXE_guohezu")).parent().unwrap();
    for name in pages() {
        let (page, folder) = (project_file(&name), tempfile::tempdir().unwrap());
        std::os::unix::fs::symlink(&*SOLUTION, folder.path().join("a.out")).unwrap();
        fs::copy(root.join("docs/sol.cpp"), folder.path().join("sol.cpp")).unwrap();
        for linked in ["docs", "tests"] {
            std::os::unix::fs::symlink(root.join(linked), folder.path().join(linked)).unwrap();
        }
        assert!(name.starts_with("docs") || examples(&page).count() >= 4, "{name}");
        for (line, shown) in examples(&page) {
            let builds =
                line.contains("guohezu mark") || (line.contains("guohezu check") && !line.contains(" -- "));
            if builds && !(has("g++") && has("python3")) {
                break;
            }
            let mut shell = Command::new("sh");
            shell.current_dir(&folder).args(["-c", &format!("exec 2>&1; {line}")]).env_clear();
            shell.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
            shell.envs(std::env::var_os("HOME").map(|home| ("HOME", home)));
            shell
                .env("GUOHEZU_LANG", if name.contains("zh") { "zh" } else { "en" })
                .env("SLIPS", "free-edges-1");
            let printed = finish(shell, "").stdout;
            assert_eq!(printed.strip_suffix('\n').unwrap_or(&printed), shown, "{name}: {line}");
        }
    }
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    for name in pages() {
        let (page, folder) = (project_file(&name), Path::new(&name).parent().unwrap());
        let prose: String = page.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { name.clone().into() } else { folder.join(file) };
            let target = Path::new(env!("CARGO_MANIFEST_DIR")).join(target);
            assert!(target.exists(), "{name}: {link}");
            let slug = |heading: &str| {
                let kept = heading
                    .trim_start_matches(['#', ' '])
                    .replace(|next: char| !next.is_alphanumeric() && !" -".contains(next), "");
                kept.to_lowercase().replace(' ', "-")
            };
            let has_anchor = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            assert!(anchor.is_empty() || has_anchor(), "{name}: {link}");
        }
    }
}

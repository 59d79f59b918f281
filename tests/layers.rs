//! Imports run one way: a folder uses only those above it on the architecture page.

use std::fs;
use std::path::{Path, PathBuf};

/// The folders in the table whose first heading names `tree`.
fn layers(tree: &str) -> Vec<String> {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with(&format!("| in `{tree}` |"))).skip(2);
    rows.map_while(|row| Some(row.strip_prefix("| `")?.split_once("/`")?.0.into())).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Tests may reach anywhere, so they are left out.
fn code(path: &Path) -> String {
    match path.file_stem() {
        Some(stem) if stem == "tests" => String::new(),
        _ if path.is_dir() => entries(path).iter().map(|path| code(path)).collect(),
        _ => fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().into(),
    }
}

#[test]
fn each_folder_is_on_the_page_and_uses_only_those_above_it() {
    for tree in ["src/", "src/bin/guohezu/"] {
        let (layers, root) = (layers(tree), Path::new(env!("CARGO_MANIFEST_DIR")).join(tree));
        for folder in entries(&root).iter().filter(|path| path.is_dir() && !path.ends_with("bin")) {
            assert!(layers.iter().any(|layer| folder.ends_with(layer)), "{folder:?} is not on the page");
        }
        for (index, layer) in layers.iter().enumerate() {
            let code = code(&root.join(layer));
            for later in &layers[index + 1..] {
                let uses = ["::", ";"].iter().any(|end| code.contains(&format!("crate::{later}{end}")));
                assert!(!uses, "{tree}{layer} uses {later}");
            }
        }
    }
}

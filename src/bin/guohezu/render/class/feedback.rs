//! The file of each pupil's own page.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::result_file::{Format, ResultFile, unwritable};
use crate::class::Roster;
use crate::terminal::{escaped, path_name};

/// In bytes, which leaves room for a number and the extension.
const LONGEST_STEM: usize = 200;

/// One for each pupil, in a folder that is made if need be.
pub fn feedback_files(folder: &Path, roster: &Roster) -> Result<Vec<ResultFile>> {
    fs::create_dir_all(folder).map_err(|error| unwritable(&path_name(folder), &error))?;
    let names: Vec<&str> = roster.pupils.iter().map(|pupil| &*pupil.name).collect();
    stems(&names)
        .into_iter()
        .map(|stem| ResultFile::new(&folder.join(stem + ".html"), Format::Html))
        .collect()
}

/// They differ even where letter case and the composing of accents do not count, as on Windows and macOS.
fn stems(names: &[&str]) -> Vec<String> {
    let mut stems: Vec<String> = names.iter().map(|name| safe(name)).collect();
    let mut taken = HashSet::new();
    let mut claim = |stem: &str| taken.insert(stem.to_uppercase().to_lowercase().nfd().collect::<String>());
    // A name that is safe as it stands has the first claim to itself, whatever the order of the roster.
    let mut order = Vec::from_iter(0..names.len());
    order.sort_by_key(|&index| (stems[index] != names[index], names[index]));
    order.retain(|&index| !claim(&stems[index]));
    for index in order {
        let mut numbered = (2..).map(|number| format!("{} ({number})", stems[index]));
        stems[index] = numbered.find(|stem| claim(stem)).expect("numbers do not run out");
    }
    stems
}

/// A name that every system takes for an ordinary file.
fn safe(name: &str) -> String {
    let is_unsafe = |character: char| {
        r#"<>:"/\|?*"#.contains(character) || escaped(&format!("a{character}"), 2).contains('\\')
    };
    let name = name[..name.floor_char_boundary(LONGEST_STEM)].replace(is_unsafe, "_");
    let first = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = first.strip_suffix(char::is_numeric).unwrap_or_default();
    let is_device = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*first)
        || ["COM", "LPT"].contains(&port);
    if is_device || name.starts_with(['-', ' ']) { format!("_{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_and_never_collide() {
        let long = ["张".repeat(90), "张".repeat(91)];
        let (names, expected): (Vec<&str>, Vec<&str>) = [
            ("amy", "amy (3)"),
            ("Amy", "Amy"),
            ("amy (2)", "amy (2)"),
            ("a:b", "a_b (2)"),
            ("a_b", "a_b"),
            ("Jose\u{301}", "Jose\u{301}"),
            ("José", "José (2)"),
            ("con.x", "_con.x"),
            ("COM1", "_COM1"),
            ("-rf\n\u{202e}", "_-rf__"),
        ]
        .into_iter()
        .unzip();
        assert_eq!(stems(&names), expected);
        assert_eq!(stems(&[&long[0], &long[1]]), ["张".repeat(66), "张".repeat(66) + " (2)"]);
    }
}

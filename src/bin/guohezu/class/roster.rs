//! Who is in the class, and which source each pupil handed in.

use std::collections::BTreeMap;
use std::path::Path;

use super::Problem;
use super::wrapping::{self, Item};
use crate::data::tree::{Content, Entry};
use crate::program::Language;
use crate::terminal::path_name;

/// Of `CONTEST/source/PUPIL/TASK/src/Main.java`, with room to spare.
pub const DEEPEST_SOURCE: usize = 12;

pub struct Roster<'a> {
    /// In order of name.
    pub pupils: Vec<Pupil<'a>>,
    /// The folders that were taken to hold pupils, and not to be one.
    pub wrappers: Vec<String>,
    /// The files that are nobody's source and lie in nobody's folder.
    pub strays: Vec<String>,
}

pub struct Pupil<'a> {
    pub name: String,
    pub source: Result<SourceFile<'a>, Problem>,
}

#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    pub entry: &'a Entry,
    pub language: Language,
}

impl<'a> Roster<'a> {
    pub fn new(entries: &[&'a Entry], task: Option<&str>) -> Self {
        let (items, wrappers, mut strays) = wrapping::unwrapped(entries, task);
        let mut handed_in: BTreeMap<&str, Vec<Item>> = BTreeMap::new();
        let mut loose = Vec::new();
        for item in items {
            match item.owner() {
                Some(owner) => handed_in.entry(owner).or_default().push(item),
                None => loose.push(item),
            }
        }
        for item in loose {
            // `amy.exe` beside `amy.cpp` needs no mention, and `bob.rar` is a pupil who must not be lost.
            let (stem, extension) = item.entry.name().rsplit_once('.').unwrap_or((item.entry.name(), ""));
            if handed_in.contains_key(stem) || is_archive(extension) {
                handed_in.entry(stem).or_default().push(item);
            } else {
                strays.push(item.entry);
            }
        }
        let pupil =
            |(name, items): (&str, Vec<Item<'a>>)| Pupil { name: name.into(), source: chosen(&items, task) };
        let strays = strays.iter().map(|entry| entry.path.join("/")).collect();
        Self { pupils: handed_in.into_iter().map(pupil).collect(), wrappers, strays }
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.pupils.iter().filter_map(|pupil| pupil.source.as_ref().ok()).map(|source| source.language)
    }

    pub fn has_sources(&self) -> bool {
        self.pupils.iter().any(|pupil| !matches!(pupil.source, Err(Problem::Missing(_))))
    }
}

fn is_archive(extension: &str) -> bool {
    ["zip", "rar", "7z"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The stem and language of a source. Notepad saves `sol.cpp` as `sol.cpp.txt`.
pub(super) fn source_name(entry: &Entry) -> Option<(&str, Language)> {
    let name = match entry.name().rsplit_once('.').filter(|_| !entry.is_folder())? {
        (inner, extension) if extension.eq_ignore_ascii_case("txt") => inner,
        _ => entry.name(),
    };
    let (stem, extension) = name.rsplit_once('.')?;
    Some((stem, Language::of(&Path::new("source").with_extension(extension))?))
}

fn chosen<'a>(items: &[Item<'a>], task: Option<&str>) -> Result<SourceFile<'a>, Problem> {
    let names =
        |items: &[Item]| items.iter().filter(|item| !item.entry.is_folder()).map(Item::own_name).collect();
    let mut sources: Vec<Item> =
        items.iter().copied().filter(|item| source_name(item.entry).is_some()).collect();
    if let Some(task) = task {
        let is_sole_candidate = matches!(sources[..], [only] if !only.is_in_task_folder());
        sources.retain(|source| is_sole_candidate || source.is_named(task));
    }
    match sources[..] {
        [] => Err(items.iter().find_map(unreadable).unwrap_or_else(|| Problem::Missing(names(items)))),
        [Item { entry, .. }] => {
            let (_, language) = source_name(entry).expect("only sources are left");
            Ok(SourceFile { entry, language })
        }
        _ => Err(Problem::Ambiguous(names(&sources))),
    }
}

/// What cannot be opened may be a folder with the source in it.
fn unreadable(item: &Item) -> Option<Problem> {
    let Content::Unreadable(reason) = &item.entry.content else { return None };
    let name = path_name(item.entry.path.join("/"));
    Some(Problem::Unreadable(tr!("cannot read {name}: {reason}", "无法读取 {name}：{reason}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pupil with their source or problem, then the strays. A path that ends in `/` is a folder.
    fn roster(paths: &str, task: Option<&str>) -> String {
        let entry = |path: &str| Entry {
            path: path.split_terminator('/').map(String::from).collect(),
            content: if path.ends_with('/') { Content::Folder } else { Content::Zipped(0) },
        };
        let entries: Vec<Entry> = paths.split(' ').map(entry).collect();
        let roster = Roster::new(&entries.iter().collect::<Vec<_>>(), task);
        let pupils = roster.pupils.iter().map(|pupil| match &pupil.source {
            Ok(source) => format!("{}={}", pupil.name, source.entry.name()),
            Err(problem) => format!("{}:{}", pupil.name, problem.id()),
        });
        pupils.chain(roster.strays.iter().map(|stray| format!("({stray})"))).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_layout_is_found_in_a_mixture_and_under_any_wrapping() {
        let class =
            "amy.CPP amy.exe bob/sol.py bob/a.out cat/zu/zu.pas dan.c.txt eve/ fay.rar gus/a.c gus/b.c";
        for wrapper in ["", "source/", "week3/", "school/week3/Source/"] {
            let paths: Vec<String> = class.split(' ').map(|path| format!("{wrapper}{path}")).collect();
            assert_eq!(
                roster(&(paths.join(" ") + " list.xlsx"), None),
                "amy=amy.CPP bob=sol.py cat=zu.pas dan=dan.c.txt eve:missing fay:missing gus:ambiguous (list.xlsx)"
            );
        }
    }

    #[test]
    fn a_pupil_is_not_taken_for_a_wrapper_nor_data_for_a_pupil() {
        for (paths, expected) in [
            ("amy/sol.cpp", "amy=sol.cpp"),
            ("amy/zu/zu.cpp", "amy=zu.cpp"),
            ("source/amy.cpp", "amy=amy.cpp"),
            ("week3/amy/sol.cpp", "amy=sol.cpp"),
            ("amy/a.cpp amy/b.cpp bob/notes.txt", "amy:ambiguous bob:missing"),
            ("amy.cpp source/bob.cpp", "amy=amy.cpp bob=bob.cpp"),
            ("amy.cpp amy/sol.cpp", "amy:ambiguous"),
            ("week3.zip week3/amy.cpp week3/bob.cpp", "amy=amy.cpp bob=bob.cpp (week3.zip)"),
            ("data/zu/1.in data/zu/std.cpp source/amy/zu.cpp zu.cdf", "amy=zu.cpp (zu.cdf)"),
            ("amy.cpp data/sol.cpp", "amy=amy.cpp data=sol.cpp"),
        ] {
            assert_eq!(roster(paths, None), expected, "{paths}");
        }
    }

    #[test]
    fn a_task_picks_among_sources_and_never_takes_that_of_another_task() {
        let class =
            "amy/sum.cpp amy/ZU.cpp bob/sum/sum.cpp cat/sol.cpp dan.cpp eve/zu.cpp eve/zu.py fay/a.c fay/b.c";
        assert_eq!(
            roster(class, Some("zu")),
            "amy=ZU.cpp bob:missing cat=sol.cpp dan=dan.cpp eve:ambiguous fay:missing"
        );
        assert_eq!(roster("amy/sum/sum.cpp amy/zu/zu.cpp", Some("zu")), "amy=zu.cpp");
        assert_eq!(roster("amy/zu.cpp amy/zu.py", Some("zu.py")), "amy=zu.py");
        assert_eq!(roster("week3/amy/zu.cpp week3/bob/zu.cpp", Some("zu")), "amy=zu.cpp bob=zu.cpp");
    }
}

//! Who is in the class, and which source each pupil handed in.

use anyhow::Result;

use super::doubt::{Crowd, Doubt};
use super::hydro;
use super::item::Item;
use super::lemon::Misplaced;
use super::row::Trouble;
use super::wrapping::Level;
use crate::data::{Content, Files, Listed};
use crate::program::{Language, Source};
use crate::terminal::path_name;

/// Of `CONTEST/source/PUPIL/TASK/src/Main.java`, with room to spare.
pub const DEEPEST_SOURCE: usize = 12;

pub struct Roster<'a> {
    pub pupils: Vec<Pupil<'a>>,
    /// The folders that were taken to hold pupils, and not to be one.
    pub wrappers: Vec<String>,
    /// The files that are nobody's source and lie in nobody's folder.
    pub strays: Vec<String>,
    pub crowds: Vec<Crowd>,
    pub doubt: Option<Doubt>,
    pub misplaced: Option<Misplaced>,
    /// How many submissions to Hydro were followed by another.
    pub superseded: usize,
}

pub struct Pupil<'a> {
    pub name: String,
    pub source: Result<SourceFile<'a>, Trouble>,
}

#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    item: Item<'a>,
    pub language: Language,
}

impl SourceFile<'_> {
    /// From the top of the class's folder.
    pub fn path(&self) -> &[String] {
        &self.item.entry.path
    }

    pub fn read(&self, tree: &Files) -> Result<Source> {
        Source::from_bytes(tree.path_of(self.item.entry), self.language, &tree.read(self.item.entry)?)
    }
}

impl<'a> Roster<'a> {
    /// The pupils are in order of name.
    pub fn new(entries: &[&'a Listed], task: Option<&str>) -> Self {
        let current = hydro::without_superseded(entries);
        let level = Level::of(current.iter().map(|&entry| Item { entry, path: &entry.path }).collect(), task);
        let pupil = |(&name, items): (&&str, &Vec<Item<'a>>)| Pupil {
            name: name.into(),
            source: chosen(items, task),
        };
        let pupils: Vec<Pupil> = level.handed_in.iter().map(pupil).collect();
        let sources: Vec<Item> =
            pupils.iter().flat_map(|pupil| &pupil.source).map(|file| file.item).collect();
        let crowds = Crowd::all(&level, task);
        Self {
            doubt: Doubt::of(&level, &crowds, task),
            misplaced: task.and_then(|task| Misplaced::among(&sources, task)),
            superseded: entries.len() - current.len(),
            strays: level.strays.iter().map(|entry| entry.path.join("/")).collect(),
            wrappers: level.wrappers,
            pupils,
            crowds,
        }
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.sources().map(|source| source.language)
    }

    pub fn has_sources(&self) -> bool {
        self.pupils.iter().any(|pupil| !matches!(pupil.source, Err(Trouble::Missing(_))))
    }

    /// The crowds that get one pupil's score. Of the others, the table lists what they hold.
    pub fn scored_crowds(&self) -> impl Iterator<Item = &Crowd> {
        self.crowds.iter().filter(|crowd| self.sources().any(|source| source.path().starts_with(&crowd.path)))
    }

    fn sources(&self) -> impl Iterator<Item = &SourceFile<'a>> {
        self.pupils.iter().flat_map(|pupil| &pupil.source)
    }
}

fn chosen<'a>(items: &[Item<'a>], task: Option<&str>) -> Result<SourceFile<'a>, Trouble> {
    let names =
        |items: &[Item]| items.iter().filter(|item| !item.entry.is_folder()).map(Item::own_name).collect();
    let mut sources: Vec<Item> = items.iter().copied().filter(Item::is_source).collect();
    if let Some(task) = task {
        let is_sole_candidate =
            matches!(sources[..], [only] if !only.is_in_task_folder() && only.submission().is_none());
        sources.retain(|source| is_sole_candidate || source.is_named(task));
    }
    match sources[..] {
        [] => Err(items.iter().find_map(unreadable).unwrap_or_else(|| Trouble::Missing(names(items)))),
        [item] => Ok(SourceFile { item, language: item.language().expect("only sources are left") }),
        _ => Err(Trouble::Ambiguous(names(&sources))),
    }
}

/// What cannot be opened may be a folder with the source in it.
fn unreadable(item: &Item) -> Option<Trouble> {
    let Content::Unreadable(reason) = &item.entry.content else { return None };
    let name = path_name(item.entry.path.join("/"));
    Some(Trouble::Unreadable(tr!("cannot read {name}: {reason}", "无法读取 {name}：{reason}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A path that ends in `/` is a folder.
    fn with_roster<T>(paths: &str, task: Option<&str>, look: impl Fn(Roster) -> T) -> T {
        let entry = |path: &str| Listed {
            path: path.split_terminator('/').map(String::from).collect(),
            content: if path.ends_with('/') { Content::Folder } else { Content::Zipped(0) },
        };
        let entries: Vec<Listed> = paths.split(' ').map(entry).collect();
        look(Roster::new(&entries.iter().collect::<Vec<_>>(), task))
    }

    /// The doubt; or each pupil with their source or problem, then the strays, then the crowds that are scored.
    fn roster(paths: &str, task: Option<&str>) -> String {
        with_roster(paths, task, |roster| {
            let crowd = |crowd: &Crowd| format!("{}[{}]", crowd.path.join("/"), crowd.members.join(","));
            let pupils = roster.pupils.iter().map(|pupil| match &pupil.source {
                Ok(source) => format!("{}={}", pupil.name, source.item.entry.name()),
                Err(problem) => format!("{}:{}", pupil.name, problem.id()),
            });
            let strays = roster.strays.iter().map(|stray| format!("({stray})"));
            match &roster.doubt {
                Some(Doubt::Problems(names) | Doubt::Archives(names)) => names.join(" ") + "?",
                Some(Doubt::Crowds) => Vec::from_iter(roster.crowds.iter().map(crowd)).join(" ") + "?",
                None => {
                    Vec::from_iter(pupils.chain(strays).chain(roster.scored_crowds().map(crowd))).join(" ")
                }
            }
        })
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

    #[test]
    fn a_class_is_never_taken_for_one_pupil() {
        for (paths, task, expected) in [
            ("std.c week3/amy.c week3/bob.c", None, "week3[amy,bob]?"),
            ("std.c week3/amy/zu.c week3/bob/sol.c", Some("zu"), "week3[amy,bob]?"),
            ("week3/zu.c week3/amy.c week3/bob.c", Some("zu"), "week3[amy,bob,zu]?"),
            ("all/a/amy.c all/a/bob.c all/b/cat.c all/b/dan.c", None, "all/a[amy,bob] all/b[cat,dan]?"),
            (
                "a/source/amy/zu.c a/source/bob/zu.c b/cat/zu.c b/dan/zu.c",
                Some("zu"),
                "a[amy,bob] b[cat,dan]?",
            ),
            ("week3/std.c week3/amy.zip week3/bob.zip", None, "week3[amy,bob,std]?"),
            ("std.c amy.zip bob.rar", None, "amy.zip bob.rar?"),
            ("week3/amy.zip week3/bob/zu.7z", None, "week3/amy.zip week3/bob/zu.7z?"),
            ("amy.c late/bob/zu.c late/cat/sol.c", Some("zu"), "amy=amy.c late=zu.c late[bob,cat]"),
            (
                "x/zu.c x/a.c x/b.c x/c.c x/d.c x/e.c x/f.c x/g.c y/zu.c y/h.c",
                Some("zu"),
                "x[a,b,c,d,e,f,g]?",
            ),
            // These are pupils, with drafts or with other tasks.
            ("amy/zu.c amy/a.c amy/b.c bob/zu.c bob/c.c bob/d.c", Some("zu"), "amy=zu.c bob=zu.c"),
            ("amy/zu.c amy/sum.c bob/zu.c bob/sum.c", None, "amy:ambiguous bob:ambiguous"),
        ] {
            assert_eq!(roster(paths, task), expected, "{paths}");
        }
    }

    #[test]
    fn of_hydros_download_each_users_last_submission_to_the_problem_counts() {
        let download = "U4_P7_Rf.c U4_P7_R1a_S2@33.5.cc.cc14o2 U4_P8_R2b.cc U5_P8_R2c.pas U6_P7_R10.cc U6_P7_R11.rs \
            U7_P7_R12.py.py3";
        for wrapper in ["", "homework/"] {
            let paths = Vec::from_iter(download.split(' ').map(|path| format!("{wrapper}{path}"))).join(" ");
            for task in ["P7", "p7", "7"] {
                assert_eq!(
                    roster(&paths, Some(task)),
                    "U4=U4_P7_R1a_S2@33.5.cc.cc14o2 U5:missing U6:missing U7=U7_P7_R12.py.py3"
                );
            }
            assert_eq!([roster(&paths, None), roster(&paths, Some("zu"))], ["P7 P8?"; 2]);
        }
        assert_eq!(roster("homework/U4_P7_R1.cc homework/U4_P7_R2.c", None), "U4=U4_P7_R2.c");
    }

    #[test]
    fn lemonlime_finds_only_the_exact_name_in_the_place_that_most_use() {
        let lost = |paths: &str| {
            with_roster(paths, Some("zu"), |roster| roster.misplaced.map(|lost| lost.files.join(" ")))
        };
        let wrong = "b/Zu.c c/zu.CPP d/zu.cpp.txt e/sol.c f/zu/zu.c g.c";
        assert_eq!(lost(&format!("a/zu.py {wrong}")).unwrap(), wrong);
        assert_eq!(lost("a/zu/zu.c b/zu/zu.pas c/zu.c").unwrap(), "c/zu.c");
        assert_eq!(lost("source/a/zu/zu.cpp source/b/zu/zu.cpp"), None);
    }
}

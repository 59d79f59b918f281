//! What was seen in the class's folder, and what to do about it. All is escaped.

use crate::class::{Crowd, Doubt, Misplaced, Roster};
use crate::data::Files;
use crate::program::quoted_path;
use crate::terminal::lang::{counted, list};
use crate::terminal::{escaped, path_name};

const SHOWN_CROWDS: usize = 5;

fn names(names: &[String], most: usize) -> String {
    list(names.iter().map(|name| escaped(name, 100)), most)
}

/// Why the class is not marked, if it is not clear who is in it.
pub fn doubt(roster: &Roster, tree: &Files, task: Option<&str>) -> Option<String> {
    let class = path_name(tree.root());
    Some(match (roster.doubt.as_ref()?, task) {
        (Doubt::Problems(problems), None) => tr!(
            "{class} holds submissions to several problems: {}\nPick one, as with --task {}.",
            "{class} 里有好几道题的提交：{}\n请指定一道，例如 --task {}。",
            names(problems, 20),
            problems[0]
        ),
        (Doubt::Problems(problems), Some(task)) => tr!(
            "{class} holds no submission to {}, only to {}",
            "{class} 里没有题目 {} 的提交，只有 {} 的",
            path_name(task),
            names(problems, 20)
        ),
        (Doubt::Archives(archives), _) => tr!(
            "{class} holds archives, and no pupil's source: {}\nUnpack each into a folder of its own name, and mark the folder that holds those.",
            "{class} 里只有压缩包，没有学生的源程序：{}\n请把它们分别解压到同名的文件夹，再批改这些文件夹的上一级。",
            names(archives, 5)
        ),
        (Doubt::Crowds, _) => {
            let crowds = roster.crowds.iter().take(SHOWN_CROWDS).map(|found| crowd(found, tree));
            let seen = Vec::from_iter(roster.pupils.iter().map(|pupil| pupil.name.clone()));
            tr!(
                "it is not clear who the pupils are in {class}, which holds {}\n{}",
                "看不出 {class} 里谁是学生，它下面有 {}\n{}",
                names(&seen, 8),
                Vec::from_iter(crowds).join("\n")
            )
        }
    })
}

fn crowd(Crowd { path, members }: &Crowd, tree: &Files) -> String {
    let (folder, members) = (path_name(path.join("/")), names(members, 3));
    // A zip is unpacked to a folder of its name.
    let mut whole = if tree.is_zip() { tree.root().with_extension("") } else { tree.root().into() };
    whole.extend(path);
    let (unpack, whole) = (
        if tree.is_zip() { t!("unpack the zip and ", "解压后") } else { "" },
        quoted_path(whole.as_os_str()),
    );
    tr!(
        "{folder}/ holds {members}. If those are pupils, {unpack}run: guohezu mark {whole}",
        "{folder}/ 里有 {members}。如果这些是学生，请{unpack}运行：guohezu mark {whole}"
    )
}

/// What the coach should know of a class that is marked all the same.
pub fn roster_notes(roster: &Roster, tree: &Files, anonymous: bool) -> Vec<String> {
    let files = |files: &[String]| {
        if anonymous { counted(files.len(), "file", "个文件") } else { names(files, 40) }
    };
    let strays = (!roster.strays.is_empty()).then(|| {
        tr!("not sources, so not marked: {}", "这些文件不是源程序，没有批改：{}", files(&roster.strays))
    });
    let superseded = (roster.superseded > 0).then(|| {
        tr!(
            "each pupil's last submission counts; earlier ones left out: {}",
            "每位学生只批改最后一次提交；较早的 {} 次没有批改",
            roster.superseded
        )
    });
    let crowds = roster.scored_crowds().map(|found| match anonymous {
        true => tr!(
            "a folder that is marked as one pupil may hold several; a run that shows names says which",
            "有个文件夹按一名学生批改了，里面却可能有好几名；不隐藏姓名时会指出是哪一个"
        ),
        false => {
            tr!("a folder is marked as one pupil\n{}", "有个文件夹按一名学生批改了\n{}", crowd(found, tree))
        }
    });
    let misplaced = roster.misplaced.iter().map(|Misplaced { expected, files: lost }| {
        tr!(
            "marked here, but LemonLime would not find these, and give 0: {}\nIt takes only PUPIL/{}, or the like in another language.",
            "这里照常批改了，但 LemonLime 会找不到它们，判 0 分：{}\n它只认 姓名/{}（其他语言只有扩展名不同）。",
            files(lost),
            path_name(expected)
        )
    });
    strays.into_iter().chain(superseded).chain(crowds.take(SHOWN_CROWDS)).chain(misplaced).collect()
}

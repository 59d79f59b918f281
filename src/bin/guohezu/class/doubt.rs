//! Layouts in which what looks like a pupil may be a class.

use std::collections::{BTreeMap, BTreeSet};

use super::item::Item;
use super::wrapping::Level;

/// What a coach calls their own solution.
const MODEL_ANSWERS: [&str; 10] =
    ["std", "sol", "solution", "ans", "answer", "main", "zu", "标程", "答案", "题解"];
/// A pupil's folder may hold a few drafts. With more than this for each plain pupil, the folders are classes.
const DRAFTS_PER_PUPIL: usize = 3;
/// With more names of its own than this, even a folder with the task's source may be a class, and that source the coach's.
const MOST_DRAFTS: usize = 6;

/// Why it is not clear whom to mark.
pub enum Doubt {
    /// The problems in a download from Hydro, none of which was chosen.
    Problems(Vec<String>),
    /// The archives that hold all the pupils' work.
    Archives(Vec<String>),
    /// The crowds outnumber the pupils.
    Crowds,
}

/// A pupil's folder that may hold several pupils.
pub struct Crowd {
    /// From the top of the class's folder.
    pub path: Vec<String>,
    pub members: Vec<String>,
}

impl Doubt {
    pub(super) fn of(level: &Level, crowds: &[Crowd], task: Option<&str>) -> Option<Self> {
        let items = || level.handed_in.values().flatten();
        let submissions = || items().filter_map(Item::submission);
        let problems: BTreeSet<&str> = submissions().map(|submission| submission.problem).collect();
        let is_chosen = task.map_or(problems.len() == 1, |task| items().any(|item| item.is_named(task)));
        if !problems.is_empty() && !is_chosen {
            return Some(Self::Problems(problems.into_iter().map(Into::into).collect()));
        }
        let is_model_answer = |item: &Item| {
            let mut names = MODEL_ANSWERS.into_iter().chain(task);
            item.folder().is_none() && names.any(|name| item.stem().eq_ignore_ascii_case(name))
        };
        let archives: Vec<String> =
            items().filter(|item| item.is_archive()).map(|item| item.entry.path.join("/")).collect();
        if !archives.is_empty() && items().all(|item| !item.is_source() || is_model_answer(item)) {
            return Some(Self::Archives(archives));
        }
        let pupils = level.handed_in.values().filter(|items| !items.iter().all(is_model_answer)).count();
        let members: usize = crowds.iter().map(|crowd| crowd.members.len()).sum();
        (members > DRAFTS_PER_PUPIL * (pupils - crowds.len())).then_some(Self::Crowds)
    }
}

impl Crowd {
    /// Pupils name their files after the same few tasks, while classes hold names that are found nowhere else.
    pub(super) fn all(level: &Level, task: Option<&str>) -> Vec<Self> {
        let is_solution = |item: &Item| item.is_own_work() && task.is_some_and(|task| item.is_named(task));
        let solvers = level.handed_in.values().filter(|items| items.iter().any(is_solution)).count();
        // A lone `week3/zu.cpp` may be the coach's.
        let suggests_a_pupil = |item: &Item| is_solution(item) && (solvers > 1 || item.is_in_task_folder());
        let folders = Vec::from_iter(level.handed_in.values().map(|items| (items, members(items))));
        let mut holders: BTreeMap<&str, usize> = BTreeMap::new();
        folders.iter().flat_map(|(_, names)| names).for_each(|name| *holders.entry(name).or_default() += 1);
        let crowd = |(items, names): &(&Vec<Item>, Vec<&str>)| {
            let members: Vec<String> =
                names.iter().filter(|&name| holders[name] == 1).map(|&name| name.into()).collect();
            let most = if items.iter().any(suggests_a_pupil) { MOST_DRAFTS } else { 1 };
            let Item { entry, path } = items.iter().find(|item| item.folder().is_some())?;
            (members.len() > most)
                .then(|| Self { path: entry.path[..=entry.path.len() - path.len()].into(), members })
        };
        folders.iter().filter_map(crowd).collect()
    }
}

/// Who would have handed something in, if the folder of these items were a class.
fn members<'a>(items: &[Item<'a>]) -> Vec<&'a str> {
    let within = Level::of(items.iter().filter_map(|item| item.below()).collect(), None);
    let has_work = |items: &[Item]| items.iter().any(|item| item.is_source() || item.is_archive());
    within.handed_in.into_iter().filter(|(_, items)| has_work(items)).map(|(name, _)| name).collect()
}

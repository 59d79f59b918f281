//! The level at which the pupils are, beneath the folders that only wrap them.

use std::collections::BTreeSet;

use super::roster::source_name;
use crate::data::tree::Entry;

/// LemonLime's folder of pupils.
const SOURCE_FOLDER: &str = "source";

/// A file or folder, with its path from the level of the pupils.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub entry: &'a Entry,
    path: &'a [String],
}

impl<'a> Item<'a> {
    /// The folder at the level of the pupils that it is, or is in.
    fn folder(&self) -> Option<&'a str> {
        (self.path.len() > 1 || self.entry.is_folder()).then(|| &*self.path[0])
    }

    fn stem(&self) -> Option<&'a str> {
        source_name(self.entry).map(|(stem, _)| stem)
    }

    /// Whose it is, unless it is a loose file and no source.
    pub fn owner(&self) -> Option<&'a str> {
        self.folder().or(self.stem())
    }

    /// Its path within its owner's folder.
    pub fn own_name(&self) -> String {
        self.path[usize::from(self.path.len() > 1)..].join("/")
    }

    pub fn is_named(&self, task: &str) -> bool {
        self.stem()
            .is_some_and(|stem| [stem, self.entry.name()].iter().any(|name| name.eq_ignore_ascii_case(task)))
    }

    /// As in `PUPIL/TASK/TASK.cpp`.
    pub fn is_in_task_folder(&self) -> bool {
        matches!(self.path, [_, folder, _] if self.is_named(folder))
    }
}

/// The items at and under the level of the pupils, the folders above it, and the loose files above it.
pub fn unwrapped<'a>(
    entries: &[&'a Entry],
    task: Option<&str>,
) -> (Vec<Item<'a>>, Vec<String>, Vec<&'a Entry>) {
    let mut items: Vec<Item> = entries.iter().map(|&entry| Item { entry, path: &entry.path }).collect();
    let (mut wrappers, mut strays) = (Vec::new(), Vec::new());
    loop {
        leave_out_test_data(&mut items);
        let Some(wrapper) = wrapper(&items, task) else { return (items, wrappers, strays) };
        items.retain_mut(|item| match item.owner() {
            None => {
                strays.push(item.entry);
                false
            }
            Some(_) if item.folder() == Some(wrapper) => {
                item.path = &item.path[1..];
                !item.path.is_empty()
            }
            Some(_) => true,
        });
        wrappers.push(wrapper.into());
    }
}

fn leave_out_test_data(items: &mut Vec<Item>) {
    let is_in_data = |item: &Item| item.folder().is_some_and(|folder| folder.eq_ignore_ascii_case("data"));
    if items.iter().any(|item| is_in_data(item) && item.entry.name().ends_with(".in")) {
        items.retain(|item| !is_in_data(item));
    }
}

fn wrapper<'a>(items: &[Item<'a>], task: Option<&str>) -> Option<&'a str> {
    let sources: Vec<&Item> = items.iter().filter(|item| item.stem().is_some()).collect();
    let mut folders = sources.iter().filter_map(|source| source.folder());
    if let Some(folder) = folders.clone().find(|folder| folder.eq_ignore_ascii_case(SOURCE_FOLDER)) {
        return Some(folder);
    }
    let owners: BTreeSet<&str> = items.iter().filter_map(Item::owner).collect();
    let is_own_work = |source: &Item| source.path.len() == 2 || source.is_in_task_folder();
    let is_one_pupil = matches!(sources[..], [only] if is_own_work(only))
        || sources.iter().any(|source| is_own_work(source) && task.is_some_and(|task| source.is_named(task)));
    let is_alone = owners.len() == 1 && sources.iter().all(|source| source.folder().is_some());
    folders.next().filter(|_| is_alone && !is_one_pupil)
}

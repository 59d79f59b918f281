//! The level at which the pupils are, beneath the folders that only wrap them.

use std::collections::{BTreeMap, BTreeSet};

use super::item::Item;
use crate::data::Listed;

/// LemonLime's folder of pupils.
const SOURCE_FOLDER: &str = "source";

#[derive(Default)]
pub struct Level<'a> {
    /// The folders that were taken to hold pupils, and not to be one.
    pub wrappers: Vec<String>,
    /// By the name of the pupil.
    pub handed_in: BTreeMap<&'a str, Vec<Item<'a>>>,
    /// The files that are nobody's.
    pub strays: Vec<&'a Listed>,
}

impl<'a> Level<'a> {
    pub fn of(mut items: Vec<Item<'a>>, task: Option<&str>) -> Self {
        let mut level = Self::default();
        loop {
            leave_out_test_data(&mut items);
            let Some(wrapper) = wrapper(&items, task) else { break };
            level.strays.extend(items.extract_if(.., |item| item.owner().is_none()).map(|item| item.entry));
            let unwrapped =
                |item: Item<'a>| if item.folder() == Some(wrapper) { item.below() } else { Some(item) };
            items = items.into_iter().filter_map(unwrapped).collect();
            level.wrappers.push(wrapper.into());
        }
        // Loose files come last: `amy.exe` beside `amy.cpp` needs no mention.
        items.sort_by_key(|item| item.owner().is_none());
        for item in items {
            let name = item.owner().unwrap_or(item.stem());
            // `bob.rar` is a pupil who must not be lost.
            if item.owner().is_some() || item.is_archive() || level.handed_in.contains_key(name) {
                level.handed_in.entry(name).or_default().push(item);
            } else {
                level.strays.push(item.entry);
            }
        }
        level
    }
}

fn leave_out_test_data(items: &mut Vec<Item>) {
    let is_in_data = |item: &Item| item.folder().is_some_and(|folder| folder.eq_ignore_ascii_case("data"));
    if items.iter().any(|item| is_in_data(item) && item.entry.name().ends_with(".in")) {
        items.retain(|item| !is_in_data(item));
    }
}

fn wrapper<'a>(items: &[Item<'a>], task: Option<&str>) -> Option<&'a str> {
    let sources: Vec<&Item> = items.iter().filter(|item| item.is_source()).collect();
    let mut folders = sources.iter().filter_map(|source| source.folder());
    if let Some(folder) = folders.clone().find(|folder| folder.eq_ignore_ascii_case(SOURCE_FOLDER)) {
        return Some(folder);
    }
    let owners: BTreeSet<&str> = items.iter().filter_map(Item::owner).collect();
    let is_one_pupil = matches!(sources[..], [only] if only.is_own_work())
        || sources
            .iter()
            .any(|source| source.is_own_work() && task.is_some_and(|task| source.is_named(task)));
    let is_alone = owners.len() == 1 && sources.iter().all(|source| source.folder().is_some());
    folders.next().filter(|_| is_alone && !is_one_pupil)
}

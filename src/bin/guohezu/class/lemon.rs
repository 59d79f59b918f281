//! The sources that we mark, and that LemonLime would not find.

use super::item::Item;

pub struct Misplaced {
    /// Where it looks, such as `zu/zu.cpp`, within each pupil's folder.
    pub expected: String,
    /// From the level of the pupils.
    pub files: Vec<String>,
}

impl Misplaced {
    /// A contest has all its sources in a folder for the task, or none. It is taken to be as most of these are.
    pub(super) fn among(sources: &[Item], task: &str) -> Option<Self> {
        let task = task.split('.').next().unwrap_or(task);
        let is_nested = 2 * sources.iter().filter(|source| source.path.len() > 2).count()
            >= sources.iter().filter(|source| source.path.len() > 1).count();
        let stem = if is_nested { format!("{task}/{task}.") } else { format!("{task}.") };
        let is_found = |source: &Item| {
            let is_extension = |end: &str| end.bytes().all(|letter| letter.is_ascii_lowercase());
            source.folder().is_some() && source.own_name().strip_prefix(&stem).is_some_and(is_extension)
        };
        let lost = sources.iter().filter(|source| source.submission().is_none() && !is_found(source));
        let files: Vec<String> = lost.map(|source| source.path.join("/")).collect();
        (!files.is_empty()).then(|| Self { expected: stem + "cpp", files })
    }
}

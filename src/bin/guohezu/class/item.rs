//! What the name and place of a file say about it.

use std::path::Path;

use super::hydro::Submission;
use crate::data::Listed;
use crate::program::Language;

/// A file or folder, with its path from the level of the pupils.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub entry: &'a Listed,
    pub path: &'a [String],
}

impl<'a> Item<'a> {
    /// The folder at the level of the pupils that it is, or is in.
    pub fn folder(&self) -> Option<&'a str> {
        (self.path.len() > 1 || self.entry.is_folder()).then(|| &*self.path[0])
    }

    /// As it is seen from within that folder.
    pub fn below(self) -> Option<Self> {
        (self.path.len() > 1).then(|| Self { path: &self.path[1..], ..self })
    }

    pub fn submission(&self) -> Option<Submission<'a>> {
        Submission::of(self.entry)
    }

    /// The stem and extension of a file. Notepad saves `sol.cpp` as `sol.cpp.txt`.
    fn name(&self) -> Option<(&'a str, &'a str)> {
        match (self.submission(), self.entry.name().rsplit_once('.').filter(|_| !self.entry.is_folder())?) {
            (Some(submission), _) => Some((submission.user, submission.extension)),
            (_, (inner, end)) if end.eq_ignore_ascii_case("txt") => {
                inner.rsplit_once('.').or(Some((inner, end)))
            }
            (_, parts) => Some(parts),
        }
    }

    pub fn language(&self) -> Option<Language> {
        Language::of(&Path::new("source").with_extension(self.name()?.1))
    }

    pub fn is_source(&self) -> bool {
        self.language().is_some()
    }

    pub fn is_archive(&self) -> bool {
        self.name()
            .is_some_and(|(_, end)| ["zip", "rar", "7z"].iter().any(|known| end.eq_ignore_ascii_case(known)))
    }

    /// Its name, less what tells its kind.
    pub fn stem(&self) -> &'a str {
        self.name().map_or(self.entry.name(), |(stem, _)| stem)
    }

    /// Whose it is, unless it is a loose file that is neither a source nor a submission.
    pub fn owner(&self) -> Option<&'a str> {
        self.folder().or((self.is_source() || self.submission().is_some()).then(|| self.stem()))
    }

    /// Its path within its owner's folder.
    pub fn own_name(&self) -> String {
        self.below().unwrap_or(*self).path.join("/")
    }

    pub fn is_named(&self, task: &str) -> bool {
        match self.submission() {
            Some(submission) => submission.is_for(task),
            None => {
                self.is_source()
                    && [self.stem(), self.entry.name()].iter().any(|name| name.eq_ignore_ascii_case(task))
            }
        }
    }

    /// As in `PUPIL/TASK/TASK.cpp`.
    pub fn is_in_task_folder(&self) -> bool {
        matches!(self.path, [_, folder, _] if self.is_named(folder))
    }

    /// Whether it lies where a pupil would put their own source.
    pub fn is_own_work(&self) -> bool {
        (self.path.len() == 2 || self.is_in_task_folder()) && self.submission().is_none()
    }
}

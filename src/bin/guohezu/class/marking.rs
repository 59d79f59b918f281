//! Checking every pupil, several at once.

use std::path::Path;

use anyhow::Result;

use super::roster::{Pupil, SourceFile};
use super::{Problem, Roster, Row, Summary};
use crate::check::{Checker, Report, Settings};
use crate::data::tree::Tree;
use crate::program::{Interrupted, Language, NoCompiler, Pool, Runner, Source, affordable_jobs, supervised};
use crate::terminal::Progress;

/// With fewer C++ sources, a precompiled header costs more than it saves.
const MANY_SOURCES: usize = 5;

pub struct Marker<'a> {
    pub tree: &'a Tree,
    pub roster: &'a Roster<'a>,
    /// It must have tests.
    pub settings: Settings,
}

impl Marker<'_> {
    /// Each pupil's row, in order, with what `digest` made of their report, which is too large to keep.
    pub fn mark<T: Send>(
        &self,
        digest: impl Fn(usize, &Row, Option<&Report>) -> Result<T> + Sync,
    ) -> Result<Vec<(Row, T)>> {
        let pupils = &self.roster.pupils;
        let progress = Progress::bar(t!("marking", "正在批改"), pupils.len());
        // With no more runs than cores, no pupil's time is spent waiting for another's.
        let jobs = affordable_jobs(self.settings.jobs.min(Runner::cores()));
        let at_once = jobs.min(self.roster.languages().count()).max(1);
        supervised(|| {
            let checkers = Checkers::new(self, jobs / at_once);
            let mark = |(index, pupil): (usize, &Pupil)| {
                let report = match &pupil.source {
                    Ok(file) => self.check(*file, &checkers)?,
                    Err(problem) => Err(problem.clone()),
                };
                let row = Row {
                    pupil: pupil.name.clone(),
                    file: pupil.source.as_ref().ok().map(|file| file.entry.path.join("/")),
                    outcome: report.as_ref().map(Summary::of).map_err(Problem::clone),
                };
                let digested = digest(index, &row, report.as_ref().ok())?;
                progress.advance();
                Ok((row, digested))
            };
            let mut marked: Vec<(Row, T)> = Pool::new(at_once).map(pupils.iter().enumerate(), mark)?;
            marked.sort_by(|(a, _), (b, _)| a.pupil.cmp(&b.pupil));
            Ok(marked)
        })
    }

    /// Only an interruption ends the marking of the others.
    fn check(&self, file: SourceFile, checkers: &Checkers) -> Result<Result<Report, Problem>> {
        let read = |bytes: Vec<u8>| Source::from_bytes(self.tree.path_of(file.entry), file.language, &bytes);
        let source = match self.tree.read(file.entry).and_then(read) {
            Ok(source) => source,
            Err(error) => return Ok(Err(Problem::Unreadable(error.to_string()))),
        };
        match checkers.of(file.language).check_source(source, &Progress::hidden()) {
            Ok(report) => Ok(Ok(report)),
            Err(error) if error.is::<Interrupted>() => Err(error),
            Err(error) if error.is::<NoCompiler>() => Ok(Err(Problem::NoCompiler(error.to_string()))),
            Err(error) => Ok(Err(Problem::CheckFailed(error.to_string()))),
        }
    }
}

/// `--compiler` is for one language, and a class may use several.
struct Checkers {
    with_given_compiler: Option<(Language, Checker)>,
    usual: Checker,
}

impl Checkers {
    fn new(marker: &Marker, jobs: usize) -> Self {
        let users = |language| marker.roster.languages().filter(|&used| used == language).count();
        let mut settings = Settings { jobs, ..marker.settings.clone() };
        settings.build.expects_many = users(Language::Cpp) >= MANY_SOURCES;
        let commonest = || marker.roster.languages().max_by_key(|&language| users(language));
        let language =
            settings.build.compiler.as_deref().and_then(|path| language_of_compiler(path).or_else(commonest));
        let with_given_compiler = language.map(|language| (language, Checker::new(settings.clone())));
        settings.build.compiler = None;
        Self { with_given_compiler, usual: Checker::new(settings) }
    }

    fn of(&self, language: Language) -> &Checker {
        let given = self.with_given_compiler.as_ref().filter(|(its_language, _)| *its_language == language);
        given.map_or(&self.usual, |(_, checker)| checker)
    }
}

fn language_of_compiler(path: &Path) -> Option<Language> {
    let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
    let telltales = [
        ("++", Language::Cpp),
        ("gcc", Language::C),
        ("clang", Language::C),
        ("py", Language::Python),
        ("javac", Language::Java),
        ("fpc", Language::Pascal),
    ];
    telltales.into_iter().find(|(telltale, _)| name.contains(telltale)).map(|(_, language)| language)
}

//! Checking every pupil, several at once.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use anyhow::Result;

use super::roster::{Pupil, Roster};
use super::row::{Row, Summary, Trouble};
use crate::check::{Checker, Report, Settings};
use crate::data::Files;
use crate::program::{Interrupted, Language, NoCompiler, Pool, Runner, affordable_jobs, supervised};
use crate::terminal::Progress;

/// With fewer C++ sources, a precompiled header costs more than it saves.
const MANY_SOURCES: usize = 5;

pub struct Marker<'a> {
    pub tree: &'a Files,
    pub roster: &'a Roster<'a>,
    /// It must have tests.
    pub settings: Settings,
}

impl Marker<'_> {
    /// Each pupil's row, in the roster's order, with what `digest` made of their report, which is too large to keep.
    pub fn mark<T: Send>(
        &self,
        digest: impl Fn(usize, &Row, Option<Report>) -> Result<T> + Sync,
    ) -> Result<Vec<(Row, T)>> {
        let pupils = &self.roster.pupils;
        let progress = Progress::bar(t!("marking", "正在批改"), pupils.len());
        // With no more runs than cores, no pupil's time is spent waiting for another's.
        let jobs = affordable_jobs(self.settings.jobs.min(Runner::cores()));
        let at_once = jobs.min(self.roster.languages().count()).max(1);
        supervised(|| {
            let checkers = Checkers::new(self, jobs / at_once);
            let mark = |(index, pupil): (usize, &Pupil)| {
                let written_up = |report: Result<Report, Trouble>| {
                    let row = Row {
                        pupil: pupil.name.clone(),
                        file: pupil.source.as_ref().ok().map(|file| file.path().join("/")),
                        outcome: report.as_ref().map(Summary::of).map_err(Trouble::clone),
                    };
                    digest(index, &row, report.ok()).map(|digested| (row, digested))
                };
                // Checks share only a cache of compilers, which a panic leaves whole.
                let marked = catch_unwind(AssertUnwindSafe(|| written_up(self.check(pupil, &checkers)?)));
                progress.advance();
                marked.unwrap_or_else(|_| {
                    let message =
                        tr!("not checked, owing to a bug in guohezu", "guohezu 自身出错，没能完成检查");
                    written_up(Err(Trouble::CheckFailed(message)))
                })
            };
            Pool::new(at_once).map(pupils.iter().enumerate(), mark)
        })
    }

    /// Only an interruption ends the marking of the others.
    fn check(&self, pupil: &Pupil, checkers: &Checkers) -> Result<Result<Report, Trouble>> {
        let file = match &pupil.source {
            Ok(file) => file,
            Err(problem) => return Ok(Err(problem.clone())),
        };
        let source = match file.read(self.tree) {
            Ok(source) => source,
            Err(error) => return Ok(Err(Trouble::Unreadable(error.to_string()))),
        };
        match checkers.of(file.language).check_source(source, &Progress::hidden()) {
            Ok(report) => Ok(Ok(report)),
            Err(error) if error.is::<Interrupted>() => Err(error),
            Err(error) if error.is::<NoCompiler>() => {
                Ok(Err(Trouble::NoCompiler(checkers.advice(file.language, error.to_string()))))
            }
            Err(error) => Ok(Err(Trouble::CheckFailed(error.to_string()))),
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

    /// `message` without its advice to give `--compiler`, if another language has taken that.
    fn advice(&self, language: Language, message: String) -> String {
        if self.with_given_compiler.as_ref().is_none_or(|(its_language, _)| *its_language == language) {
            return message;
        }
        let lines = message.lines().filter(|line| !line.contains("--compiler"));
        Vec::from_iter(
            lines.chain([t!("If you have one, put it on the PATH.", "如果已经装了，请把它加入 PATH。")]),
        )
        .join("\n")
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::problem::Bounds;

    #[test]
    fn a_panic_over_one_pupil_costs_only_their_row() {
        let folder = tempfile::tempdir().unwrap();
        ["amy", "bob", "cat"].iter().for_each(|name| std::fs::create_dir(folder.path().join(name)).unwrap());
        let tree = Files::open(folder.path(), 1).unwrap();
        let roster = Roster::new(&Vec::from_iter(&tree.entries), None);
        let (seed, every_case, memory_limit, file_io, build, tests) = Default::default();
        let (bounds, time_limit, repair_time) = (Bounds::CLASSIC, Duration::ZERO, Duration::ZERO);
        let settings = Settings {
            bounds,
            seed,
            every_case,
            time_limit,
            memory_limit,
            jobs: 1,
            file_io,
            build,
            repair_time,
            tests,
        };
        let marked = Marker { tree: &tree, roster: &roster, settings }.mark(|_, row, _| match &row.outcome {
            Err(Trouble::Missing(_)) if row.pupil == "bob" => panic!("a bug"),
            outcome => Ok(outcome.as_ref().err().map(Trouble::id)),
        });
        let problems = Vec::from_iter(marked.unwrap().into_iter().filter_map(|(_, problem)| problem));
        assert_eq!(problems, ["missing", "error", "missing"]);
    }
}

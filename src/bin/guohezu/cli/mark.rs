use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result};
use clap::ValueHint;

use super::check::SettingsArgs;
use super::generate::DEFAULT_CASES;
use super::help::examples;
use crate::class::{DEEPEST_SOURCE, Marker, Roster, Trouble, listing_key, same_sources, shuffling_key};
use crate::data::{self, Files, Listed, coverage};
use crate::program::{Language, quoted_path};
use crate::render::class::{self, Format, Marks, Outputs, ResultFile, Wanted};
use crate::render::data_report;
use crate::terminal::lang::Lang;
use crate::terminal::{Console, path_name};

const REPAIR_TIME: Duration = Duration::from_secs(10);
const MAX_PUPILS: usize = 10_000;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("mark class", t!("scores, mistakes, and what to teach next", "给出得分和错因，统计常见错误")),
    ("mark class.zip --html marks.html --csv marks.csv", t!("also a page with every pupil's report, and a spreadsheet", "同时生成含每人报告的网页和成绩表")),
    ("mark homework.zip --task P7 --feedback pages", t!("Hydro's download, and a page to send to each pupil", "批改 Hydro 导出的作业，给每位学生单独生成一个网页")),
    ("mark source --task zu --data data", t!("one task of a contest, on your own tests", "用自己的数据批改比赛中的一道题")),
]))]
pub struct Args {
    #[arg(value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath, help = t!(
        "The class: PUPIL.cpp, PUPIL/ANY.cpp, PUPIL/TASK/TASK.cpp, or Hydro's download. They run with your rights: this is no sandbox",
        "全班的程序：姓名.cpp、姓名/任意.cpp、姓名/题目/题目.cpp，或 Hydro 导出的代码。程序以你的权限运行，没有沙箱保护"
    ))]
    class: PathBuf,
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other, help = t!(
        "Of a pupil's several sources, take NAME.*; from Hydro, a problem such as P7", "学生交了多个程序时，批改 NAME.*；Hydro 的作业填题号，如 P7"
    ))]
    task: Option<String>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = t!(
        "Write the marks for a spreadsheet", "把成绩表写入 CSV 文件，可用 Excel 打开"
    ))]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = t!(
        "Write one page with the marks and every pupil's report", "把成绩和每位学生的报告写成一个网页"
    ))]
    html: Option<PathBuf>,
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help = t!(
        "Write DIR/PUPIL.html for each pupil, with nothing of anyone else in it", "给每位学生写一个 DIR/姓名.html，里面没有别人的信息"
    ))]
    feedback: Option<PathBuf>,
    #[arg(long, help = t!(
        "For a projector: numbers for names, and no comments, in the terminal and in --html",
        "投屏用：终端和 --html 里用编号代替姓名，并去掉注释"
    ))]
    anonymous: bool,
    #[command(flatten)]
    settings: SettingsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut settings = self.settings.settings(REPAIR_TIME)?;
        let reveal = self.settings.reveal()?;
        let tree = self.open_class()?;
        let roster = self.roster(&tree)?;
        let tests = match &self.settings.data {
            Some(path) => data::read_task(path, self.task.as_deref(), settings.bounds)?,
            None => data::made_from(&coverage::choose(settings.bounds, DEFAULT_CASES, settings.seed)),
        };
        let pages = self.feedback.as_deref().map(|folder| class::feedback_files(folder, &roster));
        let pages = pages.transpose()?.unwrap_or_default();
        let [csv, html] = self.result_files(&pages)?;
        let notes =
            [data_report::defects(&tests), class::roster_notes(&roster, &tree, self.anonymous)].concat();
        notes.iter().try_for_each(|note| console.note(note))?;
        class::note_start(console, &roster, self.anonymous)?;

        let wanted = Wanted {
            json: console.json,
            verbose: self.settings.verbose,
            page: html.is_some(),
            feedback: !pages.is_empty(),
            anonymous: self.anonymous,
            reveal,
            bounds: settings.bounds,
        };
        let outputs = Outputs::new(wanted, &roster, same_sources(&roster, &tree))?;
        settings.tests = Some(tests.clone());
        let marker = Marker { tree: &tree, roster: &roster, settings };
        let (rows, pieces) =
            marker.mark(|index, row, report| outputs.digest(index, row, report))?.into_iter().unzip();
        let data = self.settings.data.as_deref();
        let marks = Marks { class: &self.class, data, tests: &tests, notes, rows, pieces, outputs };

        // A file that cannot be written, or a closed pipe, must not cost the other results.
        let mut written = Vec::from_iter(csv.map(|file| file.replace(|out| marks.write_csv(out))));
        written.extend(html.map(|file| file.replace(|out| marks.write_page(out))));
        written.extend(
            pages
                .iter()
                .enumerate()
                .map(|(index, file)| file.replace(|out| marks.write_feedback(index, out))),
        );
        let printed = marks.print(console, self.task.is_some());
        written.into_iter().collect::<Result<()>>()?;
        if marks.rows.iter().any(|row| matches!(row.outcome, Err(Trouble::CheckFailed(_)))) {
            fail!("some sources could not be checked", "有些程序没能完成检查");
        }
        Ok(printed?)
    }

    fn open_class(&self) -> Result<Files> {
        if self.class.is_file() && Language::of(&self.class).is_some() {
            fail!(
                "mark takes a folder or a zip\nFor one source: guohezu check {}",
                "mark 批改的是文件夹或 zip\n只检查一个程序请用：guohezu check {}",
                quoted_path(self.class.as_os_str())
            );
        }
        Files::open(&self.class, DEEPEST_SOURCE)
    }

    fn roster<'a>(&self, tree: &'a Files) -> Result<Roster<'a>> {
        // The coach's own files may lie among the pupils'.
        let own = [&self.settings.data, &self.csv, &self.html];
        let own: Vec<Vec<String>> =
            own.into_iter().flatten().filter_map(|path| tree.path_within(path)).collect();
        let feedback = self.feedback.as_deref().and_then(|path| tree.path_within(path));
        let is_feedback = |entry: &Listed| {
            feedback.as_ref().is_some_and(|folder| {
                entry.path == *folder || (entry.parent() == folder && entry.name().ends_with(".html"))
            })
        };
        let is_handed_in =
            |entry: &&Listed| !own.iter().any(|path| entry.path.starts_with(path)) && !is_feedback(entry);
        let mut roster =
            Roster::new(&tree.entries.iter().filter(is_handed_in).collect::<Vec<_>>(), self.task.as_deref());
        if let Some(doubt) = class::doubt(&roster, tree, self.task.as_deref()) {
            return Err(Error::msg(doubt));
        }
        match self.anonymous {
            true => roster.pupils.sort_by_cached_key(|pupil| shuffling_key(&pupil.name)),
            false => roster.pupils.sort_by_cached_key(|pupil| listing_key(&pupil.name, Lang::current())),
        }
        let name = path_name(&self.class);
        match &self.task {
            _ if roster.pupils.len() > MAX_PUPILS => fail!(
                "{name} holds more than the limit of {MAX_PUPILS} pupils",
                "{name} 里的学生超过了 {MAX_PUPILS} 人的上限"
            ),
            _ if roster.has_sources() => Ok(roster),
            Some(task) => fail!(
                "{name} holds no source for the task {}",
                "{name} 里没有题目 {} 的程序",
                path_name(task)
            ),
            None => fail!(
                "{name} holds no .cpp, .c, .py, .java or .pas file",
                "{name} 里没有 .cpp、.c、.py、.java 或 .pas 文件"
            ),
        }
    }

    fn result_files(&self, pages: &[ResultFile]) -> Result<[Option<ResultFile>; 2]> {
        let [csv, html] = [(&self.csv, Format::Csv), (&self.html, Format::Html)]
            .map(|(path, format)| path.as_deref().map(|path| ResultFile::new(path, format)));
        let (csv, html) = (csv.transpose()?, html.transpose()?);
        if csv.is_some() && csv == html {
            fail!("--csv and --html name the same file", "--csv 和 --html 不能是同一个文件");
        }
        if csv.iter().chain(&html).any(|file| pages.contains(file)) {
            fail!(
                "--csv or --html names a pupil's page of --feedback",
                "--csv 或 --html 与 --feedback 里某位学生的网页重名"
            );
        }
        Ok([csv, html])
    }
}

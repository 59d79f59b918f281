use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::ValueHint;

use super::check::SettingsArgs;
use super::generate::DEFAULT_CASES;
use super::help::examples;
use crate::class::{DEEPEST_SOURCE, Marker, Problem, Roster};
use crate::data::tree::{Entry, Tree};
use crate::data::{self, coverage};
use crate::program::{Language, quoted_path};
use crate::render::class::{self, Marks, Outputs, ResultFile};
use crate::render::data_report;
use crate::terminal::{Console, path_name};

const REPAIR_TIME: Duration = Duration::from_secs(10);
const MAX_PUPILS: usize = 10_000;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    ("mark class", t!("scores, mistakes, and what to teach next", "给出得分和错因，统计常见错误")),
    ("mark class.zip --html marks.html --csv marks.csv", t!("also a page with every pupil's report, and a spreadsheet", "同时生成含每人报告的网页和成绩表")),
    ("mark source --task zu --data data", t!("one task of a contest, on your own tests", "用自己的数据批改比赛中的一道题")),
]))]
pub struct Args {
    #[arg(value_name = "DIR|ZIP", value_hint = ValueHint::AnyPath, help = t!(
        "The class: PUPIL.cpp, PUPIL/ANY.cpp or PUPIL/TASK/TASK.cpp. They run with your rights: this is no sandbox",
        "全班的程序：姓名.cpp、姓名/任意.cpp 或 姓名/题目/题目.cpp。程序以你的权限运行，没有沙箱保护"
    ))]
    class: PathBuf,
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other, help = t!(
        "Of a pupil's several sources, take NAME.*", "学生交了多个程序时，批改 NAME.*"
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
    #[command(flatten)]
    settings: SettingsArgs,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut settings = self.settings.settings(REPAIR_TIME)?;
        let tree = self.open_class()?;
        let roster = self.roster(&tree)?;
        let tests = match &self.settings.data {
            Some(path) => data::read_task(path, self.task.as_deref(), settings.bounds)?,
            None => data::made_from(&coverage::choose(settings.bounds, DEFAULT_CASES, settings.seed)),
        };
        let [csv, html] = self.result_files()?;
        data_report::note_defects(console, &tests)?;
        class::note_roster(console, &roster)?;

        let outputs = Outputs::new(console.json, self.settings.verbose, html.is_some())?;
        settings.tests = Some(tests.clone());
        let marker = Marker { tree: &tree, roster: &roster, settings };
        let (rows, pieces) =
            marker.mark(|index, row, report| outputs.digest(index, row, report))?.into_iter().unzip();
        let data = self.settings.data.as_deref();
        let marks =
            Marks { class: &self.class, data, tests: &tests, strays: &roster.strays, rows, pieces, outputs };

        // A file that cannot be written, or a closed pipe, must not cost the other results.
        let csv = csv.map(|file| file.replace(|out| marks.write_csv(out)));
        let html = html.map(|file| file.replace(|out| marks.write_page(out)));
        let printed = marks.print(console);
        csv.into_iter().chain(html).collect::<Result<()>>()?;
        if marks.rows.iter().any(|row| matches!(row.outcome, Err(Problem::CheckFailed(_)))) {
            fail!("some sources could not be checked", "有些程序没能完成检查");
        }
        Ok(printed?)
    }

    fn open_class(&self) -> Result<Tree> {
        if self.class.is_file() && Language::of(&self.class).is_some() {
            fail!(
                "mark takes a folder or a zip\nFor one source: guohezu check {}",
                "mark 批改的是文件夹或 zip\n只检查一个程序请用：guohezu check {}",
                quoted_path(self.class.as_os_str())
            );
        }
        Tree::open(&self.class, DEEPEST_SOURCE)
    }

    fn roster<'a>(&self, tree: &'a Tree) -> Result<Roster<'a>> {
        // The coach's own files may lie among the pupils'.
        let own = [&self.settings.data, &self.csv, &self.html];
        let own: Vec<Vec<String>> =
            own.into_iter().flatten().filter_map(|path| tree.path_within(path)).collect();
        let is_handed_in = |entry: &&Entry| !own.iter().any(|path| entry.path.starts_with(path));
        let roster =
            Roster::new(&tree.entries.iter().filter(is_handed_in).collect::<Vec<_>>(), self.task.as_deref());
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

    fn result_files(&self) -> Result<[Option<ResultFile>; 2]> {
        let inputs: Vec<&Path> = [Some(&self.class), self.settings.data.as_ref()]
            .into_iter()
            .flatten()
            .map(|path| &**path)
            .collect();
        let [csv, html] =
            [&self.csv, &self.html].map(|path| path.as_deref().map(|path| ResultFile::new(path, &inputs)));
        let (csv, html) = (csv.transpose()?, html.transpose()?);
        if csv.is_some() && csv == html {
            fail!("--csv and --html name the same file", "--csv 和 --html 不能是同一个文件");
        }
        Ok([csv, html])
    }
}

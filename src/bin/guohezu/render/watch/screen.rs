//! The lines of the screen: where the pupil stands, the report, and the keys.

use std::path::Path;

use anyhow::Result;

use super::hints::Hints;
use crate::check::{News, Report, Reveal};
use crate::render::check_report;
use crate::render::listing::cut;
use crate::terminal::lang::counted;
use crate::terminal::{Console, Palette, Role, Size, columns};

/// The status, the keys, and a gap beside each.
const FRAME_ROWS: usize = 4;
const NAME_COLUMNS: usize = 24;

pub struct Screen {
    name: String,
    palette: Palette,
    /// The first line of the report that is in view.
    pub top: usize,
}

impl Screen {
    pub fn new(path: &Path, palette: Palette) -> Self {
        let name = cut(&path.file_name().unwrap_or_default().to_string_lossy(), NAME_COLUMNS);
        Self { name, palette, top: 0 }
    }

    pub fn lines(&mut self, hints: &Hints, size: Size) -> Vec<String> {
        let (palette, rows) = (self.palette, size.height.saturating_sub(FRAME_ROWS));
        let body = Console::capture_for(palette, size.width, |console| body(console, &hints.latest, rows));
        let body = body.unwrap_or_else(|error| error.to_string());
        let hidden = body.lines().count().saturating_sub(rows);
        self.top = self.top.min(hidden);

        let (role, status) = status(hints);
        let mut lines =
            vec![format!("{}  {}", palette.paint(Role::Strong, &self.name), palette.paint(role, status))];
        lines.push(String::new());
        lines.extend(body.lines().skip(self.top).take(rows).map(Into::into));
        lines.resize(rows + 2, String::new());
        let more = if self.top < hidden {
            t!("(the down arrow shows more)", "（按向下的方向键看后面的内容）")
        } else {
            ""
        };
        lines.extend([palette.paint(Role::Faint, more).to_string(), self.keys(hints, size.width)]);
        lines
    }

    fn keys(&self, hints: &Hints, width: usize) -> String {
        let hint = hints.next_step().map(|step| match step {
            Reveal::Fix => ('h', t!("hint: the fix", "提示：怎么改")),
            _ => ('h', t!("hint: where and why", "提示：错在哪")),
        });
        let keys = hint.into_iter().chain([('r', t!("check again", "重新检查")), ('q', t!("quit", "退出"))]);
        let keys: String =
            keys.map(|(key, job)| format!("{} {job}   ", self.palette.paint(Role::Notice, key))).collect();
        let saving = self.palette.paint(Role::Faint, t!("Every save is checked.", "每次保存都会自动检查。"));
        Some(format!("{keys}{saving}")).filter(|line| columns(line) <= width).unwrap_or(keys)
    }
}

fn body(console: &mut Console, latest: &News, rows: usize) -> Result<()> {
    match latest {
        News::Started => Ok(()),
        News::Verdict(report) | News::Finished(report) => check_report::write_hint(console, report, rows),
        News::Failed(error) => Ok(console.paragraph(0, &error.to_string())?),
    }
}

fn status(hints: &Hints) -> (Role, String) {
    match &hints.latest {
        News::Started => (Role::Faint, tr!("checking...", "正在检查……")),
        News::Verdict(report) if report.passed() => {
            (Role::Faint, tr!("looking for stray indices...", "正在检查数组越界……"))
        }
        News::Verdict(_) if hints.is_awaited => {
            (Role::Faint, tr!("your hint is on its way...", "提示马上就来……"))
        }
        News::Verdict(_) => (Role::Faint, tr!("looking for the cause...", "正在查找原因……")),
        News::Finished(report) if report.is_ready_to_submit() => {
            (Role::Good, tr!("Done! It is ready to submit.", "完成了！可以提交了。"))
        }
        News::Finished(report) => (Role::Notice, progress(report, hints.fault_counts[0])),
        News::Failed(_) => (Role::Bad, tr!("could not be checked", "没能检查")),
    }
}

fn progress(report: &Report, before: Option<usize>) -> String {
    let faults = |count| counted(count, "fault", "个错误");
    match (report.fault_count(), before) {
        (Some(0), _) => {
            tr!("It passes, but read on before you submit.", "通过了，不过提交前请看下面的说明。")
        }
        (Some(_), _) if report.passed() => {
            tr!("It passes by luck: a fault is left.", "侥幸通过：还有错误要改。")
        }
        (Some(now), Some(before @ 1..)) => tr!("{}, now {now}", "原来有 {}，现在有 {now} 个", faults(before)),
        (Some(now), _) => tr!("{} to mend", "有 {}要改", faults(now)),
        (None, _) => tr!("not right yet", "还没改对"),
    }
}

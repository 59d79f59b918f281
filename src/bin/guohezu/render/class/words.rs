//! The sentences that the terminal and the page share. All are escaped.

use super::Marks;
use crate::class::{Hole, Lines, Row, Summary, Totals, Trouble};
use crate::diagnosis::Mistake;
use crate::problem::Case;
use crate::render::diagnosis::titles;
use crate::terminal::lang::{Lang, counted, list};
use crate::terminal::{escaped, path_name};

const LONGEST_NAME: usize = 100;

pub fn name(row: &Row) -> String {
    escaped(&row.pupil, LONGEST_NAME)
}

pub fn headline(totals: &Totals) -> String {
    let (pupils, right, mean) = (counted(totals.pupils, "pupil", "名学生"), totals.right, totals.mean_points);
    let marks = tr!("{right} passed, mean score {mean:.1}", "{right} 人通过，平均 {mean:.1} 分");
    match (totals.marked, totals.pupils - totals.marked) {
        (0, _) => tr!("{pupils}: none could be marked", "{pupils}：都无法批改"),
        (_, 0) => tr!("{pupils}: {marks}", "{pupils}：{marks}"),
        (_, unmarked) => {
            tr!("{pupils}: {marks}; {unmarked} not marked", "{pupils}：{marks}；{unmarked} 人未批改")
        }
    }
}

pub fn basis(marks: &Marks) -> String {
    let tests = counted(marks.scored_tests().count(), "test", "个测试点");
    let tests = match marks.data {
        Some(data) => tr!("{tests} from {}", "{} 的 {tests}", path_name(data)),
        None => tr!("{tests} from guohezu gen", "guohezu gen 的 {tests}"),
    };
    tr!("Scores are on {tests}; verdicts are the full check's.", "得分按 {tests}计算，结果来自完整的对拍。")
}

pub fn problem(problem: &Trouble) -> String {
    let files = |files: &[String]| list(files.iter().map(|file| escaped(file, 60)), 3);
    match problem {
        Trouble::Missing(found) if found.is_empty() => {
            tr!("missing: the folder is empty", "未提交：文件夹是空的")
        }
        Trouble::Missing(found) => tr!("missing: only {}", "没有可批改的程序：只有 {}", files(found)),
        Trouble::Ambiguous(sources) => tr!("ambiguous: {}", "有多个程序：{}", files(sources)),
        Trouble::NoCompiler(_) => tr!("no compiler for it", "缺少编译器"),
        Trouble::Unreadable(message) | Trouble::CheckFailed(message) => message.replace('\n', " "),
    }
}

/// The mistakes, or what stands in their place.
pub fn diagnosis(summary: &Summary) -> String {
    let titles = titles(&summary.mistakes, summary.bounds);
    match summary.counterexample {
        Some(case) if titles.is_empty() => tr!("fails on {case}", "输入 {case} 时出错"),
        Some(_) => titles,
        None if summary.verdict == "CE" => tr!("does not compile", "编译错误"),
        None if !titles.is_empty() => tr!("passes by luck: {titles}", "侥幸通过：{titles}"),
        None if !summary.is_right() => tr!("fails only on the data", "只在评分数据上出错"),
        None => String::new(),
    }
}

/// The first `most`, in brackets if they are only where the trouble showed.
pub fn lines(lines: &Lines, most: usize) -> String {
    let shown: Vec<String> = lines.numbers.iter().take(most).map(ToString::to_string).collect();
    let shown = shown.join(",") + if lines.numbers.len() > most { "+" } else { "" };
    if lines.are_to_change || shown.is_empty() { shown } else { format!("({shown})") }
}

pub fn meaning(lines: &Lines) -> &'static str {
    match lines.are_to_change {
        true => t!("to change", "要改的行"),
        false if lines.numbers.is_empty() => "",
        false => t!("where it showed", "问题表现出来的行"),
    }
}

/// What the brackets round a line's number mean, if any row has them.
pub fn brackets(rows: &[Row]) -> Option<&'static str> {
    let mut lines = rows.iter().flat_map(|row| &row.outcome).map(|summary| &summary.lines);
    lines.any(|lines| !lines.are_to_change && !lines.numbers.is_empty()).then(|| {
        t!(
            "A line in brackets is where the trouble showed, not always the one to change.",
            "括号里的行号是问题表现出来的地方，不一定是要改的那一行。"
        )
    })
}

pub fn holes_heading() -> &'static str {
    t!("Full marks, yet wrong: the data has holes", "满分却不正确：数据有漏洞")
}

pub fn answer(case: Case) -> String {
    escaped(&case.exact_answer(), LONGEST_NAME)
}

pub fn hole(Hole { case, .. }: &Hole) -> String {
    tr!(
        "Add the test {case}, whose answer is {}, to catch",
        "补充数据 {case}（答案是 {}）可以卡掉",
        answer(*case)
    )
}

pub fn tally_heading() -> &'static str {
    t!("The commonest mistakes, and how to show them", "常见错误和讲评用的命令")
}

pub fn lesson_command(mistake: Mistake) -> String {
    format!("guohezu mistakes {mistake}")
}

pub fn unexplained(totals: &Totals) -> Option<String> {
    let pupils = totals.unexplained;
    (pupils > 0).then(|| {
        tr!("Wrong, with no mistake named: {pupils}.", "另有 {pupils} 人出错，但不能确定是哪种错误。")
    })
}

pub fn same_heading() -> &'static str {
    t!("The same source, apart from comments and spacing", "除注释和空白外完全相同的程序")
}

pub fn language_tag() -> &'static str {
    if Lang::current() == Lang::Zh { "zh-CN" } else { "en" }
}

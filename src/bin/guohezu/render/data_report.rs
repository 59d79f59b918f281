//! The reports of `gen` and `audit`, and the words for a score.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::INDENT;
use super::diagnosis::titles;
use super::listing::cut;
use crate::data::coverage::{Gap, exposed_by};
use crate::data::{
    self, HYDRO_MEGABYTES, HYDRO_SECONDS, HYDRO_TESTS, Judge, Layout, Score, Test, Warning, WarningKind,
};
use crate::diagnosis::{Mistake, leap_names};
use crate::problem::{Bounds, Case};
use crate::terminal::lang::{counted, list};
use crate::terminal::{Console, Role, escaped, path_name, prose_width};

const SHOWN_DEFECTS: usize = 5;

pub fn generated(
    console: &mut Console,
    destination: &Path,
    layout: &Layout,
    cases: &[Case],
    gaps: &[Gap],
    bounds: Bounds,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Json<'a> {
        cases: Vec<Generated>,
        missed: Vec<Mistake>,
        warnings: &'a [Warning],
        problem_id: &'a str,
    }
    #[derive(Serialize)]
    struct Generated {
        name: String,
        input: Case,
        count: String,
        exposes: Vec<Mistake>,
    }
    let warnings = &layout.warnings(cases.len());
    if console.json {
        let generated = |(&case, number): (&Case, usize)| Generated {
            name: layout.test_name(number),
            input: case,
            count: case.exact_answer().to_string(),
            exposes: exposed_by(case, bounds),
        };
        console.json_line(&Json {
            cases: cases.iter().zip(1..).map(generated).collect(),
            missed: missed(gaps),
            warnings,
            problem_id: bounds.problem.id,
        })?;
    } else {
        let (written, folder) = (counted(cases.len(), "case", "组数据"), path_name(destination));
        console.verdict(true, &tr!("Wrote {written} to {folder}", "已把 {written}写入 {folder}"))?;
        if let Some(step) = next_step(layout, data::is_zip(destination)) {
            console.paragraph(0, &step)?;
        }
        writeln!(console)?;
        write_cases(console, cases, bounds)?;
        if gaps.is_empty() {
            writeln!(console)?;
            console.paragraph(
                0,
                t!(
                    "Together they expose every known mistake that can show within these bounds.",
                    "在这个数据范围内可能出现的已知错误，这些数据都能卡掉。"
                ),
            )?;
        }
    }
    note_warnings(console, warnings)?;
    if gaps.is_empty() {
        return Ok(());
    }
    console.note(&tr!(
        "too few cases to expose these: {}\nAsk for more with --cases; ten are enough.",
        "数据太少，卡不掉这些错误：{}\n请用 --cases 多生成几组；10 组就够了。",
        titles(&missed(gaps), bounds)
    ))
}

/// How the judge gets the files.
fn next_step(layout: &Layout, is_zip: bool) -> Option<String> {
    let task = layout.task();
    Some(match (layout.judge?, is_zip) {
        (Judge::Luogu, true) => {
            tr!("Upload it to Luogu as the problem's data.", "把它作为题目的数据上传到洛谷即可。")
        }
        (Judge::Luogu, false) => tr!(
            "Zip the files, without their folder, and upload that to Luogu.",
            "请把这些文件（不含文件夹）打成 zip，再上传到洛谷。"
        ),
        (Judge::Hydro, true) => {
            tr!(
                "Import it into Hydro or HUSTOJ, and add your statement.",
                "请在 Hydro 或 HUSTOJ 里导入它，再补上题面。"
            )
        }
        (Judge::Hydro, false) => tr!(
            "Zip its folder {task}, import that into Hydro, and add your statement. For HUSTOJ, have gen write the zip.",
            "请把其中的 {task} 文件夹打成 zip 导入 Hydro，再补上题面。要导入 HUSTOJ，请让 gen 直接生成 zip。"
        ),
        (Judge::Lemon, _) => tr!(
            "Put each source at source/PUPIL/{task}/{task}.cpp beside {task}.cdf, and open that in LemonLime.",
            "请在 {task}.cdf 旁边按 source/姓名/{task}/{task}.cpp 放好学生的程序，再用 LemonLime 打开它。"
        ),
    })
}

fn write_cases(console: &mut Console, cases: &[Case], bounds: Bounds) -> io::Result<()> {
    let digits = cases.len().to_string().len();
    let input =
        |case: Case| if case.line_count() > 1 { case.first_line() + " ..." } else { case.first_line() };
    let width = cases.iter().map(|&case| input(case).len()).fold(11, usize::max);
    let columns = |name: &str, input: &str, answer: &str| {
        format!(
            "{name:>digits$}  {input}{:1$}  {0:2$}{answer}  ",
            "",
            width - input.width(),
            12_usize.saturating_sub(answer.width())
        )
    };
    let heading = columns("", t!("input", "输入"), t!("answer", "答案"));
    let room = prose_width().saturating_sub(heading.width());
    writeln!(
        console,
        "{}",
        console
            .palette
            .paint(Role::Faint, heading + t!("exposes, rarest first", "能卡掉的错误（少见的在前）"))
    )?;
    let exposed: Vec<Vec<Mistake>> = cases.iter().map(|&case| exposed_by(case, bounds)).collect();
    let mut exposers: BTreeMap<Mistake, usize> = BTreeMap::new();
    exposed.iter().flatten().for_each(|&mistake| *exposers.entry(mistake).or_default() += 1);
    for ((&case, mut exposed), number) in cases.iter().zip(exposed).zip(1..) {
        exposed.retain(|mistake| !mistake.shows_on_every_input(bounds));
        // What few other cases expose is the reason that this one is there.
        exposed.sort_by_key(|mistake| exposers[mistake]);
        let row = columns(&usize::to_string(&number), &input(case), &cut(&case.exact_answer(), 12));
        writeln!(console, "{}", (row + &first_titles(&exposed, room, bounds)).trim_end())?;
    }
    Ok(())
}

/// As many titles as fit in `room` columns but at least one, and the number left out.
fn first_titles(mistakes: &[Mistake], room: usize, bounds: Bounds) -> String {
    let line = |shown: usize| match mistakes.len() - shown {
        0 => titles(mistakes, bounds),
        rest => format!("{} +{rest}", titles(&mistakes[..shown], bounds)),
    };
    line(
        (2..=mistakes.len())
            .take_while(|&shown| line(shown).width() <= room)
            .last()
            .unwrap_or(mistakes.len().min(1)),
    )
}

pub fn audited(
    console: &mut Console,
    tests: &[Test],
    warnings: &[Warning],
    gaps: &[Gap],
    bounds: Bounds,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Json<'a> {
        cases: usize,
        wrong: Vec<&'a str>,
        missed: Vec<Mistake>,
        warnings: &'a [Warning],
        problem_id: &'a str,
    }
    let wrong: Vec<(&str, &str)> =
        tests.iter().filter_map(|test| Some((&*test.name, test.defect()?))).collect();
    if console.json {
        let wrong = wrong.iter().map(|&(name, _)| name).collect();
        console.json_line(&Json {
            cases: tests.len(),
            wrong,
            missed: missed(gaps),
            warnings,
            problem_id: bounds.problem.id,
        })?;
    } else {
        let cases = counted(tests.len(), "case", "组数据");
        console.verdict(
            wrong.is_empty(),
            &match wrong.len() {
                0 => tr!("{cases}: all answers are right", "{cases}，答案全部正确"),
                wrong => tr!("{cases}: {wrong} wrong", "{cases}，其中 {wrong} 组有问题"),
            },
        )?;
        for (name, problem) in wrong {
            console.paragraph(INDENT, &tr!("{}: {problem}", "{}：{problem}", escaped(name, 100)))?;
        }
        write_gaps(console, gaps, bounds)?;
    }
    note_warnings(console, warnings)
}

fn note_warnings(console: &mut Console, warnings: &[Warning]) -> io::Result<()> {
    for kind in warnings.iter().map(|warning| warning.kind).collect::<BTreeSet<_>>() {
        let files = warnings.iter().filter(|warning| warning.kind == kind);
        let files = list(files.map(|warning| escaped(&warning.name, 100)), 5);
        console.note(&match kind {
            WarningKind::NotPlain => tr!(
                "not plain ASCII digits: {files}\nA judge may misread a BOM, UTF-16 or punctuation.",
                "不是纯 ASCII 数字：{files}\n带 BOM、UTF-16 编码或标点符号的文件，评测机可能读错。"
            ),
            WarningKind::Whitespace => tr!(
                "white space before the answer, or a tab after it: {files}\nLuogu would fail every right solution there.",
                "答案前面有空白，或后面有制表符：{files}\n在洛谷上，正确的程序也过不了这些测试点。"
            ),
            WarningKind::Crlf => tr!(
                "line ends other than LF: {files}\nLuogu asks for LF, not the CRLF of Windows.",
                "换行符不是 LF：{files}\n洛谷要求使用 LF，而不是 Windows 的 CRLF。"
            ),
            WarningKind::FileName => tr!(
                "names that Luogu refuses: {files}\nIt needs exactly one run of digits in each, as in zu1.in.",
                "洛谷不接受这些文件名：{files}\n文件名里必须恰好有一段连续的数字，例如 zu1.in。"
            ),
            WarningKind::HiddenExtension => tr!(
                "names with an extra .txt: {files}\nWindows may hide it, but a judge will not find these files.",
                "文件名末尾多了 .txt：{files}\nWindows 可能隐藏了这个扩展名，但评测机会找不到这些文件。"
            ),
            WarningKind::Extension => tr!(
                "names that HUSTOJ would not find: {files}\nIt takes only .in and .out, in lower case.",
                "HUSTOJ 找不到这些文件：{files}\n它只认小写的 .in 和 .out。"
            ),
            WarningKind::NotAscii => tr!(
                "names that are not ASCII: {files}\nHydro would not find these tests. Use names such as zu1.in.",
                "文件名里有中文或其他非 ASCII 字符：{files}\nHydro 找不到这些测试点，请改用 zu1.in 这样的名字。"
            ),
            WarningKind::InFolder => tr!(
                "the tests are in a folder of the zip: {files}\nLuogu refuses that. Zip the files, without their folder.",
                "测试数据放在 zip 的文件夹里：{files}\n洛谷不接受带文件夹的 zip，请只选中文件再压缩。"
            ),
            WarningKind::TooMany => tr!(
                "more than {HYDRO_TESTS} tests, from {files} on\nBy default Hydro refuses so many, and in whole scores out of 100 some are worth 0.",
                "从 {files} 起，测试点超过了 {HYDRO_TESTS} 个\nHydro 默认不接受这么多；满分 100 按整数分配时，也会有测试点是 0 分。"
            ),
            WarningKind::TooLong => tr!(
                "the time limits in {files} add up to more than {HYDRO_SECONDS} s\nBy default Hydro refuses that. Use fewer tests, or a shorter limit.",
                "{files} 里各测试点的时间限制加起来超过了 {HYDRO_SECONDS} 秒\nHydro 默认不接受；请减少测试点，或缩短时间限制。"
            ),
            WarningKind::TooMuchMemory => tr!(
                "the memory limit in {files} is above {HYDRO_MEGABYTES} MB\nBy default Hydro allows no more.",
                "{files} 里的内存限制超过了 {HYDRO_MEGABYTES} MB\nHydro 默认最多只给这么多。"
            ),
            WarningKind::WorthNothing => tr!(
                "some tests in {files} are worth 0\nA solution can fail them and still score 100. With 100 tests or fewer, each can have a point.",
                "{files} 里有 0 分的测试点\n程序过不了它们也能得 100 分；100 分最多只够分给 100 个测试点。"
            ),
        })?;
    }
    Ok(())
}

/// Says what is wrong with the data that a solution is scored on, and what was done about it.
pub fn note_defects(console: &mut Console, tests: &[Test]) -> io::Result<()> {
    defects(tests).iter().try_for_each(|defect| console.note(defect))
}

/// One message for each kind of defect: what was done, then the first few tests, a line each.
pub fn defects(tests: &[Test]) -> Vec<String> {
    let message = |heading: &str, defect: fn(&Test) -> Option<&String>| {
        let mut lines = tests
            .iter()
            .filter_map(|test| Some(tr!("{}: {}", "{}：{}", escaped(&test.name, 100), defect(test)?)));
        let mut shown: Vec<String> = lines.by_ref().take(SHOWN_DEFECTS).collect();
        if let more @ 1.. = lines.count() {
            shown.push(tr!("and {more} more", "另有 {more} 个"));
        }
        (!shown.is_empty()).then(|| format!("{heading}\n{}", shown.join("\n")))
    };
    let messages = [
        message(
            t!(
                "the data has wrong answers, so the right ones were used",
                "数据里有错误的答案，已按正确答案评分"
            ),
            |test| test.wrong_answer.as_ref(),
        ),
        message(
            t!(
                "these tests are outside the bounds, and count all the same",
                "这些测试点超出了指定的范围，仍然计分"
            ),
            |test| test.case.and(test.out_of_bounds.as_ref()),
        ),
        message(
            t!(
                "these tests are no inputs of this problem, and do not count",
                "这些测试点不是本题的合法输入，不计分"
            ),
            |test| test.out_of_bounds.as_ref().filter(|_| test.case.is_none()),
        ),
    ];
    messages.into_iter().flatten().collect()
}

/// A sentence such as `Score: 70 of 100 (WA on 3, 7; TLE on 10)`.
pub fn score_line(score: &Score) -> String {
    let mut failed: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for test in score.tests.iter().filter(|test| !test.passed()) {
        failed.entry(test.verdict).or_default().push(escaped(&test.name, 30));
    }
    let failures = failed.into_iter().map(|(verdict, names)| match names.len() {
        all if all == score.tests.len() && all > 1 => tr!("{verdict} on every test", "全部 {verdict}"),
        _ => tr!("{verdict} on {}", "{verdict}：{}", list(names, 6)),
    });
    let points = score.points;
    match failures.collect::<Vec<_>>().join(t!("; ", "；")) {
        failures if failures.is_empty() => tr!("Score: {points} of 100", "得分：{points} 分"),
        failures => tr!("Score: {points} of 100 ({failures})", "得分：{points} 分（{failures}）"),
    }
}

fn write_gaps(console: &mut Console, gaps: &[Gap], bounds: Bounds) -> io::Result<()> {
    writeln!(console)?;
    if gaps.is_empty() {
        return console
            .paragraph(0, t!("No known mistake would get full marks.", "已知的错误都拿不到满分。"));
    }
    console.heading(t!("These mistakes would get full marks", "这些错误仍然能拿满分"))?;
    for gap in gaps {
        let words = gap.mistake.words(bounds, None);
        let example = tr!("add {}", "可补充数据 {}", gap.example);
        writeln!(console, "{:INDENT$}{}  ({example})", "", console.palette.paint(Role::Strong, words.title))?;
        let leaps = match gap.leaps {
            0 => String::new(),
            leaps => tr!(" Untested: {}.", "没有测到的是 {}。", list(leap_names(leaps), 8)),
        };
        console.paragraph(2 * INDENT, &format!("{}{leaps}", words.symptom))?;
    }
    Ok(())
}

fn missed(gaps: &[Gap]) -> Vec<Mistake> {
    gaps.iter().map(|gap| gap.mistake).collect()
}

//! The reports of `gen` and `audit`.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::INDENT;
use super::json::Decimal;
use crate::data::coverage::{Gap, exposed_by};
use crate::data::folder::Test;
use crate::diagnosis::{Mistake, leap_names};
use crate::problem::Case;
use crate::terminal::lang::{counted, list};
use crate::terminal::{Console, Role, escaped, path_name, prose_width, wrap};

pub fn generated(console: &mut Console, folder: &Path, cases: &[Case], gaps: &[Gap]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Json {
        cases: Vec<Generated>,
        missed: Vec<Mistake>,
    }
    #[derive(Serialize)]
    struct Generated {
        name: Decimal<usize>,
        input: Decimal<Case>,
        count: Decimal<u64>,
        exposes: Vec<Mistake>,
    }
    if console.json {
        let generated = |(&case, name): (&Case, usize)| Generated {
            name: Decimal(name),
            input: Decimal(case),
            count: Decimal(case.answer()),
            exposes: exposed_by(case),
        };
        console.json_line(&Json {
            cases: cases.iter().zip(1..).map(generated).collect(),
            missed: missed(gaps),
        })?;
    } else {
        let (written, folder) = (counted(cases.len(), "case", "组数据"), path_name(folder));
        console.verdict(true, &tr!("Wrote {written} to {folder}", "已把 {written}写入 {folder}"))?;
        writeln!(console)?;
        write_cases(console, cases)?;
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
    if gaps.is_empty() {
        return Ok(());
    }
    console.note(&tr!(
        "too few cases to expose {}\nAsk for more with --cases; ten are enough.",
        "数据太少，卡不掉 {}\n请用 --cases 多生成几组；10 组就够了。",
        list(missed(gaps), usize::MAX)
    ))
}

fn write_cases(console: &mut Console, cases: &[Case]) -> io::Result<()> {
    let digits = cases.len().to_string().len();
    let columns = |name: &str, input: &str, answer: &str| {
        format!(
            "{name:>digits$}  {input}{:1$}  {0:2$}{answer}  ",
            "",
            11 - input.width(),
            12 - answer.width()
        )
    };
    let heading = columns("", t!("input", "输入"), t!("answer", "答案"));
    let indent = heading.width();
    let room = prose_width().saturating_sub(indent);
    writeln!(console, "{}", console.palette.paint(Role::Faint, heading + t!("exposes", "能卡掉的错误")))?;
    for (&case, name) in cases.iter().zip(1..) {
        // Every case exposes these two, so they would only crowd the list.
        let exposed = exposed_by(case)
            .into_iter()
            .filter(|mistake| !matches!(mistake, Mistake::ExtraOutput | Mistake::FileIo));
        let exposed = exposed.map(|mistake| mistake.to_string()).collect::<Vec<_>>().join(" ");
        let lines = wrap(&exposed, room).join(&format!("\n{:indent$}", ""));
        let row = columns(&usize::to_string(&name), &case.to_string(), &case.answer().to_string()) + &lines;
        writeln!(console, "{}", row.trim_end())?;
    }
    Ok(())
}

pub fn audited(console: &mut Console, tests: &[Test], gaps: &[Gap]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Json<'a> {
        cases: usize,
        wrong: Vec<&'a str>,
        missed: Vec<Mistake>,
    }
    let wrong: Vec<(&str, &String)> =
        tests.iter().filter_map(|test| Some((&*test.name, test.case.as_ref().err()?))).collect();
    if console.json {
        let wrong = wrong.iter().map(|&(name, _)| name).collect();
        console.json_line(&Json { cases: tests.len(), wrong, missed: missed(gaps) })?;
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
        write_gaps(console, gaps)?;
    }
    let odd: Vec<String> = tests.iter().flat_map(|test| &test.odd_files).map(path_name).collect();
    if odd.is_empty() {
        return Ok(());
    }
    console.note(&tr!(
        "a judge may misread what is not plain ASCII digits, such as a BOM or UTF-16, in {}",
        "这些文件不是纯 ASCII 数字（例如带 BOM 或是 UTF-16），评测机可能读错：{}",
        list(odd, 5)
    ))
}

fn write_gaps(console: &mut Console, gaps: &[Gap]) -> io::Result<()> {
    writeln!(console)?;
    if gaps.is_empty() {
        return console
            .paragraph(0, t!("No known mistake would get full marks.", "已知的错误都拿不到满分。"));
    }
    console.heading(t!("These mistakes would get full marks", "这些错误仍然能拿满分"))?;
    for gap in gaps {
        let example = tr!("add {}", "可补充数据 {}", gap.example);
        writeln!(console, "{:INDENT$}{}  ({example})", "", console.palette.paint(Role::Strong, gap.mistake))?;
        let leaps = match gap.leaps {
            0 => String::new(),
            leaps => tr!(" Untested: {}.", "没有测到的是 {}。", list(leap_names(leaps), 8)),
        };
        console.paragraph(2 * INDENT, &format!("{}{leaps}", gap.mistake.entry().symptom))?;
    }
    Ok(())
}

fn missed(gaps: &[Gap]) -> Vec<Mistake> {
    gaps.iter().map(|gap| gap.mistake).collect()
}

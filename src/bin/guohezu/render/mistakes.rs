//! The catalogue, for `mistakes`.

use std::io::{self, Write};

use serde::Serialize;

use super::INDENT;
use super::diagnosis::{Fact, write_facts};
use super::json::Decimal;
use crate::diagnosis::{Example, Mistake};
use crate::problem::{Case, Problem};
use crate::program::Language;
use crate::terminal::{Console, Role};

const LANGUAGES: [(Language, &str); 5] = [
    (Language::Cpp, "C++"),
    (Language::C, "C"),
    (Language::Python, "Python"),
    (Language::Java, "Java"),
    (Language::Pascal, "Pascal"),
];

pub fn json(mistake: Mistake) -> impl Serialize {
    #[derive(Serialize)]
    struct Json {
        id: Mistake,
        title: &'static str,
        symptom: &'static str,
        fix: &'static str,
        wrong: &'static str,
        right: &'static str,
        input: Case,
        expected: String,
        actual: String,
        problem_id: &'static str,
        modulus: Option<Decimal<u64>>,
    }
    let Example { case, effect, wrong, right } = mistake.example();
    let (symptom, fix, actual) = (mistake.listed(None).symptom, mistake.listed(None).fix, effect.on(case));
    Json {
        id: mistake,
        title: mistake.title(),
        symptom,
        fix,
        wrong,
        right,
        input: case,
        expected: case.exact_answer().to_string(),
        actual,
        problem_id: Problem::with(case.format()).id,
        modulus: case.modulus.map(Decimal),
    }
}

pub fn write_list(console: &mut Console) -> io::Result<()> {
    let indent = Mistake::ALL.iter().map(|mistake| mistake.id().len()).max().unwrap_or(0) + 2;
    for mistake in Mistake::ALL {
        let (id, title) = (console.palette.paint(Role::Faint, format!("{mistake:indent$}")), mistake.title());
        writeln!(console, "{id}{title}")?;
    }
    writeln!(console)?;
    console.paragraph(
        0,
        t!(
            "For wrong and right code: guohezu mistakes ID-OR-TITLE",
            "查看错误和正确的写法：guohezu mistakes 名称（左边或右边的都可以）"
        ),
    )
}

pub fn write_one(console: &mut Console, mistake: Mistake) -> io::Result<()> {
    let Example { case, effect, wrong, right } = mistake.example();
    console.heading(&tr!("{} ({mistake})", "{}（{mistake}）", mistake.title()))?;
    console.paragraph(INDENT, mistake.listed(None).symptom)?;
    for (title, role, code) in
        [(t!("Wrong", "错误的写法"), Role::Bad, wrong), (t!("Right", "正确的写法"), Role::Good, right)]
    {
        writeln!(console, "\n{}", console.palette.paint(role, title))?;
        code.lines().try_for_each(|line| writeln!(console, "{:INDENT$}{line}", ""))?;
    }
    writeln!(console)?;
    console.heading(t!("An input that shows it", "能暴露它的数据"))?;
    let actual = Fact { label: t!("actual", "实际结果"), role: Role::Bad, lines: vec![effect.on(case)] };
    let term = |label, value: Option<String>| Fact { label, role: Role::Plain, lines: Vec::from_iter(value) };
    let problem =
        term(t!("problem", "题目"), case.horse().is_none().then(|| Problem::with(case.format()).id.into()));
    let modulus = term(t!("modulus", "模数"), case.modulus.map(|modulus| modulus.to_string()));
    write_facts(
        console,
        &[problem, modulus, Fact::input(case), Fact::expected(case.exact_answer()), actual],
    )?;
    writeln!(console)?;
    console.heading(t!("The fix", "改法"))?;
    let mut fixes: Vec<(&str, Vec<&str>)> = Vec::new();
    for (language, name) in LANGUAGES {
        let fix = mistake.listed(Some(language)).fix;
        match fixes.iter_mut().find(|(known, _)| *known == fix) {
            Some((_, names)) => names.push(name),
            None => fixes.push((fix, vec![name])),
        }
    }
    match &fixes[..] {
        [(fix, _)] => console.paragraph(INDENT, fix),
        _ => fixes.iter().try_for_each(|(fix, names)| {
            console.paragraph(INDENT, &tr!("{}: {fix}", "{}：{fix}", names.join("/")))
        }),
    }
}

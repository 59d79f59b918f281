//! The catalogue, for `mistakes`.

use std::io::{self, Write};

use serde::Serialize;

use super::INDENT;
use super::diagnosis::{Fact, write_facts};
use super::json::Decimal;
use crate::diagnosis::{Example, Mistake};
use crate::problem::Case;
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
        input: Decimal<Case>,
        expected: Decimal<u64>,
        actual: String,
    }
    let Example { case, effect, wrong, right } = mistake.example();
    let (symptom, fix, actual) = (mistake.symptom(), mistake.fix(None), effect.on(case));
    Json {
        id: mistake,
        title: mistake.title(),
        symptom,
        fix,
        wrong,
        right,
        input: Decimal(case),
        expected: Decimal(case.answer()),
        actual,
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
    console.paragraph(INDENT, mistake.symptom())?;
    for (title, role, code) in
        [(t!("Wrong", "错误的写法"), Role::Bad, wrong), (t!("Right", "正确的写法"), Role::Good, right)]
    {
        writeln!(console, "\n{}", console.palette.paint(role, title))?;
        code.lines().try_for_each(|line| writeln!(console, "{:INDENT$}{line}", ""))?;
    }
    writeln!(console)?;
    console.heading(t!("An input that shows it", "能暴露它的数据"))?;
    let actual = Fact { label: t!("actual", "实际结果"), role: Role::Bad, lines: vec![effect.on(case)] };
    write_facts(console, &[Fact::input(case), Fact::expected(case.answer()), actual])?;
    writeln!(console)?;
    console.heading(t!("The fix", "改法"))?;
    let mut fixes: Vec<(&str, Vec<&str>)> = Vec::new();
    for (language, name) in LANGUAGES {
        let fix = mistake.fix(Some(language));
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

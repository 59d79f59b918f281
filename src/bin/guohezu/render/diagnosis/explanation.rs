//! Mistakes in words.

use std::io::{self, Write};

use crate::diagnosis::{Explanation, Findings, Mistake};
use crate::program::Language;
use crate::render::INDENT;
use crate::terminal::lang::list;
use crate::terminal::{Console, Role};

/// With more explanations than this, each gets its ids alone.
const DESCRIBED: usize = 3;

/// The named mistakes, the counterexample's first, and then what is left over. One mistake takes four lines.
pub fn write_findings(
    console: &mut Console,
    findings: &Findings,
    language: Option<Language>,
    verbose: bool,
) -> io::Result<()> {
    let Some(counterexample) = &findings.counterexample else { return Ok(()) };
    let (mut mistakes, shown) = (findings.mistakes(), findings.shown_on(counterexample.case));
    mistakes.sort_by_key(|mistake| !shown.contains(mistake));
    for &mistake in &mistakes {
        let other_input = findings.example_of(mistake).filter(|_| !shown.contains(&mistake));
        let other_input = other_input.map(|case| tr!(" (on input {case})", "（例如输入 {case}）"));
        console.heading(&(heading(&findings.explanations[0], mistake) + &other_input.unwrap_or_default()))?;
        console.paragraph(INDENT, &advice(&findings.explanations, mistake, language))?;
    }
    let rest = |explanation: &Explanation| {
        Vec::from_iter(explanation.mistakes.iter().copied().filter(|mistake| !mistakes.contains(mistake)))
    };
    let rivals: Vec<Vec<Mistake>> =
        findings.explanations.iter().map(rest).filter(|rest| !rest.is_empty()).collect();
    if !rivals.is_empty() {
        let rivals_named = list(rivals.iter().map(|rival| ids(rival)), 4);
        console.heading(&tr!(
            "Each of these fits equally well: {rivals_named}",
            "这几种解释都说得通：{rivals_named}"
        ))?;
        for &mistake in rivals.iter().flatten().take(if verbose { usize::MAX } else { DESCRIBED }) {
            let words = if verbose { advice(&[], mistake, language) } else { mistake.symptom().into() };
            console.paragraph(INDENT, &format!("[{mistake}] {words}"))?;
        }
    } else if mistakes.is_empty() {
        console.heading(t!("This is no known mistake", "这不是已知的常见错误"))?;
    }
    if let Some(rule) = findings.fails_when.as_ref().filter(|_| verbose || mistakes.is_empty()) {
        console.paragraph(INDENT, &rule.words)?;
    }
    unexplained(findings).map_or(Ok(()), |words| console.paragraph(0, &words))
}

/// The sentence for failures that remain beside the named mistakes.
pub fn unexplained(findings: &Findings) -> Option<String> {
    let case = findings.unexplained.as_ref().filter(|_| !findings.explanations.is_empty())?.case;
    if findings.counterexample.as_ref()?.case == case {
        return Some(tr!("That may not be the only fault.", "错误可能不止这些。"));
    }
    Some(tr!(
        "There may be another fault: the failure on {case} is not accounted for.",
        "可能还有别的错误：输入 {case} 时出错的原因没有完全查明。"
    ))
}

/// Such as "Likely mistake: edge-not-cut".
pub fn heading(explanation: &Explanation, mistake: Mistake) -> String {
    match explanation.is_only_suspected(mistake) {
        true => tr!("The failures are consistent with: {mistake}", "出错的情况符合：{mistake}"),
        false => tr!("Likely mistake: {mistake}", "很可能是这个错误：{mistake}"),
    }
}

/// The symptom, with any detail on which `explanations` agree, and on a line of its own the fix.
pub fn advice(explanations: &[Explanation], mistake: Mistake, language: Option<Language>) -> String {
    let detail = explanations.first().and_then(|first| first.detail(mistake));
    let detail = detail.filter(|_| explanations.iter().all(|other| other.detail(mistake) == detail));
    let (symptom, fix) = (mistake.symptom(), mistake.fix(language));
    match detail {
        Some(detail) => tr!("{symptom} {detail}\nFix: {fix}", "{symptom}{detail}\n改法：{fix}"),
        None => tr!("{symptom}\nFix: {fix}", "{symptom}\n改法：{fix}"),
    }
}

fn ids(mistakes: &[Mistake]) -> String {
    mistakes.iter().map(|mistake| mistake.id()).collect::<Vec<_>>().join(" + ")
}

/// For one result. `no_match` and `tie` say what to do next when there is no explanation, or several.
pub fn write_explanations(
    console: &mut Console,
    explanations: &[Explanation],
    no_match: &str,
    tie: &str,
) -> io::Result<()> {
    writeln!(console)?;
    match explanations {
        [] => {
            console.heading(t!("This is no known mistake", "这不是已知的常见错误"))?;
            console.paragraph(INDENT, no_match)
        }
        [only] => only.mistakes.iter().try_for_each(|&mistake| {
            console.heading(&heading(only, mistake))?;
            console.paragraph(INDENT, &advice(explanations, mistake, None))
        }),
        several => {
            console.heading(&tr!(
                "{} explanations fit equally well",
                "有 {} 种解释都说得通",
                several.len()
            ))?;
            for explanation in several {
                let ids = console.palette.paint(Role::Strong, ids(&explanation.mistakes));
                writeln!(console, "{:INDENT$}{ids}", "")?;
                for &mistake in explanation.mistakes.iter().filter(|_| several.len() <= DESCRIBED) {
                    console
                        .paragraph(2 * INDENT, &advice(std::slice::from_ref(explanation), mistake, None))?;
                }
            }
            console.paragraph(INDENT, tie)
        }
    }
}

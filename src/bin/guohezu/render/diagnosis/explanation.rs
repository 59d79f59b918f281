//! Mistakes in words.

use std::io::{self, Write};

use crate::diagnosis::{Explanation, Mistake};
use crate::program::Language;
use crate::render::INDENT;
use crate::terminal::{Console, Role};

/// With more explanations than this, each gets its titles alone.
const DESCRIBED: usize = 3;

/// The symptom with its `detail`, and the fix.
pub fn advice(mistake: Mistake, detail: Option<&str>, language: Option<Language>) -> [String; 2] {
    let symptom = mistake.symptom();
    let detailed =
        detail.map(|detail| format!("{symptom}{}{detail}", if symptom.is_ascii() { " " } else { "" }));
    [detailed.unwrap_or(symptom.into()), tr!("Fix: {}", "改法：{}", mistake.fix(language))]
}

pub fn titles(mistakes: &[Mistake]) -> String {
    mistakes.iter().map(|mistake| mistake.title()).collect::<Vec<_>>().join(t!("; ", "；"))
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
            console.heading(&match mistake.is_undefined() {
                true => tr!("Possible mistake: {}", "可能的错误：{}", mistake.title()),
                false => tr!("Likely mistake: {}", "很可能是这个错误：{}", mistake.title()),
            })?;
            console.paragraph(INDENT, &advice(mistake, only.detail(mistake), None).join("\n"))
        }),
        several => {
            console.heading(&tr!(
                "{} explanations fit equally well",
                "有 {} 种解释都说得通",
                several.len()
            ))?;
            for explanation in several {
                console.wrapped(
                    Role::Strong,
                    &titles(&explanation.mistakes),
                    INDENT,
                    Some(console.prose_width()),
                )?;
                for &mistake in explanation.mistakes.iter().filter(|_| several.len() <= DESCRIBED) {
                    console.paragraph(
                        2 * INDENT,
                        &advice(mistake, explanation.detail(mistake), None).join("\n"),
                    )?;
                }
            }
            console.paragraph(INDENT, tie)
        }
    }
}

//! Mistakes in words.

use std::io::{self, Write};

use crate::diagnosis::{Explanation, Mistake, Words};
use crate::problem::Bounds;
use crate::render::INDENT;
use crate::terminal::{Console, Role};

/// With more explanations than this, each gets its titles alone.
const DESCRIBED: usize = 3;

/// The symptom with its `detail`, and the fix.
pub fn advice(Words { symptom, fix, .. }: &Words<String>, detail: Option<&str>) -> [String; 2] {
    let detailed =
        detail.map(|detail| format!("{symptom}{}{detail}", if symptom.is_ascii() { " " } else { "" }));
    [detailed.unwrap_or(symptom.into()), tr!("Fix: {fix}", "改法：{fix}")]
}

pub fn titles(mistakes: &[Mistake], bounds: Bounds) -> String {
    Vec::from_iter(mistakes.iter().map(|mistake| mistake.words(bounds, None).title)).join(t!("; ", "；"))
}

fn classic_advice(explanation: &Explanation, mistake: Mistake) -> String {
    advice(&mistake.words(Bounds::CLASSIC, None), explanation.detail(mistake)).join("\n")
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
            console.paragraph(INDENT, &classic_advice(only, mistake))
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
                    &titles(&explanation.mistakes, Bounds::CLASSIC),
                    INDENT,
                    Some(console.prose_width()),
                )?;
                for &mistake in explanation.mistakes.iter().filter(|_| several.len() <= DESCRIBED) {
                    console.paragraph(2 * INDENT, &classic_advice(explanation, mistake))?;
                }
            }
            console.paragraph(INDENT, tie)
        }
    }
}

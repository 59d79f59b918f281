//! One finding, in full or in a line. The terminal and the class's page share its words, which are escaped.

use std::io;

use super::words;
use crate::check::Reveal;
use crate::conclusion::{Basis, Finding};
use crate::program::Source;
use crate::render::listing::Listing;
use crate::render::{INDENT, diagnosis};
use crate::terminal::lang::lines;
use crate::terminal::{Console, Role, escaped};

/// How much of a finding there is room for.
#[derive(Clone, Copy)]
pub struct Extent {
    pub edits: usize,
    pub faults: usize,
    /// Whether a long line that is replaced is shown whole.
    pub shows_old: bool,
}

/// `index` counts from 0.
pub fn heading(findings: &[Finding], index: usize) -> String {
    let (title, number) = (&findings[index].words.title, index + 1);
    let number = if findings.len() > 1 { format!(" {number}") } else { String::new() };
    match findings[index].is_guess {
        true => tr!("Possible mistake{number}: {title}", "可能的错误{number}：{title}"),
        false => tr!("Mistake{number}: {title}", "错误{number}：{title}"),
    }
}

/// Its heading, and the line to change, or else where it showed.
pub fn summary(findings: &[Finding], index: usize) -> String {
    let Finding { lines: changed, seen_at, input, .. } = &findings[index];
    let place = match input {
        _ if !changed.is_empty() => tr!("change {}", "要改{}", lines(changed)),
        _ if !seen_at.is_empty() => tr!("seen at {}", "在{}表现出来", lines(seen_at)),
        Some(input) => tr!("on input {input}", "例如输入 {input}"),
        None => return heading(findings, index),
    };
    tr!("{} ({place})", "{}（{place}）", heading(findings, index))
}

/// What it does, and how to mend it. The edits of a repair give their own reasons instead.
pub fn advice(finding: &Finding, reveal: Reveal) -> [Option<String>; 2] {
    let detail = finding.detail.as_ref().map(|detail| escaped(detail, 200));
    let [symptom, fix] = diagnosis::advice(&finding.words, detail.as_deref())
        .map(|sentence| (finding.basis != Basis::Repair).then_some(sentence));
    [symptom, fix.filter(|_| reveal == Reveal::Fix)]
}

/// The input that shows it, unless a fault that was caught already gives that.
pub fn example(finding: &Finding) -> Option<String> {
    let input = finding.input.filter(|&input| finding.faults.iter().all(|fault| fault.case != input))?;
    Some(match finding.is_hidden {
        true => tr!(
            "Once the other mistakes are mended, this one is at work on input {input}.",
            "别的错误都改好以后，输入 {input} 时这个错误会起作用。"
        ),
        false => tr!("It shows on input {input}.", "输入 {input} 时就能看到这个错误。"),
    })
}

/// All that stands under its heading.
pub fn write(
    console: &mut Console,
    finding: &Finding,
    source: Option<&Source>,
    extent: Extent,
    reveal: Reveal,
) -> io::Result<()> {
    let [symptom, fix] = advice(finding, reveal);
    symptom.iter().try_for_each(|symptom| console.paragraph(INDENT, symptom))?;
    if let Some(listing) = source.map(Listing::new) {
        let faults = &finding.faults[..extent.faults.min(finding.faults.len())];
        for fault in faults {
            console.paragraph(INDENT, &words::fault(fault))?;
            let mut line = fault.line.into_iter().filter(|_| finding.lines.is_empty());
            line.try_for_each(|line| listing.quote(console, line, Role::Plain))?;
        }
        let named = if finding.basis == Basis::Compiler && finding.lines.is_empty() {
            &finding.seen_at
        } else {
            &finding.lines
        };
        for &line in named.iter().filter(|_| finding.edits.is_empty()).take(extent.edits) {
            listing.quote(console, line, Role::Plain)?;
        }
        let mut said: &[String] = &[];
        for edit in finding.edits.iter().take(extent.edits) {
            // Lines in a row that change for one reason share it.
            let mut reasons = edit.reasons.iter().filter(|reason| !said.contains(reason));
            reasons.try_for_each(|reason| console.paragraph(INDENT, &escaped(reason, 200)))?;
            said = if edit.reasons.is_empty() { said } else { &edit.reasons };
            match reveal {
                Reveal::Fix => listing.change(console, edit, extent.shows_old)?,
                _ => listing.quote(console, edit.line, Role::Plain)?,
            }
        }
        if let Some(rest @ [_, ..]) = finding.lines.get(extent.edits..) {
            console.paragraph(
                INDENT,
                &tr!("Also {}, which --verbose shows.", "还有{}，加上 --verbose 可以看到。", lines(rest)),
            )?;
        }
    }
    fix.iter().try_for_each(|fix| console.paragraph(INDENT, fix))
}

//! The report as text.

use anyhow::Result;

use super::words;
use crate::check::Report;
use crate::render::diagnosis::{Fact, write_board, write_explanations, write_facts};
use crate::terminal::{Console, escaped};

pub fn write(console: &mut Console, report: &Report) -> Result<()> {
    if let (Some(findings), Some(run)) = (&report.findings, report.counterexample()) {
        write_facts(
            console,
            &[
                Fact::input(run.case),
                Fact::expected(run.expected),
                Fact::actual(vec![escaped(&run.output, 60)]),
            ],
        )?;
        write_board(console, run.case)?;
        write_explanations(console, &findings.explanations, "", "")?;
    }
    for fault in &report.faults {
        console.paragraph(0, &words::fault(fault))?;
    }
    Ok(console.verdict(report.passed(), &words::verdict(report))?)
}

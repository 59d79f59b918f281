//! A map as a JSON matrix of 0 and 1. It is read piece by piece, since it is often one long line.

use anyhow::Result;

use super::Lines;
use super::map_rows::{Rows, ensure_fits, unknown_character};

/// What may come next.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Matrix,
    Row,
    Cell,
    AfterCell,
    /// The zeros of `1.0`, as NumPy writes it.
    Zeros,
    AfterRow,
    Nothing,
}

impl Next {
    fn description(self) -> &'static str {
        match self {
            Self::Matrix | Self::Row => t!("[ to start a row", "一行开头的 ["),
            Self::Cell => t!("0 (free) or 1 (closed)", "0（可走）或 1（障碍）"),
            Self::AfterCell | Self::Zeros | Self::AfterRow => t!("a comma or ]", "逗号或 ]"),
            Self::Nothing => t!("nothing after the matrix", "矩阵的结尾"),
        }
    }
}

/// Whether a matrix starts on this line.
pub(super) fn starts(line: &str) -> bool {
    line.trim_start().starts_with('[') || label_length(line) > 0
}

/// The characters of what names the matrix, as `Input: obstacleGrid =` does on LeetCode.
fn label_length(line: &str) -> usize {
    let label = line.split('[').next().unwrap_or_default().trim_end();
    let is_label = label.trim_start().starts_with(char::is_alphabetic) && label.ends_with(['=', ':']);
    if is_label { label.chars().count() } else { 0 }
}

/// Reads from the current line on.
pub(super) fn read(lines: &mut Lines, rows: &mut Rows) -> Result<()> {
    let (mut next, mut row) = (Next::Matrix, Vec::new());
    let (mut line, mut column) = (0, 0);
    loop {
        if line != lines.number() {
            (line, column) = (lines.number(), 0);
            // A line end parts two numbers, as a space does.
            next = if next == Next::Zeros { Next::AfterCell } else { next };
        }
        let text = lines.text();
        let label = if next == Next::Matrix { label_length(&text) } else { 0 };
        column += label;
        for character in text.chars().skip(label) {
            column += 1;
            next = match (next, character) {
                (Next::Cell, '0' | '1') => {
                    row.push(character == '1');
                    Next::AfterCell
                }
                (Next::AfterCell, '.') | (Next::Zeros, '0') => Next::Zeros,
                (Next::AfterCell | Next::Zeros, ',') | (Next::Row, '[') => Next::Cell,
                (Next::AfterCell | Next::Zeros | Next::Cell, ']') => {
                    rows.push(&row).map_err(|problem| lines.error(problem))?;
                    row.clear();
                    Next::AfterRow
                }
                (Next::Matrix, '[') | (Next::AfterRow, ',') => Next::Row,
                (Next::AfterRow | Next::Row, ']') => Next::Nothing,
                (Next::Zeros, ' ' | '\t') => Next::AfterCell,
                (_, ' ' | '\t' | '"') | (Next::Nothing, ';') => next,
                _ => return Err(lines.error(unknown_character(character, column, next.description()))),
            };
        }
        // An unfinished row takes a byte a cell, as much as eight finished ones.
        ensure_fits(8, row.len() as u64).map_err(|problem| lines.error(problem))?;
        if !lines.advance_piece(&mut || Ok(()))? {
            break;
        }
    }
    if next == Next::Nothing {
        return Ok(());
    }
    Err(lines.error(tr!(
        "the matrix ends early; expected {}",
        "矩阵不完整；接下来应是 {}",
        next.description()
    )))
}

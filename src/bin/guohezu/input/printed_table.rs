//! The DP table that a solution printed.

use anyhow::Result;

use super::fields::words;
use super::{Lines, number};
use crate::terminal::quoted;

/// `rows` rows of `columns` cells. A number comes back in its usual spelling, a marker as it is.
pub fn read_printed_table(mut lines: Lines, rows: usize, columns: usize) -> Result<Vec<Vec<String>>> {
    let shape = tr!(
        "Print the table as N+1 = {rows} rows of M+1 = {columns} numbers, from f(0,0), with spaces between them.",
        "请从 f(0,0) 开始输出 N+1 = {rows} 行、每行 M+1 = {columns} 个数，数之间用空格分开。"
    );
    let mut table: Vec<Vec<String>> = Vec::new();
    while lines.advance()? {
        let text = lines.text();
        let found = words(&text).count();
        let numbers = words(&text).filter(|word| number::Whole::parse(word).is_ok()).count();
        let is_marker = |word: &str| word.chars().count() == 1;
        let is_title = table.is_empty() && numbers == 0 && !(found == columns && words(&text).all(is_marker));
        let is_answer = table.len() == rows && numbers <= 1;
        if found == 0 || is_title || is_answer {
            continue;
        }
        if table.len() == rows {
            return Err(lines.error(tr!("one row too many\n{shape}", "多了一行\n{shape}")));
        }
        if found != columns {
            let hint = match found == rows {
                true => t!(" Are rows and columns swapped?", "行和列是不是写反了？"),
                false => "",
            };
            return Err(lines.error(tr!(
                "expected {columns} numbers, but found {found}\n{shape}{hint}",
                "需要 {columns} 个数，实际有 {found} 个\n{shape}{hint}"
            )));
        }
        let row = words(&text).map(|word| match number::integer(word) {
            Ok(digits) if digits.len() <= 40 => Ok(digits),
            Err(_) if word.chars().count() <= 8 && !word.contains(char::is_numeric) => Ok(word.to_owned()),
            _ => Err(lines.error(tr!(
                "{} is neither a count nor a marker",
                "{} 既不是路径数也不是标记",
                quoted(word)
            ))),
        });
        table.push(row.collect::<Result<_>>()?);
    }
    if table.len() < rows {
        let found = table.len();
        return Err(lines.file_error(tr!(
            "expected {rows} rows, but found {found}\n{shape}",
            "需要 {rows} 行，实际有 {found} 行\n{shape}"
        )));
    }
    Ok(table)
}

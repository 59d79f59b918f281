//! A header that names the columns `n m x y`, and the rows under it.

use super::csv_row::Csv;
use super::fields::{
    self, Numbers, is_hashed_word, is_padding, starts_with_error_value, without_comment, words,
};
use super::notation::Notation;
use super::order::NAMES;
use super::totals::{self, Totals};
use super::{Complaint, normalised, number};
use crate::terminal::quoted;

const SEPARATORS: [u8; 4] = *b",;\t ";

/// N, M, X and Y, and how they were written.
pub type Row = ([u64; 4], Notation);

pub struct Header {
    /// Absent if the four names stand alone, set apart as numbers may be: `(x, y) (n, m)`.
    csv: Option<Csv>,
    columns: usize,
    /// The columns of N, M, X and Y.
    pub positions: [usize; 4],
    totals: Totals,
    /// Whether the rows so far begin with `#`, as ids may.
    ids_are_hashed: Option<bool>,
}

impl Header {
    /// The header that `line` is, if it has a column for each of the four names.
    pub fn recognise(line: &str) -> Result<Option<Self>, Complaint> {
        // `#` may head a column of row numbers.
        let line = if ["#,", "#;", "#\t"].iter().any(|start| line.starts_with(start)) {
            line
        } else {
            without_comment(line)
        };
        if !NAMES.iter().all(|name| words(line).any(|word| word.eq_ignore_ascii_case(name))) {
            return Ok(None);
        }
        for separator in SEPARATORS {
            let mut csv = Csv::new(separator);
            let names = csv.split(line.as_bytes())?;
            if let Some(positions) = positions(&names)? {
                return Ok(Some(Self { csv: Some(csv), columns: names.len(), ..Self::of_order(positions) }));
            }
        }
        Ok(None)
    }

    /// A header that only gives the order of four numbers.
    pub fn of_order(positions: [usize; 4]) -> Self {
        Self { csv: None, columns: 4, positions, totals: Totals::default(), ids_are_hashed: None }
    }

    /// `None` for a comment, or a row with nothing in it.
    pub fn read_row(&mut self, line: &[u8]) -> Result<Option<Row>, Complaint> {
        let text = normalised(line);
        if self.csv.is_none() {
            let numbers = Numbers::read(fields::content(&text), number::coordinate)?;
            if numbers.found == 0 {
                return Ok(None);
            }
            self.ensure_columns(numbers.found, numbers.found == 4)?;
            return Ok(Some((self.positions.map(|position| numbers.values[position]), numbers.notation)));
        }
        let is_blank = words(without_comment(&text)).next().is_none();
        let row = match self.split(line, &text) {
            Ok(row) if !is_blank || self.is_hashed_row(&row) => row,
            Err(problem) if !is_blank => return Err(problem),
            _ => return Ok(None),
        };
        let cells =
            self.positions.map(|position| match without_comment(&row[position]).trim_matches(is_padding) {
                "" => row[position].as_str(),
                cell => cell,
            });
        let mut case = [0; 4];
        for ((value, cell), name) in case.iter_mut().zip(cells).zip(NAMES) {
            *value = match cell {
                "" => Err(tr!("the field is empty", "这一格是空的")),
                cell => fields::single(cell, number::coordinate),
            }
            .map_err(|problem| tr!("column {name}: {problem}", "{name} 列：{problem}"))?;
        }
        self.ensure_id_is_clear(&row[0], is_blank)?;
        let labels = (0..row.len()).filter(|column| !self.positions.contains(column));
        self.totals.admit(case, labels.map(|column| row[column].as_str()))?;
        Ok(Some((case, Notation::of(cells.into_iter())?)))
    }

    /// The fields of a row, without the comment after them. They reach the last of our columns.
    fn split(&mut self, line: &[u8], text: &str) -> Result<Vec<String>, Complaint> {
        let csv = self.csv.as_mut().expect("only a table is split");
        let by_spaces = csv.separator == b' ';
        // A Chinese comma inside a remark is no separator, unless the row has too few without it.
        let mut row = if by_spaces { Vec::new() } else { csv.split(line)? };
        if row.len() < self.columns {
            row = csv.split(text.as_bytes())?;
        }
        if let Some(comment) = row.iter().skip(self.columns - 1).position(|field| field.contains('#')) {
            let last = self.columns - 1 + comment;
            let kept = without_comment(&row[last]).trim_matches(is_padding).to_owned();
            row.truncate(last);
            row.extend((!kept.is_empty() || !by_spaces).then_some(kept));
        }
        // With spaces as separators, an empty field would shift the others unseen.
        let needed =
            if by_spaces { self.columns } else { self.positions.iter().max().map_or(0, |last| last + 1) };
        self.ensure_columns(
            row.len(),
            row.len() >= needed && row.iter().skip(self.columns).all(String::is_empty),
        )?;
        Ok(row)
    }

    /// Whether a line that begins with `#` has the shape of a row. `#6,6,3,3` is a case commented out.
    fn is_hashed_row(&self, row: &[String]) -> bool {
        let first = row[0].as_str();
        let is_cell = |cell: &str| number::is_number(cell) || is_hashed_word(cell);
        let is_id = !self.positions.contains(&0) && first.starts_with('#') && first.len() > 1;
        (is_id || is_hashed_word(first))
            && !first[1..].starts_with(char::is_whitespace)
            && !totals::is_label(first)
            && self.positions.iter().all(|&position| is_cell(&row[position]))
    }

    /// `#A1` is an id among ids like it. Among others, it may as well be a row commented out.
    fn ensure_id_is_clear(&mut self, first: &str, is_hashed: bool) -> Result<(), Complaint> {
        if starts_with_error_value(first) || *self.ids_are_hashed.get_or_insert(is_hashed) == is_hashed {
            return Ok(());
        }
        Err(tr!(
            "this row begins with {}, but only some rows begin with #, which may mark an id or a comment\nTo leave a row out, put a space after its #. To keep it, remove the #.",
            "这一行以 {} 开头，但只有部分行以 # 开头，分不清 # 是编号还是注释\n不要的行请在 # 后面加一个空格；要保留的行请去掉 #。",
            quoted(first)
        ))
    }

    fn ensure_columns(&self, found: usize, agrees: bool) -> Result<(), Complaint> {
        if agrees {
            return Ok(());
        }
        Err(tr!(
            "the header has {} columns, but this row has {found}\nSeparate the fields as the header does. If that line is no header, start it with #.",
            "表头有 {} 列，这一行却有 {found} 列\n请使用与表头相同的分隔符。如果那一行不是表头，请在它前面加 #。",
            self.columns
        ))
    }
}

/// Whether `line` could be a header of four names other than ours.
pub fn has_four_names(line: &str) -> bool {
    let filled = |separator: char| line.split(separator).filter(|name| words(name).next().is_some()).count();
    let named = words(line).all(|word| !word.starts_with(char::is_numeric) || !word.is_ascii());
    named
        && (words(line).count() == 4 || [',', ';', '\t'].into_iter().any(|separator| filled(separator) == 4))
}

fn positions(names: &[String]) -> Result<Option<[usize; 4]>, Complaint> {
    let columns_of = |name: &str| -> Vec<usize> {
        (0..names.len()).filter(|&column| names[column].eq_ignore_ascii_case(name)).collect()
    };
    let columns = NAMES.map(columns_of);
    if columns.iter().any(Vec::is_empty) {
        return Ok(None);
    }
    match NAMES.iter().zip(&columns).find(|(_, columns)| columns.len() > 1) {
        Some((name, _)) => Err(tr!("the header names column {name} twice", "表头里有两个 {name} 列")),
        None => Ok(Some(columns.map(|columns| columns[0]))),
    }
}

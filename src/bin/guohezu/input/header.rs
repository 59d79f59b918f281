//! A header that names the columns `n m x y`, and the rows under it.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::fields::{self, Numbers, is_padding, without_comment, words};
use super::{Problem, normalised, number};

const NAMES: [&str; 4] = ["n", "m", "x", "y"];
const TOTAL_LABELS: [&str; 6] = ["total", "totals", "sum", "合计", "总计", "汇总"];
const SEPARATORS: [u8; 4] = *b",;\t ";
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 1 << 14;

pub struct Header {
    /// Absent if the four names stand alone, set apart as numbers may be: `(x, y) (n, m)`.
    csv: Option<Csv>,
    columns: usize,
    /// The columns of N, M, X and Y.
    positions: [usize; 4],
    /// The sums of N, M, X and Y so far, by which a row of totals is known.
    sums: [u64; 4],
}

impl Header {
    /// The header that `line` is, if it names all four columns.
    pub fn recognise(line: &str) -> Result<Option<Self>, Problem> {
        // `#` may head a column of row numbers.
        let line =
            if line.starts_with("#,") || line.starts_with("#;") { line } else { without_comment(line) };
        if !NAMES.iter().all(|name| words(line).any(|word| word.eq_ignore_ascii_case(name))) {
            return Ok(None);
        }
        for separator in SEPARATORS {
            let mut csv = Csv::new(separator);
            let names = csv.split(line.as_bytes())?;
            if let Some(positions) = positions(&names)? {
                return Ok(Some(Self { csv: Some(csv), columns: names.len(), positions, sums: [0; 4] }));
            }
        }
        let names: Vec<String> = words(line).take(5).map(Into::into).collect();
        let positions = if names.len() == 4 { positions(&names)? } else { None };
        Ok(positions.map(|positions| Self { csv: None, columns: 4, positions, sums: [0; 4] }))
    }

    /// N, M, X and Y, or `None` for a row with nothing in it.
    pub fn read_row(&mut self, line: &[u8]) -> Result<Option<[u64; 4]>, Problem> {
        let text = normalised(line);
        let numbered_row = self.positions.iter().all(|&position| position > 0)
            && text
                .strip_prefix('#')
                .is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()));
        if !numbered_row && words(without_comment(&text)).next().is_none() {
            return Ok(None);
        }
        let Some(csv) = &mut self.csv else {
            let numbers = Numbers::read(without_comment(&text), number::coordinate)?;
            self.ensure_columns(numbers.found, numbers.found == 4)?;
            return Ok(Some(self.positions.map(|position| numbers.values[position])));
        };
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
        let mut case = [0; 4];
        for ((value, position), name) in case.iter_mut().zip(self.positions).zip(NAMES) {
            *value = match without_comment(&row[position]).trim_matches(is_padding) {
                "" => Err(tr!("the field is empty", "这一格是空的")),
                field => fields::single(field, number::coordinate),
            }
            .map_err(|problem| tr!("column {name}: {problem}", "{name} 列：{problem}"))?;
        }
        if case == self.sums && row.iter().any(|field| TOTAL_LABELS.contains(&field.to_lowercase().as_str()))
        {
            return Err(tr!(
                "this row holds the totals of the rows above, so it is no case\nDelete it, or start it with #.",
                "这一行是上面各行的合计，不是一组数据\n请删掉它，或在行首加 #。"
            ));
        }
        self.sums = std::array::from_fn(|column| self.sums[column].wrapping_add(case[column]));
        Ok(Some(case))
    }

    fn ensure_columns(&self, found: usize, agrees: bool) -> Result<(), Problem> {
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

fn positions(names: &[String]) -> Result<Option<[usize; 4]>, Problem> {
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

struct Csv {
    separator: u8,
    reader: Box<csv_core::Reader>,
}

impl Csv {
    fn new(separator: u8) -> Self {
        Self { separator, reader: Box::new(ReaderBuilder::new().delimiter(separator).build()) }
    }

    /// The fields of one line, normalised and trimmed.
    fn split(&mut self, line: &[u8]) -> Result<Vec<String>, Problem> {
        let by_spaces = self.separator == b' ';
        let mut line: Vec<u8> =
            line.iter().map(|&byte| if by_spaces && byte == b'\t' { b' ' } else { byte }).collect();
        line.push(b'\n');
        let (mut rest, mut field, mut row) = (&line[..], vec![0; line.len()], Vec::new());
        self.reader.reset();
        while row.len() <= MAX_COLUMNS {
            let (result, read, written) = self.reader.read_field(rest, &mut field);
            let ReadFieldResult::Field { record_end } = result else {
                return Err(tr!(
                    "a quote is not closed; a row must stay on one line",
                    "引号没有闭合；每条记录只能占一行"
                ));
            };
            rest = &rest[read..];
            let text = normalised(&field[..written]);
            let text = text.trim_matches(is_padding);
            if !(by_spaces && text.is_empty()) {
                row.push(text.to_owned());
            }
            if record_end {
                return Ok(row);
            }
        }
        Err(tr!("more than the limit of {MAX_COLUMNS} columns", "超过了 {MAX_COLUMNS} 列的上限"))
    }
}

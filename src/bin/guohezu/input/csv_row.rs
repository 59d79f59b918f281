//! One line of CSV to its fields.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::fields::is_padding;
use super::{Complaint, normalised};

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 1 << 14;

pub struct Csv {
    pub separator: u8,
    reader: Box<csv_core::Reader>,
}

impl Csv {
    pub fn new(separator: u8) -> Self {
        Self { separator, reader: Box::new(ReaderBuilder::new().delimiter(separator).build()) }
    }

    /// The fields of one line, normalised and trimmed.
    pub fn split(&mut self, line: &[u8]) -> Result<Vec<String>, Complaint> {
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

//! One line to its numbers: what separates them, and what only seems to.

use super::notation::Notation;
use super::{Complaint, Lines, number};
use crate::terminal::quoted;

/// What a spreadsheet puts in a cell whose formula failed.
const ERROR_VALUES: [&str; 10] =
    ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"];

pub fn without_comment(text: &str) -> &str {
    let comment = text.match_indices('#').find(|&(offset, _)| !starts_with_error_value(&text[offset..]));
    comment.map_or(text, |(offset, _)| &text[..offset])
}

/// `#N/A, 6` starts with a cell, but `#N/A means none` is a comment.
pub fn starts_with_error_value(text: &str) -> bool {
    let rest = ERROR_VALUES.iter().find_map(|value| text.strip_prefix(value));
    rest.is_some_and(|rest| !rest.trim_start_matches(' ').starts_with(char::is_alphabetic))
}

/// Whether `word` has a `#` joined to something other than a number, as an id or a failed formula has.
pub fn is_hashed_word(word: &str) -> bool {
    word.strip_prefix('#').is_some_and(|rest| !rest.is_empty() && !number::is_number(rest))
}

/// A line of cases without its comment. In `#NV;6;3;3` the `#` starts a field, and so no comment.
pub fn content(text: &str) -> &str {
    let mut all = words(text);
    let is_row = all.next().is_some_and(|first| is_hashed_word(first) && !first.contains(char::is_lowercase))
        && all.clone().take(4).count() == 3
        && all.all(|word| number::is_number(word) || is_hashed_word(word));
    if is_row { text } else { without_comment(text) }
}

/// Spaces, brackets and quotes: any number of them may stand between two fields.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace() || "()[]{}\"'".contains(character)
}

/// Commas and semicolons: two with nothing between them enclose an empty field.
fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character| is_padding(character) || is_delimiter(character)).filter(|word| !word.is_empty())
}

/// The numbers of one line, read by `parse`.
pub struct Numbers {
    /// A line is read no further than its fourth number, since none needs more.
    pub values: Vec<u64>,
    pub found: usize,
    pub notation: Notation,
}

impl Numbers {
    pub fn read(text: &str, parse: fn(&str) -> Result<u64, Complaint>) -> Result<Self, Complaint> {
        let inner = text.trim_matches(|character| is_padding(character) || is_delimiter(character));
        if !inner.is_empty() && inner.split(is_delimiter).any(|field| field.chars().all(is_padding)) {
            return Err(tr!(
                "an empty field between two numbers; is a number missing?",
                "两个数之间有一个空字段，是不是漏了一个数？"
            ));
        }
        reject_thousands(inner)?;
        let values = words(inner).take(5).map(parse).collect::<Result<Vec<_>, _>>()?;
        let notation = Notation::of(words(inner).take(5))?;
        Ok(Self { values: values.into_iter().take(4).collect(), found: words(inner).count(), notation })
    }

    /// All the numbers, unless some were left unread.
    pub fn all(&self) -> Option<&[u64]> {
        (self.found == self.values.len()).then_some(&self.values)
    }
}

/// `100,100 50,50` is two pairs, but `1,000` and `1,500 20 3` hold a thousands separator.
fn reject_thousands(text: &str) -> Result<(), Complaint> {
    let runs = (text.split(|character| is_padding(character) || character == ';'))
        .map(|run| run.trim_matches(','))
        .filter(|run| !run.is_empty());
    let commas = |run: &str| run.matches(',').count();
    let first_commas = runs.clone().next().map(commas);
    let uneven = runs.clone().any(|run| Some(commas(run)) != first_commas);
    // `1,000,20,3` is one run, and only its first two parts give it away.
    let zero_padded = |run: &str| {
        let parts = run.split(',');
        !run.starts_with('0')
            && (parts.clone().zip(parts.skip(1)))
                .any(|(before, after)| is_leading_group(before) && is_group(after) && after.starts_with('0'))
    };
    match runs.clone().find(|run| zero_padded(run) || (uneven && could_be_thousands(run))) {
        Some(run) => Err(thousands(run)),
        None => Ok(()),
    }
}

/// A field that holds one number, read by `parse`.
pub fn single<T>(field: &str, parse: impl Fn(&str) -> Result<T, Complaint>) -> Result<T, Complaint> {
    if could_be_thousands(field) { Err(thousands(field)) } else { parse(field) }
}

pub fn could_be_thousands(text: &str) -> bool {
    text.split_once(',').is_some_and(|(first, rest)| is_leading_group(first) && rest.split(',').all(is_group))
}

pub fn is_leading_group(text: &str) -> bool {
    (1..=3).contains(&text.len()) && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_group(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn thousands(text: &str) -> Complaint {
    tr!(
        "{} seems to hold a thousands separator\nWrite one number as 1000 or 1_000, and put spaces between numbers.",
        "{} 里的逗号像是千位分隔符\n一个数请写成 1000 或 1_000，数与数之间请用空格分开。",
        quoted(text)
    )
}

/// The first `most` words of a file, whatever lines they are on.
pub fn read_words(lines: &mut Lines, most: usize) -> anyhow::Result<Vec<String>> {
    let mut found = Vec::new();
    while found.len() < most && lines.advance()? {
        let text = lines.text();
        found.extend(words(without_comment(&text)).take(most - found.len()).map(String::from));
    }
    Ok(found)
}

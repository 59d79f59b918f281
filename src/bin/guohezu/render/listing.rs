//! Lines of a source, and changes to them, beside their numbers.

use std::io::{self, Write};

use similar::{ChangeTag, TextDiff};
use unicode_width::UnicodeWidthStr;

use super::INDENT;
use crate::program::{Language, Source, Token, located_tokens};
use crate::repair::LineEdit;
use crate::terminal::{Console, Role, escaped};

pub struct Listing<'a> {
    source: &'a Source,
    digits: usize,
}

impl<'a> Listing<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, digits: source.text.lines().count().to_string().len() }
    }

    fn room(&self, console: &Console) -> usize {
        console.prose_width().saturating_sub(INDENT + self.digits + " - ".len())
    }

    fn row(
        &self,
        console: &mut Console,
        number: Option<usize>,
        sign: char,
        role: Role,
        text: &str,
    ) -> io::Result<()> {
        let (number, palette) =
            (number.map(|number| number.to_string()).unwrap_or_default(), console.palette);
        let number = palette.paint(Role::Faint, format!("{number:>0$}", self.digits));
        writeln!(console, "{:INDENT$}{number} {}", "", palette.paint(role, format!("{sign} {text}")))
    }

    /// A line to be read, which is cut if it is long.
    pub fn quote(&self, console: &mut Console, number: usize, role: Role) -> io::Result<()> {
        let text =
            cut(&self.source.line(number).trim_matches([' ', '\t']).replace('\t', " "), self.room(console));
        self.row(console, Some(number), '|', role, &text)
    }

    /// The old lines and the new, without their common indentation. Nothing is cut: a long line is folded.
    pub fn change(&self, console: &mut Console, edit: &LineEdit, shows_old: bool) -> io::Result<()> {
        let [old, new]: [Vec<String>; 2] = [&edit.before, &edit.after].map(|text| {
            text.lines()
                .map(|line| line.trim_end().replace('\t', "    "))
                .filter(|line| !line.is_empty())
                .collect()
        });
        let indent = old
            .iter()
            .chain(&new)
            .map(|line| line.len() - line.trim_start_matches(' ').len())
            .min()
            .unwrap_or(0);
        let [old, new]: [Vec<&str>; 2] =
            [&old, &new].map(|lines| lines.iter().map(|line| &line[indent..]).collect());
        let (mut number, room) = (Some(edit.line), self.room(console));
        for change in TextDiff::from_slices(&old, &new).iter_all_changes() {
            let (mut sign, role) = match change.tag() {
                ChangeTag::Insert => ('+', Role::Good),
                ChangeTag::Delete => ('-', Role::Bad),
                ChangeTag::Equal => ('|', Role::Plain),
            };
            let rows = match change.tag() {
                ChangeTag::Insert => folded(change.value(), self.source.language, room),
                ChangeTag::Delete if shows_old => folded(change.value(), self.source.language, room),
                _ => vec![cut(change.value(), room)],
            };
            for text in rows {
                // An added line has no number of its own, unless it fills an empty one.
                let own = number.take_if(|_| change.tag() != ChangeTag::Insert || old.is_empty());
                self.row(console, own, std::mem::replace(&mut sign, ' '), role, &text)?;
            }
        }
        Ok(())
    }
}

/// `text`, escaped, and cut to `columns`.
pub fn cut(text: &str, columns: usize) -> String {
    let mut shorter = (0..=columns).rev().map(|characters| escaped(text, characters));
    shorter.find(|shown| shown.width() <= columns).unwrap_or_default()
}

/// `line`, escaped, in rows that mean the same if they are typed as they stand. A long one loses its comment.
fn folded(line: &str, language: Language, room: usize) -> Vec<String> {
    let safe = |text: &str| escaped(text, usize::MAX);
    let tokens = located_tokens(line, language);
    let Some((last, token)) = tokens.last().filter(|_| safe(line).width() > room) else {
        return vec![safe(line)];
    };
    let comment = line[*last..].find(if language == Language::Python { "#" } else { "//" });
    let end = comment.filter(|_| !matches!(token, Token::Text(_))).map_or(line.len(), |start| last + start);
    let joint = if language == Language::Python || line.trim_start().starts_with('#') { " \\" } else { "" };
    let may_break = |&at: &usize| {
        line[..at].ends_with([' ', ',', ';', '('])
            || ["&&", "||"].iter().any(|link| line[..at].ends_with(link))
    };
    let (mut rows, mut start, mut fitting) = (Vec::new(), 0, 0);
    for at in tokens.iter().skip(1).map(|(at, _)| *at).filter(may_break).chain([end]) {
        if fitting > start && safe(&line[start..at]).width() + joint.len() > room {
            rows.push(safe(line[start..fitting].trim_end()) + joint);
            start = fitting;
        }
        fitting = at;
    }
    rows.push(safe(line[start..end].trim_end()));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_folded_between_tokens_and_never_within_a_string() {
        let rows = folded("if(a>=0&&b>=0)puts(\"a, b\"); // 注释", Language::C, 14);
        assert_eq!(rows, ["if(a>=0&&", "b>=0)puts(", "\"a, b\");"]);
        assert_eq!(folded("f = a + b + c", Language::Python, 10), ["f = a + \\", "b + c"]);
    }
}

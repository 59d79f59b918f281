//! The words and strings of a source in any of the five languages, without its comments.

use super::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A string's value. Neighbouring strings are joined, as C joins them.
    Text(String),
    Symbol(char),
}

pub fn tokens(text: &str, language: Language) -> Vec<Token<'_>> {
    located_tokens(text, language).into_iter().map(|(_, token)| token).collect()
}

/// Each with the line on which it starts, counting from 1.
pub(super) fn lined_tokens(text: &str, language: Language) -> Vec<(usize, Token<'_>)> {
    let (mut line, mut counted) = (1, 0);
    let with_line = |(offset, token)| {
        (line, counted) = (line + text[counted..offset].matches('\n').count(), offset);
        (line, token)
    };
    located_tokens(text, language).into_iter().map(with_line).collect()
}

/// The line of the first place from which the tokens are as wanted.
pub(super) fn line_where(
    text: &str,
    language: Language,
    is_wanted: impl Fn(&[Token]) -> bool,
) -> Option<usize> {
    let (lines, tokens): (Vec<_>, Vec<_>) = lined_tokens(text, language).into_iter().unzip();
    (0..tokens.len()).find(|&start| is_wanted(&tokens[start..])).map(|start| lines[start])
}

/// Each with the offset at which it starts.
pub fn located_tokens(whole: &str, language: Language) -> Vec<(usize, Token<'_>)> {
    let (comments, quotes): (&[(&str, &str)], &[&str]) = match language {
        Language::Python => (&[("#", "\n")], &["\"\"\"", "'''", "\"", "'"]),
        Language::Pascal => (&[("//", "\n"), ("{", "}"), ("(*", "*)")], &["'"]),
        Language::Java => (&[("//", "\n"), ("/*", "*/")], &["\"\"\"", "\"", "'"]),
        Language::Cpp | Language::C => (&[("//", "\n"), ("/*", "*/")], &["\"", "'"]),
    };
    let is_in_word = |next: char| next.is_alphanumeric() || next == '_';
    let (mut text, mut tokens) = (whole, Vec::new());
    while let Some(first) = text.chars().next() {
        let offset = whole.len() - text.len();
        if let Some((open, close)) = comments.iter().find(|(open, _)| text.starts_with(open)) {
            text = text[open.len()..].split_once(close).map_or("", |(_, rest)| rest);
        } else if let Some(quote) = quotes.iter().find(|quote| text.starts_with(**quote)) {
            let value;
            (value, text) = string(&text[quote.len()..], quote, language != Language::Pascal);
            match tokens.last_mut() {
                Some((_, Token::Text(before))) => *before += &value,
                _ => tokens.push((offset, Token::Text(value))),
            }
        } else if is_in_word(first) {
            let word;
            (word, text) = text.split_at(text.find(|next| !is_in_word(next)).unwrap_or(text.len()));
            tokens.push((offset, Token::Word(word)));
        } else {
            tokens.extend((!first.is_ascii_whitespace()).then_some((offset, Token::Symbol(first))));
            text = &text[first.len_utf8()..];
        }
    }
    tokens
}

/// The string at the start of `text`, and what follows its closing quote.
fn string<'a>(text: &'a str, quote: &str, has_escapes: bool) -> (String, &'a str) {
    let (mut value, mut characters) = (String::new(), text.chars());
    loop {
        if let Some(rest) = characters.as_str().strip_prefix(quote) {
            return (value, rest);
        }
        match characters.next() {
            Some('\\') if has_escapes => value.extend(characters.next()),
            Some(next) if next != '\n' || quote.len() > 1 => value.push(next),
            _ => return (value, characters.as_str()),
        }
    }
}

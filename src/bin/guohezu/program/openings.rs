//! The places at which a source names a file to open, in any of the five languages.

use super::Language;
use super::tokens::{Token, lined_tokens};

/// Words that open a file, in lower case, each with whether it writes, if the word alone says so.
const OPENERS: [(&str, Option<bool>); 18] = [
    ("freopen", None),
    ("fopen", None),
    ("open", None),
    ("fstream", None),
    ("file", None),
    ("paths", None),
    ("assign", None),
    ("assignfile", None),
    ("ifstream", Some(false)),
    ("filereader", Some(false)),
    ("fileinputstream", Some(false)),
    ("input", Some(false)),
    ("ofstream", Some(true)),
    ("filewriter", Some(true)),
    ("fileoutputstream", Some(true)),
    ("printwriter", Some(true)),
    ("printstream", Some(true)),
    ("output", Some(true)),
];

pub struct Opening {
    pub line: usize,
    /// Not yet escaped.
    pub name: String,
    /// By the most of its ending, its mode and its stream.
    pub is_output: bool,
    /// Whether its mode, or the stream that it replaces, says the opposite.
    pub is_reversed: bool,
}

pub fn openings(code: &str, language: Language) -> Vec<Opening> {
    let (lines, tokens): (Vec<_>, Vec<_>) = lined_tokens(code, language).into_iter().unzip();
    if !tokens.iter().any(opens) {
        return Vec::new();
    }
    (0..tokens.len()).filter_map(|index| opening(&tokens, index, lines[index], language)).collect()
}

fn opener(token: &Token) -> Option<&'static (&'static str, Option<bool>)> {
    OPENERS.iter().find(|(name, _)| matches!(token, Token::Word(word) if word.eq_ignore_ascii_case(name)))
}

fn opens(token: &Token) -> bool {
    opener(token).is_some_and(|(name, _)| !["input", "output"].contains(name))
}

fn opening(tokens: &[Token], index: usize, line: usize, language: Language) -> Option<Opening> {
    use Token::{Symbol, Text, Word};
    let Text(text) = &tokens[index] else { return None };
    let (before, after) = (&tokens[index.saturating_sub(4)..index], &tokens[index + 1..]);
    // An opener counts only while its call is open.
    let before = before.rsplit(|token| matches!(token, Symbol(')' | ';'))).next().unwrap_or_default();
    let is_in_python =
        |function| language == Language::Python && before.ends_with(&[Word(function), Symbol('(')]);
    let by_stream = match after {
        _ if is_in_python("input") => return None,
        [Symbol(','), Text(_), Symbol(','), Word("stderr"), ..] => return None,
        [Symbol(','), Text(_), Symbol(','), Word(stream @ ("stdin" | "stdout")), ..] => {
            Some(*stream == "stdout")
        }
        _ => None,
    };
    let by_mode = match after {
        // Java's second argument is an encoding, and "r+" can do both.
        [Symbol(','), Text(mode), ..] if mode.len() <= 3 && !mode.starts_with("r+") => {
            Some(mode.starts_with(['w', 'a', 'x']))
        }
        [Symbol(')'), ..] if is_in_python("open") => Some(false),
        _ => None,
    };
    let name = match text.starts_with('.') && !text.contains(['/', '\\']) {
        true => format!("{}{text}", joined_stem(tokens, index)?),
        false => text.clone(),
    };
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    let by_name = match extension.as_deref() {
        Some("in") => Some(false),
        Some("out" | "ans") => Some(true),
        _ if before.iter().any(opens) && (extension.is_some() || by_mode.is_some()) => None,
        _ => return None,
    };
    let by_opener = before.iter().rev().filter_map(opener).find_map(|&(_, writes)| writes);
    let agreed = by_mode.filter(|_| by_mode == by_stream);
    let is_output =
        agreed.or(by_name).or(by_stream).or(by_mode).or(by_opener).unwrap_or(name.contains("out"));
    Some(Opening { line, name, is_output, is_reversed: [by_mode, by_stream].contains(&Some(!is_output)) })
}

/// In `name + ".in"`, the string that `name` is or was given.
fn joined_stem<'a>(tokens: &'a [Token], extension: usize) -> Option<&'a str> {
    match &tokens[..extension] {
        [.., Token::Text(stem), Token::Symbol('+')] => Some(stem),
        [.., name @ Token::Word(_), Token::Symbol('+')] => tokens.windows(3).find_map(|three| match three {
            [variable, Token::Symbol('=' | '('), Token::Text(stem)] if variable == name => {
                Some(stem.as_str())
            }
            _ => None,
        }),
        _ => None,
    }
}

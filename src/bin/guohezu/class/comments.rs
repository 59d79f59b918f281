//! A source apart from its comments.

use std::ops::Range;

use crate::program::{Language, Token, located_tokens, tokens};

/// How many quotes a comment may hold, if it follows a string at once.
const MOST_QUOTES: usize = 100;

/// Where each token is. A string that starts a line of Python is taken for a comment.
pub fn spans(text: &str, language: Language) -> Vec<Range<usize>> {
    let located = located_tokens(text, language);
    let next_starts = located.iter().skip(1).map(|&(start, _)| start).chain([text.len()]);
    let span = |(&(start, ref token), next): (&(usize, Token), usize)| {
        let written = &text[start..next];
        let length = match token {
            Token::Word(word) => word.len(),
            Token::Symbol(symbol) => symbol.len_utf8(),
            Token::Text(_) if language == Language::Python && is_docstring(&text[..start], written) => {
                return None;
            }
            Token::Text(_) => string_length(written, language),
        };
        Some(start..start + length)
    };
    located.iter().zip(next_starts).filter_map(span).collect()
}

fn is_docstring(before: &str, written: &str) -> bool {
    ["\"\"\"", "'''"].iter().any(|quotes| written.starts_with(quotes))
        && before.trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n')
}

/// A string ends at its last quote that is in no comment: the lexer would see a word put there.
fn string_length(written: &str, language: Language) -> usize {
    let mut ends = written.rmatch_indices(['"', '\'']).map(|(quote, _)| quote + 1).take(MOST_QUOTES);
    let end = ends.find(|&end| tokens(&format!("{}_", &written[..end]), language).len() == 2);
    end.unwrap_or(written.trim_end().len())
}

/// `text`, with each token on the line where it was.
pub fn without_comments(text: &str, language: Language) -> String {
    let (mut code, mut end) = (String::new(), 0);
    for span in spans(text, language).into_iter().chain([Range { start: text.len(), end: text.len() }]) {
        let gap = &text[end..span.start];
        let last_line = gap.rsplit('\n').next().unwrap_or(gap);
        let indent = &last_line[..last_line.len() - last_line.trim_start().len()];
        code += &"\n".repeat(gap.matches('\n').count());
        code += if indent.is_empty() && !last_line.is_empty() { " " } else { indent };
        end = span.end;
        code += &text[span];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_strings_and_line_numbers_stay() {
        for (language, text, expected) in [
            (
                Language::C,
                "/* Amy\n*/ int/**/a; // 张三\n  f(\"// \\\"\" /* \"Amy\" */);",
                "\n int a;\n  f(\"// \\\"\" );",
            ),
            (Language::Python, "'''Amy\n'''\nif a:\n  s = '#' # Amy's\n", "\n\nif a:\n  s = '#'\n"),
            (Language::Pascal, "{Amy}\nwrite('{', a) (* Amy *);", "\nwrite('{', a) ;"),
        ] {
            assert_eq!(without_comments(text, language), expected);
        }
    }
}

//! Bytes to the text that the parsers see.

use std::borrow::Cow;

use super::Complaint;

/// The text with ASCII in place of what a Chinese keyboard or a word processor puts there.
pub fn normalised(bytes: &[u8]) -> Cow<'_, str> {
    /// The end-of-file mark of DOS, which Ctrl-Z leaves behind.
    const SUBSTITUTE: char = '\x1a';
    let text = String::from_utf8_lossy(bytes);
    if text.is_ascii() && !text.contains(SUBSTITUTE) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        plain.push(match character {
            '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
            '、' => ',',
            '。' => '.',
            '【' | '「' => '[',
            '】' | '」' => ']',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '−' => '-',
            '\t' => '\t',
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | SUBSTITUTE => {
                // Between two digits it might join them or part them, so it stays and is refused.
                let inside_word = plain.ends_with(char::is_alphanumeric)
                    && characters.peek().is_some_and(|next| next.is_alphanumeric());
                if !inside_word {
                    continue;
                }
                character
            }
            _ if character.is_whitespace() => ' ',
            _ => character,
        });
    }
    plain.into()
}

/// The message for text that did not decode.
pub fn encoding_problem(text: &str) -> Option<Complaint> {
    text.contains([char::REPLACEMENT_CHARACTER, '\0']).then(|| {
        tr!(
            "this is not UTF-8 text\nSave the file as UTF-8.",
            "这不是 UTF-8 文本\n请把文件另存为 UTF-8 编码（不要用 ANSI 或 GBK）。"
        )
    })
}

//! Other people's text, made safe to show.

use std::io::{self, Write};
use std::path::Path;

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};

const QUOTED_CHARACTERS: usize = 40;

/// At most `most` characters of `text`, with control and invisible characters spelled out.
pub fn escaped(text: &str, most: usize) -> String {
    let mut characters = text.chars();
    let (mut safe, mut follows_letter) = (String::new(), false);
    for character in characters.by_ref().take(most) {
        match character {
            '\\' | '\'' | '"' => safe.push(character),
            _ if follows_letter && is_accent(character) => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
        follows_letter =
            safe.ends_with(|last: char| last.is_alphabetic() || is_accent(last)) && !character.is_control();
    }
    if characters.next().is_some() {
        safe.push_str("...");
    }
    safe
}

/// A mark that is seen on its letter, as a variation selector is not. macOS saves `é` as `e` and one of these.
fn is_accent(character: char) -> bool {
    is_combining_mark(character) && (canonical_combining_class(character) != 0 || character.is_alphabetic())
}

pub fn quoted(text: &str) -> String {
    format!("'{}'", escaped(text, QUOTED_CHARACTERS))
}

pub fn path_name(path: impl AsRef<Path>) -> String {
    escaped(&path.as_ref().to_string_lossy(), 300)
}

/// Compact JSON that also escapes the controls which JSON allows but a terminal would obey.
pub(super) struct SafeJson;

impl serde_json::ser::Formatter for SafeJson {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        let mut written = 0;
        for (offset, control) in fragment.char_indices().filter(|&(_, character)| steers_text(character)) {
            write!(out, "{}\\u{:04x}", &fragment[written..offset], u32::from(control))?;
            written = offset + control.len_utf8();
        }
        out.write_all(&fragment.as_bytes()[written..])
    }
}

/// DEL and the C1 controls, the bidirectional controls, and the line and paragraph separators.
fn steers_text(character: char) -> bool {
    matches!(
        character,
        '\x7f'..='\u{9f}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_marks_are_spelled_out() {
        assert_eq!(escaped("\x1b[2J答案\u{202e}\n\u{9b}", 20), r"\u{1b}[2J答案\u{202e}\n\u{9b}");
        assert_eq!(escaped("C:\\in 'a'", 20), "C:\\in 'a'");
        assert_eq!(escaped("一二三四", 3), "一二三...");
    }

    #[test]
    fn an_accent_stays_on_its_letter_and_is_spelled_out_elsewhere() {
        for name in ["Jose\u{301}", "Nguye\u{302}\u{303}n", "น้ำผึ้ง", "सुनील"] {
            assert_eq!(escaped(name, 20), name);
        }
        assert_eq!(escaped("\u{301}6\u{301}a\u{fe0f}\n\u{301}", 20), r"\u{301}6\u{301}a\u{fe0f}\n\u{301}");
    }
}

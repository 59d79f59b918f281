//! Line breaking for English and Chinese, by columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const NEVER_FIRST: &str = "，。、；：？！）”》";
const NEVER_LAST: &str = "（“《";

/// Breaks at spaces and beside Chinese characters. A longer word keeps a line to itself.
pub fn wrap(text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut start, mut end) = (0, 0);
        for next in breaks(paragraph) {
            if end > start && paragraph[start..next].trim_end().width() > width {
                lines.push(paragraph[start..end].trim_end());
                start = end;
            }
            end = next;
        }
        lines.push(&paragraph[start..]);
    }
    lines
}

/// The offsets at which a new line may start, and the end.
fn breaks(text: &str) -> impl Iterator<Item = usize> {
    let wide = |character: char| character.width() == Some(2);
    (text.chars().zip(text.char_indices().skip(1)))
        .filter(move |&(before, (_, after))| {
            (before == ' ' || wide(before) || wide(after))
                && after != ' '
                && !NEVER_FIRST.contains(after)
                && !NEVER_LAST.contains(before)
        })
        .map(|(_, (offset, _))| offset)
        .chain([text.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_english_at_spaces_and_chinese_before_its_punctuation_would_start_a_line() {
        assert_eq!(wrap("one two three\nunbreakable x", 7), ["one two", "three", "unbreakable", "x"]);
        assert_eq!(wrap("一二三四，五 int 六", 8), ["一二三", "四，五", "int 六"]);
    }
}

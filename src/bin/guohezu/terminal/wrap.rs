//! Line breaking for English and Chinese, by columns.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Breaks at spaces and beside Chinese characters. A longer word keeps a line to itself.
pub fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::Custom(words));
    text.lines().flat_map(|paragraph| textwrap::wrap(paragraph, &options)).collect()
}

/// Unicode's words, except that code and paths such as `f[i][j]` and `data/1.in` stay whole.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let (mut start, mut end) = (0, 0);
    Box::new(WordSeparator::UnicodeBreakProperties.find_words(line).filter_map(move |word| {
        end += word.len() + word.whitespace.len();
        let is_inside_code =
            line.as_bytes().get(end - 1..=end).is_some_and(|pair| pair.iter().all(u8::is_ascii_graphic));
        (!is_inside_code).then(|| Word::from(&line[std::mem::replace(&mut start, end)..end]))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_english_at_spaces_and_chinese_before_its_punctuation_would_start_a_line() {
        assert_eq!(wrap("one two three\nunbreakable x", 7), ["one two", "three", "unbreakable", "x"]);
        assert_eq!(wrap("一二三四，五 int 六", 8), ["一二三", "四，五", "int 六"]);
        assert_eq!(wrap("f[i][j] data/1.in C++14 --std", 4), ["f[i][j]", "data/1.in", "C++14", "--std"]);
    }
}

//! Line breaking for English and Chinese, by columns.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

type Words<'a> = Box<dyn Iterator<Item = Word<'a>> + 'a>;

/// The columns that `line` takes, which its colour codes do not.
pub fn columns(line: &str) -> usize {
    textwrap::core::display_width(line)
}

/// Breaks at spaces and beside Chinese characters. A longer word keeps a line to itself.
pub fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    lines(text, width, |line| words(line, |_| true))
}

/// For a caption. Chinese has no spaces between its words, so this breaks it only between phrases, if they fit.
pub fn wrap_phrases(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let phrases = lines(text, width, |line| words(line, ends_a_phrase));
    if phrases.iter().all(|line| columns(line) <= width) { phrases } else { wrap(text, width) }
}

/// A and B stay with their coordinates.
fn ends_a_phrase(text: &str) -> bool {
    text.ends_with([' ', '，', '。', '、', '：', '；', '？', '）'])
        && !text.ends_with(" A ")
        && !text.ends_with(" B ")
}

fn lines(text: &str, width: usize, words: fn(&str) -> Words<'_>) -> Vec<Cow<'_, str>> {
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::Custom(words));
    text.lines().flat_map(|paragraph| textwrap::wrap(paragraph, &options)).collect()
}

/// Unicode's words, except that code and paths such as `f[i][j]` and `data/1.in` stay whole.
fn words(line: &str, may_break_after: fn(&str) -> bool) -> Words<'_> {
    let (plain, ends) = without_colour(line);
    let is_inside_code = |at: usize| plain.as_bytes()[at - 1..=at].iter().all(u8::is_ascii_graphic);
    let breaks = unicode_linebreak::linebreaks(&plain).map(|(at, _)| at).filter(|&at| at < plain.len());
    let breaks = breaks.filter(|&at| !is_inside_code(at) && may_break_after(&plain[..at]));
    let breaks: Vec<usize> = breaks.map(|at| ends[at - 1]).chain([line.len()]).collect();
    let mut start = 0;
    Box::new(breaks.into_iter().map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}

/// The text of `line` less its colour codes, and for each of its bytes, where that character ends in `line`.
fn without_colour(line: &str) -> (String, Vec<usize>) {
    let (mut plain, mut ends, mut is_code) = (String::new(), Vec::new(), false);
    for (offset, character) in line.char_indices() {
        if is_code || character == '\x1b' {
            is_code = character != 'm';
        } else {
            plain.push(character);
            ends.resize(plain.len(), offset + character.len_utf8());
        }
    }
    (plain, ends)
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

    #[test]
    fn colour_takes_no_room_and_is_never_cut() {
        assert_eq!(wrap("一二\x1b[1;31m三\x1b[0m四五", 4), ["一二", "\x1b[1;31m三\x1b[0m四", "五"]);
    }

    #[test]
    fn a_caption_keeps_its_chinese_words_whole_unless_they_cannot_fit() {
        assert_eq!(wrap_phrases("到 B (1,1) 共有多少条路径？", 18), ["到 B (1,1)", "共有多少条路径？"]);
        assert_eq!(wrap_phrases("to B (1,1)", 8), ["to", "B (1,1)"]);
        assert_eq!(wrap_phrases("共有多少条路径？", 10), ["共有多少条", "路径？"]);
    }
}

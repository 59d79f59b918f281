//! Taking out of a report what tells whose it is. The source is checked as it was saved, and only then stripped.

use unicode_width::UnicodeWidthStr;

use super::comments::without_comments;
use crate::check::Report;

/// A shorter word, in bytes, is as likely a variable.
const SHORTEST_NAME: usize = 3;

pub fn strip_comments(report: &mut Report) {
    let Some(source) = &mut report.source else { return };
    source.text = without_comments(&source.text, source.language);
    for edit in report.conclusion.findings.iter_mut().flat_map(|finding| &mut finding.edits) {
        // A line may start within a comment, which cannot be told from the line alone.
        let stripped = source.line(edit.line).trim();
        let opening = edit.before.find(stripped).map_or("", |start| edit.before[..start].trim());
        edit.after = without_comments(&edit.after.replacen(opening, "", 1), source.language);
        edit.before = source.line(edit.line).into();
    }
}

/// `text`, with stars for each word of `name`, as in a string, a path, or the name of a Java class.
/// Digits stay, since they may as well be a count.
pub fn starred(text: &str, name: &str) -> String {
    let words = name.split(|character: char| !character.is_alphabetic());
    words.filter(|word| word.len() >= SHORTEST_NAME).fold(text.into(), |text, word| {
        let (lowercase, mut hidden, mut kept) = (text.to_ascii_lowercase(), String::new(), 0);
        let continues = |next: char| word.is_ascii() && next.is_ascii_alphabetic();
        for (start, _) in lowercase.match_indices(&word.to_ascii_lowercase()) {
            let end = start + word.len();
            if !text[..start].ends_with(continues) && !text[end..].starts_with(continues) {
                hidden.extend([&text[kept..start], &"*".repeat(word.width())]);
                kept = end;
            }
        }
        hidden + &text[kept..]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_of_a_name_is_starred_and_no_other_word_or_number() {
        assert_eq!(starred("class AMY { amy_f, dreamy, Li }", "Amy Li"), "class *** { ***_f, dreamy, Li }");
        assert_eq!(starred("C:/Users/张三的/1617", "1617张三"), "C:/Users/****的/1617");
    }
}

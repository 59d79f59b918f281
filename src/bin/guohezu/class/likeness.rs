//! Sources that are the same apart from comments and spacing.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::comments::spans;
use super::roster::Roster;
use crate::data::Files;
use crate::program::{Language, Source};

/// Groups of two or more indices of pupils, all in order.
pub fn same_sources(roster: &Roster, tree: &Files) -> Vec<Vec<usize>> {
    let mut groups: HashMap<u64, Vec<usize>> = HashMap::new();
    for (index, pupil) in roster.pupils.iter().enumerate() {
        let source = pupil.source.iter().find_map(|file| file.read(tree).ok());
        if let Some(fingerprint) = source.as_ref().and_then(fingerprint) {
            groups.entry(fingerprint).or_default().push(index);
        }
    }
    let mut groups: Vec<Vec<usize>> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort();
    groups
}

/// `None` if it has no code.
fn fingerprint(Source { text, language, .. }: &Source) -> Option<u64> {
    let (mut hasher, mut end, mut brackets, mut indents) = (DefaultHasher::new(), 0, 0, Vec::new());
    for span in spans(text, *language) {
        // In Python the depth of a statement is code, though the width of a step is not.
        if let Some((_, indent)) = text[end..span.start].rsplit_once('\n')
            && *language == Language::Python
            && brackets == 0
            && end > 0
        {
            indents.retain(|&outer| outer < indent.len());
            indents.extend((!indent.is_empty()).then_some(indent.len()));
            indents.len().hash(&mut hasher);
        }
        end = span.end;
        let token = &text[span];
        brackets += i32::from(["(", "[", "{"].contains(&token)) - i32::from([")", "]", "}"].contains(&token));
        token.hash(&mut hasher);
    }
    (end > 0).then(|| hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_and_spacing_make_no_difference() {
        for (language, first, second, is_same) in [
            (Language::Cpp, "int a=1;// Amy\n", "/* Bob */ int\r\n\ta = 1 ;", true),
            (Language::Cpp, "int a;", "int b;", false),
            (Language::Cpp, "puts(\"a b\");", "puts(\"ab\");", false),
            (Language::Cpp, "puts(\"\\n\");", "puts(\"n\");", false),
            (Language::Python, "if a:\n  f(1,2)\ng()", "# Bob\nif a :\n\n\tf(1,\n 2)\n  # x\ng()\n", true),
            (Language::Python, "if a:\n  f()\ng()", "if a:\n  f()\n  g()", false),
        ] {
            let of = |text: &str| fingerprint(&Source { name: String::new(), language, text: text.into() });
            assert_eq!(of(first) == of(second), is_same, "{first:?}, {second:?}");
            assert_eq!(of("\n"), None);
        }
    }
}

//! The files that a solution reads and writes in place of its standard streams.

use std::path::{Component, Path};

use super::Language;
use super::tokens::{Token, tokens};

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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileIo {
    pub input: Option<String>,
    pub output: Option<String>,
    /// Whether the judge asks for files. Otherwise the standard streams serve too.
    pub is_required: bool,
}

impl FileIo {
    pub fn required(stem: &str) -> Self {
        Self { input: Some(format!("{stem}.in")), output: Some(format!("{stem}.out")), is_required: true }
    }

    /// The `NAME` of `NAME.in` and `NAME.out`.
    pub fn stem(&self) -> Option<&str> {
        let input = self.input.as_deref().and_then(|name| name.strip_suffix(".in"));
        let stem = input.or(self.output.as_deref().and_then(|name| name.strip_suffix(".out")))?;
        Some(stem.strip_prefix("./").unwrap_or(stem))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.input, &self.output].into_iter().flatten().map(String::as_str)
    }

    /// Whether `text` could open a file, which is known without preprocessing it.
    pub(super) fn may_be_in(text: &str) -> bool {
        text.contains("open") || text.contains("fstream")
    }

    /// The files that `code` names, if it opens any. C and C++ must be preprocessed.
    pub(super) fn found_in(code: &str, language: Language) -> Option<Self> {
        let tokens = tokens(code, language);
        let opener = |token: &Token| match token {
            Token::Word(word) => OPENERS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name)),
            _ => None,
        };
        let opens =
            |token: &Token| opener(token).is_some_and(|(name, _)| !["input", "output"].contains(name));
        if !tokens.iter().any(opens) {
            return None;
        }
        let mut found = Self::default();
        for (index, token) in tokens.iter().enumerate() {
            let Token::Text(text) = token else { continue };
            let (before, after) = (&tokens[index.saturating_sub(4)..index], &tokens[index + 1..]);
            // An opener counts only while its call is open.
            let before =
                before.rsplit(|token| matches!(token, Token::Symbol(')' | ';'))).next().unwrap_or_default();
            if language == Language::Python && before.ends_with(&[Token::Word("input"), Token::Symbol('(')]) {
                continue;
            }
            let name = match text.starts_with('.') && !text.contains(['/', '\\']) {
                true => joined_stem(&tokens, index).map(|stem| format!("{stem}{text}")).unwrap_or_default(),
                false => text.clone(),
            };
            let Some((_, extension)) = name.rsplit_once('.') else { continue };
            let by_mode = match after {
                [Token::Symbol(','), Token::Text(_), Token::Symbol(','), Token::Word("stderr"), ..] => {
                    continue;
                }
                [Token::Symbol(','), Token::Text(mode), ..] => Some(mode.starts_with(['w', 'a'])),
                _ => None,
            };
            let by_opener = before.iter().rev().filter_map(opener).find_map(|&(_, writes)| writes);
            let writes = match extension.to_ascii_lowercase().as_str() {
                "in" => by_mode.unwrap_or(false),
                "out" | "ans" => by_mode.unwrap_or(true),
                _ if before.iter().any(opens) => by_mode.or(by_opener).unwrap_or(name.contains("out")),
                _ => continue,
            };
            if writes { &mut found.output } else { &mut found.input }.get_or_insert(name);
        }
        (found != Self::default()).then_some(found)
    }

    /// Whether `name` stays in the working folder, where a judge could put it.
    pub fn is_local(name: &str) -> bool {
        let mut parts = Path::new(name).components().filter(|part| *part != Component::CurDir);
        matches!((parts.next(), parts.next()), (Some(Component::Normal(_)), None)) && name.len() < 200
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use Language::*;

    #[test]
    fn files_are_found_however_they_are_opened() {
        for (language, code, input, output) in [
            (C, r#"freopen("zu" ".in","r",stdin); freopen("zu.out","w",stdout);"#, "zu.in", "zu.out"),
            (C, r#"FILE *f = fopen("a.txt", "w"), *g = fopen("b.txt", "rb");"#, "b.txt", "a.txt"),
            (C, r#"freopen("in.txt","r",stdin); freopen("log.txt","w",stderr); puts("1.5");"#, "in.txt", ""),
            (Cpp, r#"ofstream b("2.txt"); ifstream a("1.txt");"#, "1.txt", "2.txt"),
            (Cpp, r#"string t = "zu"; freopen((t + ".in").c_str(), "r", stdin);"#, "zu.in", ""),
            (Python, "a = open('卒.in')\n# open('zu.out', 'w')\n'''\nopen('x.out')\n'''", "卒.in", ""),
            (Java, r#"new Scanner(new File("p.in")); new PrintWriter("r.txt");"#, "p.in", "r.txt"),
            (
                Pascal,
                "{assign(input,'old.in');} Assign(input,'a.dat'); assign(output,'b.dat');",
                "a.dat",
                "b.dat",
            ),
            (Cpp, r#"cout << "zu.in"; /* freopen("zu.in","r",stdin); */"#, "", ""),
            (Python, "n = input('zu.in')\nopen(0).read()", "", ""),
        ] {
            let found = FileIo::found_in(code, language).unwrap_or_default();
            assert_eq!([found.input, found.output].map(Option::unwrap_or_default), [input, output], "{code}");
        }
    }

    #[test]
    fn only_a_plain_name_is_ever_written() {
        assert!(FileIo::is_local("zu.in") && FileIo::is_local("./zu.in"));
        assert!(!["../zu.in", "/tmp/zu.in", "data/zu.in", ".", ""].into_iter().any(FileIo::is_local));
    }
}

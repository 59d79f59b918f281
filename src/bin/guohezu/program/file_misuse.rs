//! The slips with files that cost a whole contest's score, as the text of a source shows them.

use super::openings::{Opening, openings};
use super::tokens::{Token, line_where, lined_tokens, tokens};
use super::{FileIo, Language, Source};

#[derive(Clone, Debug, PartialEq)]
pub struct FileMisuse {
    pub line: usize,
    pub kind: MisuseKind,
}

/// Names are not yet escaped.
#[derive(Clone, Debug, PartialEq)]
pub enum MisuseKind {
    /// `is_disabled` if a comment or a branch that is left out would open it.
    NotOpened {
        wanted: String,
        is_disabled: bool,
    },
    WrongName {
        given: String,
        wanted: String,
    },
    /// The output is opened as an input, or the reverse.
    Reversed {
        name: String,
        is_output: bool,
    },
    /// `fclose(stdout)`, while an unsynchronised `cout` still holds what was written to it.
    ClosedBeforeFlush,
}

impl FileMisuse {
    /// `live` is the code of `source` that is built, line for line.
    pub(super) fn all_in(source: &Source, live: &str, required: Option<&FileIo>) -> Vec<Self> {
        let openings = openings(live, source.language);
        let reversed = openings.iter().filter(|opening| opening.is_reversed).map(|opening| Self {
            line: opening.line,
            kind: MisuseKind::Reversed { name: opening.name.clone(), is_output: opening.is_output },
        });
        let wanted = required.into_iter().flat_map(|files| files.names().zip([false, true]));
        let missed = wanted.filter_map(|(name, is_output)| missed(source, live, &openings, name, is_output));
        let closed =
            early_close(live, source.language).map(|line| Self { line, kind: MisuseKind::ClosedBeforeFlush });
        missed.chain(reversed).chain(closed).collect()
    }

    /// Whether no answer can get past it.
    pub fn loses_output(&self) -> bool {
        matches!(self.kind, MisuseKind::Reversed { is_output: true, .. } | MisuseKind::ClosedBeforeFlush)
    }

    /// Windows and macOS forgive this, and a judge does not.
    pub fn is_only_of_case(&self) -> bool {
        matches!(&self.kind, MisuseKind::WrongName { given, wanted } if given.eq_ignore_ascii_case(wanted))
    }
}

/// `None` if the file is opened, or may be under a name that is put together as the program runs.
fn missed(
    source: &Source,
    live: &str,
    openings: &[Opening],
    wanted: &str,
    is_output: bool,
) -> Option<FileMisuse> {
    let mut own = openings.iter().filter(|opening| opening.is_output == is_output);
    if own.clone().any(|opening| opening.name.trim_start_matches("./") == wanted) {
        return None;
    }
    if let Some(Opening { line, name, .. }) = own.find(|opening| !opening.name.contains(['%', '{'])) {
        let kind = MisuseKind::WrongName { given: name.clone(), wanted: wanted.into() };
        return Some(FileMisuse { line: *line, kind });
    }
    let ending = wanted.rsplit('.').next()?;
    let is_piece = |token: &Token| matches!(token, Token::Text(text) if text.ends_with(ending));
    if tokens(live, source.language).iter().any(is_piece) {
        return None;
    }
    let disabled = source.text.lines().position(|line| line.contains(wanted) && line.contains('('));
    let line = disabled.map(|index| index + 1).or(openings.first().map(|other| other.line));
    Some(FileMisuse {
        line: line.or_else(|| start(live, source.language))?,
        kind: MisuseKind::NotOpened { wanted: wanted.into(), is_disabled: disabled.is_some() },
    })
}

/// Where the files would be opened: at `main`, or else at the first read.
fn start(live: &str, language: Language) -> Option<usize> {
    let is_read = |word: &str| ["input", "stdin", "open", "read", "readln"].contains(&&*word.to_lowercase());
    line_where(live, language, |rest| rest.starts_with(&[Token::Word("main"), Token::Symbol('(')]))
        .or_else(|| line_where(live, language, |rest| matches!(rest[0], Token::Word(word) if is_read(word))))
}

fn early_close(live: &str, language: Language) -> Option<usize> {
    use Token::{Symbol, Word};
    let is_unsynchronised =
        |rest: &[Token]| matches!(rest, [Word("sync_with_stdio"), Symbol('('), Word("false" | "0"), ..]);
    line_where(live, language, is_unsynchronised)?;
    let tokens = lined_tokens(live, language);
    let last_write =
        tokens.windows(2).rposition(|two| matches!(two, [(_, Word("cout")), (_, Symbol('<'))]))?;
    let flushes = tokens[last_write..].iter().any(|(_, token)| matches!(token, Word("endl" | "flush")));
    line_where(live, language, |rest| rest.starts_with(&[Word("fclose"), Symbol('('), Word("stdout")]))
        .filter(|_| !flushes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::*;

    /// Each as its line and the name of its kind.
    fn found(language: Language, text: &str) -> String {
        let source = Source { name: String::new(), language, text: text.into() };
        let misuses = FileMisuse::all_in(&source, text, Some(&FileIo::required("zu")));
        let brief = |misuse: &FileMisuse| {
            format!("{} {}", misuse.line, format!("{:?}", misuse.kind).split(' ').next().unwrap())
        };
        misuses.iter().map(brief).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn each_slip_in_a_freopen_is_found_on_its_line() {
        let right = "int main() {\nfreopen(\"zu.in\", \"r\", stdin);\nfreopen(\"zu.out\", \"w\", stdout);\n\
            ios::sync_with_stdio(0);\ncout << a << endl;\nfclose(stdout); }";
        for (old, new, expected) in [
            ("zu.in", "./zu.in", ""),
            ("\"r\"", "\"rb\"", ""),
            ("zu.in", "Zu.in", "2 WrongName"),
            ("zu.in", "zu,in", "2 WrongName"),
            ("zu.out", "zu.in", "3 WrongName"),
            ("\"w\"", "\"r\"", "3 Reversed"),
            ("\"r\"", "\"w\"", "2 Reversed"),
            ("\"w\", stdout", "\"w\", stdin", "3 Reversed"),
            ("freopen", "// freopen", "2 NotOpened, 3 NotOpened"),
            ("freopen(\"zu.out\", \"w\", stdout);", "", "2 NotOpened"),
            (" << endl", "", "6 ClosedBeforeFlush"),
            ("(0);\ncout << a << endl", "(1);\ncout << a", ""),
        ] {
            assert_eq!(found(Cpp, &right.replace(old, new)), expected, "{new}");
        }
    }

    #[test]
    fn other_ways_of_opening_are_blamed_only_when_it_is_sure() {
        for (language, text, expected) in [
            (C, "\nint main() {}", "2 NotOpened, 2 NotOpened"),
            (C, r#"main() { sprintf(a, "%s.in", t); sprintf(b, "%s.%s", t, "out"); fopen(a, "r"); }"#, ""),
            (Python, "import sys\nn = input()", "2 NotOpened, 2 NotOpened"),
            (Python, "a = open('zu.in')\nb = open('zu.out')", "2 Reversed"),
            (Python, "a = open(f'{t}.in')\nb = open('zu.out', mode='w')", ""),
            (Java, r#"main() { new File("zu.in"); new PrintWriter("zu.out", "UTF-8"); }"#, ""),
            (Pascal, "assign(input, 'zu.in');\nassign(output, 'zu.ans');", "2 WrongName"),
        ] {
            assert_eq!(found(language, text), expected, "{text}");
        }
    }
}

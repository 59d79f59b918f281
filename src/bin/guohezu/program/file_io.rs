//! The files that a solution reads and writes in place of its standard streams.

use std::path::{Component, Path};

use super::Language;
use super::openings::openings;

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

    /// The files that `code` names, if it opens any. It must hold only live code.
    pub(super) fn found_in(code: &str, language: Language) -> Option<Self> {
        let mut found = Self::default();
        // A name with no ending is more likely a device, such as CON.
        for opening in openings(code, language).into_iter().filter(|opening| opening.name.contains('.')) {
            if opening.is_output { &mut found.output } else { &mut found.input }.get_or_insert(opening.name);
        }
        (found != Self::default()).then_some(found)
    }

    /// Whether `name` stays in the working folder, where a judge could put it.
    pub fn is_local(name: &str) -> bool {
        let mut parts = Path::new(name).components().filter(|part| *part != Component::CurDir);
        matches!((parts.next(), parts.next()), (Some(Component::Normal(_)), None)) && name.len() < 200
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

//! What we can read in test data but a judge would trip over.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Warning {
    /// The file.
    pub name: String,
    pub kind: WarningKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WarningKind {
    NotPlain,
    Whitespace,
    Crlf,
    FileName,
    HiddenExtension,
}

impl Warning {
    pub fn about_input(name: &str, bytes: &[u8]) -> Vec<Self> {
        let mut warnings = Self::about_file(name, bytes);
        if !has_one_number(name) {
            warnings.push(Self { name: name.into(), kind: WarningKind::FileName });
        }
        warnings
    }

    pub fn about_answer(name: &str, bytes: &[u8]) -> Vec<Self> {
        let mut warnings = Self::about_file(name, bytes);
        // Luogu's checker drops spaces and line ends after the answer, and nothing before it.
        let ignored = bytes.iter().rev().take_while(|byte| b" \r\n".contains(byte)).count();
        if is_plain(bytes) && bytes[..bytes.len() - ignored].iter().any(u8::is_ascii_whitespace) {
            warnings.push(Self { name: name.into(), kind: WarningKind::Whitespace });
        }
        warnings
    }

    fn about_file(name: &str, bytes: &[u8]) -> Vec<Self> {
        let lowercase = name.to_ascii_lowercase();
        let found = [
            (WarningKind::NotPlain, !is_plain(bytes)),
            (WarningKind::Crlf, bytes.contains(&b'\r')),
            (
                WarningKind::HiddenExtension,
                [".in.txt", ".out.txt", ".ans.txt"].iter().any(|end| lowercase.ends_with(end)),
            ),
        ];
        found
            .into_iter()
            .filter(|&(_, applies)| applies)
            .map(|(kind, _)| Self { name: name.into(), kind })
            .collect()
    }
}

/// Whether the name has exactly one run of digits, as Luogu requires.
pub fn has_one_number(name: &str) -> bool {
    name.split(|character: char| !character.is_ascii_digit()).filter(|run| !run.is_empty()).count() == 1
}

/// Whether the file is ASCII digits and white space, which every solution and judge can read.
fn is_plain(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
}

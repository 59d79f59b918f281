//! A pupil's source file, as text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::input::unreadable;
use crate::terminal::path_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Cpp,
    C,
    Python,
    Java,
    Pascal,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "c" => Self::C,
            "py" => Self::Python,
            "java" => Self::Java,
            "pas" => Self::Pascal,
            _ => return None,
        })
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Cpp => "c++",
            Self::C => "c",
            Self::Python => "python",
            Self::Java => "java",
            Self::Pascal => "pascal",
        }
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::Cpp | Self::C)
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// The path as the user gave it, not yet escaped.
    pub name: String,
    pub language: Language,
    /// Without a BOM. Lines end in LF or CRLF, as saved.
    pub text: String,
}

impl Source {
    pub const MAX_BYTES: u64 = 1 << 20;

    pub fn read(path: &Path) -> Result<Self> {
        let name = path_name(path);
        let Some(language) = Language::of(path) else {
            fail!(
                "{name} is not a .cpp, .c, .py, .java or .pas file",
                "{name} 不是 .cpp、.c、.py、.java 或 .pas 文件"
            );
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Self::MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| unreadable(&name, &error))?;
        Self::from_bytes(path.to_string_lossy().into_owned(), language, &bytes)
    }

    pub fn from_bytes(name: String, language: Language, bytes: &[u8]) -> Result<Self> {
        if bytes.len() as u64 > Self::MAX_BYTES {
            fail!("{} is over 1 MB, the limit for a source", "{} 超过了源文件的上限 1 MB", path_name(name));
        }
        let text = encoding_of(bytes).decode(bytes).0;
        // Compilers take a lone CR for a line end, but the parser does not.
        let text = if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") };
        Ok(Self { name, language, text })
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { name: self.name.clone(), language: self.language, text }
    }

    /// Counting from 1, and without its line end. A line that is not there is empty.
    pub fn line(&self, number: usize) -> &str {
        number.checked_sub(1).and_then(|index| self.text.lines().nth(index)).unwrap_or_default()
    }
}

/// Dev-C++ saves GBK, and its programs print it.
pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

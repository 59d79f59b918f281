//! What we can read in test data but a judge would trip over.

use serde::Serialize;

use super::listed::Listed;

/// Hydro's limits, unless a site raises them. The time is that of all tests together.
pub const HYDRO_TESTS: usize = 100;
pub const HYDRO_SECONDS: f64 = 60.0;
pub const HYDRO_MEGABYTES: f64 = 512.0;

#[derive(Clone, Debug, Serialize)]
pub struct Warning {
    /// The file, or the folder.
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
    Extension,
    NotAscii,
    InFolder,
    TooMany,
    TooLong,
    TooMuchMemory,
    WorthNothing,
}

impl Warning {
    pub(super) fn about_input(name: &str, bytes: &[u8]) -> Vec<Self> {
        let own = Self::all(name, [(WarningKind::FileName, !has_one_number(name))]);
        [Self::about_file(name, bytes), own, Self::about_ascii(name)].concat()
    }

    pub(super) fn about_answer(name: &str, bytes: &[u8]) -> Vec<Self> {
        // Luogu's checker drops spaces and line ends after the answer, and nothing before it.
        let ignored = bytes.iter().rev().take_while(|byte| b" \r\n".contains(byte)).count();
        let is_spaced = is_plain(bytes) && bytes[..bytes.len() - ignored].iter().any(u8::is_ascii_whitespace);
        [Self::about_file(name, bytes), Self::all(name, [(WarningKind::Whitespace, is_spaced)])].concat()
    }

    fn about_file(name: &str, bytes: &[u8]) -> Vec<Self> {
        Self::all(
            name,
            [
                (WarningKind::NotPlain, !is_plain(bytes)),
                (WarningKind::Crlf, bytes.contains(&b'\r')),
                (WarningKind::HiddenExtension, has_hidden_extension(name)),
            ],
        )
    }

    pub(super) fn about_ascii(name: &str) -> Vec<Self> {
        Self::all(name, [(WarningKind::NotAscii, !name.is_ascii())])
    }

    /// Of a test's input or its answers, of which HUSTOJ needs one to end in just this way.
    pub(super) fn about_extension(files: &[&Listed], end: &str) -> Vec<Self> {
        let is_lost =
            !files.iter().any(|file| file.name().ends_with(end) || has_hidden_extension(file.name()));
        Self::all(files[0].name(), [(WarningKind::Extension, is_lost)])
    }

    /// Of the folder in a zip that holds the tests. Hydro's and LemonLime's are not meant for Luogu.
    pub(super) fn about_zipped_folder(path: &[String]) -> Vec<Self> {
        let is_for_luogu = match path {
            [] => false,
            [.., last] if last == "testdata" => false,
            [.., data, _] => data != "data",
            [_] => true,
        };
        Self::all(&path.join("/"), [(WarningKind::InFolder, is_for_luogu)])
    }

    /// It names the first input that is one too many.
    pub(super) fn about_number<'a>(mut inputs: impl Iterator<Item = &'a str>) -> Option<Self> {
        inputs.nth(HYDRO_TESTS).map(|name| Self { name: name.into(), kind: WarningKind::TooMany })
    }

    /// Of Luogu's `config.yml`, Hydro's `config.yaml` or LemonLime's `.cdf`.
    pub(super) fn about_configuration(name: &str, text: &str, tests: usize) -> Vec<Self> {
        let seconds = amounts(text, "time", &[("ms", 0.001), ("s", 1.0)]).reduce(f64::min);
        let mut megabytes =
            amounts(text, "memory", &[("m", 1.0), ("mb", 1.0), ("g", 1024.0), ("gb", 1024.0)]);
        let mut scores = ["score", "fullScore"].into_iter().flat_map(|key| amounts(text, key, &[("", 1.0)]));
        Self::all(
            name,
            [
                (WarningKind::TooLong, seconds.is_some_and(|each| each * tests as f64 > HYDRO_SECONDS)),
                (WarningKind::TooMuchMemory, megabytes.any(|limit| limit > HYDRO_MEGABYTES)),
                (WarningKind::WorthNothing, scores.any(|score| score == 0.0)),
            ],
        )
    }

    fn all<const N: usize>(name: &str, found: [(WarningKind, bool); N]) -> Vec<Self> {
        let kinds = found.into_iter().filter(|&(_, applies)| applies);
        kinds.map(|(kind, _)| Self { name: name.into(), kind }).collect()
    }
}

/// Each number that `key` has in YAML or JSON, at any depth, times the worth of its unit.
fn amounts(text: &str, key: &str, units: &[(&str, f64)]) -> impl Iterator<Item = f64> {
    let bare = |text: &str| text.trim_matches(|edge: char| !edge.is_alphanumeric()).to_ascii_lowercase();
    let fields = text
        .split(['\r', '\n'])
        .flat_map(|line| line.split('#').take(1))
        .flat_map(|line| line.split([',', '{']));
    fields.filter_map(move |field| {
        let value = bare(field.split_once(':').filter(|(name, _)| bare(name).eq_ignore_ascii_case(key))?.1);
        units.iter().find_map(|(unit, worth)| Some(value.strip_suffix(unit)?.parse::<f64>().ok()? * worth))
    })
}

fn has_hidden_extension(name: &str) -> bool {
    [".in.txt", ".out.txt", ".ans.txt"].iter().any(|end| name.to_ascii_lowercase().ends_with(end))
}

/// Whether the name has exactly one run of digits, as Luogu requires.
pub fn has_one_number(name: &str) -> bool {
    name.split(|character: char| !character.is_ascii_digit()).filter(|run| !run.is_empty()).count() == 1
}

/// Whether the file is ASCII digits, the cells of a map and white space, which every solution and judge can read.
fn is_plain(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace() || b".#*".contains(byte))
}

//! The files that each judge wants.

use std::time::Duration;

use serde_json::json;

use super::warning::{Warning, WarningKind};
use crate::problem::{Case, Problem};

const FULL_MARKS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Judge {
    Luogu,
    Hydro,
    Lemon,
}

pub struct Layout {
    pub problem: &'static Problem,
    pub judge: Option<Judge>,
    /// What comes before the number of each test.
    pub name: Option<String>,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    pub file_io: Option<String>,
}

pub struct PackedFile {
    /// With `/` between its names.
    pub path: String,
    pub text: String,
}

impl Layout {
    pub fn task(&self) -> &str {
        self.name.as_deref().or(self.file_io.as_deref()).unwrap_or(self.problem.task)
    }

    pub fn test_name(&self, number: usize) -> String {
        format!("{}{number}", self.name.as_deref().unwrap_or_default())
    }

    /// HUSTOJ needs `problem.yaml` to come first in a zip.
    pub fn files(&self, cases: &[Case]) -> impl Iterator<Item = PackedFile> {
        let folder = match self.judge {
            None | Some(Judge::Luogu) => String::new(),
            Some(Judge::Hydro) => format!("{}/testdata/", self.task()),
            Some(Judge::Lemon) => format!("data/{}/", self.task()),
        };
        let tests = cases.iter().zip(1..).flat_map(move |(case, number)| {
            let stem = format!("{folder}{}", self.test_name(number));
            [
                PackedFile { path: format!("{stem}.in"), text: case.input() + "\n" },
                PackedFile { path: format!("{stem}.out"), text: format!("{}\n", case.exact_answer()) },
            ]
        });
        self.configuration(cases.len()).into_iter().chain(tests)
    }

    /// What its judge, or with none any judge, would trip over in so many tests.
    pub fn warnings(&self, tests: usize) -> Vec<Warning> {
        let inputs: Vec<String> =
            (1..=tests).map(|number| format!("{}.in", self.test_name(number))).collect();
        let mut warnings: Vec<Warning> = inputs.iter().flat_map(|name| Warning::about_ascii(name)).collect();
        warnings.extend(Warning::about_number(inputs.iter().map(String::as_str)));
        // These two are Hydro's rules, though any site may garble a name.
        warnings.retain(|warning| match self.judge {
            None | Some(Judge::Hydro) => true,
            Some(Judge::Luogu) => warning.kind == WarningKind::NotAscii,
            Some(Judge::Lemon) => false,
        });
        for PackedFile { path, text } in self.configuration(tests) {
            warnings.extend(Warning::about_configuration(
                path.rsplit('/').next().unwrap_or(&path),
                &text,
                tests,
            ));
        }
        warnings
    }

    fn configuration(&self, tests: usize) -> Vec<PackedFile> {
        match self.judge {
            None => Vec::new(),
            Some(Judge::Luogu) => vec![self.luogu_configuration(tests)],
            Some(Judge::Hydro) => self.hydro_configuration(),
            Some(Judge::Lemon) => vec![self.lemon_contest(tests)],
        }
    }

    fn luogu_configuration(&self, tests: usize) -> PackedFile {
        let (milliseconds, kilobytes) = (self.time_limit.as_millis(), self.memory_limit_mb * 1024);
        let entry = |number: usize| {
            let input = yaml_string(&format!("{}.in", self.test_name(number)));
            let score = worth(number, tests);
            format!(
                "{input}:\n  timeLimit: {milliseconds}\n  memoryLimit: {kilobytes}\n  score: {score}\n  subtaskId: 0\n"
            )
        };
        PackedFile { path: "config.yml".into(), text: (1..=tests).map(entry).collect() }
    }

    fn hydro_configuration(&self) -> Vec<PackedFile> {
        let time = match self.time_limit.as_millis() {
            milliseconds if milliseconds % 1000 == 0 => format!("{}s", milliseconds / 1000),
            milliseconds => format!("{milliseconds}ms"),
        };
        let mut limits = format!("time: {time}\nmemory: {}m\n", self.memory_limit_mb);
        limits.extend(self.file_io.iter().map(|stem| format!("filename: {}\n", yaml_string(stem))));
        // HUSTOJ needs the tags, though there are none.
        let problem = format!("title: {}\ntag: []\n", self.problem.title);
        vec![
            PackedFile { path: format!("{}/problem.yaml", self.task()), text: problem },
            PackedFile { path: format!("{}/testdata/config.yaml", self.task()), text: limits },
        ]
    }

    /// LemonLime leaves a missing key unset, so all are written.
    fn lemon_contest(&self, tests: usize) -> PackedFile {
        let (task, has_files) = (self.task(), self.file_io.is_some());
        let stem = self.file_io.as_deref().unwrap_or(task);
        let test = |number| {
            let path = format!("{task}/{}", self.test_name(number));
            json!({
                "fullScore": worth(number, tests),
                "timeLimit": self.time_limit.as_millis(),
                "memoryLimit": self.memory_limit_mb,
                "inputFiles": [format!("{path}.in")],
                "outputFiles": [format!("{path}.out")],
            })
        };
        let contest = json!({
            "version": "1.0",
            "contestTitle": self.problem.title,
            "contestants": [],
            "tasks": [{
                "problemTitle": task,
                "sourceFileName": task,
                "inputFileName": format!("{stem}.in"),
                "outputFileName": format!("{stem}.out"),
                "standardInputCheck": !has_files,
                "standardOutputCheck": !has_files,
                "taskType": 0,
                "subFolderCheck": true,
                "comparisonMode": 1,
                "diffArguments": "--ignore-space-change --text --brief",
                "realPrecision": 3,
                "specialJudge": "",
                "answerFileExtension": "out",
                "compilerConfiguration": {
                    "g++": "default", "gcc": "default", "fpc": "default",
                    "fbc": "default", "jdk": "default", "python": "default",
                },
                "testCases": Vec::from_iter((1..=tests).map(test)),
            }],
        });
        PackedFile { path: format!("{task}.cdf"), text: format!("{contest:#}\n") }
    }
}

/// Scores are whole, so the last tests, which are the largest, share what is left over.
fn worth(number: usize, tests: usize) -> usize {
    FULL_MARKS / tests + usize::from(tests - number < FULL_MARKS % tests)
}

/// `text`, in quotes unless YAML would read it as a string without them.
fn yaml_string(text: &str) -> String {
    const KEYWORDS: [&str; 9] = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];
    let is_plain =
        text.chars().all(|character| character.is_ascii_alphanumeric() || "_-.".contains(character))
            && (text.starts_with(char::is_alphabetic) || text.ends_with(".in"))
            && !KEYWORDS.contains(&&*text.to_ascii_lowercase());
    if is_plain { text.into() } else { serde_json::Value::from(text).to_string() }
}

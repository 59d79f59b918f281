//! The files that each judge wants.

use std::time::Duration;

use crate::problem::Case;

/// 卒, as NOIP 2002 is usually set.
const DEFAULT_TASK: &str = "zu";
const FULL_MARKS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Judge {
    Luogu,
    Hydro,
    Lemon,
}

pub struct Layout {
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
        self.name.as_deref().or(self.file_io.as_deref()).unwrap_or(DEFAULT_TASK)
    }

    pub fn test_name(&self, number: usize) -> String {
        format!("{}{number}", self.name.as_deref().unwrap_or_default())
    }

    pub fn files(&self, cases: &[Case]) -> impl Iterator<Item = PackedFile> {
        let task = self.task();
        let (folder, configuration) = match self.judge {
            None => (String::new(), Vec::new()),
            Some(Judge::Luogu) => (String::new(), vec![self.luogu_configuration(cases.len())]),
            Some(Judge::Hydro) => (format!("{task}/testdata/"), self.hydro_configuration()),
            Some(Judge::Lemon) => (format!("data/{task}/"), Vec::new()),
        };
        let tests = cases.iter().zip(1..).flat_map(move |(case, number)| {
            let stem = format!("{folder}{}", self.test_name(number));
            [
                PackedFile { path: format!("{stem}.in"), text: format!("{case}\n") },
                PackedFile { path: format!("{stem}.out"), text: format!("{}\n", case.answer()) },
            ]
        });
        tests.chain(configuration)
    }

    fn luogu_configuration(&self, tests: usize) -> PackedFile {
        let (milliseconds, kilobytes) = (self.time_limit.as_millis(), self.memory_limit_mb * 1024);
        let entry = |number: usize| {
            let input = yaml_string(&format!("{}.in", self.test_name(number)));
            // Scores are whole, so the last tests, which are the largest, share what is left over.
            let score = FULL_MARKS / tests + usize::from(tests - number < FULL_MARKS % tests);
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
        vec![
            PackedFile { path: format!("{}/testdata/config.yaml", self.task()), text: limits },
            PackedFile { path: format!("{}/problem.yaml", self.task()), text: "title: 过河卒\n".into() },
        ]
    }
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
